#include "base/threads.h"
#include "protocol/builtin.h"
#include "protocol/pool.h"
#include "session/configuration.h"
#include "session/connection.h"
#include "session/mailbox.h"
#include <stdatomic.h>

__NSURLLoad *net_connection_load(NSURLRequest *request, bool uses_credential_storage) {
    NSURLSessionConfiguration *configuration = [NSURLSessionConfiguration _sharedConfiguration];
    if (!uses_credential_storage) configuration.URLCredentialStorage = nil;
    static __NSURLConnectionPool *pool;
    static dispatch_queue_t queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        pool = [[__NSURLConnectionPool alloc]
            initWithConnectionsPerHost:configuration.HTTPMaximumConnectionsPerHost];
        queue = net_queue_create("isa.url-connection");
    });
    __NSURLLoad *load = [[__NSURLLoad alloc] initWithRequest:[configuration _applyToRequest:request]
                                               configuration:configuration];
    load.pool = pool;
    load.choosingQueue = queue;
    return load;
}

@interface NSURLConnection () <__NSURLLoadOwner>
@property(readwrite, copy) NSURLRequest *currentRequest;
// Nil once the connection has ended or was cancelled.
@property id<NSURLConnectionDataDelegate> _delegate;
@end

@implementation NSURLConnection {
    __NSURLMailbox *_mailbox;
    atomic_bool _hasStarted, _isCancelled;
    // These belong to the loading queue.
    __NSURLLoad *_load;
    int64_t _sent, _expectedToSend;
}

+ (BOOL)canHandleRequest:(NSURLRequest *)request {
    return net_choose_protocol(net_registered_protocols(), request, nil) != Nil;
}

+ (NSURLConnection *)connectionWithRequest:(NSURLRequest *)request delegate:(id)delegate {
    return [[self alloc] initWithRequest:request delegate:delegate];
}

- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id)delegate {
    return [self initWithRequest:request delegate:delegate startImmediately:YES];
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                       delegate:(id)delegate
               startImmediately:(BOOL)startsImmediately {
    if (!(self = [super init])) return nil;
    _currentRequest = _originalRequest = [request copy];
    __delegate = delegate;
    _mailbox = [__NSURLMailbox new];
    if (startsImmediately) [self start];
    return self;
}

- (void)dealloc {
    [_mailbox close];
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    [_mailbox scheduleInRunLoop:loop forMode:mode];
}

- (void)unscheduleFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    [_mailbox unscheduleFromRunLoop:loop forMode:mode];
}

- (void)setDelegateQueue:(NSOperationQueue *)queue {
    _mailbox.queue = queue;
}

