// Sessions and their tasks: the order of messages, states, time-outs, uploads and downloads.
#pragma once
#include "support.h"

static NSURL *stalling(void) {
    return home(
        @"raw",
        @{@"text" : @"HTTP/1.1 200 OK\r\nContent-Type: a/b\r\n\r\nsome",
          @"hold" : @1});
}

static NSURL *file_with(NSData *data) {
    NSURL *file = [NSURL fileURLWithPath:@"a file é.txt"];
    [data writeToURL:file atomically:NO];
    return file;
}

@interface Sessions : LoadingCase
@property NSMutableArray *states;
@end

@implementation Sessions

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)task
                        change:(NSDictionary *)change
                       context:(void *)context {
    @synchronized(self) {
        if (![_states containsObject:change[NSKeyValueChangeNewKey]])
            [_states addObject:change[NSKeyValueChangeNewKey]];
    }
}

- (void)testDelegateHearsEventsInOrder {
    NSURL *target = home(@"bytes", @{@"size" : @(300 * KB)});
    NSURLSessionDataTask *task =
        [self.session dataTaskWithRequest:request_with(@"POST", redirect(303, target), @"abc")];
    XCTAssertEqual(task.state, NSURLSessionTaskStateSuspended);
    _states = [NSMutableArray array];
    [task addObserver:self forKeyPath:@"state" options:NSKeyValueObservingOptionNew context:NULL];
    Outcome *outcome = [self run:task with:nil];
    [task removeObserver:self forKeyPath:@"state"];
    EQUAL(outcome.story, @"sent redirect response data cache finish");
    XCTAssert([outcome.data isEqual:pattern(300 * KB)]);
    XCTAssert([_states containsObject:@(NSURLSessionTaskStateCompleted)]);
    EQUAL((@[ task.currentRequest.URL, task.originalRequest.HTTPMethod, task.response ]),
          (@[ target, @"POST", outcome.response ]));
    EQUAL((@[
              @(task.countOfBytesReceived), @(task.countOfBytesExpectedToReceive),
              @(task.progress.fractionCompleted)
          ]),
          (@[ @(300 * KB), @(300 * KB), @1 ]));

    [self load:redirect(302, @"/echo")];
    EQUAL(self.sessionDelegate.story, @"redirect", "a task with a handler tells the delegate only that");
}

- (void)testCancelling {
    NSURLSessionDataTask *task = [self.session dataTaskWithURL:stalling()];
    Outcome *outcome = [self run:task with:^(Outcome *delegate) {
        delegate.onData = ^(NSURLSessionTask *running) {
            [running cancel];
        };
    }];
    EQUAL(outcome.story, @"response data fail");
    ASSERT_ERROR(task.error, NSURLErrorCancelled);
    [task resume];
    XCTAssertEqual(task.state, NSURLSessionTaskStateCompleted);

    outcome = [self run:[self.session dataTaskWithURL:stalling()] with:^(Outcome *delegate) {
        delegate.disposition = NSURLSessionResponseCancel;
    }];
    EQUAL(outcome.story, @"response fail");
    outcome = [Outcome new];
    [[self.session dataTaskWithURL:stalling() completionHandler:outcome.handler].progress cancel];
    XCTAssertEqual([outcome wait].error.code, NSURLErrorCancelled);
}

- (void)testTasksCancelledAtAnyMomentCompleteOnce {
    dispatch_group_t group = dispatch_group_create();
    NSData *expected = pattern(70 * KB);
    NSURLSession *session = self.session;
    dispatch_apply(40, dispatch_get_global_queue(0, 0), ^(size_t i) {
        dispatch_group_enter(group);
        NSURLSessionTask *task =
            [session dataTaskWithURL:home(
                                         @"bytes",
                                         @{@"size" : @(70 * KB)})
                   completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
                       XCTAssert(error ? error.code == NSURLErrorCancelled && i % 2 : [data isEqual:expected],
                                 @"%@", error);
                       dispatch_group_leave(group);
                   }];
        [task resume];
        dispatch_after(dispatch_time(DISPATCH_TIME_NOW, (int64_t)i * 200 * NSEC_PER_USEC),
                       dispatch_get_global_queue(0, 0), ^{
                           [task suspend];
                           i % 2 ? [task cancel] : [task resume];
                       });
    });
    XCTAssertEqual(dispatch_group_wait(group, dispatch_time(DISPATCH_TIME_NOW, PATIENCE * NSEC_PER_SEC)), 0);
}

