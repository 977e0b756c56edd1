// The older way to load a URL.
#pragma once
#include <CFNetwork/CFNetwork.h>  // On a Mac too, Foundation.h brings this.
#include <Foundation/NSRunLoop.h>

@class NSCachedURLResponse, NSData, NSError, NSInputStream, NSOperationQueue, NSURLAuthenticationChallenge;
@class NSURLProtectionSpace, NSURLRequest, NSURLResponse;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSURLConnection : NSObject
+ (BOOL)canHandleRequest:(NSURLRequest *)request;
// The connection retains its delegate until it has ended. Unless it was given a run loop or a queue, it calls
// the delegate on the thread that started it, in the default mode.
+ (nullable NSURLConnection *)connectionWithRequest:(NSURLRequest *)request delegate:(nullable id)delegate;
- (nullable instancetype)initWithRequest:(NSURLRequest *)request delegate:(nullable id)delegate;
- (nullable instancetype)initWithRequest:(NSURLRequest *)request
                                delegate:(nullable id)delegate
                        startImmediately:(BOOL)startsImmediately;
@property(readonly, copy) NSURLRequest *originalRequest;
@property(readonly, copy) NSURLRequest *currentRequest;

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)unscheduleFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)setDelegateQueue:(nullable NSOperationQueue *)queue;
- (void)start;
// The delegate gets no more messages.
- (void)cancel;
@end

@interface NSURLConnection (NSURLConnectionWholeLoading)
+ (nullable NSData *)sendSynchronousRequest:(NSURLRequest *)request
                          returningResponse:(NSURLResponse *_Nullable *_Nullable)response
                                      error:(NSError **)error;
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *_Nullable response, NSData *_Nullable data,
                                          NSError *_Nullable error))handler;
@end

@protocol NSURLConnectionDelegate <NSObject>
@optional
- (void)connection:(NSURLConnection *)connection didFailWithError:(NSError *)error;
- (BOOL)connectionShouldUseCredentialStorage:(NSURLConnection *)connection;
// The delegate answers through the challenge's sender. If it has the first method, the others are not used.
- (void)connection:(NSURLConnection *)connection
    willSendRequestForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (BOOL)connection:(NSURLConnection *)connection
    canAuthenticateAgainstProtectionSpace:(NSURLProtectionSpace *)space;
- (void)connection:(NSURLConnection *)connection
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

@protocol NSURLConnectionDataDelegate <NSURLConnectionDelegate>
@optional
// This is also sent before the first request, with no response. Returning nil then cancels the load.
- (nullable NSURLRequest *)connection:(NSURLConnection *)connection
                      willSendRequest:(NSURLRequest *)request
                     redirectResponse:(nullable NSURLResponse *)response;
- (nullable NSInputStream *)connection:(NSURLConnection *)connection
                     needNewBodyStream:(NSURLRequest *)request;
- (void)connection:(NSURLConnection *)connection
              didSendBodyData:(NSInteger)count
            totalBytesWritten:(NSInteger)total
    totalBytesExpectedToWrite:(NSInteger)expected;
- (void)connection:(NSURLConnection *)connection didReceiveResponse:(NSURLResponse *)response;
- (void)connection:(NSURLConnection *)connection didReceiveData:(NSData *)data;
- (nullable NSCachedURLResponse *)connection:(NSURLConnection *)connection
                           willCacheResponse:(NSCachedURLResponse *)response;
- (void)connectionDidFinishLoading:(NSURLConnection *)connection;
@end

NS_ASSUME_NONNULL_END
