// Cookies, credentials, caches, requests and responses by themselves. Nothing here is loaded.
#pragma once
#include "support.h"

static NSArray<NSHTTPCookie *> *cookies_from(NSString *url, NSString *field) {
    return [NSHTTPCookie cookiesWithResponseHeaderFields:@{@"set-cookie" : field} forURL:url_of(url)];
}

static NSString *cookie_field(NSHTTPCookieStorage *storage, NSString *url) {
    return [NSHTTPCookie requestHeaderFieldsWithCookies:[storage cookiesForURL:url_of(url)]][@"Cookie"];
}

static id archived_and_read(id object) {
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES
                                                            error:NULL];
    return [NSKeyedUnarchiver unarchivedObjectOfClass:[object class] fromData:archive error:NULL];
}

@interface Values : XCTestCase
@end

@implementation Values

- (void)testWhoMaySetACookieAndWhoGetsIt {
    // The URL that sets the cookie, its attributes, a URL, and whether that gets it.
    NSArray<NSArray *> *rows = @[
        @[ @"http://a.test/", @"", @"http://A.test", @YES ],
        @[ @"http://a.test/", @"", @"http://www.a.test/", @NO ],
        @[ @"http://www.a.test/", @"DOMAIN=A.test", @"http://m.a.test/", @YES ],
        @[ @"http://a.test/", @"Domain=.a.test", @"http://ba.test/", @NO ],
        @[ @"http://a.test/", @"Domain=b.test", @"http://b.test/", @NO ],
        @[ @"http://a.test/", @"Domain=www.a.test", @"http://www.a.test/", @NO ],
        @[ @"http://a.co.uk/", @"Domain=co.uk", @"http://a.co.uk/", @NO ],
        @[ @"http://a.co.uk./", @"Domain=co.uk.", @"http://b.co.uk./", @NO ],
        @[ @"http://a.github.io/", @"Domain=github.io", @"http://b.github.io/", @NO ],
        @[ @"http://localhost/", @"Domain=localhost", @"http://localhost/", @YES ],
        @[ @"http://127.0.0.1/", @"Domain=0.0.1", @"http://127.0.0.1/", @NO ],
        @[ @"http://a.test/b/c", @"", @"http://a.test/b/d", @YES ],
        @[ @"http://a.test/b/c", @"Path=x", @"http://a.test/", @NO ],
        @[ @"http://a.test/", @"Path=/b", @"http://a.test/bc", @NO ],
        @[ @"http://a.test/", @"Path=/b/", @"http://a.test/b/", @YES ],
        @[ @"https://a.test/", @"Secure", @"http://a.test/", @NO ],
        @[ @"https://a.test/", @"Secure", @"https://a.test/", @YES ],
        @[ @"http://a.test/", @"Expires=Sunday, 06-Nov-94 08:49:37 GMT", @"http://a.test/", @NO ],
        @[
            @"http://a.test/", @"Expires=Sun, 06 Nov 1994 08:49:37 GMT; Max-Age=900", @"http://a.test/", @YES
        ],
        @[ @"http://a.test/", @"Max-Age=0", @"http://a.test/", @NO ],
        @[ @"http://a.test/", @"Max-Age=soon; Expires=never", @"http://a.test/", @YES ],
    ];
    for (NSArray *row in rows) {
        NSHTTPCookieStorage *storage = [NSHTTPCookieStorage new];
        [storage setCookies:cookies_from(row[0], [@"n=v; " stringByAppendingString:row[1]])
                     forURL:url_of(row[0])
            mainDocumentURL:nil];
        EQUAL(cookie_field(storage, row[2]), [row[3] boolValue] ? @"n=v" : nil, @"%@", row);
    }
    NSArray *prefixed = cookies_from(@"https://a.test/",
                                     @"__Host-a=1; Secure, __Host-b=1; Secure; Domain=a.test, __Secure-c=1");
    EQUAL([prefixed valueForKey:@"name"], @[ @"__Host-a" ]);
}