- (void)testTimeouts {
    NSMutableURLRequest *request = get(stalling());
    request.timeoutInterval = 0.02;
    NSError *error = [self load:request].error;
    ASSERT_ERROR(error, NSURLErrorTimedOut);
    for (NSString *key in @[ @"timeoutIntervalForRequest", @"timeoutIntervalForResource" ]) {
        NSURLSessionConfiguration *configuration = [self.configuration copy];
        [configuration setValue:@0.02 forKey:key];
        NSURLSessionTask *task =
            [[NSURLSession sessionWithConfiguration:configuration] dataTaskWithURL:stalling()];
        XCTAssertEqual([self run:task with:nil].error.code, NSURLErrorTimedOut);
    }
}

// A file is read with no wait, so only the delegate's delays could use up the time.
- (void)testNeitherSuspensionNorASlowDelegateTimesOut {
    NSMutableURLRequest *request = get(file_with(pattern(MB)));
    request.timeoutInterval = 0.01;
    __block _Atomic bool is_suspended = false, was_suspended = false;
    Outcome *outcome = [self run:[self.session dataTaskWithRequest:request] with:^(Outcome *delegate) {
        delegate.onData = ^(NSURLSessionTask *task) {
            XCTAssertFalse(is_suspended);
            if (was_suspended) return;
            usleep(20000);
            is_suspended = was_suspended = true;
            [task suspend];
            [task suspend];
            [task resume];
            XCTAssertEqual(task.state, NSURLSessionTaskStateSuspended);
            dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 20 * NSEC_PER_MSEC),
                           dispatch_get_global_queue(0, 0), ^{
                               is_suspended = false;
                               [task resume];
                           });
        };
    }];
    XCTAssert([outcome.data isEqual:pattern(MB)], @"%@", outcome.error);
    EQUAL(outcome.response.MIMEType, @"text/plain");
}

- (void)testSlowDelegateHoldsTheServerBack {
    __block NSUInteger flooded = 0;
    Outcome *outcome =
        [self run:[self.session dataTaskWithURL:home(@"flood", nil)] with:^(Outcome *delegate) {
            delegate.onData = ^(id task) {
                if (!flooded)
                    flooded =
                        (NSUInteger)[NSString stringWithContentsOfURL:home(@"flooded", nil) usedEncoding:NULL
                                                                error:NULL]
                            .integerValue;
            };
        }];
    XCTAssertLessThan(flooded, 100 * MB, "only the kernel's buffers fill");
    XCTAssertEqual(outcome.data.length, flooded);
}

- (void)testInvalidating {
    __weak Outcome *released;
    NSURLSession *session;
    @autoreleasepool {
        Outcome *delegate = [Outcome new];
        released = delegate;
        delegate.disposition = NSURLSessionResponseAllow;
        session = [NSURLSession sessionWithConfiguration:self.configuration delegate:delegate
                                           delegateQueue:nil];
        NSURLSessionTask *task = [session dataTaskWithURL:url_of(@"data:,a")];
        [session getTasksWithCompletionHandler:^(NSArray *data, NSArray *uploads, NSArray *downloads) {
            EQUAL((@[ data, uploads, downloads ]), (@[ @[ task ], @[], @[] ]));
        }];
        [session finishTasksAndInvalidate];
        XCTAssertThrowsSpecificNamed([session dataTaskWithURL:stalling()], NSException, NSGenericException);
        [task resume];
        EQUAL([[delegate wait] wait].story, @"response data finish invalid");
        [session.delegateQueue waitUntilAllOperationsAreFinished];
    }
    XCTAssertNil(session.delegate);
    for (int i = 0; released && i < PATIENCE * 1000; i++) usleep(1000);
    XCTAssertNil(released);

    Outcome *outcome = [Outcome new];
    [[self.session dataTaskWithURL:stalling() completionHandler:outcome.handler] resume];
    [self.session invalidateAndCancel];
    XCTAssertEqual([outcome wait].error.code, NSURLErrorCancelled);
    [NSURLSession.sharedSession invalidateAndCancel];
    EQUAL([self run:[NSURLSession.sharedSession dataTaskWithURL:url_of(@"data:,a")] with:nil].text, @"a");
}

