#include "base/syntax.h"
#include "protocol/head.h"
#include <CFNetwork/CFNetwork.h>

const CFStringRef kCFHTTPVersion1_0 = (__bridge CFStringRef) @"HTTP/1.0";
const CFStringRef kCFHTTPVersion1_1 = (__bridge CFStringRef) @"HTTP/1.1";

// A caller in C may have no autorelease pool.
#define OWNED(expression)                                                                                    \
    ({                                                                                                       \
        CFTypeRef owned;                                                                                     \
        @autoreleasepool {                                                                                   \
            owned = CFBridgingRetain(expression);                                                            \
        }                                                                                                    \
        (void *)owned;                                                                                       \
    })

@interface __NSHTTPMessage : NSObject <NSCopying>
@property(nonatomic) bool isRequest, hasFailed;
@property(nonatomic) NSString *version, *method, *target, *reason;
@property(nonatomic) NSURL *URL;
@property(nonatomic) NSInteger status;
@property(nonatomic) NSDictionary<NSString *, NSString *> *fields;  // It ignores the case of names.
@property(nonatomic) NSMutableData *body;
// The bytes of the head, until it is complete. It is nil after that.
@property(nonatomic) NSMutableData *unparsed;
@end

static NSDictionary *ignoring_case(NSDictionary *fields) {
    NSURL *none;
    return [[NSHTTPURLResponse alloc] initWithURL:none statusCode:0 HTTPVersion:nil headerFields:fields]
        .allHeaderFields;
}

static bool is_version(NSString *word) {
    return [word hasPrefix:@"HTTP/"] && net_is_token([word substringFromIndex:strlen("HTTP/")]);
}

