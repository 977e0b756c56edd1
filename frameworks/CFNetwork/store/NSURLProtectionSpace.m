#include <Foundation/Foundation.h>

NSString *const NSURLProtectionSpaceHTTP = @"http";
NSString *const NSURLProtectionSpaceHTTPS = @"https";
NSString *const NSURLProtectionSpaceFTP = @"ftp";
NSString *const NSURLProtectionSpaceHTTPProxy = @"http";
NSString *const NSURLProtectionSpaceHTTPSProxy = @"https";
NSString *const NSURLProtectionSpaceFTPProxy = @"ftp";
NSString *const NSURLProtectionSpaceSOCKSProxy = @"SOCKS";

NSString *const NSURLAuthenticationMethodDefault = @"NSURLAuthenticationMethodDefault";
NSString *const NSURLAuthenticationMethodHTTPBasic = @"NSURLAuthenticationMethodHTTPBasic";
NSString *const NSURLAuthenticationMethodHTTPDigest = @"NSURLAuthenticationMethodHTTPDigest";
NSString *const NSURLAuthenticationMethodHTMLForm = @"NSURLAuthenticationMethodHTMLForm";
NSString *const NSURLAuthenticationMethodNTLM = @"NSURLAuthenticationMethodNTLM";
NSString *const NSURLAuthenticationMethodNegotiate = @"NSURLAuthenticationMethodNegotiate";
NSString *const NSURLAuthenticationMethodClientCertificate = @"NSURLAuthenticationMethodClientCertificate";
NSString *const NSURLAuthenticationMethodServerTrust = @"NSURLAuthenticationMethodServerTrust";

@implementation NSURLProtectionSpace {
    BOOL _isProxy;
}

- (instancetype)initWithHost:(NSString *)host
                        port:(NSInteger)port
                    protocol:(NSString *)protocol
                       realm:(NSString *)realm
        authenticationMethod:(NSString *)method {
    if (!(self = [super init])) return nil;
    _host = [host copy];
    _port = port;
    _protocol = [protocol copy];
    _realm = [realm copy];
    _authenticationMethod = [method copy] ?: NSURLAuthenticationMethodDefault;
    return self;
}

- (instancetype)initWithProxyHost:(NSString *)host
                             port:(NSInteger)port
                             type:(NSString *)type
                            realm:(NSString *)realm
             authenticationMethod:(NSString *)method {
    if (!(self = [self initWithHost:host port:port protocol:nil realm:realm authenticationMethod:method]))
        return nil;
    _proxyType = [type copy];
    _isProxy = YES;
    return self;
}

- (BOOL)isProxy {
    return _isProxy;
}

- (BOOL)receivesCredentialSecurely {
    return [(_protocol ?: _proxyType).lowercaseString isEqual:NSURLProtectionSpaceHTTPS] || [@[
               NSURLAuthenticationMethodHTTPDigest, NSURLAuthenticationMethodNTLM,
               NSURLAuthenticationMethodNegotiate
           ] containsObject:_authenticationMethod];
}

// What makes two spaces equal. The default method is Basic.
- (NSArray *)_identity {
    bool is_default = [_authenticationMethod isEqual:NSURLAuthenticationMethodDefault];
    return @[
        _host.lowercaseString ?: @"", @(_port), @(_isProxy), (_protocol ?: _proxyType).lowercaseString ?: @"",
        _realm ?: @"",
        is_default || !_authenticationMethod ? NSURLAuthenticationMethodHTTPBasic : _authenticationMethod
    ];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSUInteger)hash {
    return _host.lowercaseString.hash ^ (NSUInteger)_port;
}

- (BOOL)isEqual:(NSURLProtectionSpace *)other {
    return [other isKindOfClass:NSURLProtectionSpace.class] && [[self _identity] isEqual:[other _identity]];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@: Host:%@, Server:%@, Auth-Scheme:%@, Realm:%@, Port:%ld",
                                      super.description, _host, _protocol, _authenticationMethod, _realm,
                                      (long)_port];
}

@end