- (void)testUploadsFromDataAndFiles {
    NSURL *file = file_with(pattern(MB + 1));
    NSURLRequest *request = request_with(@"PUT", redirect(307, @"/echo"), @"replaced");
    for (NSURLSessionTask *task in @[
             [self.session uploadTaskWithRequest:request fromData:pattern(MB + 1)],
             [self.session uploadTaskWithRequest:request fromFile:file]
         ]) {
        Outcome *echo = [self run:task with:nil];
        EQUAL(echo.story, @"sent redirect sent response data finish");
        EQUAL((@[ echo[@"body"], echo[@"content-length"], echo[@"content-type"] ]),
              (@[ @"pattern 1048577", @"1048577", @"application/octet-stream" ]));
        XCTAssertEqual(echo.sent, 2 * (MB + 1));
        XCTAssertEqual(task.countOfBytesExpectedToSend, MB + 1);
    }
    Outcome *missing = [Outcome new], *empty = [Outcome new];
    [[self.session uploadTaskWithRequest:request fromFile:[NSURL fileURLWithPath:@"missing"]
                       completionHandler:missing.handler] resume];
    XCTAssertEqual([missing wait].error.code, NSURLErrorFileDoesNotExist);
    [[self.session uploadTaskWithRequest:request fromData:nil completionHandler:empty.handler] resume];
    EQUAL([empty wait][@"body"], @"");
}

- (void)testUploadsFromStreams {
    NSInputStream * (^make_pair)(void) = ^{
        NSInputStream *input;
        NSOutputStream *output;
        [NSStream getBoundStreamsWithBufferSize:16 * KB inputStream:&input outputStream:&output];
        dispatch_async(dispatch_get_global_queue(0, 0), ^{
            NSData *data = pattern(100 * KB);
            [output open];
            for (NSInteger done = 0, count = 0; count >= 0 && done < 100 * KB; done += count)
                count = [output write:(const uint8_t *)data.bytes + done
                            maxLength:data.length - (NSUInteger)done]
                            ?: -1;
            [output close];
        });
        return input;
    };
    for (NSString *path in @[ @"basic", @"digest" ]) {
        Outcome *echo =
            [self run:[self.session uploadTaskWithStreamedRequest:request_with(@"POST", home(path, nil), nil)]
                 with:^(Outcome *delegate) {
                     delegate.makeStream = make_pair;
                     delegate.passwords = @[ @"fi sh" ];
                 }];
        EQUAL(echo.story, @"stream sent challenge stream sent response data finish", @"%@", echo.error);
        EQUAL(echo[@"body"], @"pattern 102400");
        EQUAL(echo[@"transfer-encoding"], @"chunked");
    }

    Outcome * (^send)(NSURL *, NSInputStream *, NSString *) =
        ^(NSURL *url, NSInputStream *stream, NSString *length) {
            NSMutableURLRequest *request = request_with(@"POST", url, nil);
            request.HTTPBodyStream = stream ?: [NSInputStream inputStreamWithData:data_of(@"abcdef")];
            [request setValue:length forHTTPHeaderField:@"Content-Length"];
            return [self load:request];
        };
    EQUAL(send(home(@"echo", nil), nil, @"4")[@"body"], @"abcd");
    XCTAssertEqual(send(home(@"echo", nil), nil, @"9").error.code, NSURLErrorRequestBodyStreamExhausted);
    XCTAssertEqual(send(redirect(307, @"/echo"), nil, nil).error.code, NSURLErrorRequestBodyStreamExhausted);
    NSError *error =
        send(home(@"echo", nil), [NSInputStream inputStreamWithFileAtPath:@"missing"], nil).error;
    XCTAssertEqual([error.userInfo[NSUnderlyingErrorKey] code], ENOENT);
}

