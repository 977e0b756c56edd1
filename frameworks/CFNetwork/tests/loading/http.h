// HTTP itself: requests, replies good and bad, TLS, redirects, challenges, cookies and the cache.
#pragma once
#include "support.h"

@interface HTTP : LoadingCase
@end

@implementation HTTP

- (void)testRequestReachesTheServerAsGiven {
    self.configuration.HTTPAdditionalHeaders = @{@"X-Session" : @7, @"X-Both" : @"session"};
    NSMutableURLRequest *request = request_with(
        @"post", url_of([home(@"echo?a=%20", nil).absoluteString stringByAppendingString:@"#part"]), @"a=1");
    request.allHTTPHeaderFields = @{
        @"x-both" : @"request",
        @"X-Empty" : @"",
        @"Accept-Encoding" : @"br;q=1, gzip",
        @"X-Text" : @"é 100%@",
        @"Content-Length" : @"1"
    };
    Outcome *echo = [self load:request];
    EQUAL((@[ echo[@"method"], echo[@"target"], echo[@"body"], echo[@"content-type"] ]),
          (@[ @"POST", @"/echo?a=%20", @"a=1", @"application/x-www-form-urlencoded" ]));
    EQUAL((@[ echo[@"x-session"], echo[@"x-both"], echo[@"x-empty"], echo[@"x-text"] ]),
          (@[ @"7", @"request", @"", @"é 100%@" ]));
    EQUAL(echo[@"user-agent"], @"cases CFNetwork");
    EQUAL(echo[@"accept-encoding"], @"gzip, deflate");

    Outcome *next = [self load:request_with(@"PUT", home(@"echo", nil), nil)];
    EQUAL(next[@"content-length"], @"0");
    XCTAssertNil(next[@"content-type"]);
    EQUAL(next[@"port"], echo[@"port"], "the connection is kept");
    EQUAL([self load:request_with(@"DELETE", home(@"echo", nil), @"x")][@"body"], @"x");
    Outcome *head = [self load:request_with(@"HEAD", home(@"bytes", @{@"size" : @9}), nil)];
    XCTAssertEqual(head.response.expectedContentLength, 9);
    EQUAL(head.text, @"");
}

- (void)testLineBreaksAreRefused {
    for (NSString *bad in @[ @"a\r\nX-Evil: 1", @"a\nb", @"a\r", @"a\0b" ]) {
        NSMutableURLRequest *value = get(home(@"echo/refused", nil)), *name = [value mutableCopy],
                            *method = [value mutableCopy];
        [value setValue:bad forHTTPHeaderField:@"X"];
        [name setValue:@"1" forHTTPHeaderField:bad];
        method.HTTPMethod = bad;
        for (NSURLRequest *request in @[ value, name, method ]) {
            NSError *error = [self load:request].error;
            ASSERT_ERROR(error, NSURLErrorBadURL);
            XCTAssert([error.localizedFailureReason containsString:@"character"]);
        }
    }
    EQUAL([self load:home(@"echo/refused", nil)][@"count"], @"1");
}

- (void)testRequestsThatCannotBeMade {
    NSDictionary<id, NSNumber *> *codes = @{
        url_of(@"pets://cat") : @(NSURLErrorUnsupportedURL),
        url_of(@"http:///") : @(NSURLErrorBadURL),
        [NSURLRequest new] : @(NSURLErrorUnsupportedURL),
        request_with(@"GET", home(@"echo", nil), @"x") : @(NSURLErrorDataLengthExceedsMaximum),
    };
    for (id request in codes) {
        NSError *error = [self load:request].error;
        ASSERT_ERROR(error, codes[request].integerValue);
    }
    NSURL *closed = url_at("CLOSED", @"", nil);
    NSError *error = [self load:closed].error;
    ASSERT_ERROR(error, NSURLErrorCannotConnectToHost);
    EQUAL(error.localizedDescription, @"Could not connect to the server.");
    EQUAL(error.userInfo[NSURLErrorFailingURLErrorKey], closed);
    EQUAL(error.userInfo[NSURLErrorFailingURLStringErrorKey], closed.absoluteString);
    XCTAssertEqual([error.userInfo[NSUnderlyingErrorKey] code], ECONNREFUSED);
}

