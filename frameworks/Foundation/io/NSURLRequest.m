#include "core/coding/coding.h"
#include "io/request_properties.h"

@interface NSURLRequest () {
  @protected
    NSURL *_URL;
    NSURLRequestCachePolicy _cachePolicy;
    NSTimeInterval _timeoutInterval;
    NSString *_HTTPMethod;
    NSData *_HTTPBody;
    NSDictionary<NSString *, NSString *> *_allHTTPHeaderFields;
    NSInputStream *_HTTPBodyStream;
    NSURL *_mainDocumentURL;
    NSURLRequestNetworkServiceType _networkServiceType;
    BOOL _HTTPShouldHandleCookies, _HTTPShouldUsePipelining;
    BOOL _allowsCellularAccess, _allowsExpensiveNetworkAccess, _allowsConstrainedNetworkAccess;
    NSDictionary *_protocolProperties;
}
@end

static NSString *spelling_in(NSDictionary *fields, NSString *name) {
    for (NSString *key in fields)
        if ([key caseInsensitiveCompare:name] == NSOrderedSame) return key;
    return name;
}

static bool has_only_strings(NSDictionary *fields) {
    for (id name in fields)
        if (![name isKindOfClass:NSString.class] || ![fields[name] isKindOfClass:NSString.class])
            return false;
    return true;
}

static bool are_equal(id a, id b) { return a == b || [a isEqual:b]; }

@implementation NSURLRequest

+ (instancetype)requestWithURL:(NSURL *)URL {
    return [[self alloc] initWithURL:URL];
}

+ (instancetype)requestWithURL:(NSURL *)URL
                   cachePolicy:(NSURLRequestCachePolicy)policy
               timeoutInterval:(NSTimeInterval)timeout {
    return [[self alloc] initWithURL:URL cachePolicy:policy timeoutInterval:timeout];
}

- (instancetype)init {
    return [self initWithURL:_URL];
}

- (instancetype)initWithURL:(NSURL *)URL {
    return [self initWithURL:URL cachePolicy:NSURLRequestUseProtocolCachePolicy timeoutInterval:60];
}

- (instancetype)initWithURL:(NSURL *)URL
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout {
    if (!(self = [super init])) return nil;
    _URL = [URL copy];
    _cachePolicy = policy;
    _timeoutInterval = timeout;
    _HTTPMethod = @"GET";
    _HTTPShouldHandleCookies = YES;
    _allowsCellularAccess = _allowsExpensiveNetworkAccess = _allowsConstrainedNetworkAccess = YES;
    return self;
}

- (NSString *)valueForHTTPHeaderField:(NSString *)name {
    return _allHTTPHeaderFields[spelling_in(_allHTTPHeaderFields, name)];
}

- (id)_copyAsClass:(Class)cls {
    NSURLRequest *copy = [[cls alloc] initWithURL:_URL cachePolicy:_cachePolicy
                                  timeoutInterval:_timeoutInterval];
    copy->_HTTPMethod = _HTTPMethod;
    copy->_HTTPBody = _HTTPBody;
    copy->_allHTTPHeaderFields = _allHTTPHeaderFields;
    copy->_HTTPBodyStream = _HTTPBodyStream;
    copy->_mainDocumentURL = _mainDocumentURL;
    copy->_networkServiceType = _networkServiceType;
    copy->_HTTPShouldHandleCookies = _HTTPShouldHandleCookies;
    copy->_HTTPShouldUsePipelining = _HTTPShouldUsePipelining;
    copy->_allowsCellularAccess = _allowsCellularAccess;
    copy->_allowsExpensiveNetworkAccess = _allowsExpensiveNetworkAccess;
    copy->_allowsConstrainedNetworkAccess = _allowsConstrainedNetworkAccess;
    copy->_protocolProperties = _protocolProperties;
    return copy;
}

- (id)_protocolPropertyForKey:(NSString *)key {
    return _protocolProperties[key];
}

FND_SECURE_CODING_METHODS

// As on a Mac, a body stream is not archived. Nor are the properties that protocols have set.
- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodePart:_URL forKey:@"URL"];
    [coder _encodePart:_mainDocumentURL forKey:@"mainDocumentURL"];
    [coder _encodePart:_HTTPMethod forKey:@"HTTPMethod"];
    [coder _encodePart:_HTTPBody forKey:@"HTTPBody"];
    [coder _encodePart:_allHTTPHeaderFields forKey:@"allHTTPHeaderFields"];
    [coder encodeDouble:_timeoutInterval forKey:@"timeoutInterval"];
    [coder encodeInteger:(NSInteger)_cachePolicy forKey:@"cachePolicy"];
    [coder encodeInteger:(NSInteger)_networkServiceType forKey:@"networkServiceType"];
    [coder encodeBool:_HTTPShouldHandleCookies forKey:@"HTTPShouldHandleCookies"];
    [coder encodeBool:_HTTPShouldUsePipelining forKey:@"HTTPShouldUsePipelining"];
    [coder encodeBool:_allowsCellularAccess forKey:@"allowsCellularAccess"];
    [coder encodeBool:_allowsExpensiveNetworkAccess forKey:@"allowsExpensiveNetworkAccess"];
    [coder encodeBool:_allowsConstrainedNetworkAccess forKey:@"allowsConstrainedNetworkAccess"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if (!(self = [super init])) return nil;
    _URL = fnd_coding_part(coder, NSURL.class, @"URL");
    _mainDocumentURL = fnd_coding_part(coder, NSURL.class, @"mainDocumentURL");
    _HTTPMethod = [fnd_coding_part(coder, NSString.class, @"HTTPMethod") copy];
    _HTTPBody = [fnd_coding_part(coder, NSData.class, @"HTTPBody") copy];
    _allHTTPHeaderFields =
        [[coder _decodePartOfClass:NSDictionary.class extraClasses:[NSSet setWithObject:NSString.class]
                            forKey:@"allHTTPHeaderFields"] copy];
    _timeoutInterval = [coder decodeDoubleForKey:@"timeoutInterval"];
    _cachePolicy = (NSUInteger)[coder decodeIntegerForKey:@"cachePolicy"];
    _networkServiceType = (NSUInteger)[coder decodeIntegerForKey:@"networkServiceType"];
    _HTTPShouldHandleCookies = [coder decodeBoolForKey:@"HTTPShouldHandleCookies"];
    _HTTPShouldUsePipelining = [coder decodeBoolForKey:@"HTTPShouldUsePipelining"];
    _allowsCellularAccess = [coder decodeBoolForKey:@"allowsCellularAccess"];
    _allowsExpensiveNetworkAccess = [coder decodeBoolForKey:@"allowsExpensiveNetworkAccess"];
    _allowsConstrainedNetworkAccess = [coder decodeBoolForKey:@"allowsConstrainedNetworkAccess"];
    if (_HTTPMethod && has_only_strings(_allHTTPHeaderFields)) return self;
    return fnd_coding_refuse(nil, coder, "NSURLRequest");
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self _copyAsClass:NSMutableURLRequest.class];
}