- (void)testDownloads {
    NSURL *url = home(@"bytes", @{@"size" : @(MB)});
    Outcome *outcome = [self run:[self.session downloadTaskWithURL:url] with:nil];
    EQUAL(outcome.story, @"write file finish");
    XCTAssert([outcome.data isEqual:pattern(MB)]);
    XCTAssertFalse([outcome.location checkResourceIsReachableAndReturnError:NULL]);

    outcome = [self run:[self.session dataTaskWithURL:url] with:^(Outcome *delegate) {
        delegate.disposition = NSURLSessionResponseBecomeDownload;
    }];
    EQUAL(outcome.story, @"response download write file finish");
    XCTAssert([outcome.data isEqual:pattern(MB)]);

    outcome = [Outcome new];
    [[self.session downloadTaskWithURL:home(@"bytes", @{@"size" : @0})
                     completionHandler:outcome.handler] resume];
    EQUAL([outcome wait].data, [NSData data]);
    outcome =
        [self run:[self.session downloadTaskWithURL:raw(@"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort")]
             with:nil];
    EQUAL(outcome.story, @"write fail");
}

// The compressed reply is a few hundred kilobytes that expand to 24 MB.
- (void)testDownloadsAndUploadsTakeConstantMemory {
    NSURL *bomb = home(@"compressed", @{@"size" : @(MB), @"copies" : @24});
    for (NSURL *url in @[ home(@"bytes", @{@"size" : @(24 * MB)}), bomb ]) {
        long before = heap_size();
        __block long most = 0;
        Outcome *outcome = [self run:[self.session downloadTaskWithURL:url] with:^(Outcome *delegate) {
            delegate.onData = ^(id task) {
                most = MAX(most, heap_size());
            };
        }];
        XCTAssertEqual(outcome.data.length, 24 * MB);
        XCTAssertLessThan(most - before, 12 * MB);
    }
    NSURL *file = file_with([NSData data]);
    XCTAssertEqual(truncate(file.fileSystemRepresentation, 24 * MB), 0);
    long before = heap_size();
    Outcome *upload = [self
         run:[self.session uploadTaskWithRequest:request_with(@"PUT", home(@"bytes", @{@"size" : @1}), nil)
                                        fromFile:file] with:^(Outcome *delegate) {
             delegate.onSent = ^{
                 XCTAssertLessThan(heap_size() - before, 12 * MB);
             };
         }];
    XCTAssertEqual(upload.sent, 24 * MB);
}

- (NSData *)resumeDataOfCut:(NSDictionary *)arguments {
    NSError *error = [self run:[self.session downloadTaskWithURL:home(@"bytes?size=9000&cut=1000", arguments)]
                          with:nil]
                         .error;
    ASSERT_ERROR(error, NSURLErrorNetworkConnectionLost);
    return error.userInfo[NSURLSessionDownloadTaskResumeData];
}

- (void)testDownloadsResume {
    NSData *cut = [self resumeDataOfCut:nil], *changed = [self resumeDataOfCut:@{@"changes" : @1}];
    // The second use of `cut` finds its file gone.
    NSArray *resume_data = @[ cut, cut, changed ], *offsets = @[ @1000, @0, @0 ];
    for (NSUInteger i = 0; i < offsets.count; i++) {
        NSURLSessionTask *task = [self.session downloadTaskWithResumeData:resume_data[i]];
        Outcome *outcome = [self run:task with:nil];
        EQUAL(outcome.story, @"resume write file finish");
        EQUAL((@[ @(outcome.resumedAt), @(task.countOfBytesExpectedToReceive), outcome.data ]),
              (@[ offsets[i], @9000, pattern(9000) ]));
    }
    NSData *wrong_range = [self resumeDataOfCut:@{@"slip" : @1}];
    XCTAssertEqual([self run:[self.session downloadTaskWithResumeData:wrong_range] with:nil].error.code,
                   NSURLErrorBadServerResponse);
    XCTAssertEqual([self run:[self.session downloadTaskWithResumeData:data_of(@"junk")] with:nil].error.code,
                   NSURLErrorUnsupportedURL);

    __block NSData *produced;
    [self run:[self.session downloadTaskWithURL:home(@"bytes?size=9000&cut=1000&hold=1", nil)]
         with:^(Outcome *delegate) {
             delegate.onData = ^(NSURLSessionDownloadTask *task) {
                 [task cancelByProducingResumeData:^(NSData *data) {
                     produced = data;
                 }];
             };
         }];
    Outcome *rest = [Outcome new];
    [[self.session downloadTaskWithResumeData:produced completionHandler:rest.handler] resume];
    EQUAL([rest wait].data, pattern(9000));
    XCTAssertEqual(rest.response.statusCode, 206);
}

@end