- (void)testUnusualRepliesAreRead {
    Outcome *reply =
        [self load:raw(@"HTTP/1.1 103 Hints\r\nEarly: 1\r\n\r\nHTTP/1.1 404 No\nA: 1\na: 2\r\nB: x\r\n\ty\r\n"
                       @"Content-Type: Text/Plain; charset=UTF-8\r\nTransfer-Encoding: chunked\r\n\r\n"
                       @"2\r\nhe\r\n3\r\nllo\r\n0\r\nLate: 1\r\n\r\n")];
    XCTAssertNil(reply.error);
    XCTAssertEqual(reply.response.statusCode, 404);
    EQUAL(reply.text, @"hello");
    NSDictionary *fields = reply.response.allHeaderFields;
    EQUAL((@[ fields[@"a"], fields[@"B"], reply.response.MIMEType, @(fields.count) ]),
          (@[ @"1, 2", @"x y", @"text/plain", @4 ]));
    EQUAL([self load:raw(@"HTTP/1.0 200 OK\r\nContent-Encoding: unknown\r\n\r\nto the end")].text,
          @"to the end");
}

- (void)testMissingTypeIsGuessed {
    NSDictionary *types = @{
        @"\r\n<HTML>" : @"text/html",
        @"\r\nGIF89a\1" : @"image/gif",
        @"\r\na\r\n" : @"text/plain",
        @"\r\na\1" : @"application/octet-stream",
        @"X-Content-Type-Options: nosniff\r\n\r\n<html>" : @"none"
    };
    for (NSString *rest in types)
        EQUAL([self load:raw([@"HTTP/1.1 200 OK\r\n" stringByAppendingString:rest])].response.MIMEType
                  ?: @"none",
              types[rest]);
}

- (void)testCutMalformedAndOversizedRepliesAreErrors {
    NSString *ok = @"HTTP/1.1 200 OK\r\n";
    NSURL * (^after_ok)(NSString *) = ^(NSString *rest) {
        return raw([ok stringByAppendingString:rest]);
    };
    NSURL * (^repeating)(NSString *, NSString *, int) = ^(NSString *start, NSString *part, int times) {
        return home(@"raw", @{@"text" : start, @"repeat" : part, @"times" : @(times), @"then" : @"\r\n\r\n"});
    };
    NSString *long_line = [[@"A: " stringByPaddingToLength:KB withString:@"a"
                                           startingAtIndex:0] stringByAppendingString:@"\r\n"];
    NSDictionary<NSURL *, NSNumber *> *codes = @{
        raw(@"") : @(NSURLErrorNetworkConnectionLost),
        after_ok(@"Content-Le") : @(NSURLErrorNetworkConnectionLost),
        after_ok(@"A: 1\r\n") : @(NSURLErrorNetworkConnectionLost),
        after_ok(@"Content-Length: 9\r\n\r\nshort") : @(NSURLErrorNetworkConnectionLost),
        after_ok(@"Transfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n") : @(NSURLErrorNetworkConnectionLost),
        raw(@"HTTP/1.1 100 Continue\r\n\r\n") : @(NSURLErrorNetworkConnectionLost),
        raw(@"HTTP/1.1 101 Switching\r\n\r\nother") : @(NSURLErrorBadServerResponse),
        raw(@"hello\r\n\r\n") : @(NSURLErrorCannotParseResponse),
        after_ok(@"Content-Length: -4\r\n\r\n") : @(NSURLErrorCannotParseResponse),
        repeating(ok, @"A: 1\r\n", 3000) : @(NSURLErrorCannotParseResponse),
        repeating(ok, long_line, 300) : @(NSURLErrorCannotParseResponse),
        repeating([ok stringByAppendingString:@"A: "], @"a", MB) : @(NSURLErrorCannotParseResponse),
        repeating(@"", @"HTTP/1.1 100 Continue\r\n\r\n", 3000) : @(NSURLErrorCannotParseResponse),
        home(@"raw", @{
            @"text" : [ok stringByAppendingString:@"Content-Type: a/b\r\nContent-Length: 2000000000\r\n\r\n"],
            @"hold" : @1
        }) : @(NSURLErrorDataLengthExceedsMaximum),
        after_ok(@"Content-Encoding: br\r\n\r\nunasked") : @(NSURLErrorCannotDecodeContentData),
        after_ok(@"Content-Encoding: gzip\r\n\r\nnot gzip") : @(NSURLErrorCannotDecodeRawData),
        home(@"compressed", @{@"size" : @9000, @"drop" : @1}) : @(NSURLErrorCannotDecodeRawData),
    };
    for (NSURL *url in codes) {
        Outcome *outcome = [self load:url];
        XCTAssertEqual(outcome.error.code, codes[url].integerValue, @"%@ %@", url, outcome.error);
        XCTAssertNil(outcome.data);
    }
}

