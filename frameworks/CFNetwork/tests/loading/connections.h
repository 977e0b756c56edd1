// NSURLConnection, and the contents of URLs.
#pragma once
#include "support.h"

@interface Connections : XCTestCase
@end

@implementation Connections

- (Outcome *)connect:(NSURLRequest *)request with:(void (^)(Outcome *delegate))setUp {
    Outcome *outcome = [Outcome new];
    if (setUp) setUp(outcome);
    NSURLConnection *connection = [[NSURLConnection alloc] initWithRequest:request delegate:outcome
                                                          startImmediately:NO];
    [connection setDelegateQueue:[NSOperationQueue new]];
    [connection start];
    return [outcome wait];
}

- (void)testDelegateIsCalledByTheRunLoopWhichEndsWithTheLoad {
    Outcome *outcome = [Outcome new], *cancelled = [Outcome new];
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    [NSThread detachNewThreadWithBlock:^{
        NSThread *thread = NSThread.currentThread;
        outcome.onData = ^(id connection) {
            XCTAssertEqual(NSThread.currentThread, thread);
        };
        cancelled.onData = ^(NSURLConnection *connection) {
            [connection cancel];
        };
        NSURLConnection *connection =
            [NSURLConnection connectionWithRequest:request_with(@"POST", redirect(303, @"/echo/loop"), @"x")
                                          delegate:outcome];
        [NSURLConnection connectionWithRequest:get(home(@"echo", nil)) delegate:cancelled];
        [NSRunLoop.currentRunLoop run];
        EQUAL(connection.currentRequest.URL, home(@"echo/loop", nil));
        dispatch_semaphore_signal(done);
    }];
    await(done);
    EQUAL(outcome.story, @"start sent redirect response data cache finish");
    EQUAL(cancelled.story, @"start response data");
}

- (void)testConnectionWaitsForItsMode {
    Outcome *outcome = [Outcome new];
    NSURLConnection *connection = [[NSURLConnection alloc] initWithRequest:get(url_of(@"data:,a"))
                                                                  delegate:outcome
                                                          startImmediately:NO];
    for (NSString *mode in @[ @"loading", NSDefaultRunLoopMode ])
        [connection scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:mode];
    [connection unscheduleFromRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    [connection start];
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.01, false);
    EQUAL(outcome.story, @"");
    XCTAssertEqual(CFRunLoopRunInMode(CFSTR("loading"), PATIENCE, false), kCFRunLoopRunFinished);
    EQUAL(outcome.story, @"start response data finish");
}

- (void)testChallengesAndFailures {
    NSMutableURLRequest *request = request_with(@"POST", home(@"basic", nil), nil);
    request.HTTPBodyStream = [NSInputStream inputStreamWithData:data_of(@"first")];
    Outcome *echo = [self connect:request with:^(Outcome *delegate) {
        delegate.passwords = @[ @"fi sh" ];
        delegate.makeStream = ^{
            return [NSInputStream inputStreamWithData:data_of(@"second")];
        };
    }];
    EQUAL(echo[@"body"], @"second");
    XCTAssertEqual([self connect:get(request.URL) with:nil].response.statusCode, 401);
    Outcome *cancelled = [self connect:get(request.URL) with:^(Outcome *delegate) {
        delegate.passwords = @[ @"" ];
    }];
    ASSERT_ERROR(cancelled.error, NSURLErrorUserCancelledAuthentication);
    EQUAL([self connect:get(raw(@"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort")) with:nil].story,
          @"start response data fail");
    XCTAssert([NSURLConnection canHandleRequest:request]);
    XCTAssertFalse([NSURLConnection canHandleRequest:get(url_of(@"pets:cat"))]);
}

- (void)testWholeBodies {
    NSHTTPURLResponse *response;
    NSError *error;
    NSData *data =
        [NSURLConnection sendSynchronousRequest:request_with(@"POST", redirect(307, @"/bytes?size=5"), @"x")
                              returningResponse:&response
                                          error:&error];
    EQUAL(data, pattern(5));
    XCTAssertEqual(response.statusCode, 200);
    XCTAssertNil([NSURLConnection sendSynchronousRequest:get(url_at("CLOSED", @"", nil))
                                       returningResponse:&response
                                                   error:&error]);
    ASSERT_ERROR(error, NSURLErrorCannotConnectToHost);
    XCTAssertNil(response);

    NSOperationQueue *queue = [NSOperationQueue new];
    Outcome *outcome = [Outcome new];
    [NSURLConnection sendAsynchronousRequest:get(home(@"basic", nil)) queue:queue
                           completionHandler:^(NSURLResponse *received, NSData *body, NSError *failure) {
                               XCTAssertEqual(NSOperationQueue.currentQueue, queue);
                               outcome.handler(body, received, failure);
                           }];
    EQUAL([outcome wait].text, @"refused");
}

// There are more loads than dispatch can have workers.
- (void)testSynchronousLoadsMayTakeEveryWorker {
    dispatch_group_t group = dispatch_group_create();
    for (int i = 0; i < 520; i++)
        dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
            EQUAL([NSData dataWithContentsOfURL:url_of(@"data:,a")], data_of(@"a"));
        });
    XCTAssertEqual(dispatch_group_wait(group, dispatch_time(DISPATCH_TIME_NOW, PATIENCE * NSEC_PER_SEC)), 0);
}

- (void)testContentsOfURLs {
    XCTAssertEqual([[NSMutableData dataWithContentsOfURL:home(@"bytes", @{@"size" : @5})] length], 5);
    NSStringEncoding encoding;
    EQUAL([NSString stringWithContentsOfURL:url_of(@"data:text/plain;charset=iso-8859-1,caf%E9")
                               usedEncoding:&encoding
                                      error:NULL],
          @"café");
    XCTAssertEqual(encoding, NSISOLatin1StringEncoding);
    NSError *error;
    XCTAssertNil([NSData dataWithContentsOfURL:home(@"echo", @{@"status" : @404}) options:0 error:&error]);
    XCTAssertEqual(error.code, NSFileReadUnknownError);
    XCTAssertNil([NSString stringWithContentsOfURL:url_of(@"data:,%E9") encoding:NSUTF8StringEncoding
                                             error:&error]);
    XCTAssertEqual(error.code, NSFileReadInapplicableStringEncodingError);
}

@end
