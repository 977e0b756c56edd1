#include "attachment.h"

// The first type with an extension is the type of a file that has that extension.
static const struct {
    __unsafe_unretained NSString *type, *extension;
} formats[] = {
    {@"public.plain-text", @"txt"},
    {@"public.utf8-plain-text", @"txt"},
    {@"public.text", @"txt"},
    {@"public.json", @"json"},
    {@"public.xml", @"xml"},
    {@"public.html", @"html"},
    {@"public.comma-separated-values-text", @"csv"},
    {@"public.png", @"png"},
    {@"public.jpeg", @"jpeg"},
    {@"public.jpeg", @"jpg"},
    {@"public.zip-archive", @"zip"},
    {@"com.adobe.pdf", @"pdf"},
    {@"com.apple.property-list", @"plist"},
    {@"com.apple.xml-property-list", @"plist"},
    {@"com.apple.binary-property-list", @"plist"},
};

static NSData *required(NSData *data, NSError *error) {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"Cannot make an attachment: %@", error];
    return data;
}

@implementation XCTAttachment {
    NSString *_originalExtension;
}

- (instancetype)init {
    return [self initWithUniformTypeIdentifier:nil name:nil payload:nil userInfo:nil];
}

- (instancetype)initWithUniformTypeIdentifier:(NSString *)type
                                         name:(NSString *)name
                                      payload:(NSData *)payload
                                     userInfo:(NSDictionary *)userInfo {
    if (!(self = [super init])) return nil;
    _uniformTypeIdentifier = [type copy] ?: @"public.data";
    _name = [name copy];
    __payload = [payload copy];
    _userInfo = [userInfo copy];
    _lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
    return self;
}

+ (instancetype)attachmentWithUniformTypeIdentifier:(NSString *)type
                                               name:(NSString *)name
                                            payload:(NSData *)payload
                                           userInfo:(NSDictionary *)userInfo {
    return [[self alloc] initWithUniformTypeIdentifier:type name:name payload:payload userInfo:userInfo];
}

+ (instancetype)attachmentWithData:(NSData *)payload {
    return [self attachmentWithUniformTypeIdentifier:nil name:nil payload:payload userInfo:nil];
}

+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)type {
    return [self attachmentWithUniformTypeIdentifier:type name:nil payload:payload userInfo:nil];
}

+ (instancetype)attachmentWithString:(NSString *)string {
    return [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES]
              uniformTypeIdentifier:@"public.plain-text"];
}

+ (instancetype)attachmentWithPlistObject:(id)object {
    NSError *error;
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:object
                                                              format:NSPropertyListXMLFormat_v1_0
                                                             options:0
                                                               error:&error];
    return [self attachmentWithData:required(data, error)
              uniformTypeIdentifier:@"com.apple.xml-property-list"];
}

+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object {
    return [self attachmentWithArchivableObject:object uniformTypeIdentifier:@"public.data"];
}

+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object
                         uniformTypeIdentifier:(NSString *)type {
    NSError *error;
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES error:&error];
    return [self attachmentWithData:required(data, error) uniformTypeIdentifier:type];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if ([url.pathExtension.lowercaseString isEqual:formats[i].extension])
            return [self attachmentWithContentsOfFileAtURL:url uniformTypeIdentifier:formats[i].type];
    return [self attachmentWithContentsOfFileAtURL:url uniformTypeIdentifier:@"public.data"];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url uniformTypeIdentifier:(NSString *)type {
    NSError *error;
    NSData *data = url.isFileURL ? [NSData dataWithContentsOfURL:url options:0 error:&error] : nil;
    XCTAttachment *attachment = [self attachmentWithData:required(data, error) uniformTypeIdentifier:type];
    attachment.name = url.lastPathComponent;
    attachment->_originalExtension = url.pathExtension;
    return attachment;
}

- (NSString *)_extension {
    if (_originalExtension.length) return _originalExtension;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if ([_uniformTypeIdentifier isEqual:formats[i].type]) return formats[i].extension;
    return nil;
}

@end
