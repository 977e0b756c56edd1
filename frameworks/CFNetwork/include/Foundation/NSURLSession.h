// Loads URLs in the background. docs/foundation/network.md has the rules for redirects, and the limits.
#pragma once
#include <Foundation/NSHTTPCookieStorage.h>
#include <Foundation/NSProgress.h>
#include <Foundation/NSURLRequest.h>

@class NSCachedURLResponse, NSHTTPURLResponse, NSInputStream, NSOperationQueue, NSURLAuthenticationChallenge;
@class NSURLCache, NSURLCredential, NSURLCredentialStorage, NSURLResponse;
@class NSURLSessionDataTask, NSURLSessionDownloadTask, NSURLSessionTask, NSURLSessionUploadTask;
@protocol NSURLSessionDelegate
, NSURLSessionTaskDelegate;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT const int64_t NSURLSessionTransferSizeUnknown;
// The key of the resume data in the error of a download that can be resumed.
FOUNDATION_EXPORT NSString *const NSURLSessionDownloadTaskResumeData;

FOUNDATION_CLASS_EXPORT
@interface NSURLSessionConfiguration : NSObject <NSCopying>
// Each call returns a new configuration. The default one has the shared storages and cache, and an ephemeral
// one has its own.
@property(class, readonly, strong) NSURLSessionConfiguration *defaultSessionConfiguration;
@property(class, readonly, strong) NSURLSessionConfiguration *ephemeralSessionConfiguration;

// How long a load may wait for the server, for a request that has the default time-out.
@property NSTimeInterval timeoutIntervalForRequest;
// How long a whole load may take.
@property NSTimeInterval timeoutIntervalForResource;
@property NSURLRequestCachePolicy requestCachePolicy;
// Added to each request that lacks them.
@property(nullable, copy) NSDictionary *HTTPAdditionalHeaders;
@property NSInteger HTTPMaximumConnectionsPerHost;
@property BOOL HTTPShouldSetCookies;
@property NSHTTPCookieAcceptPolicy HTTPCookieAcceptPolicy;
@property(nullable, retain) NSHTTPCookieStorage *HTTPCookieStorage;
@property(nullable, retain) NSURLCredentialStorage *URLCredentialStorage;
@property(nullable, retain) NSURLCache *URLCache;
// The first class that accepts a request loads it. The built-in protocols are always asked last.
@property(nullable, copy) NSArray<Class> *protocolClasses;

// These are hints, which are kept and do not change how requests are loaded.
@property BOOL HTTPShouldUsePipelining;
@property NSURLRequestNetworkServiceType networkServiceType;
@property BOOL allowsCellularAccess;
@property BOOL allowsExpensiveNetworkAccess;
@property BOOL allowsConstrainedNetworkAccess;
@property(getter=isDiscretionary) BOOL discretionary;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLSession : NSObject
@property(class, readonly, strong) NSURLSession *sharedSession;
// The session retains its delegate until it is invalid. Without a queue, it makes a serial one.
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration;
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(nullable id<NSURLSessionDelegate>)delegate
                             delegateQueue:(nullable NSOperationQueue *)queue;
@property(readonly, copy) NSURLSessionConfiguration *configuration;
@property(nullable, readonly, retain) id<NSURLSessionDelegate> delegate;
@property(readonly, retain) NSOperationQueue *delegateQueue;
@property(nullable, copy) NSString *sessionDescription;

// After these, making a task raises NSGenericException. The shared session ignores them.
- (void)finishTasksAndInvalidate;
- (void)invalidateAndCancel;
// Empties the cookie storage, the cache and the credential storage.
- (void)resetWithCompletionHandler:(void (^)(void))handler;
// Later tasks use new connections.
- (void)flushWithCompletionHandler:(void (^)(void))handler;
- (void)getAllTasksWithCompletionHandler:(void (^)(NSArray<__kindof NSURLSessionTask *> *tasks))handler;
- (void)getTasksWithCompletionHandler:(void (^)(NSArray<NSURLSessionDataTask *> *dataTasks,
                                                NSArray<NSURLSessionUploadTask *> *uploadTasks,
                                                NSArray<NSURLSessionDownloadTask *> *downloadTasks))handler;

// A task starts when it is resumed.
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)body;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file;
// The body comes from -URLSession:task:needNewBodyStream:.
- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)resumeData;

// With a completion handler, the delegate hears only of redirects, challenges and the body that is sent.
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(void (^)(NSData *_Nullable data, NSURLResponse *_Nullable response,
                                                    NSError *_Nullable error))handler;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(void (^)(NSData *_Nullable data,
                                                        NSURLResponse *_Nullable response,
                                                        NSError *_Nullable error))handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(nullable NSData *)body
                                completionHandler:(void (^)(NSData *_Nullable data,
                                                            NSURLResponse *_Nullable response,
                                                            NSError *_Nullable error))handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:(void (^)(NSData *_Nullable data,
                                                            NSURLResponse *_Nullable response,
                                                            NSError *_Nullable error))handler;
