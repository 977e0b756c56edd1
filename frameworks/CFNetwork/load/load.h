// Loads one request to its end, for a session's task or for a connection. It chooses protocols, follows
// redirects, answers challenges, fills the cache and times out.
//
// It passes its attempt's events to its owner one at a time, and takes the next only when the owner has
// answered. So the owner's delegate gets them in order on any queue, and a slow one slows the server down.
#pragma once
#include "load/challenges.h"

@class __NSURLConnectionPool;

// These are sent on the loading queue. Any thread may call an answer block. Only its first call counts, and
// none does after the load has ended.
@protocol __NSURLRequestOwner
// The response is nil for the first request. Answering nil refuses a redirect, or cancels the first request.
- (void)loadWillSend:(NSURLRequest *)request
            redirect:(NSURLResponse *)response
              answer:(void (^)(NSURLRequest *))answer;
- (void)loadNeedsBodyStream:(void (^)(NSInputStream *))answer;
// An attempt starts. The length of its body may be NSURLResponseUnknownLength.
- (void)loadDidStart:(NSURLRequest *)request bodyLength:(int64_t)length;
- (void)loadDidSendBodyBytes:(int64_t)total done:(dispatch_block_t)done;
- (void)loadDidReceiveChallenge:(NSURLAuthenticationChallenge *)challenge answer:(net_challenge_answer)answer;
@end

// The rest of an owner's methods, in which the kinds of task differ.
@protocol __NSURLLoadOwner <__NSURLRequestOwner>
- (void)loadDidReceiveResponse:(NSURLResponse *)response done:(dispatch_block_t)done;
- (void)loadDidReceiveData:(NSData *)data done:(dispatch_block_t)done;
- (void)loadWillCache:(NSCachedURLResponse *)response answer:(void (^)(NSCachedURLResponse *))answer;
// This is the last message. It may come while another waits for its answer.
- (void)loadDidEndWithError:(NSError *)error;
@end

// Set the properties first. After that, use the load only on the loading queue.
@interface __NSURLLoad : NSObject
- (instancetype)initWithRequest:(NSURLRequest *)request
                  configuration:(NSURLSessionConfiguration *)configuration;
// Both are retained until the end. Only a session's load has a task.
@property(nonatomic) id<__NSURLLoadOwner> owner;
@property(nonatomic) NSURLSessionTask *task;
@property(nonatomic) __NSURLConnectionPool *pool;
// Protocols are chosen and made on this serial queue, since that runs the program's code.
@property(nonatomic) dispatch_queue_t choosingQueue;
// Either replaces the request's body: the contents of a file, or a stream that the owner will be asked for.
@property(nonatomic) NSURL *bodyFile;
@property(nonatomic) bool needsBodyStream;
// Nil for a load that neither reads nor fills a cache.
@property(nonatomic) NSURLCache *cache;

// Starts the load, or continues it.
- (void)resume;
- (void)suspend;
// Does nothing to a load that has ended.
- (void)endWithError:(NSError *)error;
- (void)endWithCode:(NSInteger)code;
@end
