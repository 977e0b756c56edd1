#include "base/threads.h"
#include "session/in_memory.h"
#include "session/task.h"

@interface NSURLSessionDataTask () <__NSURLLoadOwner>
@end

@implementation NSURLSessionDataTask {
    NSMutableData *_body;  // For the completion handler.
}

- (void)loadDidReceiveResponse:(NSURLResponse *)response done:(dispatch_block_t)done {
    self.response = response;
    self.countOfBytesExpectedToReceive = response.expectedContentLength;
    NSError *error = _handler ? net_check_response_in_memory(response, self.currentRequest) : nil;
    if (error) return [_load endWithError:error];
    id<NSURLSessionDataDelegate> delegate =
        [self _delegateFor:@selector(URLSession:dataTask:didReceiveResponse:completionHandler:)];
    if (_handler || !delegate) return done();
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session dataTask:self didReceiveResponse:response
             completionHandler:^(NSURLSessionResponseDisposition disposition) {
                 if (disposition == NSURLSessionResponseAllow)
                     done();
                 else if (disposition == NSURLSessionResponseBecomeDownload)
                     net_async(^{
                         [self _continueAsDownload:done];
                     });
                 else
                     [self cancel];
             }];
    }];
}

- (void)_continueAsDownload:(dispatch_block_t)done {
    if (self.state >= NSURLSessionTaskStateCanceling) return;
    id<NSURLSessionDataDelegate> delegate = [self _delegateFor:@selector(URLSession:
                                                                           dataTask:didBecomeDownloadTask:)];
    NSURLSessionDownloadTask *download = [self _becomeDownload];
    NSURLSession *session = _session;
    [self _completeWithError:nil around:^(void (^report)(id)) {
        [delegate URLSession:session dataTask:self didBecomeDownloadTask:download];
        net_async(^{
            if (download.state < NSURLSessionTaskStateCanceling)
                [(id<__NSURLLoadOwner>)download loadDidReceiveResponse:self.response done:done];
        });
    }];
}

- (void)loadDidReceiveData:(NSData *)data done:(dispatch_block_t)done {
    [self _addReceivedBytes:data.length];
    if (_handler) {
        NSError *error = net_check_length_in_memory(self.countOfBytesReceived, self.currentRequest.URL);
        if (error) return [_load endWithError:error];
        if (!_body) _body = [NSMutableData data];
        [_body appendData:data];
        return done();
    }
    id<NSURLSessionDataDelegate> delegate = [self _delegateFor:@selector(URLSession:
                                                                           dataTask:didReceiveData:)];
    if (!delegate) return done();
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session dataTask:self didReceiveData:data];
        done();
    }];
}

- (void)loadWillCache:(NSCachedURLResponse *)response answer:(void (^)(NSCachedURLResponse *))answer {
    id<NSURLSessionDataDelegate> delegate =
        [self _delegateFor:@selector(URLSession:dataTask:willCacheResponse:completionHandler:)];
    if (_handler || !delegate) return answer(response);
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session dataTask:self willCacheResponse:response completionHandler:answer];
    }];
}

- (void)loadDidEndWithError:(NSError *)error {
    NSData *body = error ? nil : _body ?: [NSData data];
    _body = nil;
    [self _completeWithError:error around:^(void (^report)(id)) {
        report(body);
    }];
}

@end

@implementation NSURLSessionUploadTask
@end
