// A program's own protocol, and those for files and data.
#pragma once
#include "support.h"
#include <sys/mman.h>
#include <sys/stat.h>

static dispatch_semaphore_t stub_stopped;

// It takes the scheme "stub", and any request with the property "stubbed". The path says what it does.
@interface Stub : NSURLProtocol <NSURLAuthenticationChallengeSender>
@end

@implementation Stub

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return [request.URL.scheme isEqual:@"stub"] || [self propertyForKey:@"stubbed" inRequest:request];
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
    NSMutableURLRequest *canonical = [request mutableCopy];
    [canonical setValue:@"canonical" forHTTPHeaderField:@"X-Form"];
    return canonical;
}

- (void)startLoading {
    // This needs a run loop.
    [self performSelector:@selector(answer) withObject:nil afterDelay:0];
}

- (void)stopLoading {
    if ([self.request.URL.path isEqual:@"/silent"]) dispatch_semaphore_signal(stub_stopped);
}

- (void)finishWithData:(NSData *)data {
    NSURLResponse *response = [[NSURLResponse alloc] initWithURL:self.request.URL MIMEType:nil
                                           expectedContentLength:-1
                                                textEncodingName:nil];
    [self.client URLProtocol:self didReceiveResponse:response cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self.client URLProtocol:self didLoadData:data];
    [self.client URLProtocolDidFinishLoading:self];
    [self.client URLProtocol:self didLoadData:data_of(@"too late")];
}

- (void)answer {
    NSURL *url = self.request.URL;
    if ([url.path isEqual:@"/silent"]) return;
    if ([url.path isEqual:@"/nested"])
        return [self finishWithData:[NSData dataWithContentsOfURL:url_of(url.query)]];
    if ([url.path isEqual:@"/fail"])
        return [self.client URLProtocol:self didFailWithError:[NSError errorWithDomain:@"Pets" code:7
                                                                              userInfo:nil]];
    if ([url.path isEqual:@"/huge"]) {
        size_t size = (size_t)KB * MB + 1;
        void *zeros = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        return [self finishWithData:[[NSData alloc] initWithBytesNoCopy:zeros length:size
                                                            deallocator:^(void *bytes, NSUInteger length) {
                                                                munmap(bytes, length);
                                                            }]];
    }
    if ([url.path isEqual:@"/redirect"]) {
        NSMutableURLRequest *request = [self.request mutableCopy];
        request.URL = url_of(url.query);
        [self.client URLProtocol:self wasRedirectedToRequest:request
                  redirectResponse:[[NSHTTPURLResponse alloc] initWithURL:url statusCode:307 HTTPVersion:nil
                                                             headerFields:nil]];
    }
    if ([url.path isEqual:@"/challenge"]) {
        NSURLProtectionSpace *space = [[NSURLProtectionSpace alloc] initWithHost:@"pets" port:0 protocol:nil
                                                                           realm:nil
                                                            authenticationMethod:nil];
        return [self.client URLProtocol:self
            didReceiveAuthenticationChallenge:[[NSURLAuthenticationChallenge alloc]
                                                  initWithProtectionSpace:space
                                                       proposedCredential:nil
                                                     previousFailureCount:0
                                                          failureResponse:nil
                                                                    error:nil
                                                                   sender:self]];
    }
    char body[16] = "";
    [self.request.HTTPBodyStream open];
    [self.request.HTTPBodyStream read:(uint8_t *)body maxLength:sizeof body - 1];
    [self finishWithData:data_of([NSString stringWithFormat:@"%@ task:%d data:%d stream:%s",
                                                            [self.request valueForHTTPHeaderField:@"X-Form"],
                                                            self.task != nil,
                                                            (int)self.request.HTTPBody.length, body])];
}

- (void)useCredential:(NSURLCredential *)credential
    forAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    [self finishWithData:data_of(credential.password)];
}

- (void)continueWithoutCredentialForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    [self.client URLProtocol:self didCancelAuthenticationChallenge:challenge];
}

- (void)cancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
}

@end

@interface Protocols : LoadingCase
@end

@implementation Protocols

- (void)setUp {
    [super setUp];
    self.configuration.protocolClasses = @[ Stub.class ];
}

