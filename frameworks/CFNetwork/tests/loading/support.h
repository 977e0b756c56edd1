// What the cases of loading.sh share: URLs of its servers, a delegate that records, and ways to wait.
#pragma once
#import <XCTest/XCTest.h>
#include <malloc.h>

#define EQUAL XCTAssertEqualObjects
#define ASSERT_ERROR(error, number)                                                                          \
    EQUAL(([NSString stringWithFormat:@"%@ %ld", (error).domain, (long)(error).code]),                       \
          ([NSString stringWithFormat:@"NSURLErrorDomain %ld", (long)(number)]), @"%@", error)

enum { KB = 1024, MB = KB * KB, PATIENCE = 60 };

// `server` is one of the variables that server.py prints.
static NSURL *url_at(const char *server, NSString *path, NSDictionary<NSString *, id> *arguments) {
    NSMutableString *text = [NSMutableString stringWithFormat:@"%s/%@", getenv(server), path];
    for (NSString *name in [arguments.allKeys sortedArrayUsingSelector:@selector(compare:)])
        [text appendFormat:@"%s%@=%@", [text containsString:@"?"] ? "&" : "?", name,
                           [[arguments[name] description] stringByAddingPercentEncodingWithAllowedCharacters:
                                                              NSCharacterSet.alphanumericCharacterSet]];
    return [NSURL URLWithString:text];
}

static NSURL *home(NSString *path, NSDictionary *arguments) { return url_at("HOME_SERVER", path, arguments); }
static NSURL *raw(NSString *text) { return home(@"raw", @{@"text" : text}); }
static NSURL *redirect(int status, id to) {
    return home(
        @"echo",
        @{@"status" : @(status),
          @"Location" : to});
}
static NSURL *url_of(NSString *text) { return [NSURL URLWithString:text]; }
static NSData *data_of(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }
static NSMutableURLRequest *get(NSURL *url) { return [NSMutableURLRequest requestWithURL:url]; }

static NSMutableURLRequest *request_with(NSString *method, NSURL *url, NSString *body) {
    NSMutableURLRequest *request = get(url);
    request.HTTPMethod = method;
    request.HTTPBody = data_of(body);
    return request;
}

// The bytes that the server calls a pattern.
static NSData *pattern(NSUInteger size) {
    NSMutableData *data = [NSMutableData dataWithLength:256];
    for (int i = 0; i < 256; i++) ((uint8_t *)data.mutableBytes)[i] = (uint8_t)i;
    while (data.length < size) [data appendData:[data copy]];
    data.length = size;
    return data;
}

static void await(dispatch_semaphore_t semaphore) {
    if (dispatch_semaphore_wait(semaphore, dispatch_time(DISPATCH_TIME_NOW, PATIENCE * NSEC_PER_SEC)))
        abort();
}

// The sanitizers have their own heaps, so this is 0 with them.
static long heap_size(void) {
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
}

// How a load ended. As a delegate, it also records the messages, once for each run of the same one.
@interface Outcome
    : NSObject <NSURLSessionDataDelegate, NSURLSessionDownloadDelegate, NSURLConnectionDataDelegate>
@property NSMutableData *data;
@property NSHTTPURLResponse *response;
@property NSError *error;
@property NSMutableArray<NSString *> *messages;
@property dispatch_semaphore_t ended;
@property NSURL *location;
@property NSURLAuthenticationChallenge *challenge;
@property int64_t sent, resumedAt;
// What the delegate does.
@property NSURLSessionResponseDisposition disposition;
@property NSURLRequest * (^onRedirect)(NSURLRequest *request);
@property NSInputStream * (^makeStream)(void);
@property void (^onData)(id task);
@property dispatch_block_t onSent;
@property NSArray<NSString *> *passwords;  // One for each challenge. An empty one cancels.
@property BOOL refusesCaching;
@end

@implementation Outcome

- (instancetype)init {
    self = [super init];
    _data = [NSMutableData data];
    _messages = [NSMutableArray array];
    _ended = dispatch_semaphore_create(0);
    return self;
}

