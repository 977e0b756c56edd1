// What +[NSURLProtocol setProperty:forKey:inRequest:] stores in a request. Copies of the request keep it.
#pragma once
#include <Foundation/NSURLRequest.h>

@interface NSURLRequest ()
- (id)_protocolPropertyForKey:(NSString *)key;
@end

@interface NSMutableURLRequest ()
// A nil value removes the property.
- (void)_setProtocolProperty:(id)value forKey:(NSString *)key;
@end
