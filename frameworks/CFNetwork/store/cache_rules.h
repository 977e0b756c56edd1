// The rules of RFC 9111 for a private cache. Where they leave a choice, these ask the server: a response is
// fresh only if it says for how long.
#pragma once
#include <Foundation/Foundation.h>

@interface NSCachedURLResponse ()
@property(readonly) NSDate *_creationDate;
@end

// Whether the request's response may come from a cache, and go into one. That is so for a plain GET, with no
// credentials, range or condition of its own.
bool net_cache_applies_to(NSURLRequest *request);
bool net_cache_may_store(NSHTTPURLResponse *response);
bool net_cache_is_fresh(NSCachedURLResponse *cached, NSURLRequest *request);
// The fields that ask the server whether the response has changed. There may be none.
NSDictionary<NSString *, NSString *> *net_cache_conditions(NSCachedURLResponse *cached);
// The cached response with the fields of a 304 response.
NSCachedURLResponse *net_cache_refresh(NSCachedURLResponse *cached, NSHTTPURLResponse *update);
