#pragma once
#include <Foundation/NSURLResponse.h>

@interface NSURLResponse ()
// CFNetwork sends this to a response that it has just made, when it has guessed the type from the body.
- (void)_setMIMEType:(NSString *)type;
@end
