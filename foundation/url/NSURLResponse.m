#include <Foundation/NSURLResponse.h>

@implementation NSURLResponse

- (instancetype)initWithURL:(NSURL *)URL
                   MIMEType:(NSString *)type
      expectedContentLength:(NSInteger)length
           textEncodingName:(NSString *)encoding {
    if (!(self = [super init])) return nil;
    _URL = [URL copy];
    _MIMEType = [type copy];
    _expectedContentLength = length;
    _textEncodingName = [encoding copy];
    return self;
}

- (void)dealloc {
    [_URL release];
    [_MIMEType release];
    [_textEncodingName release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end

static NSString *field_named(NSDictionary *fields, NSString *name) {
    for (NSString *key in fields)
        if ([key caseInsensitiveCompare:name] == NSOrderedSame) return fields[key];
    return nil;
}

static NSString *bare(NSString *token) {
    return
        [[token stringByTrimmingCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@" \t\""]]
            lowercaseString];
}

@implementation NSHTTPURLResponse

- (instancetype)initWithURL:(NSURL *)URL
                 statusCode:(NSInteger)statusCode
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields {
    NSArray *type = [field_named(fields, @"Content-Type") componentsSeparatedByString:@";"];
    NSString *length = field_named(fields, @"Content-Length"), *encoding = nil;
    for (NSString *parameter in type)
        if ([bare(parameter) hasPrefix:@"charset="])
            encoding = bare([bare(parameter) substringFromIndex:[@"charset=" length]]);
    self = [self initWithURL:URL MIMEType:bare([type firstObject])
        expectedContentLength:length ? [length longLongValue] : NSURLResponseUnknownLength
             textEncodingName:encoding];
    if (!self) return nil;
    _statusCode = statusCode;
    _allHeaderFields = [fields copy] ?: [NSDictionary new];
    return self;
}

- (void)dealloc {
    [_allHeaderFields release];
    [super dealloc];
}

- (NSString *)valueForHTTPHeaderField:(NSString *)name {
    return name ? field_named(_allHeaderFields, name) : nil;
}

@end
