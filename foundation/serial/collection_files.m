// Arrays and dictionaries in files, as property lists.
#include "serial/failure.h"
#include <Foundation/Foundation.h>

// As on a Mac, the containers inside a mutable one are mutable too.
static id read_list(NSData *data, Class expected, bool is_mutable, NSError **error) {
    if (!data) return nil;
    NSPropertyListReadOptions options =
        is_mutable ? NSPropertyListMutableContainers : NSPropertyListImmutable;
    id list = [NSPropertyListSerialization propertyListWithData:data options:options format:NULL error:error];
    if (!list || [list isKindOfClass:expected]) return list;
    return fnd_serial_fail(error, NSFileReadCorruptFileError,
                           [NSString stringWithFormat:@"The property list is not an %@", expected]);
}

static NSData *xml_of(id list, NSError **error) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:NSPropertyListXMLFormat_v1_0
                                                     options:0
                                                       error:error];
}

static id initialize_array(NSArray *receiver, NSData *data, NSError **error) {
    id list = read_list(data, [NSArray class], [receiver isKindOfClass:[NSMutableArray class]], error);
    if (list) return [receiver initWithArray:list];
    [receiver release];
    return nil;
}

@implementation NSArray (NSPropertyListFiles)

+ (instancetype)arrayWithContentsOfFile:(NSString *)path {
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (instancetype)arrayWithContentsOfURL:(NSURL *)url {
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

+ (instancetype)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return initialize_array(self, path ? [NSData dataWithContentsOfFile:path] : nil, NULL);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return initialize_array(self, url ? [NSData dataWithContentsOfURL:url] : nil, NULL);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return initialize_array(self, [NSData dataWithContentsOfURL:url options:0 error:error], error);
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
    return [xml_of(self, NULL) writeToFile:path atomically:atomically];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
    return [xml_of(self, NULL) writeToURL:url atomically:atomically];
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
    return [xml_of(self, error) writeToURL:url options:NSDataWritingAtomic error:error];
}

@end

static id initialize_dictionary(NSDictionary *receiver, NSData *data, NSError **error) {
    id list =
        read_list(data, [NSDictionary class], [receiver isKindOfClass:[NSMutableDictionary class]], error);
    if (list) return [receiver initWithDictionary:list];
    [receiver release];
    return nil;
}

@implementation NSDictionary (NSPropertyListFiles)

+ (instancetype)dictionaryWithContentsOfFile:(NSString *)path {
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (instancetype)dictionaryWithContentsOfURL:(NSURL *)url {
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

+ (instancetype)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return initialize_dictionary(self, path ? [NSData dataWithContentsOfFile:path] : nil, NULL);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return initialize_dictionary(self, url ? [NSData dataWithContentsOfURL:url] : nil, NULL);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return initialize_dictionary(self, [NSData dataWithContentsOfURL:url options:0 error:error], error);
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
    return [xml_of(self, NULL) writeToFile:path atomically:atomically];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
    return [xml_of(self, NULL) writeToURL:url atomically:atomically];
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
    return [xml_of(self, error) writeToURL:url options:NSDataWritingAtomic error:error];
}

@end
