#include "protocol/head.h"
#include "base/syntax.h"

@implementation __NSHTTPHead {
    // Both are keyed by the name in lower case.
    NSMutableDictionary<NSString *, NSString *> *_spellings;
    NSMutableDictionary<NSString *, NSMutableArray<NSMutableString *> *> *_values;
    NSMutableString *_lastValue;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _spellings = [NSMutableDictionary dictionary];
    _values = [NSMutableDictionary dictionary];
    return self;
}

static NSString *latin1(const char *bytes, size_t length) {
    return net_trim([[NSString alloc] initWithBytes:bytes length:length encoding:NSISOLatin1StringEncoding]);
}

- (void)addLine:(const char *)bytes length:(size_t)length {
    while (length && (bytes[length - 1] == '\n' || bytes[length - 1] == '\r')) length--;
    _isComplete = !length;
    if (_isComplete) return;
    // A line that starts with a blank continues the field before it.
    if (*bytes == ' ' || *bytes == '\t') return [_lastValue appendFormat:@" %@", latin1(bytes, length)];

    const char *colon = memchr(bytes, ':', length);
    NSString *name = colon ? latin1(bytes, (size_t)(colon - bytes)) : nil, *key = name.lowercaseString;
    _lastValue = nil;
    if (!net_is_token(name)) return;
    _lastValue = [latin1(colon + 1, (size_t)(bytes + length - colon - 1)) mutableCopy];
    if (!_values[key]) {
        _spellings[key] = name;
        _values[key] = [NSMutableArray array];
    }
    [_values[key] addObject:_lastValue];
}

- (NSArray<NSString *> *)valuesOfField:(NSString *)name {
    return (NSArray *)_values[name];
}

- (NSHTTPURLResponse *)responseWithURL:(NSURL *)url status:(NSInteger)status {
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    for (NSString *key in _values) fields[_spellings[key]] = [_values[key] componentsJoinedByString:@", "];
    return [[NSHTTPURLResponse alloc] initWithURL:url statusCode:status HTTPVersion:nil headerFields:fields];
}

@end
