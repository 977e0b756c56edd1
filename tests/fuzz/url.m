// URLs, their components and escapes, paths, and the header fields of HTTP.
// flags: -fobjc-arc
#include "support/target.h"

static void take_apart(NSURL *url) {
    if (!url) return;
    for (NSString *part in @[
             @"scheme", @"user", @"password", @"host", @"port", @"path", @"query", @"fragment",
             @"resourceSpecifier", @"pathComponents", @"pathExtension", @"standardizedURL",
             @"URLByDeletingLastPathComponent", @"URLByDeletingPathExtension", @"absoluteString"
         ])
        [url valueForKey:part];
    [url URLByAppendingPathComponent:@"a b"];
    CHECK([NSURL URLWithString:url.relativeString]);
}

static void read_as_field(NSString *value, NSURL *url) {
    NSDictionary *fields =
        @{@"Set-Cookie" : value, @"Content-Disposition" : value, @"Content-Type" : value, @"Vary" : value};
    for (NSHTTPCookie *cookie in [NSHTTPCookie cookiesWithResponseHeaderFields:fields forURL:url]) {
        CHECK([[NSHTTPCookie cookieWithProperties:cookie.properties] isEqual:cookie]);
        NSString *sent = [NSHTTPCookie requestHeaderFieldsWithCookies:@[ cookie ]][@"Cookie"];
        CHECK(![sent rangeOfString:@"[;\r\n]" options:NSRegularExpressionSearch].length);
    }
    NSURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:url statusCode:200 HTTPVersion:nil
                                                        headerFields:fields];
    CHECK(![response.suggestedFilename rangeOfString:@"^[.]|/" options:NSRegularExpressionSearch].length);
    [[NSURLCache new] storeCachedResponse:[[NSCachedURLResponse alloc] initWithResponse:response
                                                                                   data:[NSData data]]
                               forRequest:[NSURLRequest requestWithURL:url]];
}

// What is parsed can be written, and then parsed again.
static void read_as_message(NSData *input, bool is_request) {
    for (int round = 0; round < 2 && input; round++) {
        CFHTTPMessageRef message = CFHTTPMessageCreateEmpty(NULL, is_request);
        CFHTTPMessageAppendBytes(message, input.bytes, (CFIndex)input.length);
        CHECK(!round || CFHTTPMessageIsHeaderComplete(message));
        input = CFBridgingRelease(CFHTTPMessageCopySerializedMessage(message));
        CFRelease(message);
    }
}

void fuzz(NSData *input, const char *text) {
    read_as_message(input, true);
    read_as_message(input, false);
    NSString *string = string_of(input);
    if (!string) return;
    NSArray *lines = [string componentsSeparatedByString:@"\n"];
    take_apart([NSURL URLWithString:string]);
    take_apart([NSURL URLWithString:lines.lastObject relativeToURL:[NSURL URLWithString:lines.firstObject]]);
    read_as_field(string, [NSURL URLWithString:@"https://www.a.test/b/c"]);
    read_as_field(lines.lastObject, [NSURL URLWithString:lines.firstObject]);
    NSURLComponents *components = [NSURLComponents componentsWithString:string];
    components.queryItems = components.queryItems;
    take_apart(components.URL);
    [string stringByRemovingPercentEncoding];
    NSString *escaped = [string
        stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLQueryAllowedCharacterSet];
    CHECK([escaped.stringByRemovingPercentEncoding isEqual:string]);
    CHECK(string.pathComponents && string.pathExtension && string.stringByDeletingLastPathComponent &&
          string.stringByDeletingPathExtension);
}
