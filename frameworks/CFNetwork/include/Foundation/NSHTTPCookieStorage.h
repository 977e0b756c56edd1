// Cookies, in memory. Any thread may use a storage.
#pragma once
#include <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSDate, NSHTTPCookie, NSSortDescriptor, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSHTTPCookieAcceptPolicy) {
    NSHTTPCookieAcceptPolicyAlways,
    NSHTTPCookieAcceptPolicyNever,
    NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain,
};

// The shared storage posts this on the main queue, once for any number of changes.
FOUNDATION_EXPORT NSNotificationName const NSHTTPCookieManagerCookiesChangedNotification;

FOUNDATION_CLASS_EXPORT
@interface NSHTTPCookieStorage : NSObject
@property(class, readonly, strong) NSHTTPCookieStorage *sharedHTTPCookieStorage;
+ (NSHTTPCookieStorage *)sharedCookieStorageForGroupContainerIdentifier:(NSString *)identifier;
@property NSHTTPCookieAcceptPolicy cookieAcceptPolicy;

@property(nullable, readonly, copy) NSArray<NSHTTPCookie *> *cookies;
- (NSArray<NSHTTPCookie *> *)sortedCookiesUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors;
// The cookies to send, with the longest paths first.
- (nullable NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)URL;

// A cookie replaces one with the same name, domain and path. One that has expired only removes it.
- (void)setCookie:(NSHTTPCookie *)cookie;
// Stores those of the cookies that the URL may set.
- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies
             forURL:(nullable NSURL *)URL
    mainDocumentURL:(nullable NSURL *)mainDocumentURL;
- (void)deleteCookie:(NSHTTPCookie *)cookie;
- (void)removeCookiesSinceDate:(NSDate *)date;
@end

NS_ASSUME_NONNULL_END
