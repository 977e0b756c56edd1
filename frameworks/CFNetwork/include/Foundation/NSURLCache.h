// Responses by URL, in memory. Any thread may use a cache.
#pragma once
#include <Foundation/NSObject.h>

@class NSData, NSDate, NSDictionary, NSURL, NSURLRequest, NSURLResponse;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLCacheStoragePolicy) {
    NSURLCacheStorageAllowed,
    NSURLCacheStorageAllowedInMemoryOnly,
    NSURLCacheStorageNotAllowed,
};

FOUNDATION_CLASS_EXPORT
@interface NSCachedURLResponse : NSObject <NSCopying>
- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data;
- (instancetype)initWithResponse:(NSURLResponse *)response
                            data:(NSData *)data
                        userInfo:(nullable NSDictionary *)userInfo
                   storagePolicy:(NSURLCacheStoragePolicy)policy;
@property(readonly, copy) NSURLResponse *response;
@property(readonly, copy) NSData *data;
@property(nullable, readonly, copy) NSDictionary *userInfo;
@property(readonly) NSURLCacheStoragePolicy storagePolicy;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLCache : NSObject
@property(class, strong) NSURLCache *sharedURLCache;
// Nothing is written to disk, so the cache holds at most its memory capacity.
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                              diskPath:(nullable NSString *)path;
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                          directoryURL:(nullable NSURL *)directory;
// When the cache is full, the responses that were used longest ago leave first.
@property NSUInteger memoryCapacity;
@property NSUInteger diskCapacity;
@property(readonly) NSUInteger currentMemoryUsage;
@property(readonly) NSUInteger currentDiskUsage;

// A request finds a response that was stored for the same URL and method, and with the same values of the
// fields that the response names in Vary. It finds a stale response too.
- (nullable NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request;
- (void)storeCachedResponse:(NSCachedURLResponse *)response forRequest:(NSURLRequest *)request;
- (void)removeCachedResponseForRequest:(NSURLRequest *)request;
- (void)removeCachedResponsesSinceDate:(NSDate *)date;
- (void)removeAllCachedResponses;
@end

NS_ASSUME_NONNULL_END
