// Collects a body that a program gets in one piece. The limit keeps a server from filling the memory, as a
// small compressed reply could. A delegate and a download take the body in chunks, and have no limit.
#pragma once
#include "base/errors.h"

enum { NET_MAX_BODY_IN_MEMORY = 1 << 30 };

// Returns nil if a body of this length fits.
static inline NSError *net_check_length_in_memory(long long length, NSURL *url) {
    if (length <= NET_MAX_BODY_IN_MEMORY) return nil;
    return net_error(NSURLErrorDataLengthExceedsMaximum, url,
                     @"The body is larger than 1 GiB. Use a download task or a delegate.");
}

// Returns nil if the body that the response announces fits.
static inline NSError *net_check_response_in_memory(NSURLResponse *response, NSURLRequest *request) {
    bool has_body = ![request.HTTPMethod.uppercaseString isEqual:@"HEAD"];
    return net_check_length_in_memory(has_body ? response.expectedContentLength : 0, request.URL);
}
