// What loads one kind of URL. A program's subclass can load a scheme of its own, or stand in for HTTP.
#pragma once
#include <Foundation/NSURLCache.h>

@class NSError, NSMutableURLRequest, NSURLAuthenticationChallenge, NSURLProtocol, NSURLSessionTask;

NS_ASSUME_NONNULL_BEGIN

// A protocol may send these from any thread.
@protocol NSURLProtocolClient <NSObject>
// If the redirect is refused, the load goes on with whatever the protocol reports next.
- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response;
// Answers with the cached response, and finishes.
- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)response;
- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy;
- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data;
- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol;
- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error;
- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
// Ends the load with NSURLErrorUserCancelledAuthentication.
- (void)URLProtocol:(NSURLProtocol *)protocol
    didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLProtocol : NSObject
// NSURLConnection and the shared session ask the registered classes, the latest first. Other sessions ask the
// protocolClasses of their configuration.
+ (BOOL)registerClass:(Class)protocolClass;
+ (void)unregisterClass:(Class)protocolClass;

// A subclass overrides one of these two.
+ (BOOL)canInitWithRequest:(NSURLRequest *)request;
+ (BOOL)canInitWithTask:(NSURLSessionTask *)task;
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request;
+ (BOOL)requestIsCacheEquivalent:(NSURLRequest *)first toRequest:(NSURLRequest *)second;

+ (nullable id)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request;
+ (void)setProperty:(id)value forKey:(NSString *)key inRequest:(NSMutableURLRequest *)request;
+ (void)removePropertyForKey:(NSString *)key inRequest:(NSMutableURLRequest *)request;

- (instancetype)initWithRequest:(NSURLRequest *)request
                 cachedResponse:(nullable NSCachedURLResponse *)cachedResponse
                         client:(nullable id<NSURLProtocolClient>)client;
- (instancetype)initWithTask:(NSURLSessionTask *)task
              cachedResponse:(nullable NSCachedURLResponse *)cachedResponse
                      client:(nullable id<NSURLProtocolClient>)client;
// As on a Mac, the request of a session's task has its body in HTTPBodyStream.
@property(readonly, copy) NSURLRequest *request;
@property(nullable, readonly, copy) NSURLSessionTask *task;
@property(nullable, readonly, copy) NSCachedURLResponse *cachedResponse;
@property(nullable, readonly, retain) id<NSURLProtocolClient> client;

// A subclass overrides both. They are sent once each, on a thread that has a run loop and that all protocols
// share. -stopLoading also follows a load that has finished.
- (void)startLoading;
- (void)stopLoading;
@end

NS_ASSUME_NONNULL_END
