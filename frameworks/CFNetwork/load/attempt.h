// One protocol's attempt to load one request. It is the protocol's client, and keeps what the protocol
// reports in a list of events until the load takes them. A built-in protocol is paused while the list holds
// much data. A load makes a new attempt after each redirect and each answered challenge. It lives on the
// loading queue.
#pragma once
#include "protocol/builtin.h"

enum net_event_kind { NET_SENT, NET_REDIRECT, NET_CHALLENGE, NET_RESPONSE, NET_DATA, NET_END };

// Each kind uses the properties that its method of NSURLProtocolClient has.
@interface __NSURLEvent : NSObject
@property(nonatomic) enum net_event_kind kind;
@property(nonatomic) int64_t sent;
@property(nonatomic) NSURLRequest *request;
@property(nonatomic) NSURLAuthenticationChallenge *challenge;
@property(nonatomic) NSURLResponse *response;
@property(nonatomic) NSURLCacheStoragePolicy policy;
@property(nonatomic) NSData *data;
@property(nonatomic) NSError *error;
@end

@interface __NSURLAttempt : NSObject <__NSURLBuiltinClient>
// Chooses and makes the protocol, which is nil if no class accepts the request. That runs the program's code,
// so do not send this on the loading queue. The task and the cache may be nil.
- (instancetype)initWithRequest:(NSURLRequest *)request
                           task:(NSURLSessionTask *)task
                protocolClasses:(NSArray<Class> *)classes
                          cache:(NSURLCache *)cache;
@property(nonatomic, readonly) NSURLProtocol *protocol;
// The block is called in a later turn of the loading queue than any new event.
- (void)startWithEventHandler:(dispatch_block_t)handler;
- (void)stop;
// Returns nil if the list is empty. Data that has waited is joined, up to a limit.
- (__NSURLEvent *)nextEvent;
@property(nonatomic, getter=isSuspended) bool suspended;
@property(nonatomic, readonly) bool isBuiltin;
@end

// Returns the request with this body and a Content-Length.
NSURLRequest *net_request_with_stream(NSURLRequest *request, NSInputStream *stream, int64_t length);
