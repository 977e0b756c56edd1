// One HTTP request and its response, on one of libcurl's easy handles. It follows no redirect, keeps no
// cookie and decompresses nothing. It lives on the loading queue.
//
// libcurl's callbacks only record what has happened, and the delegate hears of it in a later turn of the
// queue. So the delegate may pause or stop the transfer, which libcurl does not allow from inside a callback.
#pragma once
#include "protocol/head.h"
#include "protocol/pool.h"

@protocol __NSHTTPTransferDelegate
- (void)transferDidSendBodyBytes:(int64_t)total;
- (void)transferDidReceiveHead:(__NSHTTPHead *)head status:(NSInteger)status;
- (void)transferDidReceiveData:(NSData *)data;
- (void)transferDidEndWithError:(NSError *)error;
@end

@interface __NSHTTPTransfer : NSObject
// The request must be free of line breaks. The transfer retains its delegate until it is stopped.
- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id<__NSHTTPTransferDelegate>)delegate;
- (void)useCredential:(NSURLCredential *)credential isDigest:(bool)isDigest;
- (void)startInPool:(__NSURLConnectionPool *)pool;
// The delegate hears no more. A transfer that ends stops itself.
- (void)stop;
// What libcurl has read already is still reported. It reads at most 100 buffers of 16 KB at a time.
@property(nonatomic, getter=isPaused) bool paused;
@end
