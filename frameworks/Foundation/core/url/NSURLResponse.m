#include "core/url/response_type.h"
#include <Foundation/NSRegularExpression.h>
#include <Foundation/NSScanner.h>

// A server chooses the name, so this keeps only its last component, and removes control characters and the
// dots that would hide the file. Returns nil if nothing is left.
static NSString *safe_filename(NSString *name) {
    name = [name stringByReplacingOccurrencesOfString:@"(?s)^.*[/\\\\]|\\p{Cc}" withString:@""
                                              options:NSRegularExpressionSearch
                                                range:NSMakeRange(0, name.length)];
    name = [name stringByTrimmingCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@". "]];
    return name.length ? name : nil;
}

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

- (void)_setMIMEType:(NSString *)type {
    [_MIMEType autorelease];
    _MIMEType = [type copy];
}

- (NSString *)suggestedFilename {
    return safe_filename(_URL.lastPathComponent) ?: safe_filename(_URL.host) ?: @"Unknown";
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@: %p> { URL: %@ }", [self class], self, _URL];
}

@end

static NSString *field_named(NSDictionary *fields, NSString *name) {
    for (NSString *key in fields)
        if ([key caseInsensitiveCompare:name] == NSOrderedSame) return fields[key];
    return nil;
}

// The names of header fields are case-insensitive. As on a Mac, this dictionary ignores case when it looks up
// a name.
@interface __NSHeaderFields : NSDictionary {
  @public
    NSDictionary *_fields;
}
@end

@implementation __NSHeaderFields

- (void)dealloc {
    [_fields release];
    [super dealloc];
}

- (NSUInteger)count {
    return _fields.count;
}

- (NSEnumerator *)keyEnumerator {
    return _fields.keyEnumerator;
}

- (id)objectForKey:(id)key {
    return [key isKindOfClass:[NSString class]] ? _fields[key] ?: field_named(_fields, key) : nil;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end

static long long length_in(NSString *field) {
    NSScanner *scanner = [NSScanner scannerWithString:field ?: @""];
    long long length;
    return [scanner scanLongLong:&length] && length >= 0 ? length : NSURLResponseUnknownLength;
}

static NSString *normalized_token(NSString *token) {
    return
        [[token stringByTrimmingCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@" \t\""]]
            lowercaseString];
}

static bool is_compressed(NSDictionary *fields) {
    NSString *coding = normalized_token(field_named(fields, @"Content-Encoding"));
    return coding && [@[ @"gzip", @"x-gzip", @"deflate" ] containsObject:coding];
}

// Returns what the pattern's first group matches, or nil.
static NSString *first_group(NSString *pattern, NSString *text) {
    NSRegularExpression *expression =
        [NSRegularExpression regularExpressionWithPattern:pattern options:NSRegularExpressionCaseInsensitive
                                                    error:NULL];
    NSTextCheckingResult *match = [expression firstMatchInString:text options:0
                                                           range:NSMakeRange(0, text.length)];
    return match ? [text substringWithRange:[match rangeAtIndex:1]] : nil;
}

// RFC 6266 has three forms: escaped UTF-8, which is preferred, a quoted string and a token.
static NSString *filename_in(NSString *disposition) {
    if (!disposition) return nil;
    NSString *escaped = first_group(@"(?:^|;)\\s*filename\\*\\s*=\\s*utf-8'[^']*'([^;\\s]+)", disposition);
    NSString *quoted = first_group(@"(?:^|;)\\s*filename\\s*=\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"", disposition);
    return escaped.stringByRemovingPercentEncoding
               ?: [quoted stringByReplacingOccurrencesOfString:@"\\\"" withString:@"\""]
               ?: first_group(@"(?:^|;)\\s*filename\\s*=\\s*([^;\"]+)", disposition);
}

// A Mac's words for the codes that it knows, from 100, 200, 300, 400 and 500 on.
static const char *const status_names[5][18] = {
    {"continue", "switching protocols"},
    {"no error", "created", "accepted", "non-authoritative information", "no content", "reset content",
     "partial content"},
    {"multiple choices", "moved permanently", "found", "see other", "not modified", "needs proxy", NULL,
     "temporarily redirected"},
    {"bad request", "unauthorized", "payment required", "forbidden", "not found", "method not allowed",
     "unacceptable", "proxy authentication required", "request timed out", "conflict", "no longer exists",
     "length required", "precondition failed", "request too large", "requested URL too long",
     "unsupported media type", "requested range not satisfiable", "expectation failed"},
    {"internal server error", "unimplemented", "bad gateway", "service unavailable", "gateway timed out",
     "unsupported version"},
};
static const char *const status_class_names[] = {"informational", "success", "redirected", "client error",
                                                 "server error"};

@implementation NSHTTPURLResponse

+ (NSString *)localizedStringForStatusCode:(NSInteger)statusCode {
    if (statusCode < 100 || statusCode > 599) return @"server error";
    NSUInteger class = (NSUInteger)statusCode / 100 - 1, index = (NSUInteger)statusCode % 100;
    const char *name =
        index < sizeof *status_names / sizeof **status_names ? status_names[class][index] : NULL;
    return @(name ?: status_class_names[class]);
}

- (instancetype)initWithURL:(NSURL *)URL
                 statusCode:(NSInteger)statusCode
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields {
    NSArray *type = [field_named(fields, @"Content-Type") componentsSeparatedByString:@";"];
    NSString *encoding = nil;
    for (NSString *parameter in type)
        if ([normalized_token(parameter) hasPrefix:@"charset="])
            encoding =
                normalized_token([normalized_token(parameter) substringFromIndex:[@"charset=" length]]);
    self = [self initWithURL:URL MIMEType:normalized_token([type firstObject])
        expectedContentLength:length_in(is_compressed(fields) ? nil : field_named(fields, @"Content-Length"))
             textEncodingName:encoding];
    if (!self) return nil;
    _statusCode = statusCode;
    __NSHeaderFields *all = [__NSHeaderFields new];
    all->_fields = [fields copy] ?: [NSDictionary new];
    _allHeaderFields = all;
    return self;
}

- (void)dealloc {
    [_allHeaderFields release];
    [super dealloc];
}

- (NSString *)valueForHTTPHeaderField:(NSString *)name {
    return _allHeaderFields[name];
}

- (NSString *)suggestedFilename {
    return safe_filename(filename_in(_allHeaderFields[@"Content-Disposition"])) ?: [super suggestedFilename];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ { Status Code: %ld, Headers %@ }", [super description],
                                      (long)_statusCode, _allHeaderFields];
}

@end
