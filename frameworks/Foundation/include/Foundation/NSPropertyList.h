// Property lists: arrays, dictionaries with string keys, strings, data, dates and numbers, as XML or in
// Apple's binary format. The old text format of OpenStep can be read too. Nesting is limited to 512 levels.
#pragma once
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

@class NSData, NSError, NSInputStream, NSOutputStream, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
    NSPropertyListImmutable = 0,
    NSPropertyListMutableContainers = 1,
    NSPropertyListMutableContainersAndLeaves = 2,
};

typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
    NSPropertyListOpenStepFormat = 1,  // It cannot be written.
    NSPropertyListXMLFormat_v1_0 = 100,
    NSPropertyListBinaryFormat_v1_0 = 200,
};

typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;
typedef NSUInteger NSPropertyListWriteOptions;

// An error's NSDebugDescriptionErrorKey has the cause.
FOUNDATION_CLASS_EXPORT
@interface NSPropertyListSerialization : NSObject
+ (nullable id)propertyListWithData:(NSData *)data
                            options:(NSPropertyListReadOptions)options
                             format:(nullable NSPropertyListFormat *)format
                              error:(NSError **)error;
+ (nullable NSData *)dataWithPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                                  options:(NSPropertyListWriteOptions)options
                                    error:(NSError **)error;
+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format;

// The older forms. Without ARC, the caller releases the description of a failure.
+ (nullable id)propertyListFromData:(NSData *)data
                   mutabilityOption:(NSPropertyListMutabilityOptions)options
                             format:(nullable NSPropertyListFormat *)format
                   errorDescription:(out __strong NSString *_Nullable *_Nullable)description;
+ (nullable NSData *)dataFromPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                         errorDescription:(out __strong NSString *_Nullable *_Nullable)description;
@end

// The stream must be open, and is left open. Reading waits for its end.
@interface NSPropertyListSerialization (NSPropertyListStreams)
+ (nullable id)propertyListWithStream:(NSInputStream *)stream
                              options:(NSPropertyListReadOptions)options
                               format:(nullable NSPropertyListFormat *)format
                                error:(NSError **)error;
// Returns the number of bytes written, or 0 after an error.
+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error;
@end

FOUNDATION_EXPORT NSExceptionName const NSParseErrorException;

// These methods read the string as XML or as an old-style list, and raise NSParseErrorException if it is
// malformed.
@interface NSString (NSPropertyListParsing)
- (id)propertyList;
// The list must be a dictionary, as a .strings file is.
- (nullable NSDictionary *)propertyListFromStringsFileFormat;
@end

// These methods read every format, and return nil if the file holds another kind of property list. They write
// XML.
@interface NSArray <ObjectType>(NSPropertyListFiles)
+ (nullable instancetype)arrayWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSDictionary <KeyType, ObjectType>(NSPropertyListFiles)
// The entries as the lines of a .strings file, sorted by key.
@property(readonly, copy) NSString *descriptionInStringsFileFormat;
+ (nullable instancetype)dictionaryWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