// Returns the length of the head with its empty line, or 0. The bytes before `start` have been searched.
static size_t head_length(NSData *data, size_t start) {
    const char *bytes = data.bytes;
    for (size_t i = MAX(start, 2u), end = MIN(data.length, (size_t)NET_MAX_HEAD_BYTES); i < end; i++)
        if (bytes[i] == '\n' && (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n')))
            return i + 1;
    return 0;
}

@implementation __NSHTTPMessage

- (id)copyWithZone:(NSZone *)zone {
    __NSHTTPMessage *copy = [__NSHTTPMessage new];
    copy.isRequest = _isRequest;
    copy.hasFailed = _hasFailed;
    copy.version = _version;
    copy.method = _method;
    copy.target = _target;
    copy.reason = _reason;
    copy.URL = _URL;
    copy.status = _status;
    copy.fields = _fields;
    copy.body = [_body mutableCopy];
    copy.unparsed = [_unparsed mutableCopy];
    return copy;
}

- (NSString *)firstLine {
    if (!_version) return nil;
    if (_isRequest) return [NSString stringWithFormat:@"%@ %@ %@", _method, _target, _version];
    return [NSString stringWithFormat:@"%@ %ld %@", _version, (long)_status, _reason];
}

- (bool)parseFirstLine:(NSString *)line {
    NSArray<NSString *> *words = [line componentsSeparatedByString:@" "];
    if (net_has_control(line) || words.count < 2) return false;
    if (_isRequest) {
        if (words.count != 3 || !net_is_token(words[0]) || !words[1].length || !is_version(words[2]))
            return false;
        _method = words[0];
        _target = words[1];
        _version = words[2];
        return true;
    }
    if (!is_version(words[0]) || words[1].length != 3 || words[1].integerValue < 100) return false;
    _version = words[0];
    _status = words[1].integerValue;
    _reason = [[words subarrayWithRange:NSMakeRange(2, words.count - 2)] componentsJoinedByString:@" "];
    return true;
}

// A target that starts with two slashes is still a path, so it is appended to the host and not resolved.
- (NSURL *)URLOfTarget {
    NSString *host = _fields[@"Host"];
    bool has_host = host.length &&
                    [host rangeOfCharacterFromSet:[NSCharacterSet characterSetWithCharactersInString:@"/?#@"]
                                          options:NSLiteralSearch]
                            .location == NSNotFound;
    NSURL *absolute = has_host && [_target hasPrefix:@"/"]
                          ? net_url_from_bytes([NSString stringWithFormat:@"http://%@%@", host, _target], nil)
                          : nil;
    return absolute ?: net_url_from_bytes(_target, nil);
}

- (bool)parseHeadOfLength:(size_t)length {
    const char *line = _unparsed.bytes, *end = line + length,
               *next = (const char *)memchr(line, '\n', length) + 1;
    size_t count = (size_t)(next - line) - (next - line > 1 && next[-2] == '\r' ? 2 : 1);
    if (![self parseFirstLine:[[NSString alloc] initWithBytes:line length:count
                                                     encoding:NSISOLatin1StringEncoding]])
        return false;
    __NSHTTPHead *head = [__NSHTTPHead new];
    while ((line = next) < end) {
        next = (const char *)memchr(line, '\n', (size_t)(end - line)) + 1;
        [head addLine:line length:(size_t)(next - line)];
    }
    _fields = [head responseWithURL:nil status:0].allHeaderFields;
    if (_isRequest) _URL = [self URLOfTarget];
    _body = [NSMutableData dataWithBytes:end length:_unparsed.length - length];
    _unparsed = nil;
    return true;
}

- (bool)append:(const void *)bytes length:(size_t)length {
    if (_hasFailed) return false;
    if (!_unparsed) {
        [_body ?: (_body = [NSMutableData data]) appendBytes:bytes length:length];
        return true;
    }
    size_t searched = _unparsed.length;
    [_unparsed appendBytes:bytes length:length];
    size_t head = head_length(_unparsed, searched);
    _hasFailed = head ? ![self parseHeadOfLength:head] : _unparsed.length >= NET_MAX_HEAD_BYTES;
    return !_hasFailed;
}

- (void)setValue:(NSString *)value forField:(NSString *)name {
    if (!net_is_token(name) || net_has_control(value)) return;
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    for (NSString *other in _fields)
        if ([other caseInsensitiveCompare:name] != NSOrderedSame) fields[other] = _fields[other];
    fields[name] = [value copy];
    _fields = ignoring_case(fields);
}

- (NSData *)serialized {
    if (!_version) return nil;
    NSMutableArray<NSString *> *lines = [NSMutableArray arrayWithObject:[self firstLine]];
    for (NSString *name in _fields)
        [lines addObject:[NSString stringWithFormat:@"%@: %@", name, _fields[name]]];
    [lines addObject:@""];
    NSMutableData *data = [NSMutableData data];
    for (NSString *line in lines) [data appendData:net_bytes_of_line([line stringByAppendingString:@"\r\n"])];
    [data appendBytes:_body.bytes length:_body.length];
    return data;
}

@end

#define MESSAGE(reference) ((__bridge __NSHTTPMessage *)(reference))

static __NSHTTPMessage *new_request(NSString *method, NSURL *url, NSString *version) {
    if (!net_is_token(method) || !url || !is_version(version)) return nil;
    NSURLComponents *parts = [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:YES];
    NSString *path = parts.percentEncodedPath.length ? parts.percentEncodedPath : @"/";
    __NSHTTPMessage *message = [__NSHTTPMessage new];
    message.isRequest = true;
    message.method = [method copy];
    message.URL = url;
    message.target =
        parts.percentEncodedQuery ? [path stringByAppendingFormat:@"?%@", parts.percentEncodedQuery] : path;
    message.version = [version copy];
    return message;
}

static __NSHTTPMessage *new_response(NSInteger status, NSString *reason, NSString *version) {
    if (net_has_control(reason) || !is_version(version)) return nil;
    __NSHTTPMessage *message = [__NSHTTPMessage new];
    message.status = status;
    message.reason = [reason copy]
                         ?: status == 200
                            ? @"OK"
                            : [NSHTTPURLResponse localizedStringForStatusCode:status].capitalizedString;
    message.version = [version copy];
    return message;
}

static __NSHTTPMessage *new_empty(bool is_request) {
    __NSHTTPMessage *message = [__NSHTTPMessage new];
    message.isRequest = is_request;
    message.unparsed = [NSMutableData data];
    return message;
}

CFHTTPMessageRef CFHTTPMessageCreateRequest(CFAllocatorRef allocator, CFStringRef method, CFURLRef url,
                                            CFStringRef version) {
    return OWNED(
        new_request((__bridge NSString *)method, (__bridge NSURL *)url, (__bridge NSString *)version));
}

CFHTTPMessageRef CFHTTPMessageCreateResponse(CFAllocatorRef allocator, CFIndex status,
                                             CFStringRef description, CFStringRef version) {
    return OWNED(new_response(status, (__bridge NSString *)description, (__bridge NSString *)version));
}

CFHTTPMessageRef CFHTTPMessageCreateEmpty(CFAllocatorRef allocator, Boolean isRequest) {
    return OWNED(new_empty(isRequest));
}

CFHTTPMessageRef CFHTTPMessageCreateCopy(CFAllocatorRef allocator, CFHTTPMessageRef message) {
    return OWNED([MESSAGE(message) copy]);
}

Boolean CFHTTPMessageAppendBytes(CFHTTPMessageRef message, const UInt8 *bytes, CFIndex length) {
    @autoreleasepool {
        return length >= 0 && [MESSAGE(message) append:bytes length:(size_t)length];
    }
}

Boolean CFHTTPMessageIsHeaderComplete(CFHTTPMessageRef message) {
    @autoreleasepool {
        return !MESSAGE(message).unparsed;
    }
}

CFDataRef CFHTTPMessageCopySerializedMessage(CFHTTPMessageRef message) {
    return OWNED([MESSAGE(message) serialized]);
}

Boolean CFHTTPMessageIsRequest(CFHTTPMessageRef message) { return MESSAGE(message).isRequest; }

CFStringRef CFHTTPMessageCopyVersion(CFHTTPMessageRef message) { return OWNED(MESSAGE(message).version); }

CFStringRef CFHTTPMessageCopyRequestMethod(CFHTTPMessageRef message) {
    return OWNED(MESSAGE(message).method);
}

CFURLRef CFHTTPMessageCopyRequestURL(CFHTTPMessageRef message) { return OWNED(MESSAGE(message).URL); }

CFIndex CFHTTPMessageGetResponseStatusCode(CFHTTPMessageRef message) { return MESSAGE(message).status; }

CFStringRef CFHTTPMessageCopyResponseStatusLine(CFHTTPMessageRef message) {
    return OWNED(MESSAGE(message).isRequest ? nil : [MESSAGE(message) firstLine]);
}

void CFHTTPMessageSetHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name, CFStringRef value) {
    @autoreleasepool {
        [MESSAGE(message) setValue:(__bridge NSString *)value forField:(__bridge NSString *)name];
    }
}

CFStringRef CFHTTPMessageCopyHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name) {
    return OWNED(MESSAGE(message).fields[(__bridge NSString *)name]);
}

CFDictionaryRef CFHTTPMessageCopyAllHeaderFields(CFHTTPMessageRef message) {
    return OWNED(MESSAGE(message).fields ?: @{});
}

void CFHTTPMessageSetBody(CFHTTPMessageRef message, CFDataRef body) {
    @autoreleasepool {
        MESSAGE(message).body = [(__bridge NSData *)body mutableCopy];
    }
}

CFDataRef CFHTTPMessageCopyBody(CFHTTPMessageRef message) { return OWNED([MESSAGE(message).body copy]); }