- (NSUInteger)hash {
    return _URL.hash;
}

- (BOOL)isEqual:(NSURLRequest *)other {
    return [other isKindOfClass:NSURLRequest.class] && are_equal(_URL, other.URL) &&
           _cachePolicy == other.cachePolicy && are_equal(_HTTPMethod, other.HTTPMethod) &&
           _HTTPBodyStream == other.HTTPBodyStream && are_equal(_mainDocumentURL, other.mainDocumentURL) &&
           _HTTPShouldHandleCookies == other.HTTPShouldHandleCookies &&
           are_equal(_HTTPBody, other.HTTPBody) && are_equal(_allHTTPHeaderFields, other.allHTTPHeaderFields);
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@: %p> { URL: %@ }", self.class, self, _URL];
}

@end

@implementation NSMutableURLRequest

@dynamic URL, cachePolicy, timeoutInterval, HTTPMethod, HTTPBody, allHTTPHeaderFields, HTTPBodyStream;
@dynamic mainDocumentURL, networkServiceType, HTTPShouldHandleCookies, HTTPShouldUsePipelining;
@dynamic allowsCellularAccess, allowsExpensiveNetworkAccess, allowsConstrainedNetworkAccess;

- (id)copyWithZone:(NSZone *)zone {
    return [self _copyAsClass:NSURLRequest.class];
}

- (void)setURL:(NSURL *)URL {
    _URL = [URL copy];
}

- (void)setCachePolicy:(NSURLRequestCachePolicy)policy {
    _cachePolicy = policy;
}

- (void)setTimeoutInterval:(NSTimeInterval)timeout {
    _timeoutInterval = timeout;
}

- (void)setHTTPMethod:(NSString *)method {
    _HTTPMethod = [method copy] ?: @"GET";
}

- (void)setHTTPBody:(NSData *)body {
    _HTTPBody = [body copy];
    if (body) _HTTPBodyStream = nil;
}

- (void)setHTTPBodyStream:(NSInputStream *)stream {
    _HTTPBodyStream = stream;
    if (stream) _HTTPBody = nil;
}

- (void)setMainDocumentURL:(NSURL *)URL {
    _mainDocumentURL = [URL copy];
}

- (void)setNetworkServiceType:(NSURLRequestNetworkServiceType)type {
    _networkServiceType = type;
}

- (void)setHTTPShouldHandleCookies:(BOOL)should {
    _HTTPShouldHandleCookies = should;
}

- (void)setHTTPShouldUsePipelining:(BOOL)should {
    _HTTPShouldUsePipelining = should;
}

- (void)setAllowsCellularAccess:(BOOL)allows {
    _allowsCellularAccess = allows;
}

- (void)setAllowsExpensiveNetworkAccess:(BOOL)allows {
    _allowsExpensiveNetworkAccess = allows;
}

- (void)setAllowsConstrainedNetworkAccess:(BOOL)allows {
    _allowsConstrainedNetworkAccess = allows;
}

- (void)_setProtocolProperty:(id)value forKey:(NSString *)key {
    NSMutableDictionary *properties = [_protocolProperties mutableCopy] ?: [NSMutableDictionary dictionary];
    properties[key] = value;
    _protocolProperties = properties;
}

- (void)setAllHTTPHeaderFields:(NSDictionary<NSString *, NSString *> *)fields {
    for (NSString *name in fields) [self setValue:fields[name] forHTTPHeaderField:name];
}

- (void)setValue:(NSString *)value forHTTPHeaderField:(NSString *)name {
    NSMutableDictionary *fields = [_allHTTPHeaderFields mutableCopy] ?: [NSMutableDictionary dictionary];
    fields[spelling_in(fields, name)] = [value copy];
    _allHTTPHeaderFields = [fields copy];
}

- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)name {
    NSString *old = [self valueForHTTPHeaderField:name];
    [self setValue:old ? [NSString stringWithFormat:@"%@,%@", old, value] : value forHTTPHeaderField:name];
}

@end
