#include "load/redirect.h"
#include "base/errors.h"
#include "base/syntax.h"

// Programs put keys and tokens in fields with names of their own. So only the fields that are known to
// describe the client, the body or the wanted response are kept.
static bool is_harmless(NSString *field) {
    NSString *name = field.lowercaseString;
    return [name hasPrefix:@"content-"] || [name hasPrefix:@"if-"] || [@[
               @"accept", @"accept-charset", @"accept-encoding", @"accept-language", @"cache-control",
               @"pragma", @"range", @"user-agent"
           ] containsObject:name];
}

void net_redirect_remove_credentials(NSMutableURLRequest *request, NSURL *old) {
    if (net_is_same_origin(old, request.URL)) return;
    for (NSString *name in request.allHTTPHeaderFields.allKeys)
        if (!is_harmless(name)) [request setValue:nil forHTTPHeaderField:name];
}

// A program's protocol may also redirect within its own scheme.
NSError *net_redirect_refusal(NSURL *old, NSURL *url) {
    if (url.isFileURL)
        return net_error(NSURLErrorNoPermissionsToReadFile, url, @"A redirect to a file is refused.");
    if (net_is_http(url) || net_has_scheme(url, old.scheme)) return nil;
    return net_error(NSURLErrorUnsupportedURL, url, @"A redirect must go to http or https.");
}