// The server sends back each body as its reply. A damaged one must give an error or a response.
- (void)testDamagedRepliesEnd {
    NSData *good = data_of(@"HTTP/1.1 401 No\r\nWWW-Authenticate: Digest a=\"\\\"\", Basic "
                           @"realm=\"b\"\r\nSet-Cookie: a=b; Max-Age=9\r\n"
                           @" more\r\nContent-Encoding: deflate\r\nContent-Length: 2\r\n\r\n\x03\0");
    unsigned seed = 1;
    for (int round = 0; round < 60; round++) {
        NSMutableData *reply = [good mutableCopy];
        for (int i = 0; i < round % 4; i++)
            ((char *)reply.mutableBytes)[rand_r(&seed) % reply.length] =
                "\r\n \",=:\\\xff"[rand_r(&seed) % 10];
        NSMutableURLRequest *request = request_with(@"POST", home(@"raw", nil), nil);
        request.HTTPBody = reply;
        Outcome *outcome = [self load:request];
        XCTAssert(outcome.error ? round % 4 && !outcome.data : outcome.response.statusCode, @"%@", reply);
    }
}

- (void)testCompressedBodiesAreExpanded {
    for (NSString *form in @[ @"gzip", @"zlib", @"raw" ]) {
        Outcome *outcome = [self load:home(@"compressed", @{@"size" : @(MB), @"form" : form})];
        XCTAssert([outcome.data isEqual:pattern(MB)], @"%@ %@", form, outcome.error);
        XCTAssertEqual(outcome.response.expectedContentLength, NSURLResponseUnknownLength);
    }
    EQUAL([self load:home(@"compressed", @{@"size" : @256, @"copies" : @3})].data, pattern(768));
    XCTAssertNil([self load:request_with(@"HEAD", home(@"compressed", @{@"size" : @9}), nil)].error);
}

- (void)testCertificatesAreVerified {
    XCTAssert([[self load:url_at("TRUSTED", @"bytes", @{@"size" : @(MB)})].data isEqual:pattern(MB)]);
    for (NSURL *url in @[ url_at("UNTRUSTED", @"echo", nil), url_at("MISNAMED", @"echo", nil) ]) {
        NSError *error = [self load:url].error;
        ASSERT_ERROR(error, NSURLErrorServerCertificateUntrusted);
    }
    NSError *error = [self load:url_at("TRUSTED", @"bytes", @{@"size" : @9, @"cut" : @4})].error;
    ASSERT_ERROR(error, NSURLErrorNetworkConnectionLost);
}

- (void)testRedirectsChangeTheMethodAsBrowsersDo {
    NSDictionary *expected = @{
        @"301 POST" : @"GET ",
        @"302 POST" : @"GET ",
        @"302 PUT" : @"PUT x",
        @"303 PUT" : @"GET ",
        @"307 POST" : @"POST x",
        @"308 PUT" : @"PUT x"
    };
    for (NSString *given in expected) {
        Outcome *echo = [self
            load:request_with([given substringFromIndex:4], redirect(given.intValue, @"echo/é b"), @"x")];
        EQUAL(([NSString stringWithFormat:@"%@ %@", echo[@"method"], echo[@"body"]]), expected[given], @"%@",
              given);
        EQUAL(echo.response.URL, home(@"echo/%C3%A9%20b", nil));
    }
    XCTAssertEqual([self load:redirect(300, @"/echo")].response.statusCode, 300);
}

