#include "load/attempt.h"
#include "base/errors.h"
#include "base/threads.h"
#include "load/sniffing.h"

enum { MAX_WAITING_BYTES = 512 * 1024, MAX_WAITING_EVENTS = 1024 };

@implementation __NSURLEvent
@end

static __NSURLEvent *new_event(enum net_event_kind kind) {
    __NSURLEvent *event = [__NSURLEvent new];
    event.kind = kind;
    return event;
}

NSURLRequest *net_request_with_stream(NSURLRequest *request, NSInputStream *stream, int64_t length) {
    NSMutableURLRequest *streamed = [request mutableCopy];
    streamed.HTTPBodyStream = stream;
    [streamed setValue:@(length).stringValue forHTTPHeaderField:@"Content-Length"];
    return [streamed copy];
}

@implementation __NSURLAttempt {
    dispatch_block_t _handler;
    NSMutableArray<__NSURLEvent *> *_events;
    NSUInteger _waitingBytes;
    bool _hasEnded, _willCallHandler;
}

@synthesize request = _request;

// As on a Mac, a program's protocol gets the body of a session's request as a stream. The built-in one keeps
// the data, which it can send twice.
- (instancetype)initWithRequest:(NSURLRequest *)request
                           task:(NSURLSessionTask *)task
                protocolClasses:(NSArray<Class> *)classes
                          cache:(NSURLCache *)cache {
    if (!(self = [super init])) return nil;
    NSData *body = task ? request.HTTPBody : nil;
    NSURLRequest *offered =
        body.length
            ? net_request_with_stream(request, [NSInputStream inputStreamWithData:body], (int64_t)body.length)
            : request;
    Class cls = net_choose_protocol(classes, offered, task);
    _isBuiltin = [cls isSubclassOfClass:__NSURLBuiltinProtocol.class];
    _request = _isBuiltin ? request : [[cls canonicalRequestForRequest:offered] copy];
    _events = [NSMutableArray array];

    NSURLRequestCachePolicy policy = _request.cachePolicy;
    bool reloads = policy == NSURLRequestReloadIgnoringLocalCacheData ||
                   policy == NSURLRequestReloadIgnoringLocalAndRemoteCacheData;
    NSCachedURLResponse *cached = reloads || !_request.URL ? nil : [cache cachedResponseForRequest:_request];
    _protocol = task ? [[cls alloc] initWithTask:task cachedResponse:cached client:self]
                     : [[cls alloc] initWithRequest:_request cachedResponse:cached client:self];
    return self;
}

- (void)startWithEventHandler:(dispatch_block_t)handler {
    _handler = handler;
    NSURLProtocol *protocol = _protocol;
    if (_isBuiltin)
        [protocol startLoading];
    else
        net_on_protocol_thread(^{
            [protocol startLoading];
        });
}

- (void)stop {
    NSURLProtocol *protocol = _handler ? _protocol : nil;  // One that has not started is not stopped.
    _protocol = nil;
    _handler = nil;
    _events = nil;
    _hasEnded = true;
    if (_isBuiltin)
        [protocol stopLoading];
    else if (protocol)
        net_on_protocol_thread(^{
            [protocol stopLoading];
        });
}

- (void)setSuspended:(bool)suspended {
    _suspended = suspended;
    [self _updatePause];
}

- (void)_updatePause {
    __NSURLBuiltinProtocol *protocol = _isBuiltin ? (__NSURLBuiltinProtocol *)_protocol : nil;
    bool should_pause =
        _suspended || _waitingBytes >= MAX_WAITING_BYTES || _events.count >= MAX_WAITING_EVENTS;
    if (protocol.isPaused != should_pause) protocol.paused = should_pause;
}

- (__NSURLEvent *)_takeFirstEvent {
    __NSURLEvent *event = _events.firstObject;
    [_events removeObjectAtIndex:0];
    _waitingBytes -= event.data.length;
    return event;
}

// Returns false if the first event is a response whose type cannot be guessed yet.
- (bool)_sniffIfNeeded {
    __NSURLEvent *first = _events[0];
    if (first.kind != NET_RESPONSE || !net_needs_sniffing(first.response)) return true;
    if (_waitingBytes < NET_SNIFFED_BYTES && _events.count < MAX_WAITING_EVENTS && !_hasEnded) return false;
    NSMutableData *start = [NSMutableData data];
    for (__NSURLEvent *event in _events)
        [start appendBytes:event.data.bytes length:MIN(event.data.length, NET_SNIFFED_BYTES - start.length)];
    first.response = net_sniff(first.response, start);
    return true;
}

- (__NSURLEvent *)nextEvent {
    if (!_events.count || ![self _sniffIfNeeded]) return nil;
    __NSURLEvent *event = [self _takeFirstEvent];
    while (event.kind == NET_SENT && _events.count && _events[0].kind == NET_SENT)
        event = [self _takeFirstEvent];
    NSMutableData *joined;
    while (event.data && _events.firstObject.data &&
           event.data.length + _events[0].data.length <= MAX_WAITING_BYTES) {
        event.data = joined = joined ?: [event.data mutableCopy];
        [joined appendData:[self _takeFirstEvent].data];
    }
    [self _updatePause];
    return event;
}

// An event of a built-in protocol is added at once, so that it is paused before it reports more.
- (void)_add:(__NSURLEvent *)event from:(NSURLProtocol *)protocol {
    if ([protocol isKindOfClass:__NSURLBuiltinProtocol.class]) return [self _append:event];
    net_async(^{
        [self _append:event];
    });
}

- (void)_append:(__NSURLEvent *)event {
    if (_hasEnded) return;
    _hasEnded = event.kind == NET_END;
    [_events addObject:event];
    _waitingBytes += event.data.length;
    if (event.data) [self _updatePause];
    if (_willCallHandler) return;
    _willCallHandler = true;
    net_async(^{
        self->_willCallHandler = false;
        dispatch_block_t handler = self->_handler;
        if (handler) handler();
    });
}

#pragma mark NSURLProtocolClient

- (void)URLProtocol:(NSURLProtocol *)protocol didSendBodyBytes:(int64_t)total {
    __NSURLEvent *event = new_event(NET_SENT);
    event.sent = total;
    [self _add:event from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response {
    __NSURLEvent *event = new_event(NET_REDIRECT);
    event.request = [request copy];
    event.response = response;
    [self _add:event from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    __NSURLEvent *event = new_event(NET_CHALLENGE);
    event.challenge = challenge;
    [self _add:event from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    [self URLProtocol:protocol
        didFailWithError:net_error(NSURLErrorUserCancelledAuthentication, _request.URL, nil)];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy {
    __NSURLEvent *event = new_event(NET_RESPONSE);
    event.response = response;
    event.policy = policy;
    [self _add:event from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data {
    if (!data.length) return;
    __NSURLEvent *event = new_event(NET_DATA);
    event.data = [data copy];
    [self _add:event from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)cached {
    [self URLProtocol:protocol didReceiveResponse:cached.response
        cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self URLProtocol:protocol didLoadData:cached.data];
    [self URLProtocolDidFinishLoading:protocol];
}

- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol {
    [self _add:new_event(NET_END) from:protocol];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error {
    __NSURLEvent *event = new_event(NET_END);
    event.error = error ?: net_error(NSURLErrorUnknown, _request.URL, nil);
    [self _add:event from:protocol];
}

@end
