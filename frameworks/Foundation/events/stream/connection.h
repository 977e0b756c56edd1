// The socket that a pair of streams shares. Looking up the host and connecting happen in the background, and
// the socket closes when the last stream lets go of the connection.
#pragma once
#include "events/stream/descriptor.h"
#include <Foundation/NSValue.h>

@interface __NSStreamConnection : NSObject
- (instancetype)initWithSocket:(int)number;
- (instancetype)initWithHost:(NSString *)host port:(NSInteger)port;
// These two are nil if the program made the socket.
@property(readonly) NSString *host;
@property(readonly) NSNumber *port;

// Starts to connect, unless that has been done. Returns a group that is empty once there is an outcome.
- (dispatch_group_t)start;
// The outcome is one of these.
- (__NSStreamDescriptor *)descriptor NS_RETURNS_RETAINED;
@property(readonly) NSError *error;

@property(nonatomic) bool closesSocket;
@end

// The key, in the user info of a failed look-up, for the result of getaddrinfo.
#define FND_STREAM_LOOKUP_FAILURE_KEY @"kCFGetAddrInfoFailureKey"