- (void)testCredentialsStayWithTheirOrigin {
    self.configuration.HTTPAdditionalHeaders = @{@"X-Key" : @"secret", @"User-Agent" : @"pet"};
    NSArray *secrets = @[ @"authorization", @"proxy-authorization", @"cookie", @"x-key", @"x-token" ];
    NSURL *same = home(@"echo", nil), *other = url_at("OTHER_SERVER", @"echo", nil);
    NSURL *back = url_at("OTHER_SERVER", @"echo", @{@"status" : @307, @"Location" : same});
    for (NSURL *target in @[ same, other, back, url_at("TRUSTED", @"echo", nil) ]) {
        NSMutableURLRequest *request = get(redirect(307, target));
        request.allHTTPHeaderFields = @{
            @"authorization" : @"secret",
            @"Proxy-Authorization" : @"secret",
            @"COOKIE" : @"secret",
            @"X-Token" : @"secret",
            @"Range" : @"1"
        };
        Outcome *echo = [self load:request];
        for (NSString *name in secrets)
            EQUAL(echo[name], target == same ? @"secret" : nil, @"%@ %@", target, name);
        EQUAL((@[ echo[@"range"], echo[@"user-agent"] ]), (@[ @"1", @"pet" ]));
    }
    Outcome *trusting = [self run:[self.session dataTaskWithURL:redirect(302, other)]
                             with:^(Outcome *delegate) {
                                 delegate.onRedirect = ^(NSURLRequest *proposed) {
                                     NSMutableURLRequest *request = [proposed mutableCopy];
                                     [request setValue:@"again" forHTTPHeaderField:@"X-Key"];
                                     return request;
                                 };
                             }];
    EQUAL(trusting[@"x-key"], @"again");
    NSURL *guarded = home(@"basic", @{@"status" : @302, @"Location" : url_at("OTHER_SERVER", @"basic", nil)});
    NSURLComponents *parts = [NSURLComponents componentsWithURL:guarded resolvingAgainstBaseURL:NO];
    parts.user = @"cat";
    parts.password = @"fi sh";
    NSHTTPURLResponse *response = [self load:parts.URL].response;
    EQUAL((@[ @(response.statusCode), response.URL ]), (@[ @401, url_at("OTHER_SERVER", @"basic", nil) ]));
}

- (void)testRedirectsAreLimited {
    NSDictionary<NSURL *, NSNumber *> *codes = @{
        home(@"loop", nil) : @(NSURLErrorHTTPTooManyRedirects),
        redirect(302, [NSURL fileURLWithPath:@"trusted.pem"].absoluteString) :
            @(NSURLErrorNoPermissionsToReadFile),
        redirect(302, @"data:,text") : @(NSURLErrorUnsupportedURL),
        redirect(302, @"pets://cat") : @(NSURLErrorUnsupportedURL),
        redirect(302, @"/%zz") : @(NSURLErrorBadURL),
    };
    for (NSURL *url in codes) XCTAssertEqual([self load:url].error.code, codes[url].integerValue, @"%@", url);
    Outcome *caught = [self run:[self.session dataTaskWithURL:redirect(302, @"pets://cat")]
                           with:^(Outcome *delegate) {
                               delegate.onRedirect = ^NSURLRequest *(NSURLRequest *request) { return nil; };
                           }];
    EQUAL(caught.story, @"redirect response data finish");
    XCTAssertEqual(caught.response.statusCode, 302);
}

- (Outcome *)post:(NSString *)path passwords:(NSArray *)passwords {
    return [self run:[self.session dataTaskWithRequest:request_with(@"POST", home(path, nil), @"x")]
                with:^(Outcome *delegate) {
                    delegate.passwords = passwords;
                }];
}

- (void)testChallenges {
    for (NSString *path in @[ @"basic", @"digest" ]) {
        Outcome *refused = [self post:path passwords:@[ @"wrong" ]];
        EQUAL((@[
                  @(refused.response.statusCode), refused.text, refused.challenge.proposedCredential.password
              ]),
              (@[ @401, @"refused", @"wrong" ]));
        XCTAssertEqual([self post:path passwords:@[ @"" ]].error.code, NSURLErrorCancelled);
        XCTAssertEqual([self load:home(path, nil)].response.statusCode, 401,
                       "a wrong password is not stored");

        Outcome *echo = [self post:path passwords:@[ @"wrong", @"fi sh" ]];
        EQUAL(echo[@"body"], @"x");
        NSURLProtectionSpace *space = echo.challenge.protectionSpace;
        bool is_basic = [path isEqual:@"basic"];
        EQUAL(space.realm, is_basic ? @"a, \"b\"" : @"pond");
        EQUAL(space.authenticationMethod,
              is_basic ? NSURLAuthenticationMethodHTTPBasic : NSURLAuthenticationMethodHTTPDigest);
        XCTAssertEqual(space.receivesCredentialSecurely, !is_basic);
        XCTAssertEqual([self load:home(path, nil)].response.statusCode, 200, "the right one is");
        XCTAssertEqual([self load:url_at("OTHER_SERVER", path, nil)].response.statusCode, 401);
    }
    Outcome *reset = [Outcome new];
    [self.session resetWithCompletionHandler:^{
        [reset endWithError:nil];
    }];
    [reset wait];
    XCTAssertEqual([self load:home(@"basic", nil)].response.statusCode, 401);
    NSString *injecting =
        [home(@"digest", nil).absoluteString stringByReplacingOccurrencesOfString:@"//"
                                                                       withString:@"//a%0D%0Ab:c@"];
    XCTAssertEqual([self load:url_of(injecting)].error.code, NSURLErrorBadURL);
}

