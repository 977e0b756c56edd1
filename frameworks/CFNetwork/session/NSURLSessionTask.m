#include "System/lock/lock.h"
#include "base/threads.h"
#include "session/task.h"

const int64_t NSURLSessionTransferSizeUnknown = -1;
const float NSURLSessionTaskPriorityLow = 0.25f;
const float NSURLSessionTaskPriorityDefault = 0.5f;
const float NSURLSessionTaskPriorityHigh = 0.75f;

// The units of a task's progress, and how many of them are for sending if there is a body.
enum { PROGRESS_UNITS = 100, SENDING_UNITS = 95 };

static struct isa_lock state_lock;

@interface NSURLSessionTask ()
@property(readwrite, copy) NSError *error;
@property(readwrite) int64_t countOfBytesSent;
@property(readwrite) int64_t countOfBytesExpectedToSend;
@end

static double fraction(int64_t count, int64_t total) {
    return total > 0 ? MIN((double)count / (double)total, 1) : 0;
}

static bool concerns_connection(NSURLAuthenticationChallenge *challenge) {
    return [@[
        NSURLAuthenticationMethodNTLM, NSURLAuthenticationMethodNegotiate,
        NSURLAuthenticationMethodClientCertificate, NSURLAuthenticationMethodServerTrust
    ] containsObject:challenge.protectionSpace.authenticationMethod];
}

@implementation NSURLSessionTask {
    struct {
        NSURLSessionTaskState state ISA_GUARDED_BY(state_lock);
        NSUInteger suspensions ISA_GUARDED_BY(state_lock);
    } _guarded;
    __weak NSOperation *_lastCall;
}

- (instancetype)_initWithSession:(NSURLSession *)session
                         request:(NSURLRequest *)request
                            load:(__NSURLLoad *)load
                         handler:(net_completion_handler)handler {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(state_lock);
    _guarded.state = NSURLSessionTaskStateSuspended;
    _guarded.suspensions = 1;
    _session = session;
    _load = load;
    _handler = handler;
    _currentRequest = _originalRequest = [request copy];
    _priority = NSURLSessionTaskPriorityDefault;
    _progress = [NSProgress discreteProgressWithTotalUnitCount:PROGRESS_UNITS];
    __weak NSURLSessionTask *task = self;
    _progress.cancellationHandler = ^{
        [task cancel];
    };
    _progress.pausable = YES;
    _progress.pausingHandler = ^{
        [task suspend];
    };
    _progress.resumingHandler = ^{
        [task resume];
    };
    return self;
}

