// Reads a request's body stream for the loading queue. The stream is used only on the protocol thread,
// because it may need a run loop and may be a program's subclass.
#pragma once
#include <Foundation/Foundation.h>

@interface __NSURLBodyReader : NSObject
- (instancetype)initWithStream:(NSInputStream *)stream;
// Calls the block on the loading queue with the next chunk, which is empty at the end and nil on failure. Ask
// for one chunk at a time.
- (void)read:(void (^)(NSData *chunk, NSError *error))completion;
- (void)close;
@end
