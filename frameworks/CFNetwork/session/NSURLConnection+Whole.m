// Loads that give the whole body at once: NSURLConnection's class methods, and the contents of a URL for
// NSData and NSString.
#include "Foundation/core/data/url_contents.h"
#include "base/syntax.h"
#include "base/threads.h"
#include "session/connection.h"
#include "session/in_memory.h"

typedef void (^whole_handler)(NSURLResponse *response, NSData *data, NSError *error);

// Owns a load, gives every question its default answer, and calls the handler on the loading queue.
@interface __NSURLCollector : NSObject <__NSURLLoadOwner>
@end

@implementation __NSURLCollector {
    __weak __NSURLLoad *_load;
    whole_handler _handler;
    NSURLRequest *_request;
    NSURLResponse *_response;
    NSMutableData *_body;
}

+ (void)collect:(__NSURLLoad *)load handler:(whole_handler)handler {
    __NSURLCollector *collector = [self new];
    collector->_load = load;
    collector->_handler = handler;
    collector->_body = [NSMutableData data];
    load.owner = collector;
    net_async(^{
        [load resume];
    });
}

- (void)loadWillSend:(NSURLRequest *)request
            redirect:(NSURLResponse *)response
              answer:(void (^)(NSURLRequest *))answer {
    answer(request);
}

- (void)loadNeedsBodyStream:(void (^)(NSInputStream *))answer {
    answer(nil);
}

- (void)loadDidStart:(NSURLRequest *)request bodyLength:(int64_t)length {
    _request = request;
}

- (void)loadDidSendBodyBytes:(int64_t)total done:(dispatch_block_t)done {
    done();
}

- (void)loadDidReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
                         answer:(net_challenge_answer)answer {
    answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
}

- (void)loadDidReceiveResponse:(NSURLResponse *)response done:(dispatch_block_t)done {
    _response = response;
    NSError *error = net_check_response_in_memory(response, _request);
    if (error) return [_load endWithError:error];
    done();
}

- (void)loadDidReceiveData:(NSData *)data done:(dispatch_block_t)done {
    NSError *error =
        net_check_length_in_memory((long long)_body.length + (long long)data.length, _request.URL);
    if (error) return [_load endWithError:error];
    [_body appendData:data];
    done();
}

- (void)loadWillCache:(NSCachedURLResponse *)response answer:(void (^)(NSCachedURLResponse *))answer {
    answer(response);
}

- (void)loadDidEndWithError:(NSError *)error {
    _handler(error ? nil : _response, error ? nil : _body, error);
}

@end

static NSStringEncoding encoding_named(NSString *name) {
    CFStringEncoding encoding = name ? CFStringConvertIANACharSetNameToEncoding((__bridge CFStringRef)name)
                                     : kCFStringEncodingInvalidId;
    return encoding == kCFStringEncodingInvalidId ? 0 : CFStringConvertEncodingToNSStringEncoding(encoding);
}

@interface NSURLConnection (FNDURLLoading) <FNDURLLoading>
@end

@implementation NSURLConnection (NSURLConnectionWholeLoading)

+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(whole_handler)handler {
    [__NSURLCollector collect:net_connection_load(request, true)
                      handler:^(NSURLResponse *response, NSData *data, NSError *error) {
                          if (handler)
                              [queue addOperationWithBlock:^{
                                  handler(response, data, error);
                              }];
                      }];
}

+ (NSData *)sendSynchronousRequest:(NSURLRequest *)request
                 returningResponse:(NSURLResponse **)response
                             error:(NSError **)error {
    __NSURLLoad *load = net_connection_load(request, true);
    // The caller may be a protocol or a cache that is running on the shared queue.
    load.choosingQueue = net_queue_create("isa.url-synchronous");
    __block NSURLResponse *final_response;
    __block NSData *body;
    __block NSError *failure;
    net_wait_for(^(dispatch_block_t done) {
        [__NSURLCollector collect:load handler:^(NSURLResponse *received, NSData *data, NSError *fault) {
            final_response = received;
            body = data;
            failure = fault;
            done();
        }];
    });
    if (response) *response = final_response;
    if (error && failure) *error = failure;
    return body;
}

@end

@implementation NSURLConnection (FNDURLLoading)

// As on a Mac, the body of an HTTP error is not the contents of the URL.
+ (NSData *)_contentsOfURL:(NSURL *)url encoding:(NSStringEncoding *)encoding error:(NSError **)error {
    NSURLResponse *response;
    NSError *cause;
    NSData *data = [self sendSynchronousRequest:[NSURLRequest requestWithURL:url] returningResponse:&response
                                          error:&cause];
    if (net_status(response) >= 300)
        cause = net_error(NSURLErrorBadServerResponse, url,
                          [NSString stringWithFormat:@"The status is %ld.", (long)net_status(response)]);
    if (!cause) {
        if (encoding) *encoding = encoding_named(response.textEncodingName);
        return data;
    }
    NSInteger code =
        cause.code == NSURLErrorUnsupportedURL ? NSFileReadUnsupportedSchemeError : NSFileReadUnknownError;
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code
                                 userInfo:@{NSURLErrorKey : url, NSUnderlyingErrorKey : cause}];
    return nil;
}

@end