- (NSString *)text {
    return [[NSString alloc] initWithData:_data encoding:NSUTF8StringEncoding];
}

- (NSString *)story {
    return [_messages componentsJoinedByString:@" "];
}

// What the server's /echo reports.
- (NSString *)objectForKeyedSubscript:(NSString *)key {
    return _data ? [NSJSONSerialization JSONObjectWithData:_data options:0 error:NULL][key] : @"no data";
}

- (instancetype)wait {
    await(_ended);
    return self;
}

- (void)note:(NSString *)message {
    if (![_messages.lastObject isEqual:message]) [_messages addObject:message];
}

- (void)endWithError:(NSError *)error {
    [self note:error ? @"fail" : @"finish"];
    _error = error;
    dispatch_semaphore_signal(_ended);
}

- (void (^)(id, NSURLResponse *, NSError *))handler {
    return ^(id result, NSURLResponse *response, NSError *error) {
        self.location = [result isKindOfClass:NSURL.class] ? result : nil;
        self.data = self.location ? [NSMutableData dataWithContentsOfURL:result] : [result mutableCopy];
        self.response = (NSHTTPURLResponse *)response;
        [self endWithError:error];
    };
}

- (NSURLRequest *)connection:(id)connection
             willSendRequest:(NSURLRequest *)request
            redirectResponse:(NSURLResponse *)response {
    [self note:response ? @"redirect" : @"start"];
    return _onRedirect ? _onRedirect(request) : request;
}

- (NSInputStream *)connection:(id)connection needNewBodyStream:(NSURLRequest *)request {
    [self note:@"stream"];
    return _makeStream ? _makeStream() : nil;
}

- (void)connection:(id)connection
              didSendBodyData:(NSInteger)count
            totalBytesWritten:(NSInteger)total
    totalBytesExpectedToWrite:(NSInteger)expected {
    [self note:@"sent"];
    _sent += count;
    if (_onSent) _onSent();
}

- (void)connection:(id)connection
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    [self note:@"challenge"];
    _challenge = challenge;
    NSUInteger index = (NSUInteger)challenge.previousFailureCount;
    if (index >= _passwords.count)
        return [challenge.sender performDefaultHandlingForAuthenticationChallenge:challenge];
    if (!_passwords[index].length) return [challenge.sender cancelAuthenticationChallenge:challenge];
    [challenge.sender useCredential:[NSURLCredential credentialWithUser:@"cat" password:_passwords[index]
                                                            persistence:NSURLCredentialPersistenceNone]
         forAuthenticationChallenge:challenge];
}

- (void)connection:(id)connection didReceiveResponse:(NSURLResponse *)response {
    [self note:@"response"];
    _response = (NSHTTPURLResponse *)response;
}

- (void)connection:(id)connection didReceiveData:(NSData *)data {
    [self note:@"data"];
    [_data appendData:data];
    if (_onData) _onData(connection);
}

- (NSCachedURLResponse *)connection:(id)connection willCacheResponse:(NSCachedURLResponse *)response {
    [self note:@"cache"];
    return _refusesCaching ? nil : response;
}

- (void)connectionDidFinishLoading:(id)connection {
    [self endWithError:nil];
}

- (void)connection:(id)connection didFailWithError:(NSError *)error {
    [self endWithError:error];
}

- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *))handler {
    handler([self connection:(id)task willSendRequest:request redirectResponse:response]);
}

- (void)URLSession:(NSURLSession *)session
                 task:(NSURLSessionTask *)task
    needNewBodyStream:(void (^)(NSInputStream *))handler {
    handler([self connection:(id)task needNewBodyStream:task.currentRequest]);
}

- (void)URLSession:(NSURLSession *)session
                        task:(NSURLSessionTask *)task
             didSendBodyData:(int64_t)count
              totalBytesSent:(int64_t)total
    totalBytesExpectedToSend:(int64_t)expected {
    [self connection:(id)task didSendBodyData:count totalBytesWritten:total
        totalBytesExpectedToWrite:expected];
}

- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *))handler {
    [self note:@"challenge"];
    _challenge = challenge;
    NSUInteger index = (NSUInteger)challenge.previousFailureCount;
    if (index >= _passwords.count) return handler(NSURLSessionAuthChallengePerformDefaultHandling, nil);
    if (!_passwords[index].length)
        return handler(NSURLSessionAuthChallengeCancelAuthenticationChallenge, nil);
    handler(NSURLSessionAuthChallengeUseCredential,
            [NSURLCredential credentialWithUser:@"cat" password:_passwords[index]
                                    persistence:NSURLCredentialPersistenceForSession]);
}

- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)task
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition))handler {
    [self connection:(id)task didReceiveResponse:response];
    handler(_disposition);
}

- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data {
    [self connection:(id)task didReceiveData:data];
}

- (void)URLSession:(NSURLSession *)session
             dataTask:(NSURLSessionDataTask *)task
    willCacheResponse:(NSCachedURLResponse *)response
    completionHandler:(void (^)(NSCachedURLResponse *))handler {
    handler([self connection:(id)task willCacheResponse:response]);
}

- (void)URLSession:(NSURLSession *)session
                 dataTask:(NSURLSessionDataTask *)task
    didBecomeDownloadTask:(NSURLSessionDownloadTask *)download {
    [self note:@"download"];
}

- (void)URLSession:(NSURLSession *)session
          downloadTask:(NSURLSessionDownloadTask *)task
     didResumeAtOffset:(int64_t)offset
    expectedTotalBytes:(int64_t)expected {
    [self note:@"resume"];
    _resumedAt = offset;
}

- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
                 didWriteData:(int64_t)count
            totalBytesWritten:(int64_t)total
    totalBytesExpectedToWrite:(int64_t)expected {
    [self note:@"write"];
    if (_onData) _onData(task);
}

- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
    didFinishDownloadingToURL:(NSURL *)location {
    [self note:@"file"];
    _location = location;
    _data = [NSMutableData dataWithContentsOfURL:location];
}

- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(NSError *)error {
    [self endWithError:error];
}

- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(NSError *)error {
    [self note:@"invalid"];
    dispatch_semaphore_signal(_ended);
}

@end

// Each case has a new ephemeral session, which is made from `configuration` when it is first used.
@interface LoadingCase : XCTestCase
@property NSURLSessionConfiguration *configuration;
@property(nonatomic) NSURLSession *session;
@property Outcome *sessionDelegate;
@end

@implementation LoadingCase

- (void)setUp {
    _configuration = NSURLSessionConfiguration.ephemeralSessionConfiguration;
}

// Waiting for the end means that no download's file is left when the program exits.
- (void)tearDown {
    [_session invalidateAndCancel];
    [_sessionDelegate wait];
    _session = nil;
}

- (NSURLSession *)session {
    if (_session) return _session;
    _sessionDelegate = [Outcome new];
    return _session = [NSURLSession sessionWithConfiguration:_configuration delegate:_sessionDelegate
                                               delegateQueue:nil];
}

// Loads with a completion handler.
- (Outcome *)load:(id)requestOrURL {
    Outcome *outcome = [Outcome new];
    NSURLRequest *request = [requestOrURL isKindOfClass:NSURL.class] ? get(requestOrURL) : requestOrURL;
    [[self.session dataTaskWithRequest:request completionHandler:outcome.handler] resume];
    return [outcome wait];
}

// Loads with a delegate, which the block may set up.
- (Outcome *)run:(NSURLSessionTask *)task with:(void (^)(Outcome *delegate))setUp {
    Outcome *outcome = [Outcome new];
    outcome.disposition = NSURLSessionResponseAllow;
    if (setUp) setUp(outcome);
    task.delegate = outcome;
    [task resume];
    return [outcome wait];
}

@end
