// The part of a server to which a credential applies.
#pragma once
#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTP;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPS;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceFTP;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPSProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceFTPProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceSOCKSProxy;

// HTTP loads raise only Basic and Digest challenges. A program's own protocol may raise any.
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodDefault;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTTPBasic;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTTPDigest;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTMLForm;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodNTLM;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodNegotiate;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodClientCertificate;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodServerTrust;

FOUNDATION_CLASS_EXPORT
@interface NSURLProtectionSpace : NSObject <NSCopying>
- (instancetype)initWithHost:(NSString *)host
                        port:(NSInteger)port
                    protocol:(nullable NSString *)protocol
                       realm:(nullable NSString *)realm
        authenticationMethod:(nullable NSString *)method;
- (instancetype)initWithProxyHost:(NSString *)host
                             port:(NSInteger)port
                             type:(nullable NSString *)type
                            realm:(nullable NSString *)realm
             authenticationMethod:(nullable NSString *)method;
@property(readonly, copy) NSString *host;
@property(readonly) NSInteger port;
@property(nullable, readonly, copy) NSString *protocol;
@property(nullable, readonly, copy) NSString *realm;
@property(readonly, copy) NSString *authenticationMethod;
@property(nullable, readonly, copy) NSString *proxyType;
@property(readonly) BOOL receivesCredentialSecurely;
- (BOOL)isProxy;
@end

NS_ASSUME_NONNULL_END
