#include "base/errors.h"
#include "base/syntax.h"
#include "base/threads.h"
#include "session/partial_file.h"
#include "session/task.h"

NSString *const NSURLSessionDownloadTaskResumeData = @"NSURLSessionDownloadTaskResumeData";

@interface NSURLSessionDownloadTask () <__NSURLLoadOwner>
@end

@implementation NSURLSessionDownloadTask {
    __NSURLPartialFile *_file;
    bool _isResumed;
    void (^_resumeDataHandler)(NSData *);
}

- (void)_resumeWithFile:(__NSURLPartialFile *)file {
    _file = file;
    _isResumed = true;
}

- (void)cancelByProducingResumeData:(void (^)(NSData *))handler {
    net_async(^{
        // A task that has completed has no delegate queue any more.
        if (!self->_load || self->_resumeDataHandler) {
            dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
                if (handler) handler(nil);
            });
            return;
        }
        self->_resumeDataHandler = handler ?: ^(NSData *data) {
        };
    });
    [self cancel];
}

- (void)_failWithCode:(NSInteger)code number:(int)number {
    _file = nil;
    [_load endWithError:net_system_error(code, self.currentRequest.URL, number)];
}

// If the server does not send the rest of a resumed download, it sends the whole of something else.
- (void)loadDidReceiveResponse:(NSURLResponse *)response done:(dispatch_block_t)done {
    self.response = response;
    if (![_file takeResponse:response request:self.currentRequest]) {
        bool is_wrong_part = _file && net_status(response) == 206;
        _file = nil;
        if (is_wrong_part) return [_load endWithCode:NSURLErrorBadServerResponse];
        if (!(_file = [__NSURLPartialFile new]))
            return [self _failWithCode:NSURLErrorCannotCreateFile number:errno];
        [_file takeResponse:response request:self.currentRequest];
    }
    int64_t offset = _file.length, expected = _file.expectedLength;
    self.countOfBytesExpectedToReceive = expected;
    self.countOfBytesReceived = offset;
    id<NSURLSessionDownloadDelegate> delegate =
        [self _delegateFor:@selector(URLSession:downloadTask:didResumeAtOffset:expectedTotalBytes:)];
    if (!_isResumed || _handler || !delegate) return done();
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session downloadTask:self didResumeAtOffset:offset expectedTotalBytes:expected];
        done();
    }];
}

// A program's protocol need not report a response.
- (int)_append:(NSData *)data {
    if (!_file && !(_file = [__NSURLPartialFile new])) return errno;
    return [_file append:data];
}

- (void)loadDidReceiveData:(NSData *)data done:(dispatch_block_t)done {
    int number = [self _append:data];
    if (number) return [self _failWithCode:NSURLErrorCannotWriteToFile number:number];
    [self _addReceivedBytes:data.length];
    int64_t count = (int64_t)data.length, total = _file.length, expected = self.countOfBytesExpectedToReceive;
    id<NSURLSessionDownloadDelegate> delegate =
        [self _delegateFor:@selector(URLSession:
                                   downloadTask:didWriteData:totalBytesWritten:totalBytesExpectedToWrite:)];
    if (_handler || !delegate) return done();
    [self _callDelegate:^(NSURLSession *session) {
        [delegate URLSession:session downloadTask:self didWriteData:count totalBytesWritten:total
            totalBytesExpectedToWrite:expected];
        done();
    }];
}

- (void)loadWillCache:(NSCachedURLResponse *)response answer:(void (^)(NSCachedURLResponse *))answer {
    answer(nil);
}

- (void)loadDidEndWithError:(NSError *)error {
    int number = error ? 0 : [self _append:nil] ?: [_file close];
    if (number) error = net_system_error(NSURLErrorCannotCloseFile, self.currentRequest.URL, number);
    void (^resume_data_handler)(NSData *) = _resumeDataHandler;
    bool was_interrupted = error.code == NSURLErrorNetworkConnectionLost ||
                           error.code == NSURLErrorTimedOut || error.code == NSURLErrorCannotConnectToHost ||
                           error.code == NSURLErrorCannotFindHost ||
                           error.code == NSURLErrorNotConnectedToInternet;
    NSData *resume_data = was_interrupted || (error && resume_data_handler) ? [_file makeResumeData] : nil;
    if (resume_data) error = net_error_with_value(error, NSURLSessionDownloadTaskResumeData, resume_data);
    if (error) [_file remove];

    __NSURLPartialFile *file = error ? nil : _file;
    _file = nil;
    _resumeDataHandler = nil;
    NSURLSession *session = _session;
    id<NSURLSessionDownloadDelegate> delegate =
        _handler ? nil : [self _delegateFor:@selector(URLSession:downloadTask:didFinishDownloadingToURL:)];
    [self _completeWithError:error around:^(void (^report)(id)) {
        if (resume_data_handler) resume_data_handler(resume_data);
        if (file && delegate) {
            [delegate URLSession:session downloadTask:self didFinishDownloadingToURL:file.URL];
            [file remove];
        }
        report(file.URL);
        [file remove];
    }];
}

@end