- (void)testProtocolOfASession {
    EQUAL([self load:request_with(@"POST", url_of(@"stub:/redirect?stub:/"), @"abc")].text,
          @"canonical task:1 data:0 stream:abc");
    EQUAL(
        [self load:request_with(@"POST",
                                url_of([NSString stringWithFormat:@"stub:/redirect?%@", home(@"echo", nil)]),
                                @"abc")][@"body"],
        @"abc");
    EQUAL([self load:url_of(@"stub:/fail")].error.domain, @"Pets");
    XCTAssertEqual([self load:url_of(@"stub:/redirect?file:///")].error.code,
                   NSURLErrorNoPermissionsToReadFile);
    XCTAssertEqual([self load:url_of(@"stub:/huge")].error.code, NSURLErrorDataLengthExceedsMaximum);
    XCTAssertEqual([self load:url_of(@"stub:/challenge")].error.code, NSURLErrorUserCancelledAuthentication);
    EQUAL([self run:[self.session dataTaskWithURL:url_of(@"stub:/challenge")] with:^(Outcome *delegate) {
              delegate.passwords = @[ @"fish" ];
          }].text, @"fish");

    stub_stopped = dispatch_semaphore_create(0);
    NSMutableURLRequest *silent = get(url_of(@"stub:/silent"));
    silent.timeoutInterval = 0.01;
    XCTAssertEqual([self load:silent].error.code, NSURLErrorTimedOut);
    await(stub_stopped);
}

- (void)testRegisteredProtocol {
    NSMutableURLRequest *request = request_with(@"POST", home(@"bytes?size=0", nil), @"abc");
    [NSURLProtocol setProperty:@YES forKey:@"stubbed" inRequest:request];
    NSData * (^load)(void) = ^{
        return [NSURLConnection sendSynchronousRequest:[request copy] returningResponse:NULL error:NULL];
    };
    XCTAssertFalse([NSURLProtocol registerClass:NSString.class]);
    XCTAssert([NSURLProtocol registerClass:Stub.class]);
    EQUAL(load(), data_of(@"canonical task:0 data:3 stream:"));
    EQUAL([self run:[NSURLSession.sharedSession dataTaskWithRequest:request] with:nil].text,
          @"canonical task:1 data:0 stream:abc");
    NSURLSession *other =
        [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration];
    EQUAL([self run:[other dataTaskWithRequest:request] with:nil].text, @"");
    EQUAL([NSData dataWithContentsOfURL:url_of(@"stub:/nested?stub:/nested?data:,inner")], data_of(@"inner"));
    [NSURLProtocol removePropertyForKey:@"stubbed" inRequest:request];
    EQUAL(load(), [NSData data]);
    [NSURLProtocol unregisterClass:Stub.class];
    XCTAssertNil([NSData dataWithContentsOfURL:url_of(@"stub:/")]);
    XCTAssertThrows([[NSURLProtocol new] startLoading]);
}

- (void)testFilesAndData {
    XCTAssertEqual([self load:[NSURL fileURLWithPath:@"missing"]].error.code, NSURLErrorFileDoesNotExist);
    XCTAssertEqual([self load:[NSURL fileURLWithPath:@"."]].error.code, NSURLErrorFileIsDirectory);
    XCTAssertEqual([self load:[NSURL fileURLWithPath:@"/dev/zero"]].error.code, NSURLErrorCannotOpenFile);
    NSDictionary *expected = @{
        @"data:,a%20b,c#d" : @"text/plain us-ascii a b,c",
        @"DATA:Text/HTML;charset=utf-8;BASE64,w6k=" : @"text/html utf-8 é",
        @"data:a/b;base64,YW%20Jj%0AZA" : @"a/b (null) abcd",
        @"data:;base64," : @"text/plain us-ascii ",
    };
    for (NSString *url in expected) {
        Outcome *outcome = [self load:url_of(url)];
        EQUAL(([NSString stringWithFormat:@"%@ %@ %@", outcome.response.MIMEType,
                                          outcome.response.textEncodingName, outcome.text]),
              expected[url]);
    }
    for (NSString *url in @[ @"data:text", @"data:;base64,!" ])
        XCTAssertEqual([self load:url_of(url)].error.code, NSURLErrorBadURL);
}

@end
