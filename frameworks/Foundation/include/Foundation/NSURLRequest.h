// Requests as values. NSURLSession and NSURLConnection load them.
#pragma once
#include <Foundation/NSData.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSURL.h>

@class NSInputStream;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLRequestCachePolicy) {
    NSURLRequestUseProtocolCachePolicy,
    NSURLRequestReloadIgnoringLocalCacheData,
    NSURLRequestReturnCacheDataElseLoad,
    NSURLRequestReturnCacheDataDontLoad,
    NSURLRequestReloadIgnoringLocalAndRemoteCacheData,
    NSURLRequestReloadRevalidatingCacheData,
    NSURLRequestReloadIgnoringCacheData = NSURLRequestReloadIgnoringLocalCacheData,
};

typedef NS_ENUM(NSUInteger, NSURLRequestNetworkServiceType) {
    NSURLNetworkServiceTypeDefault = 0,
    NSURLNetworkServiceTypeVoIP = 1,
    NSURLNetworkServiceTypeVideo = 2,
    NSURLNetworkServiceTypeBackground = 3,
    NSURLNetworkServiceTypeVoice = 4,
    NSURLNetworkServiceTypeResponsiveData = 6,
    NSURLNetworkServiceTypeAVStreaming = 8,
    NSURLNetworkServiceTypeResponsiveAV = 9,
    NSURLNetworkServiceTypeCallSignaling = 11,
};

FOUNDATION_CLASS_EXPORT
@interface NSURLRequest : NSObject <NSCopying, NSMutableCopying, NSSecureCoding>
// The method is GET, and the time-out is 60 seconds unless it is given.
+ (instancetype)requestWithURL:(NSURL *)URL;
+ (instancetype)requestWithURL:(NSURL *)URL
                   cachePolicy:(NSURLRequestCachePolicy)policy
               timeoutInterval:(NSTimeInterval)timeout;
- (instancetype)initWithURL:(NSURL *)URL;
- (instancetype)initWithURL:(NSURL *)URL
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout;
@property(nullable, readonly, copy) NSURL *URL;
@property(readonly) NSURLRequestCachePolicy cachePolicy;
@property(readonly) NSTimeInterval timeoutInterval;
@property(nullable, readonly, copy) NSString *HTTPMethod;
@property(nullable, readonly, copy) NSData *HTTPBody;
@property(nullable, readonly, retain) NSInputStream *HTTPBodyStream;
@property(readonly) BOOL HTTPShouldHandleCookies;
// The page that the request is for, which NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain looks at.
@property(nullable, readonly, copy) NSURL *mainDocumentURL;
// These five are hints, which are kept and do not change how the request is loaded.
@property(readonly) BOOL HTTPShouldUsePipelining;
@property(readonly) NSURLRequestNetworkServiceType networkServiceType;
@property(readonly) BOOL allowsCellularAccess;
@property(readonly) BOOL allowsExpensiveNetworkAccess;
@property(readonly) BOOL allowsConstrainedNetworkAccess;
@property(nullable, readonly, copy) NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
// Here and below, the name of a field is case-insensitive.
- (nullable NSString *)valueForHTTPHeaderField:(NSString *)name;
@end

FOUNDATION_CLASS_EXPORT
@interface NSMutableURLRequest : NSURLRequest
@property(nullable, copy) NSURL *URL;
@property NSURLRequestCachePolicy cachePolicy;
@property NSTimeInterval timeoutInterval;
@property(copy) NSString *HTTPMethod;
// Setting one of these two to an object clears the other.
@property(nullable, copy) NSData *HTTPBody;
@property(nullable, retain) NSInputStream *HTTPBodyStream;
@property BOOL HTTPShouldHandleCookies;
@property(nullable, copy) NSURL *mainDocumentURL;
@property BOOL HTTPShouldUsePipelining;
@property NSURLRequestNetworkServiceType networkServiceType;
@property BOOL allowsCellularAccess;
@property BOOL allowsExpensiveNetworkAccess;
@property BOOL allowsConstrainedNetworkAccess;
// Setting this sets each of the given fields, and keeps the others.
@property(nullable, copy) NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
- (void)setValue:(nullable NSString *)value forHTTPHeaderField:(NSString *)name;
// A field that has a value gets this one after a comma.
- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)name;
@end

NS_ASSUME_NONNULL_END
