// Arrays and dictionaries in files, as property lists.
#include "core/coding/failure.h"
#include <Foundation/Foundation.h>

// Initializes the receiver from a property list. As on a Mac, the containers inside a mutable one are mutable
// too.
static id initialize(id receiver, NSData *data, NSError **error) {
    bool is_array = [receiver isKindOfClass:[NSArray class]];
    Class mutable_class = is_array ? [NSMutableArray class] : [NSMutableDictionary class];
    NSPropertyListReadOptions options =
        [receiver isKindOfClass:mutable_class] ? NSPropertyListMutableContainers : 0;
    id list = data ? [NSPropertyListSerialization propertyListWithData:data options:options format:NULL
                                                                 error:error]
                   : nil;
    if ([list isKindOfClass:[mutable_class superclass]])
        return is_array ? [receiver initWithArray:list] : [receiver initWithDictionary:list];
    [receiver release];
    if (!list) return nil;
    return fnd_serial_fail(error, NSFileReadCorruptFileError,
                           is_array ? @"The property list is not an array"
                                    : @"The property list is not a dictionary");
}

static NSData *xml_of(id list, NSError **error) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:NSPropertyListXMLFormat_v1_0
                                                     options:0
                                                       error:error];
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define FILE_METHODS(kind)                                                                              \
    + (instancetype)kind##WithContentsOfFile:(NSString *)path {                                         \
        return [[[self alloc] initWithContentsOfFile:path] autorelease];                                \
    }                                                                                                   \
    + (instancetype)kind##WithContentsOfURL:(NSURL *)url {                                              \
        return [[[self alloc] initWithContentsOfURL:url] autorelease];                                  \
    }                                                                                                   \
    + (instancetype)kind##WithContentsOfURL:(NSURL *)url error:(NSError **)error {                      \
        return [[[self alloc] initWithContentsOfURL:url error:error] autorelease];                      \
    }                                                                                                   \
    - (instancetype)initWithContentsOfFile:(NSString *)path {                                           \
        return initialize(self, path ? [NSData dataWithContentsOfFile:path] : nil, NULL);               \
    }                                                                                                   \
    - (instancetype)initWithContentsOfURL:(NSURL *)url {                                                \
        return initialize(self, url ? [NSData dataWithContentsOfURL:url] : nil, NULL);                  \
    }                                                                                                   \
    - (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {                        \
        return initialize(self, [NSData dataWithContentsOfURL:url options:0 error:error], error);       \
    }                                                                                                   \
    - (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {                                  \
        return [xml_of(self, NULL) writeToFile:path atomically:atomically];                             \
    }                                                                                                   \
    - (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {                                       \
        return [xml_of(self, NULL) writeToURL:url atomically:atomically];                               \
    }                                                                                                   \
    - (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {                                           \
        return [xml_of(self, error) writeToURL:url options:NSDataWritingAtomic error:error];            \
    }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

@implementation NSArray (NSPropertyListFiles)
FILE_METHODS(array)
@end

@implementation NSDictionary (NSPropertyListFiles)
FILE_METHODS(dictionary)

static NSString *quoted(id object) {
    NSString *text = [object description];
    for (NSArray<NSString *> *pair in
         @[ @[ @"\\", @"\\\\" ], @[ @"\"", @"\\\"" ], @[ @"\n", @"\\n" ], @[ @"\r", @"\\r" ] ])
        text = [text stringByReplacingOccurrencesOfString:pair[0] withString:pair[1] options:NSLiteralSearch
                                                    range:NSMakeRange(0, text.length)];
    return [NSString stringWithFormat:@"\"%@\"", text];
}

- (NSString *)descriptionInStringsFileFormat {
    NSMutableArray<NSString *> *lines = [NSMutableArray array];
    for (id key in self)
        [lines addObject:[NSString stringWithFormat:@"%@ = %@;\n", quoted(key), quoted(self[key])]];
    return [[lines sortedArrayUsingSelector:@selector(compare:)] componentsJoinedByString:@""];
}

@end