- (void)testCookieProperties {
    NSArray<NSHTTPCookie *> *cookies =
        cookies_from(@"http://a.test/", @"a = x=y ; Expires=Fri, 01 Jan 2100 00:00:00 GMT; HttpOnly, b=");
    EQUAL([cookies valueForKey:@"value"], (@[ @"x=y", @"" ]));
    XCTAssertEqual(cookies[0].expiresDate.timeIntervalSince1970, 4102444800);
    XCTAssert(cookies[0].isHTTPOnly && !cookies[0].isSessionOnly && cookies[1].isSessionOnly);
    EQUAL(archived_and_read(cookies[0]), cookies[0]);
    XCTAssert([cookies[0].description containsString:@"name:a value:x=y"]);

    NSMutableDictionary *properties = [@{
        NSHTTPCookieName : @"n",
        NSHTTPCookieValue : @7,
        NSHTTPCookieOriginURL : @"http://a.test",
        NSHTTPCookiePath : @"/",
        NSHTTPCookiePort : @"81,82"
    } mutableCopy];
    NSHTTPCookieStorage *storage =
        [NSHTTPCookieStorage sharedCookieStorageForGroupContainerIdentifier:@"pets"];
    [storage setCookie:[NSHTTPCookie cookieWithProperties:properties]];
    EQUAL(cookie_field(storage, @"http://a.test:82"), @"n=7");
    XCTAssertNil(cookie_field(storage, @"http://a.test"));
    for (NSString *value in @[ @"a\r\nb", @"a; admin=1" ]) {
        properties[NSHTTPCookieValue] = value;
        XCTAssertNil([NSHTTPCookie cookieWithProperties:properties]);
    }
    XCTAssertNil(([NSHTTPCookie cookieWithProperties:@{NSHTTPCookieName : @"n", NSHTTPCookieValue : @"v"}]));
}

- (void)testCookieStorage {
    NSHTTPCookieStorage *storage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
    void (^set)(NSString *, NSString *) = ^(NSString *field, NSString *document) {
        [storage setCookies:cookies_from(@"http://a.test", field) forURL:url_of(@"http://a.test")
            mainDocumentURL:url_of(document)];
    };
    [self expectationForNotification:NSHTTPCookieManagerCookiesChangedNotification object:storage
                             handler:nil];
    set(@"a=1, b=2, c=3, a=4, b=; Max-Age=-1", @"http://b.test");
    [self waitForExpectationsWithTimeout:PATIENCE handler:nil];
    storage.cookieAcceptPolicy = NSHTTPCookieAcceptPolicyNever;
    set(@"d=5", @"http://a.test");
    storage.cookieAcceptPolicy = NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain;
    set(@"e=6", @"http://b.test");
    set(@"f=7", @"http://www.a.test");
    storage.cookieAcceptPolicy = NSHTTPCookieAcceptPolicyAlways;
    [storage deleteCookie:cookies_from(@"http://a.test", @"c=0")[0]];
    EQUAL(cookie_field(storage, @"http://a.test"), @"a=4; f=7");
    for (int i = 0; i < 180; i++) set([NSString stringWithFormat:@"n%03d=1", i], @"http://a.test");
    EQUAL([storage sortedCookiesUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"name"
                                                                                  ascending:YES] ]][0].name,
          @"n000");
    [storage removeCookiesSinceDate:NSDate.distantPast];
    EQUAL(storage.cookies, @[]);
}

