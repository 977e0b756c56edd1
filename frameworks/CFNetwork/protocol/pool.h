// A set of connections that loads share: one of libcurl's multi handles, driven by dispatch sources. Any
// thread may make or release a pool. All else happens on the loading queue.
#pragma once
#include <Foundation/Foundation.h>
#include <curl/curl.h>

@interface __NSURLConnectionPool : NSObject
- (instancetype)initWithConnectionsPerHost:(NSInteger)limit;
// Starts the transfer. Unless it is removed first, the pool removes it when it ends and calls the block.
- (void)addHandle:(CURL *)handle completion:(void (^)(CURLcode code))completion;
- (void)removeHandle:(CURL *)handle;
@end