- (void)start {
    if (atomic_exchange(&_hasStarted, true)) return;
    if (!_mailbox.hasPlace) [self scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    id<NSURLConnectionDelegate> delegate = self._delegate;
    if (![delegate respondsToSelector:@selector(connectionShouldUseCredentialStorage:)])
        return [self _startUsingCredentialStorage:true];
    [_mailbox post:^{
        [self _startUsingCredentialStorage:[delegate connectionShouldUseCredentialStorage:self]];
    }];
}

- (void)_startUsingCredentialStorage:(bool)usesStorage {
    __NSURLLoad *load = net_connection_load(_originalRequest, usesStorage);
    net_async(^{
        if (self->_isCancelled) return;
        self->_load = load;
        load.owner = self;
        [load resume];
    });
}

- (void)cancel {
    _isCancelled = true;
    net_async(^{
        [self->_load endWithCode:NSURLErrorCancelled];
    });
    [self _close];
}

- (void)_close {
    [_mailbox close];
    self._delegate = nil;
}

// Runs the block where the delegate wants it, or runs `otherwise` at once if the delegate lacks the method.
- (void)_send:(SEL)selector
         with:(void (^)(id<NSURLConnectionDataDelegate> delegate))block
    otherwise:(dispatch_block_t)otherwise {
    id<NSURLConnectionDataDelegate> delegate = self._delegate;
    if (![delegate respondsToSelector:selector]) return otherwise();
    [_mailbox post:^{
        block(delegate);
    }];
}

#pragma mark __NSURLLoadOwner

- (void)loadWillSend:(NSURLRequest *)request
            redirect:(NSURLResponse *)response
              answer:(void (^)(NSURLRequest *))answer {
    [self _send:@selector(connection:willSendRequest:redirectResponse:)
        with:^(id<NSURLConnectionDataDelegate> delegate) {
            answer([[delegate connection:self willSendRequest:request redirectResponse:response] copy]);
        } otherwise:^{
            answer(request);
        }];
}

- (void)loadNeedsBodyStream:(void (^)(NSInputStream *))answer {
    [self _send:@selector(connection:needNewBodyStream:) with:^(id<NSURLConnectionDataDelegate> delegate) {
        answer([delegate connection:self needNewBodyStream:self.currentRequest]);
    } otherwise:^{
        answer(nil);
    }];
}

- (void)loadDidStart:(NSURLRequest *)request bodyLength:(int64_t)length {
    self.currentRequest = request;
    _sent = 0;
    _expectedToSend = length;
}

- (void)loadDidSendBodyBytes:(int64_t)total done:(dispatch_block_t)done {
    int64_t count = total - _sent, expected = _expectedToSend;
    _sent = total;
    [self _send:@selector(connection:didSendBodyData:totalBytesWritten:totalBytesExpectedToWrite:)
             with:^(id<NSURLConnectionDataDelegate> delegate) {
                 [delegate connection:self didSendBodyData:count totalBytesWritten:total
                     totalBytesExpectedToWrite:expected];
                 done();
             }
        otherwise:done];
}

// The older methods are used only if there is no stored credential to try first.
- (void)loadDidReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
                         answer:(net_challenge_answer)answer {
    dispatch_block_t use_default = ^{
        answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
    };
    dispatch_block_t use_older_methods = ^{
        if (challenge.proposedCredential.hasPassword && !challenge.previousFailureCount) return use_default();
        [self _send:@selector(connection:
                        didReceiveAuthenticationChallenge:) with:^(id<NSURLConnectionDelegate> delegate) {
            if ([delegate respondsToSelector:@selector(connection:canAuthenticateAgainstProtectionSpace:)] &&
                ![delegate connection:self canAuthenticateAgainstProtectionSpace:challenge.protectionSpace])
                return use_default();
            [delegate connection:self didReceiveAuthenticationChallenge:challenge];
        }
            otherwise:use_default];
    };
    [self _send:@selector(connection:willSendRequestForAuthenticationChallenge:)
             with:^(id<NSURLConnectionDelegate> delegate) {
                 [delegate connection:self willSendRequestForAuthenticationChallenge:challenge];
             }
        otherwise:use_older_methods];
}

- (void)loadDidReceiveResponse:(NSURLResponse *)response done:(dispatch_block_t)done {
    [self _send:@selector(connection:didReceiveResponse:) with:^(id<NSURLConnectionDataDelegate> delegate) {
        [delegate connection:self didReceiveResponse:response];
        done();
    } otherwise:done];
}

- (void)loadDidReceiveData:(NSData *)data done:(dispatch_block_t)done {
    [self _send:@selector(connection:didReceiveData:) with:^(id<NSURLConnectionDataDelegate> delegate) {
        [delegate connection:self didReceiveData:data];
        done();
    } otherwise:done];
}

- (void)loadWillCache:(NSCachedURLResponse *)response answer:(void (^)(NSCachedURLResponse *))answer {
    [self _send:@selector(connection:willCacheResponse:) with:^(id<NSURLConnectionDataDelegate> delegate) {
        answer([delegate connection:self willCacheResponse:response]);
    } otherwise:^{
        answer(response);
    }];
}

- (void)loadDidEndWithError:(NSError *)error {
    _load = nil;
    [_mailbox post:^{
        id<NSURLConnectionDataDelegate> delegate = self._delegate;
        [self _close];
        if (error && [delegate respondsToSelector:@selector(connection:didFailWithError:)])
            [delegate connection:self didFailWithError:error];
        if (!error && [delegate respondsToSelector:@selector(connectionDidFinishLoading:)])
            [delegate connectionDidFinishLoading:self];
    }];
}

@end