- (void)testCredentialStorage {
    NSURLProtectionSpace * (^space)(NSString *, NSString *) = ^(NSString *protocol, NSString *method) {
        return [[NSURLProtectionSpace alloc] initWithHost:@"a.test" port:1 protocol:protocol realm:@"r"
                                     authenticationMethod:method];
    };
    NSURLCredential *cat = [NSURLCredential credentialWithUser:@"cat" password:@"fish"
                                                   persistence:NSURLCredentialPersistencePermanent];
    NSURLCredentialStorage *storage = [NSURLCredentialStorage new];
    [storage setDefaultCredential:cat forProtectionSpace:space(@"https", nil)];
    [storage setCredential:[NSURLCredential credentialWithUser:@"dog" password:@"bone"
                                                   persistence:NSURLCredentialPersistenceNone]
        forProtectionSpace:space(@"https", nil)];
    EQUAL([storage credentialsForProtectionSpace:space(@"https", NSURLAuthenticationMethodHTTPBasic)],
          @{@"cat" : cat});
    XCTAssertNil([storage defaultCredentialForProtectionSpace:space(@"http", nil)]);
    NSURLProtectionSpace *proxy =
        [[NSURLProtectionSpace alloc] initWithProxyHost:@"a.test" port:1 type:NSURLProtectionSpaceHTTPSProxy
                                                  realm:@"r"
                                   authenticationMethod:nil];
    XCTAssert(proxy.isProxy && ![proxy isEqual:space(@"https", nil)]);
    [storage removeCredential:cat forProtectionSpace:space(@"https", nil)];
    EQUAL(storage.allCredentials, @{});
    XCTAssertFalse([cat.description containsString:@"fish"]);
}

- (void)testCacheDropsWhatWasUsedLongestAgo {
    NSURLCache *cache = [[NSURLCache alloc] initWithMemoryCapacity:25 * KB diskCapacity:MB directoryURL:nil];
    void (^store)(NSString *, NSUInteger) = ^(NSString *url, NSUInteger size) {
        [cache storeCachedResponse:[[NSCachedURLResponse alloc] initWithResponse:[NSURLResponse new]
                                                                            data:pattern(size)]
                        forRequest:get(url_of(url))];
    };
    NSNumber * (^size)(NSString *) = ^(NSString *url) {
        return @([cache cachedResponseForRequest:get(url_of(url))].data.length / KB);
    };
    store(@"a:1", 10 * KB);
    store(@"a:2", 11 * KB);
    EQUAL(size(@"a:1#part"), @10);
    store(@"a:3", 12 * KB);
    store(@"a:4", 30 * KB);
    EQUAL((@[ size(@"a:1"), size(@"a:2"), size(@"a:3"), size(@"a:4") ]), (@[ @10, @0, @12, @0 ]));
    cache.memoryCapacity = 15 * KB;
    EQUAL((@[ size(@"a:1"), size(@"a:3") ]), (@[ @0, @12 ]));
    [cache removeAllCachedResponses];
    XCTAssertEqual(cache.currentMemoryUsage, 0);
}

