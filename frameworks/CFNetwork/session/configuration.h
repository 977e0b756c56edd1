#pragma once
#include <Foundation/Foundation.h>

@interface NSURLSessionConfiguration ()
// The configuration of the shared session and of connections, as it is now: the shared storages, the shared
// cache and the registered protocols.
+ (NSURLSessionConfiguration *)_sharedConfiguration;
// Returns the request with the additional headers, and with the settings that it has left at their defaults.
- (NSURLRequest *)_applyToRequest:(NSURLRequest *)request;
@end