- (void)testCookiesGoBackToTheServer {
    Outcome *echo = [self load:raw(@"HTTP/1.1 302 Found\r\nSet-Cookie: a=1,b=2\r\nSet-Cookie: c=3; "
                                   @"Secure\r\nSet-Cookie: d=4; Path=/echo\r\nLocation: /echo\r\n\r\n")];
    EQUAL(echo[@"cookie"], @"d=4; a=1,b=2");
    EQUAL([self load:url_at("TRUSTED", @"echo", nil)][@"cookie"], @"d=4; a=1,b=2; c=3");
    NSMutableURLRequest *without = get(home(@"echo", @{@"Set-Cookie" : @"e=5"}));
    without.HTTPShouldHandleCookies = NO;
    XCTAssertNil([self load:without][@"cookie"]);
    XCTAssertEqual(self.configuration.HTTPCookieStorage.cookies.count, 3);
    XCTAssertEqual([NSHTTPCookieStorage.sharedHTTPCookieStorage cookiesForURL:without.URL].count, 0);
}

- (void)testOnlyFreshOrConfirmedResponsesComeFromTheCache {
    NSString *past = @"Sun, 06 Nov 1994 08:49:37 GMT";
    // The number of the request whose body the second load gets.
    NSDictionary<NSDictionary *, NSString *> *counts = @{
        @{@"Cache-Control" : @"private, MAX-AGE=\"900\""} : @"1",
        @{@"Expires" : @"Fri, 01 Jan 2100 00:00:00 GMT"} : @"1",
        @{@"ETag" : @"\"a\""} : @"1",
        @{@"Last-Modified" : past} : @"1",
        @{@"X" : @"none"} : @"2",
        @{@"Expires" : past} : @"2",
        @{@"Cache-Control" : @"max-age=900", @"Age" : @"901"} : @"2",
        @{@"Cache-Control" : @"max-age=900, no-cache"} : @"2",
        @{@"Cache-Control" : @"max-age=900, no-store"} : @"2",
        @{@"Cache-Control" : @"max-age=900", @"Vary" : @"Cookie"} : @"2",
        @{@"Cache-Control" : @"max-age=900", @"status" : @"500"} : @"2",
    };
    for (NSDictionary *fields in counts) {
        NSInteger status = [self load:home(@"echo/cache", fields)].response.statusCode;
        Outcome *second = [self load:home(@"echo/cache", fields)];
        EQUAL(second[@"count"], counts[fields], @"%@", fields);
        XCTAssertEqual(second.response.statusCode, status);
    }
    NSMutableURLRequest *reload = get(home(@"echo/cache", @{@"ETag" : @"\"a\""}));
    reload.cachePolicy = NSURLRequestReloadIgnoringLocalCacheData;
    EQUAL([self load:reload][@"count"], @"3", "the server was asked each time");
}

- (void)testRequestsDecideWhetherTheCacheIsUsed {
    NSURL *url = home(@"echo/policy", @{@"Cache-Control" : @"max-age=900", @"Vary" : @"X-Pet"});
    NSString * (^count)(NSDictionary *, NSURLRequestCachePolicy) =
        ^(NSDictionary *fields, NSURLRequestCachePolicy policy) {
            NSMutableURLRequest *request = get(url);
            request.allHTTPHeaderFields = fields;
            request.cachePolicy = policy;
            Outcome *outcome = [self load:request];
            return outcome.error ? @(outcome.error.code).stringValue : outcome[@"count"];
        };
    EQUAL(count(nil, NSURLRequestReturnCacheDataDontLoad), @"-1008");
    EQUAL(count(nil, NSURLRequestReturnCacheDataElseLoad), @"1");
    EQUAL(count(nil, NSURLRequestReturnCacheDataDontLoad), @"1");
    EQUAL(count(@{@"Authorization" : @"a"}, 0), @"2");
    EQUAL(count(nil, 0), @"1");
    EQUAL(count(@{@"Cache-Control" : @"no-cache"}, 0), @"3");
    EQUAL(count(@{@"X-Pet" : @"cat"}, 0), @"4");
    EQUAL(count(@{@"X-Pet" : @"cat"}, 0), @"4");
    [self load:request_with(@"PUT", url, @"x")];
    EQUAL(count(@{@"X-Pet" : @"cat"}, 0), @"6");
    [self run:[self.session dataTaskWithURL:url] with:^(Outcome *delegate) {
        delegate.refusesCaching = YES;
    }];
    EQUAL(count(nil, 0), @"8");
}

@end
