// URLs, their components and escapes, and paths.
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

void fuzz(NSData *input, const char *text) {
    NSString *string = string_of(input);
    if (!string) return;
    NSArray *lines = [string componentsSeparatedByString:@"\n"];
    take_apart([NSURL URLWithString:string]);
    take_apart([NSURL URLWithString:lines.lastObject relativeToURL:[NSURL URLWithString:lines.firstObject]]);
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