- (void)testMessagesAreParsedFromPiecesAndWritten {
    const char *text = "PUT //a?b=é HTTP/1.0\nhost: a.test:81\r\nA: 1\nA: 2\n\r\nbody\n\n";
    CFHTTPMessageRef request = CFHTTPMessageCreateEmpty(NULL, true);
    for (const char *next = text; *next; next++) {
        XCTAssertEqual(CFHTTPMessageIsHeaderComplete(request), next >= strstr(text, "body"));
        XCTAssert(CFHTTPMessageAppendBytes(request, (const UInt8 *)next, 1));
    }
    NSArray *parts = @[
        @(CFHTTPMessageIsRequest(request)), CFBridgingRelease(CFHTTPMessageCopyRequestMethod(request)),
        CFBridgingRelease(CFHTTPMessageCopyRequestURL(request)),
        CFBridgingRelease(CFHTTPMessageCopyVersion(request)),
        CFBridgingRelease(CFHTTPMessageCopyHeaderFieldValue(request, CFSTR("a"))),
        CFBridgingRelease(CFHTTPMessageCopyBody(request))
    ];
    EQUAL(
        parts, (@[
            @YES, @"PUT", url_of(@"http://a.test:81//a?b=%C3%A9"), @"HTTP/1.0", @"1, 2", data_of(@"body\n\n")
        ]));
    CFRelease(request);

    request = CFHTTPMessageCreateRequest(NULL, CFSTR("GET"), (__bridge CFURLRef)url_of(@"http://a.test?b#c"),
                                         kCFHTTPVersion1_1);
    EQUAL(CFBridgingRelease(CFHTTPMessageCopySerializedMessage(request)),
          data_of(@"GET /?b HTTP/1.1\r\n\r\n"));
    CFRelease(request);

    CFHTTPMessageRef response = CFHTTPMessageCreateResponse(NULL, 404, NULL, kCFHTTPVersion1_1);
    CFHTTPMessageSetHeaderFieldValue(response, CFSTR("a"), CFSTR("old"));
    CFHTTPMessageSetHeaderFieldValue(response, CFSTR("A"), CFSTR("new"));
    CFHTTPMessageSetHeaderFieldValue(response, CFSTR("B"), CFSTR("1\r\nC: 2"));
    CFHTTPMessageSetBody(response, (__bridge CFDataRef)data_of(@"x"));
    CFHTTPMessageRef copy = CFHTTPMessageCreateCopy(NULL, response),
                     parsed = CFHTTPMessageCreateEmpty(NULL, false);
    NSData *written = CFBridgingRelease(CFHTTPMessageCopySerializedMessage(copy));
    EQUAL(written, data_of(@"HTTP/1.1 404 Not Found\r\nA: new\r\n\r\nx"));
    XCTAssert(CFHTTPMessageAppendBytes(parsed, written.bytes, (CFIndex)written.length));
    parts = @[
        @(CFHTTPMessageGetResponseStatusCode(parsed)),
        CFBridgingRelease(CFHTTPMessageCopyResponseStatusLine(parsed)),
        CFBridgingRelease(CFHTTPMessageCopyAllHeaderFields(parsed))
    ];
    EQUAL(parts, (@[ @404, @"HTTP/1.1 404 Not Found", @{@"A" : @"new"} ]));
    CFRelease(response);
    CFRelease(copy);
    CFRelease(parsed);

    for (NSData *bad in @[ data_of(@"not HTTP\n\n"), [NSMutableData dataWithLength:MB] ]) {
        parsed = CFHTTPMessageCreateEmpty(NULL, false);
        XCTAssertFalse(CFHTTPMessageAppendBytes(parsed, bad.bytes, (CFIndex)bad.length) ||
                       CFHTTPMessageIsHeaderComplete(parsed));
        CFRelease(parsed);
    }
}

- (void)testRequestsAndResponses {
    NSMutableURLRequest *request = request_with(@"PUT", url_of(@"a:b"), @"x");
    request.allHTTPHeaderFields = @{@"A" : @"b"};
    request.mainDocumentURL = url_of(@"a:c");
    request.HTTPShouldHandleCookies = request.allowsCellularAccess = request.allowsExpensiveNetworkAccess =
        request.allowsConstrainedNetworkAccess = NO;
    request.HTTPShouldUsePipelining = YES;
    request.networkServiceType = NSURLNetworkServiceTypeVideo;
    NSArray *keys =
        @[ @"HTTPShouldUsePipelining", @"networkServiceType", @"allowsCellularAccess", @"timeoutInterval" ];
    NSURLRequest *read = archived_and_read([request copy]);
    EQUAL(read, request);
    EQUAL([read dictionaryWithValuesForKeys:keys], [request dictionaryWithValuesForKeys:keys]);
    request.HTTPBodyStream = [NSInputStream inputStreamWithData:[NSData data]];
    XCTAssertNil(request.HTTPBody);

    NSDictionary *names = @{
        @"inline" : @"b c.txt",
        @"attachment; FILENAME=x.txt ; size=1" : @"x.txt",
        @"attachment; filename=\"x; \\\"y\\\".txt\"" : @"x; \"y\".txt",
        @"attachment; filename=x; filename*=UTF-8''%C3%A9%0A.txt" : @"é.txt",
        @"attachment; filename=\"../../.profile\"" : @"profile",
        @"attachment; filename=.." : @"b c.txt",
    };
    for (NSString *field in names)
        EQUAL([[NSHTTPURLResponse alloc] initWithURL:url_of(@"http://a.test/b%20c.txt") statusCode:200
                                         HTTPVersion:nil
                                        headerFields:@{@"Content-Disposition" : field}]
                  .suggestedFilename,
              names[field]);
    EQUAL([NSHTTPURLResponse localizedStringForStatusCode:404], @"not found");
    EQUAL([NSHTTPURLResponse localizedStringForStatusCode:499], @"client error");
}

@end
