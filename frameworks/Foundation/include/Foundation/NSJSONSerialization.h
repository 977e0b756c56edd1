// Converts between JSON and arrays, dictionaries, strings, numbers and NSNull. Nesting is limited to 512
// levels.
#pragma once
#include <Foundation/NSObject.h>

@class NSData, NSError, NSInputStream, NSOutputStream;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
    NSJSONReadingMutableContainers = 1 << 0,
    NSJSONReadingMutableLeaves = 1 << 1,
    NSJSONReadingFragmentsAllowed = 1 << 2,
    NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
    NSJSONWritingPrettyPrinted = 1 << 0,
    NSJSONWritingSortedKeys = 1 << 1,
    NSJSONWritingFragmentsAllowed = 1 << 2,
    NSJSONWritingWithoutEscapingSlashes = 1 << 3,
};

FOUNDATION_CLASS_EXPORT
@interface NSJSONSerialization : NSObject
// Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. For malformed data, the error's
// NSDebugDescriptionErrorKey has the cause, the line and the column. Nil data raises an exception.
+ (nullable id)JSONObjectWithData:(NSData *)data
                          options:(NSJSONReadingOptions)options
                            error:(NSError **)error;

// Writes UTF-8. Raises NSInvalidArgumentException for a class or a number that JSON cannot hold.
+ (nullable NSData *)dataWithJSONObject:(id)object
                                options:(NSJSONWritingOptions)options
                                  error:(NSError **)error;

// Returns whether the object is an array or a dictionary that contains only string keys, finite numbers and
// the classes that JSON supports.
+ (BOOL)isValidJSONObject:(id)object;
@end

// The stream must be open, and is left open. Reading waits for its end.
@interface NSJSONSerialization (NSJSONStreams)
+ (nullable id)JSONObjectWithStream:(NSInputStream *)stream
                            options:(NSJSONReadingOptions)options
                              error:(NSError **)error;
// Returns the number of bytes written, or 0 after an error.
+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
