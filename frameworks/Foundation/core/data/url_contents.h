// Reads a URL that is not a file's. CFNetwork does the work, and is loaded when its class is first looked up.
#pragma once
#include <Foundation/NSData.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURL.h>

@protocol FNDURLLoading
// Waits for the whole body. `encoding` gets its text encoding, if the response names one. The error
// is in NSCocoaErrorDomain. Both may be NULL.
+ (NSData *)_contentsOfURL:(NSURL *)url encoding:(NSStringEncoding *)encoding error:(NSError **)error;
@end

// Returns Nil for a file URL, for nil, and in a static program, which cannot load CFNetwork.
Class<FNDURLLoading> fnd_loader_of_url(NSURL *url);