// The file is removed when the handler returns.
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url
                                completionHandler:(void (^)(NSURL *_Nullable location,
                                                            NSURLResponse *_Nullable response,
                                                            NSError *_Nullable error))handler;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:(void (^)(NSURL *_Nullable location,
                                                                NSURLResponse *_Nullable response,
                                                                NSError *_Nullable error))handler;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)resumeData
                                       completionHandler:(void (^)(NSURL *_Nullable location,
                                                                   NSURLResponse *_Nullable response,
                                                                   NSError *_Nullable error))handler;
@end

typedef NS_ENUM(NSInteger, NSURLSessionTaskState) {
    NSURLSessionTaskStateRunning,
    NSURLSessionTaskStateSuspended,
    NSURLSessionTaskStateCanceling,
    NSURLSessionTaskStateCompleted,
};

FOUNDATION_EXPORT const float NSURLSessionTaskPriorityLow;
FOUNDATION_EXPORT const float NSURLSessionTaskPriorityDefault;
FOUNDATION_EXPORT const float NSURLSessionTaskPriorityHigh;

// Key-value observing works for the state, the counts, the current request, the response and the error.
FOUNDATION_CLASS_EXPORT
@interface NSURLSessionTask : NSObject <NSCopying, NSProgressReporting>
// Each -suspend needs a -resume. A suspended task does not time out.
- (void)resume;
- (void)suspend;
- (void)cancel;
@property(readonly) NSURLSessionTaskState state;
@property(readonly) NSUInteger taskIdentifier;
@property(nullable, copy) NSString *taskDescription;
// It is asked before the session's delegate, and is released when the task completes.
@property(nullable, retain) id<NSURLSessionTaskDelegate> delegate;
@property(nullable, readonly, copy) NSURLRequest *originalRequest;
@property(nullable, readonly, copy) NSURLRequest *currentRequest;
@property(nullable, readonly, copy) NSURLResponse *response;
@property(nullable, readonly, copy) NSError *error;
@property(readonly) int64_t countOfBytesSent;
@property(readonly) int64_t countOfBytesExpectedToSend;
@property(readonly) int64_t countOfBytesReceived;
@property(readonly) int64_t countOfBytesExpectedToReceive;
@property(readonly, strong) NSProgress *progress;
// A hint, which is kept and does not change the order of loads.
@property float priority;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLSessionDataTask : NSURLSessionTask
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLSessionUploadTask : NSURLSessionDataTask
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLSessionDownloadTask : NSURLSessionTask
// There is resume data if the request was a GET, and the response has an ETag or a Last-Modified date.
- (void)cancelByProducingResumeData:(void (^)(NSData *_Nullable resumeData))handler;
@end

typedef NS_ENUM(NSInteger, NSURLSessionAuthChallengeDisposition) {
    NSURLSessionAuthChallengeUseCredential,
    NSURLSessionAuthChallengePerformDefaultHandling,
    NSURLSessionAuthChallengeCancelAuthenticationChallenge,
    NSURLSessionAuthChallengeRejectProtectionSpace,
};

typedef NS_ENUM(NSInteger, NSURLSessionResponseDisposition) {
    NSURLSessionResponseCancel,
    NSURLSessionResponseAllow,
    NSURLSessionResponseBecomeDownload,
};

@protocol NSURLSessionDelegate <NSObject>
@optional
- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(nullable NSError *)error;
// This gets the challenges that concern a connection. Basic and Digest go to the task's method.
- (void)URLSession:(NSURLSession *)session
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *_Nullable))handler;
@end

@protocol NSURLSessionTaskDelegate <NSURLSessionDelegate>
@optional
// Answer nil to get the redirect itself as the response.
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *_Nullable))handler;
- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *_Nullable))handler;
// This is also sent when a body stream must be sent again, after a redirect or a challenge.
- (void)URLSession:(NSURLSession *)session
                 task:(NSURLSessionTask *)task
    needNewBodyStream:(void (^)(NSInputStream *_Nullable))handler;
- (void)URLSession:(NSURLSession *)session
                        task:(NSURLSessionTask *)task
             didSendBodyData:(int64_t)count
              totalBytesSent:(int64_t)total
    totalBytesExpectedToSend:(int64_t)expected;
- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(nullable NSError *)error;
@end

@protocol NSURLSessionDataDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)task
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition))handler;
- (void)URLSession:(NSURLSession *)session
                 dataTask:(NSURLSessionDataTask *)task
    didBecomeDownloadTask:(NSURLSessionDownloadTask *)download;
- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data;
- (void)URLSession:(NSURLSession *)session
             dataTask:(NSURLSessionDataTask *)task
    willCacheResponse:(NSCachedURLResponse *)response
    completionHandler:(void (^)(NSCachedURLResponse *_Nullable))handler;
@end

@protocol NSURLSessionDownloadDelegate <NSURLSessionTaskDelegate>
// The file is removed when this returns.
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
    didFinishDownloadingToURL:(NSURL *)location;
@optional
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
                 didWriteData:(int64_t)count
            totalBytesWritten:(int64_t)total
    totalBytesExpectedToWrite:(int64_t)expected;
// The offset is 0 if the download had to start again.
- (void)URLSession:(NSURLSession *)session
          downloadTask:(NSURLSessionDownloadTask *)task
     didResumeAtOffset:(int64_t)offset
    expectedTotalBytes:(int64_t)expected;
@end

NS_ASSUME_NONNULL_END