- (void)_joinSessionWithIdentifier:(NSUInteger)identifier {
    _taskIdentifier = identifier;
    _load.owner = (id<__NSURLLoadOwner>)self;
    _load.task = self;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

#pragma mark State

- (NSURLSessionTaskState)state {
    ISA_HOLD(&state_lock);
    return _guarded.state;
}

// The load is told under the lock, so that it hears of changes in the order in which they were made.
- (void)_applyState:(NSURLSessionTaskState)state {
    ISA_HOLD(&state_lock);
    if (_guarded.state >= NSURLSessionTaskStateCanceling && state <= _guarded.state) return;
    if (state == NSURLSessionTaskStateSuspended && _guarded.suspensions++) return;
    if (state == NSURLSessionTaskStateRunning && (!_guarded.suspensions || --_guarded.suspensions)) return;
    _guarded.state = state;
    if (state == NSURLSessionTaskStateRunning)
        net_async(^{
            [self->_load resume];
        });
    if (state == NSURLSessionTaskStateSuspended)
        net_async(^{
            [self->_load suspend];
        });
    if (state == NSURLSessionTaskStateCanceling)
        net_async(^{
            [self->_load endWithCode:NSURLErrorCancelled];
        });
}

- (void)_requestState:(NSURLSessionTaskState)state {
    if (self.state == NSURLSessionTaskStateCompleted) return;
    [self willChangeValueForKey:@"state"];
    [self _applyState:state];
    [self didChangeValueForKey:@"state"];
}

- (void)resume {
    [self _requestState:NSURLSessionTaskStateRunning];
}

- (void)suspend {
    [self _requestState:NSURLSessionTaskStateSuspended];
}

- (void)cancel {
    [self _requestState:NSURLSessionTaskStateCanceling];
}

// The last unit is added when the task completes.
- (void)_updateProgress {
    int64_t expected = self.countOfBytesExpectedToSend, sending = expected ? SENDING_UNITS : 0;
    double units = (double)sending * fraction(self.countOfBytesSent, expected) +
                   (double)(PROGRESS_UNITS - sending) *
                       fraction(self.countOfBytesReceived, self.countOfBytesExpectedToReceive);
    int64_t completed = MIN((int64_t)units, PROGRESS_UNITS - 1);
    if (completed != _progress.completedUnitCount) _progress.completedUnitCount = completed;
}

- (void)_addReceivedBytes:(NSUInteger)count {
    self.countOfBytesReceived += count;
    [self _updateProgress];
}

#pragma mark The delegate

- (id)_delegateFor:(SEL)selector {
    id own = self.delegate, shared = _session.delegate;
    return [own respondsToSelector:selector] ? own : [shared respondsToSelector:selector] ? shared : nil;
}

// A task can complete while its last call is still running. The dependency keeps the two in order on a queue
// that is not serial.
- (void)_enqueue:(dispatch_block_t)block isLast:(bool)isLast {
    NSOperation *call = [NSBlockOperation blockOperationWithBlock:block], *previous = _lastCall;
    if (isLast && previous && !previous.isFinished) [call addDependency:previous];
    _lastCall = call;
    [_session.delegateQueue addOperation:call];
}

- (void)_callDelegate:(void (^)(NSURLSession *))block {
    NSURLSession *session = _session;
    [self _enqueue:^{
        if (self.state < NSURLSessionTaskStateCanceling) block(session);
    } isLast:false];
}

- (void)_completeWithError:(NSError *)error around:(void (^)(void (^)(id)))block {
    id<NSURLSessionTaskDelegate> delegate = [self _delegateFor:@selector(URLSession:
                                                                               task:didCompleteWithError:)];
    NSURLSession *session = _session;
    net_completion_handler handler = _handler;
    self.error = error;
    if (!error) _progress.completedUnitCount = PROGRESS_UNITS;
    [self _requestState:NSURLSessionTaskStateCompleted];
    [self _enqueue:^{
        block(^(id result) {
            if (handler)
                handler(result, self.response, error);
            else
                [delegate URLSession:session task:self didCompleteWithError:error];
        });
        self.delegate = nil;
        [session _removeTask:self];
    } isLast:true];
    _session = nil;
    _handler = nil;
    _load = nil;
}

- (NSURLSessionDownloadTask *)_becomeDownload {
    NSURLSessionDownloadTask *download = [[NSURLSessionDownloadTask alloc] _initWithSession:_session
                                                                                    request:_originalRequest
                                                                                       load:_load
                                                                                    handler:nil];
    download.currentRequest = self.currentRequest;
    download.delegate = self.delegate;
    _load.cache = nil;
    [_session _addTask:download isSuccessor:true];
    _load = nil;
    [download resume];
    return download;
}

#pragma mark __NSURLRequestOwner

- (void)loadWillSend:(NSURLRequest *)request
            redirect:(NSURLResponse *)response
              answer:(void (^)(NSURLRequest *))answer {
    id<NSURLSessionTaskDelegate> delegate = [self
        _delegateFor:@selector(URLSession:task:willPerformHTTPRedirection:newRequest:completionHandler:)];
    if (!response || !delegate) return answer(request);
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session task:self willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                            newRequest:request completionHandler:^(NSURLRequest *chosen) {
                                answer([chosen copy]);
                            }];
    }];
}

- (void)loadNeedsBodyStream:(void (^)(NSInputStream *))answer {
    id<NSURLSessionTaskDelegate> delegate = [self _delegateFor:@selector(URLSession:task:needNewBodyStream:)];
    if (!delegate) return answer(nil);
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session task:self needNewBodyStream:answer];
    }];
}

- (void)loadDidStart:(NSURLRequest *)request bodyLength:(int64_t)length {
    self.currentRequest = request;
    if (self.countOfBytesSent) self.countOfBytesSent = 0;
    if (self.countOfBytesExpectedToSend != length) self.countOfBytesExpectedToSend = length;
}

- (void)loadDidSendBodyBytes:(int64_t)total done:(dispatch_block_t)done {
    int64_t count = total - self.countOfBytesSent, expected = self.countOfBytesExpectedToSend;
    self.countOfBytesSent = total;
    [self _updateProgress];
    id<NSURLSessionTaskDelegate> delegate = [self
        _delegateFor:@selector(URLSession:task:didSendBodyData:totalBytesSent:totalBytesExpectedToSend:)];
    if (!delegate) return done();
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session task:self didSendBodyData:count totalBytesSent:total
            totalBytesExpectedToSend:expected];
        done();
    }];
}

- (void)loadDidReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
                         answer:(net_challenge_answer)answer {
    id<NSURLSessionDelegate> of_session =
        concerns_connection(challenge)
            ? [self _delegateFor:@selector(URLSession:didReceiveChallenge:completionHandler:)]
            : nil;
    id<NSURLSessionTaskDelegate> of_task =
        [self _delegateFor:@selector(URLSession:task:didReceiveChallenge:completionHandler:)];
    if (!of_session && !of_task) return answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
    [self _callDelegate:^(NSURLSession *session) {
        if (of_session)
            [of_session URLSession:session didReceiveChallenge:challenge completionHandler:answer];
        else
            [of_task URLSession:session task:self didReceiveChallenge:challenge completionHandler:answer];
    }];
}

@end
