// The protocols for http, https, file and data. They are chosen as a program's protocols are, and report to
// the same client. They differ in that they run on the loading queue, and can be paused.
#pragma once
#include <Foundation/Foundation.h>

@class __NSURLConnectionPool;

@protocol __NSURLBuiltinClient <NSURLProtocolClient>
@property(readonly) NSURLRequest *request;
- (void)URLProtocol:(NSURLProtocol *)protocol didSendBodyBytes:(int64_t)total;
@end

@interface __NSURLBuiltinProtocol : NSURLProtocol
@property(readonly, retain) id<__NSURLBuiltinClient> client;
// These three are set before -startLoading.
@property(nonatomic) NSURLSessionConfiguration *configuration;
@property(nonatomic) __NSURLConnectionPool *pool;
@property(nonatomic) NSURLCache *cache;
// A paused protocol reports no more data. The client may pause it from inside -URLProtocol:didLoadData:.
@property(nonatomic, getter=isPaused) bool paused;
- (void)failWithCode:(NSInteger)code reason:(NSString *)reason;
@end

// Its challenges have no sender. The load answers one by starting another protocol, with a credential.
@interface __NSHTTPURLProtocol : __NSURLBuiltinProtocol
@property(nonatomic) NSURLCredential *credential;
@property(nonatomic) NSString *authenticationMethod;
@end

@interface __NSFileURLProtocol : __NSURLBuiltinProtocol
@end

@interface __NSDataURLProtocol : __NSURLBuiltinProtocol
@end

enum { NET_CHUNK_SIZE = 128 * 1024 };  // How much is read, or decompressed, at a time.

NSArray<Class> *net_builtin_protocols(void);
// The registered classes, the latest first.
NSArray<Class> *net_registered_protocols(void);
// Returns the first of the classes, or of the built-in ones, that accepts the request. The task may be nil.
Class net_choose_protocol(NSArray<Class> *classes, NSURLRequest *request, NSURLSessionTask *task);
