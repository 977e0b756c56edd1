#include "load/redirect.h"
#include "base/errors.h"
#include "base/syntax.h"

// Programs put keys and tokens among a session's additional headers, under names of their own. So only those
// that are known to describe the client are kept.
void net_redirect_remove_credentials(NSMutableURLRequest *request, NSURL *old,
                                     NSURLSessionConfiguration *configuration) {
    if (net_is_same_origin(old, request.URL)) return;
    for (NSString *name in @[ @"Authorization", @"Proxy-Authorization", @"Cookie", @"Host" ])
        [request setValue:nil forHTTPHeaderField:name];
    NSArray *harmless =
        @[ @"accept", @"accept-encoding", @"accept-language", @"content-type", @"user-agent" ];
    for (NSString *name in configuration.HTTPAdditionalHeaders)
        if (![harmless containsObject:name.lowercaseString]) [request setValue:nil forHTTPHeaderField:name];
}

// A program's protocol may also redirect within its own scheme.
NSError *net_redirect_refusal(NSURL *old, NSURL *url) {
    if (url.isFileURL)
        return net_error(NSURLErrorNoPermissionsToReadFile, url, @"A redirect to a file is refused.");
    if (net_is_http(url) || net_has_scheme(url, old.scheme)) return nil;
    return net_error(NSURLErrorUnsupportedURL, url, @"A redirect must go to http or https.");
}
