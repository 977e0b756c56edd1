// An HTTP cookie, by RFC 6265.
#pragma once
#include <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDate, NSDictionary<KeyType, ObjectType>, NSNumber, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSHTTPCookiePropertyKey NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieName;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieValue;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieOriginURL;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieVersion;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieDomain;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookiePath;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieSecure;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieExpires;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieComment;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieCommentURL;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieDiscard;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookieMaximumAge;
FOUNDATION_EXPORT NSHTTPCookiePropertyKey const NSHTTPCookiePort;

FOUNDATION_CLASS_EXPORT
@interface NSHTTPCookie : NSObject <NSCopying, NSSecureCoding>
// A cookie needs a name, a value, a path, and a domain or an origin URL. These return nil without them, and
// for a name or a value that would not stay one cookie in a header field.
+ (nullable NSHTTPCookie *)cookieWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
- (nullable instancetype)initWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
// Leaves out the cookies that the URL may not set, such as one for another domain or for a public suffix.
+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:(NSDictionary<NSString *, NSString *> *)fields
                                                      forURL:(NSURL *)URL;
+ (NSDictionary<NSString *, NSString *> *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies;

@property(nullable, readonly, copy) NSDictionary<NSHTTPCookiePropertyKey, id> *properties;
@property(readonly, copy) NSString *name;
@property(readonly, copy) NSString *value;
// If the domain starts with a dot, its subdomains get the cookie too.
@property(readonly, copy) NSString *domain;
@property(readonly, copy) NSString *path;
@property(nullable, readonly, copy) NSArray<NSNumber *> *portList;
@property(nullable, readonly, copy) NSDate *expiresDate;
@property(readonly, getter=isSessionOnly) BOOL sessionOnly;
@property(readonly, getter=isSecure) BOOL secure;
@property(readonly, getter=isHTTPOnly) BOOL HTTPOnly;
@property(readonly) NSUInteger version;
@property(nullable, readonly, copy) NSString *comment;
@property(nullable, readonly, copy) NSURL *commentURL;
@end

NS_ASSUME_NONNULL_END
