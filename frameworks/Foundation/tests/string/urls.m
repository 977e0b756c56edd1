// Paths, URLs and percent escapes. Nothing here opens a URL.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

static NSURL *url_of(NSString *string) { return [NSURL URLWithString:string]; }

#define ASSERT_URL(url, expected) ASSERT_TEXT((url).absoluteString, expected)

@interface URLTests : XCTestCase
@end

@implementation URLTests

- (void)testPathParts {
    // The path; its components, last component and extension; and the path without each of those two.
    static const char *const cases[][6] = {
        {"/tmp/a.tar.gz", "/|tmp|a.tar.gz", "a.tar.gz", "gz", "/tmp", "/tmp/a.tar"},
        {"//tmp//a.b/", "/|tmp|a.b|/", "a.b", "b", "/tmp", "/tmp/a"},
        {"/tmp", "/|tmp", "tmp", "", "/", "/tmp"},
        {"a.b/.c", "a.b|.c", ".c", "", "a.b", "a.b/.c"},
        {"文 件..txt", "文 件..txt", "文 件..txt", "txt", "", "文 件."},
        {"..", "..", "..", "", "", ".."},
        {"/", "/", "/", "", "/", "/"},
        {"", "", "", "", "", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        NSString *path = @(cases[i][0]);
        ASSERT_ITEMS(path.pathComponents, cases[i][1]);
        ASSERT_TEXT(path.lastPathComponent, cases[i][2]);
        ASSERT_TEXT(path.pathExtension, cases[i][3]);
        ASSERT_TEXT(path.stringByDeletingLastPathComponent, cases[i][4]);
        ASSERT_TEXT(path.stringByDeletingPathExtension, cases[i][5]);
    }
}

- (void)testMakingPaths {
    ASSERT_TEXT([@"/tmp/" stringByAppendingPathComponent:@"/a/"], "/tmp/a");
    ASSERT_TEXT([@"" stringByAppendingPathComponent:@"a"], "a");
    ASSERT_TEXT([@"/" stringByAppendingPathComponent:@"a"], "/a");
    ASSERT_ITEMS(([@"a/" stringsByAppendingPaths:@[ @"b", @"/c/" ]]), "a/b|a/c");
    XCTAssert(@"/a".isAbsolutePath && @"~".isAbsolutePath && !@"a/".isAbsolutePath);
    ASSERT_TEXT([@"/tmp/" stringByAppendingPathExtension:@"txt"], "/tmp.txt");
    XCTAssertNil([@"/" stringByAppendingPathExtension:@"txt"]);
    ASSERT_TEXT(([NSString pathWithComponents:@[ @"/", @"a", @"", @"b", @"/" ]]), "/a/b");
    ASSERT_TEXT(@"/no/./such//../place/../../..".stringByStandardizingPath, "/");
    ASSERT_TEXT(@"./a/../b/".stringByStandardizingPath, "a/../b");
    XCTAssertEqualObjects(@"~/a".stringByExpandingTildeInPath,
                          [NSHomeDirectory() stringByAppendingPathComponent:@"a"]);
    ASSERT_TEXT(@"~".stringByExpandingTildeInPath.stringByAbbreviatingWithTildeInPath,
                NSHomeDirectory().length > 1 ? "~" : "/");
    ASSERT_ITEMS(([@[ @"a.m", @"b.h", @"m" ] pathsMatchingExtensions:@[ @"m" ]]), "a.m");
    ASSERT_RAISES(NSInvalidArgumentException, "conversion failed", (void)@"a\0b".fileSystemRepresentation);
}

- (void)testParts {
    NSURL *url = url_of(@"https://t%20m:p%40@example.com:8080/a%20b/c.txt/?q=%26#top");
    NSArray *parts =
        @[ url.scheme, url.user, url.password, url.host, url.port, url.path, url.query, url.fragment ];
    ASSERT_ITEMS(parts, "https|t m|p%40|example.com|8080|/a b/c.txt|q=%26|top");
    ASSERT_ITEMS(url.pathComponents, "/|a b|c.txt");
    XCTAssert(url.hasDirectoryPath && !url.isFileURL);
    ASSERT_TEXT(url_of(@"a://[2001:db8::1]:1").host, "2001:db8::1");
    XCTAssertNil(url_of(@"a://[2001:db8::1]").port);
    ASSERT_TEXT(url_of(@"http://example.com").path, "");
    ASSERT_TEXT(url_of(@"mailto:tom@example.com").resourceSpecifier, "tom@example.com");
    XCTAssertNil(url_of(@"mailto:tom@example.com").path);
    XCTAssertNil(url_of(@"file:///a").host);
    ASSERT_URL(url_of(@"a://b/?c[]=1"), "a://b/?c%5B%5D=1");
    for (NSString *bad in @[ @"a b", @"é", @"%", @"%2g", @"a\n", @"a\0" ])
        XCTAssertNil(url_of(bad), @"%@", bad);
    XCTAssertNil(url_of(nil));
    XCTAssertEqual(([NSSet setWithObjects:url_of(@"a:b"), url_of(@"a:b"), url_of(@"a:c"), nil].count), 2);
}

// The examples of RFC 3986, section 5.4.
- (void)testResolving {
    NSString *cases =
        @"g:h g:h,g /b/c/g,./g /b/c/g,g/ /b/c/g/,/g /g,//g http://g,?y /b/c/d;p?y,g?y /b/c/g?y,"
         "#s /b/c/d;p?q#s,;x /b/c/;x, /b/c/d;p?q,. /b/c/,.. /b/,../g /b/g,../.. /,../../../g /g,"
         "/./g /g,/../g /g,g. /b/c/g.,..g /b/c/..g,./g/. /b/c/g/,g/../h /b/c/h,g?y/../x /b/c/g?y/../x";
    NSURL *base = url_of(@"http://a/b/c/d;p?q");
    for (NSString *line in [cases componentsSeparatedByString:@","]) {
        NSArray<NSString *> *pair = [line componentsSeparatedByString:@" "];
        XCTAssertEqualObjects([NSURL URLWithString:pair[0] relativeToURL:base].absoluteString,
                              [pair[1] hasPrefix:@"/"] ? [@"http://a" stringByAppendingString:pair[1]]
                                                       : pair[1]);
    }
    NSURL *relative = [NSURL URLWithString:@"g" relativeToURL:base];
    ASSERT_TEXT(relative.description, "g -- http://a/b/c/d;p?q");
    XCTAssert([relative.host isEqual:@"a"] && [relative.relativePath isEqual:@"g"]);
    XCTAssertNotEqualObjects(relative, relative.absoluteURL);
}

- (void)testChangingThePath {
    ASSERT_URL([url_of(@"a://b?q") URLByAppendingPathComponent:@"c d?"], "a://b/c%20d%3F?q");
    ASSERT_URL([url_of(@"a://b/c/") URLByAppendingPathComponent:@"/d" isDirectory:YES], "a://b/c/d/");
    ASSERT_URL([url_of(@"a://b/c/") URLByAppendingPathExtension:@"d"], "a://b/c.d/");
    ASSERT_URL(url_of(@"a://b/c/d.e#f").URLByDeletingLastPathComponent, "a://b/c/#f");
    ASSERT_URL(url_of(@"a://b/c/d.e#f").URLByDeletingPathExtension, "a://b/c/d#f");
    ASSERT_URL(url_of(@"a://b/c/./d/../e").standardizedURL, "a://b/c/e");
}

- (void)testAPathIsSplitBeforeItIsUnescaped {
    NSURL *url = url_of(@"a://b/%2F/c.d%2Fe/");
    ASSERT_ITEMS(url.pathComponents, "/|/|c.d/e");
    ASSERT_TEXT(url.lastPathComponent, "c.d/e");
    ASSERT_TEXT(url_of(@"a://b/c%2F.d").pathExtension, "d");
    ASSERT_URL(url.URLByDeletingLastPathComponent, "a://b/%2F/");
    ASSERT_URL(url_of(@"a://b/c%2Ed").URLByDeletingPathExtension, "a://b/c");
    ASSERT_URL(url_of(@"a://b/Mr.%20Cat").URLByDeletingPathExtension, "a://b/Mr.%20Cat");
    ASSERT_STRING(url_of(@"file:///safe/..%2Fetc").fileSystemRepresentation, "/safe/..%2Fetc");
    XCTAssertNil(url_of(@"a://b/%FF").pathComponents);
    XCTAssertNil(url_of(@"mailto:a/b").lastPathComponent);
}

- (void)testChangingTheLastNameKeepsTheRest {
    NSURL *url = url_of(@"a://b/http://c//d.e");
    ASSERT_URL(url.URLByDeletingLastPathComponent, "a://b/http://c//");
    ASSERT_URL(url.URLByDeletingPathExtension, "a://b/http://c//d");
    ASSERT_URL([url URLByAppendingPathExtension:@"f"], "a://b/http://c//d.e.f");
    ASSERT_URL(url_of(@"a://b/").URLByDeletingLastPathComponent, "a://b/../");
    ASSERT_URL(url_of(@"a").URLByDeletingLastPathComponent, "./");
}

- (void)testOnePartNeverBecomesAnother {
    NSURLComponents *parts = [NSURLComponents new];
    parts.path = @"a:b:c/d:e";
    ASSERT_TEXT(parts.string, "a%3Ab%3Ac/d:e");
    XCTAssertEqualObjects(parts.URL.path, parts.path);
    parts.path = nil;
    parts.host = @"a:1";
    XCTAssert([parts.URL.host isEqual:@"a:1"] && !parts.URL.port);
    parts.host = @"[::1]";
    ASSERT_TEXT(parts.string, "//[::1]");
    XCTAssertNil(url_of(@"a:/.//b").standardizedURL.host);
    ASSERT_URL([[NSURL URLWithString:@"" relativeToURL:url_of(@"a://b/")] URLByAppendingPathComponent:@"c:d"],
               "a://b/c%3Ad");
    ASSERT_TEXT(url_of(@"urn:isbn:1").resourceSpecifier, "isbn:1");
    ASSERT_TEXT(url_of(@"a://b/c?d").resourceSpecifier, "//b/c?d");
    ASSERT_TEXT(url_of(@"file:///a").resourceSpecifier, "/a");
}

- (void)testComponentsAndItemsAreValues {
    NSURL *base = [[NSURL alloc] initWithScheme:@"a" host:@"b" path:@"/c d/"];
    NSURL *url = [NSURL URLWithString:@"e?f=%26" relativeToURL:base];
    NSURLComponents *whole = [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:YES];
    NSURLComponents *part = [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:NO];
    ASSERT_TEXT(whole.string, "a://b/c%20d/e?f=%26");
    XCTAssertEqualObjects([part URLRelativeToURL:base], url);
    XCTAssertEqual(([NSSet setWithObjects:whole, part, [whole copy], nil].count), 2);
    NSURLQueryItem *item = [NSURLQueryItem queryItemWithName:@"f" value:@"%26"];
    XCTAssertEqualObjects([NSSet setWithArray:whole.percentEncodedQueryItems],
                          [NSSet setWithObject:[item copy]]);
    part.percentEncodedQueryItems = @[ item, item ];
    ASSERT_TEXT(part.query, "f=&&f=&");
    XCTAssert([item.description hasSuffix:@"{name = f, value = %26}"]);
    XCTAssert([whole.description containsString:@"{scheme = a, user = (null)"]);
}

- (void)testFileURLs {
    NSURL *url = [NSURL fileURLWithPath:@"/no such/文#%;.txt"];
    ASSERT_URL(url, "file:///no%20such/%E6%96%87%23%25%3B.txt");
    ASSERT_STRING(url.fileSystemRepresentation, "/no such/文#%;.txt");
    ASSERT_URL([NSURL fileURLWithPath:@"/no" isDirectory:YES], "file:///no/");
    ASSERT_URL([NSURL fileURLWithPath:@"/no/such/../x"].URLByStandardizingPath, "file:///no/x");
    XCTAssertEqualObjects(
        [NSURL fileURLWithPath:@"a:b"].path,
        [NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:@"a:b"]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil string parameter", [NSURL fileURLWithPath:unchecked(nil)]);
}

- (void)testComponents {
    NSURLComponents *parts = [NSURLComponents componentsWithString:@"a://b/c%20d?e=%26&f&g=="];
    ASSERT_TEXT(parts.path, "/c d");
    XCTAssertEqualObjects([parts.queryItems valueForKey:@"value"], (@[ @"&", NSNull.null, @"=" ]));
    NSURLComponents *copy = [parts copy];
    parts.queryItems = @[
        [NSURLQueryItem queryItemWithName:@"a b" value:@"é&=+"], [NSURLQueryItem queryItemWithName:@"c"
                                                                                             value:nil]
    ];
    parts.user = @"t@m";
    parts.port = @81;
    parts.fragment = @"#";
    ASSERT_URL(parts.URL, "a://t%40m@b:81/c%20d?a%20b=%C3%A9%26%3D+&c#%23");
    ASSERT_TEXT(copy.string, "a://b/c%20d?e=%26&f&g==");
    parts.path = @"runs-on";
    XCTAssertNil(parts.URL);
    XCTAssertNil([NSURLComponents componentsWithString:@"a://b:port"]);
    ASSERT_RAISES(NSInvalidArgumentException, "invalid characters", parts.percentEncodedQuery = @"a b");
    ASSERT_RAISES(NSInvalidArgumentException, "invalid characters", parts.scheme = @"1:");
}

// Whatever is accepted comes apart and goes back together, and can be resolved.
- (void)testRandomStrings {
    static NSString *const tokens[] = {@"a", @":",  @"/", @"//", @"?", @"#",  @"@",
                                       @".", @"..", @"[", @"]",  @"1", @"%41"};
    for (int i = 0; i < 3000; i++) @autoreleasepool {
            NSMutableString *string = [NSMutableString string];
            for (size_t count = random_below(9); count > 0; count--)
                [string appendString:RANDOM_ITEM(tokens)];
            NSURL *url = url_of(string);
            XCTAssertEqualObjects(url.absoluteString.stringByRemovingPercentEncoding,
                                  string.stringByRemovingPercentEncoding);
            NSURLComponents *parts = [NSURLComponents componentsWithString:string];
            if (parts) XCTAssertEqualObjects(parts.URL, url);
            XCTAssertNotNil([NSURL URLWithString:string relativeToURL:url_of(@"b://c/d")].absoluteURL.scheme,
                            @"%@", string);
        }
}

- (void)testPercentEscapes {
    ASSERT_TEXT(
        [@"a é/?#"
            stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLQueryAllowedCharacterSet],
        "a%20%C3%A9/?%23");
    ASSERT_TEXT([@"é" stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.letterCharacterSet],
                "%C3%A9");
    ASSERT_TEXT(@"%ef%bb%bf你%41+".stringByRemovingPercentEncoding, "\ufeff你A+");
    for (NSString *bad in @[ @"%", @"%4", @"%zz", @"%C3", @"%FF" ])
        XCTAssertNil(bad.stringByRemovingPercentEncoding);
    ASSERT_TEXT([@"é&" stringByAddingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding], "%E9&");
    ASSERT_TEXT([@"%83A" stringByReplacingPercentEscapesUsingEncoding:NSShiftJISStringEncoding], "ア");
}

- (void)testRequestsAreValues {
    NSURL *url = [NSURL URLWithString:@"https://example.com/"];
    NSURLRequest *plain = [NSURLRequest requestWithURL:url];
    XCTAssert(plain.timeoutInterval == 60 && !plain.allHTTPHeaderFields && [plain.HTTPMethod isEqual:@"GET"]);
    NSMutableURLRequest *request = [plain mutableCopy];
    XCTAssertEqualObjects(request, plain);
    request.HTTPMethod = @"POST";
    request.HTTPBody = [NSData dataWithBytes:"a" length:1];
    request.timeoutInterval = 5;
    [request setValue:@"a" forHTTPHeaderField:@"Accept"];
    request.allHTTPHeaderFields = @{@"Range" : @"1"};
    [request addValue:@"b" forHTTPHeaderField:@"ACCEPT"];
    NSURLRequest *copy = [request copy];
    [request setValue:nil forHTTPHeaderField:@"range"];
    XCTAssertEqualObjects(request.allHTTPHeaderFields, @{@"Accept" : @"a,b"});
    XCTAssertEqualObjects((@[ copy.URL, copy.HTTPMethod, @(copy.HTTPBody.length), @(copy.timeoutInterval) ]),
                          (@[ url, @"POST", @1, @5 ]));
    XCTAssertEqualObjects([copy valueForHTTPHeaderField:@"range"], @"1");
    XCTAssertNotEqualObjects(copy, request);
}

- (void)testResponsesAreValues {
    NSURL *url = [NSURL URLWithString:@"https://example.com/"];
    NSDictionary *fields =
        @{@"content-type" : @"Text/HTML; level=1; Charset=\"UTF-8\"", @"Content-Length" : @"12"};
    NSHTTPURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:url statusCode:404 HTTPVersion:nil
                                                            headerFields:fields];
    XCTAssert(response.statusCode == 404 && response.expectedContentLength == 12);
    XCTAssertEqualObjects(
        (@[ response.URL, response.MIMEType, response.textEncodingName, response.allHeaderFields ]),
        (@[ url, @"text/html", @"utf-8", fields ]));
    XCTAssertEqualObjects([response valueForHTTPHeaderField:@"CONTENT-length"], @"12");
    XCTAssertEqualObjects(response.allHeaderFields[@"content-length"], @"12");
    response = [[NSHTTPURLResponse alloc] initWithURL:url statusCode:204 HTTPVersion:nil
                                         headerFields:@{@"Content-Length" : @"many"}];
    XCTAssert(!response.MIMEType && response.expectedContentLength == NSURLResponseUnknownLength);
}

@end
