#include "load/load.h"
#include "base/errors.h"
#include "base/syntax.h"
#include "base/threads.h"
#include "load/attempt.h"
#include "load/redirect.h"
#include "load/timeouts.h"
#include "protocol/options.h"
#include <sys/stat.h>
#include <unistd.h>

enum { CACHE_SHARE = 20 };  // As on a Mac, a response is cached only if it needs at most 5% of the cache.

// Returns an errno, or 0 and the size.
static int measure_file(NSURL *url, int64_t *size) {
    char path[PATH_MAX];
    struct stat status;
    if (!url.isFileURL || ![url getFileSystemRepresentation:path maxLength:sizeof path]) return ENOENT;
    if (stat(path, &status) || access(path, R_OK)) return errno;
    *size = status.st_size;
    return S_ISREG(status.st_mode) ? 0 : S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
}

@implementation __NSURLLoad {
    NSURLSessionConfiguration *_configuration;
    NSURLRequest *_request;  // With the body as the program gave it.
    __NSURLAttempt *_attempt;
    __NSURLTimeouts *_timeouts;
    __NSURLAuthentication *_authentication;
    NSUInteger _redirectCount;
    bool _isSuspended, _hasEnded;
    dispatch_block_t _deferred;            // The next step, if it became due while the load was suspended.
    void (^_continuation)(id, NSInteger);  // The next step, while the load waits for an answer.
    NSUInteger _questionCount;

    __NSURLEvent *_response;
    NSMutableData *_cacheableBody;
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                  configuration:(NSURLSessionConfiguration *)configuration {
    if (!(self = [super init])) return nil;
    _request = request;
    _configuration = configuration;
    _cache = configuration.URLCache;
    return self;
}

#pragma mark Starting and ending

- (void)resume {
    if (_hasEnded) return;
    _attempt.suspended = _timeouts.suspended = _isSuspended = false;
    if (!_timeouts) return [self _start];
    dispatch_block_t deferred = _deferred;
    _deferred = nil;
    if (deferred) deferred();
    [self _takeEvents];
}

- (void)suspend {
    _attempt.suspended = _timeouts.suspended = _isSuspended = true;
}

- (void)_start {
    _timeouts = [[__NSURLTimeouts alloc] initWithTotalLimit:_configuration.timeoutIntervalForResource
                                                    handler:^{
                                                        [self endWithCode:NSURLErrorTimedOut];
                                                    }];
    [_owner loadWillSend:_request redirect:nil answer:[self _expectObject:^(NSURLRequest *request) {
                                                   if (!request)
                                                       return [self endWithCode:NSURLErrorCancelled];
                                                   [self _sendNewRequest:request];
                                               }]];
}

- (void)endWithCode:(NSInteger)code {
    [self endWithError:net_error(code, _request.URL, nil)];
}

- (void)endWithError:(NSError *)error {
    if (_hasEnded) return;
    _hasEnded = true;
    [self _stopAttempt];
    [_timeouts stop];
    id<__NSURLLoadOwner> owner = _owner;
    _owner = nil;
    _task = nil;
    _pool = nil;
    _deferred = nil;
    _continuation = nil;
    [owner loadDidEndWithError:error];
}

#pragma mark Waiting for answers

// Returns the block with which any thread answers. Until then the load takes no event.
- (void (^)(id, NSInteger))_expect:(void (^)(id object, NSInteger number))continuation {
    _continuation = continuation;
    NSUInteger question = ++_questionCount;
    [_timeouts waitAtMost:INFINITY];
    return ^(id object, NSInteger number) {
        net_async(^{
            [self _takeAnswer:question object:object number:number];
        });
    };
}

- (void (^)(id))_expectObject:(void (^)(id object))continuation {
    void (^answer)(id, NSInteger) = [self _expect:^(id object, NSInteger number) {
        continuation(object);
    }];
    return ^(id object) {
        answer(object, 0);
    };
}

- (dispatch_block_t)_expectDone {
    void (^answer)(id, NSInteger) = [self _expect:^(id object, NSInteger number){
    }];
    return ^{
        answer(nil, 0);
    };
}

- (void)_takeAnswer:(NSUInteger)question object:(id)object number:(NSInteger)number {
    void (^continuation)(id, NSInteger) = _continuation;
    if (question != _questionCount || !continuation) return;
    _continuation = nil;
    if (_isSuspended) {
        _deferred = ^{
            continuation(object, number);
        };
        return;
    }
    continuation(object, number);
    [self _takeEvents];
}

#pragma mark Attempts

- (void)_stopAttempt {
    [_attempt stop];
    _attempt = nil;
    _response = nil;
    _cacheableBody = nil;
}

- (void)_sendNewRequest:(NSURLRequest *)request {
    _request = [request copy];
    _authentication = [[__NSURLAuthentication alloc] initWithStorage:_configuration.URLCredentialStorage];
    [self _sendRequest];
}

- (void)_sendRequest {
    [self _stopAttempt];
    if (_bodyFile) {
        int64_t size = 0;
        int number = measure_file(_bodyFile, &size);
        if (number) return [self endWithError:net_file_error(_bodyFile, number)];
        return [self _chooseProtocolFor:net_request_with_stream(
                                            _request, [NSInputStream inputStreamWithURL:_bodyFile], size)];
    }
    if (!_needsBodyStream) return [self _chooseProtocolFor:_request];
    [_owner loadNeedsBodyStream:[self _expectObject:^(NSInputStream *stream) {
                if (!stream) return [self endWithCode:NSURLErrorRequestBodyStreamExhausted];
                NSMutableURLRequest *request = [self->_request mutableCopy];
                request.HTTPBodyStream = stream;
                [self _chooseProtocolFor:self->_request = [request copy]];
            }]];
}

- (void)_chooseProtocolFor:(NSURLRequest *)request {
    int64_t length = net_body_length(request);
    [_owner loadDidStart:_request bodyLength:length == NET_NO_BODY ? 0 : length];
    void (^answer)(id) = [self _expectObject:^(id unused) {
        [self _startAttempt];
    }];
    NSURLSessionTask *task = _task;
    NSURLCache *cache = _cache;
    NSArray<Class> *classes = _configuration.protocolClasses;
    dispatch_async(_choosingQueue, ^{
        __NSURLAttempt *attempt = [[__NSURLAttempt alloc] initWithRequest:request task:task
                                                          protocolClasses:classes
                                                                    cache:cache];
        // An attempt and its protocol retain each other until it is stopped.
        net_async(^{
            self->_attempt = attempt;
            if (self->_hasEnded) [self _stopAttempt];
        });
        answer(nil);
    });
}

- (void)_startAttempt {
    NSURLProtocol *protocol = _attempt.protocol;
    if (!protocol) return [self endWithCode:NSURLErrorUnsupportedURL];
    if ([protocol isKindOfClass:__NSURLBuiltinProtocol.class]) {
        __NSURLBuiltinProtocol *builtin = (__NSURLBuiltinProtocol *)protocol;
        builtin.configuration = _configuration;
        builtin.pool = _pool;
        builtin.cache = _cache;
    }
    if ([protocol isKindOfClass:__NSHTTPURLProtocol.class]) {
        ((__NSHTTPURLProtocol *)protocol).credential = _authentication.credential;
        ((__NSHTTPURLProtocol *)protocol).authenticationMethod = _authentication.space.authenticationMethod;
    }
    [_attempt startWithEventHandler:^{
        [self _takeEvents];
    }];
}

#pragma mark Events

- (void)_takeEvents {
    while (_attempt && !_continuation && !_isSuspended) {
        __NSURLEvent *event = [_attempt nextEvent];
        if (!event)
            return [_timeouts waitAtMost:_request.timeoutInterval > 0 ? _request.timeoutInterval : INFINITY];
        switch (event.kind) {
        case NET_SENT: [_owner loadDidSendBodyBytes:event.sent done:[self _expectDone]]; break;
        case NET_REDIRECT: [self _offerRedirect:event.request response:event.response]; break;
        case NET_CHALLENGE: [self _offerChallenge:event.challenge]; break;
        case NET_RESPONSE: [self _takeResponse:event]; break;
        case NET_DATA: [self _takeData:event.data]; break;
        case NET_END: [self _takeEnd:event.error]; break;
        }
    }
}

// The owner is asked before the rules are, so that a delegate can catch a redirect to its app's own scheme.
- (void)_offerRedirect:(NSURLRequest *)proposed response:(NSURLResponse *)response {
    if (++_redirectCount > NET_MAX_REDIRECTS) return [self endWithCode:NSURLErrorHTTPTooManyRedirects];
    NSMutableURLRequest *request = [proposed mutableCopy];
    NSInputStream *used = _attempt.request.HTTPBodyStream;
    if (used && request.HTTPBodyStream == used && _request.HTTPBody) request.HTTPBody = _request.HTTPBody;
    net_redirect_remove_credentials(request, _request.URL);
    [_owner loadWillSend:[request copy] redirect:response ?: [NSURLResponse new]
                  answer:[self _expectObject:^(NSURLRequest *answer) {
                      if (answer) [self _followRedirect:answer usedStream:used];
                  }]];
}

- (void)_followRedirect:(NSURLRequest *)request usedStream:(NSInputStream *)used {
    NSError *refusal = net_redirect_refusal(_request.URL, request.URL);
    if (refusal) return [self endWithError:refusal];
    _needsBodyStream = used && request.HTTPBodyStream == used;
    if (!_needsBodyStream) _bodyFile = nil;
    [self _sendNewRequest:request];
}

- (void)_offerChallenge:(NSURLAuthenticationChallenge *)challenge {
    if (_attempt.isBuiltin) {
        challenge = [_authentication completeChallenge:challenge];
        if ([_authentication takeCredentialOfURL:_request.URL challenge:challenge]) return [self _sendAgain];
    }
    void (^answer)(id, NSInteger) = [self _expect:^(NSURLCredential *credential, NSInteger disposition) {
        [self _answerChallenge:challenge disposition:disposition credential:credential];
    }];
    net_challenge_answer reply =
        ^(NSURLSessionAuthChallengeDisposition disposition, NSURLCredential *credential) {
            answer(credential, disposition);
        };
    [_owner loadDidReceiveChallenge:net_challenge_with_answer(challenge, reply) answer:reply];
}

- (void)_answerChallenge:(NSURLAuthenticationChallenge *)challenge
             disposition:(NSURLSessionAuthChallengeDisposition)disposition
              credential:(NSURLCredential *)credential {
    if (!_attempt.isBuiltin)
        net_on_protocol_thread(^{
            net_challenge_send_answer(challenge, disposition, credential);
        });
    if (disposition == NSURLSessionAuthChallengeCancelAuthenticationChallenge)
        [self endWithCode:_task ? NSURLErrorCancelled : NSURLErrorUserCancelledAuthentication];
    else if (_attempt.isBuiltin && [_authentication takeAnswer:disposition credential:credential
                                                     challenge:challenge])
        [self _sendAgain];
}

- (void)_sendAgain {
    _needsBodyStream = _request.HTTPBodyStream != nil;
    [self _sendRequest];
}

- (void)_takeResponse:(__NSURLEvent *)event {
    if (net_status(event.response) != 401) [_authentication didSucceed];
    _response = event;
    _cacheableBody = _cache && event.policy != NSURLCacheStorageNotAllowed ? [NSMutableData data] : nil;
    [_owner loadDidReceiveResponse:event.response done:[self _expectDone]];
}

- (void)_takeData:(NSData *)data {
    if (_cacheableBody.length + data.length > _cache.memoryCapacity / CACHE_SHARE) _cacheableBody = nil;
    [_cacheableBody appendData:data];
    [_owner loadDidReceiveData:data done:[self _expectDone]];
}

- (void)_takeEnd:(NSError *)error {
    if (error || !_cacheableBody || !_cache) return [self endWithError:error];
    NSCachedURLResponse *proposed = [[NSCachedURLResponse alloc] initWithResponse:_response.response
                                                                             data:_cacheableBody
                                                                         userInfo:nil
                                                                    storagePolicy:_response.policy];
    [_owner loadWillCache:proposed answer:[self _expectObject:^(NSCachedURLResponse *cached) {
                                       if (cached)
                                           [self->_cache storeCachedResponse:cached
                                                                  forRequest:self->_attempt.request];
                                       [self endWithError:nil];
                                   }]];
}

@end
