// The two ends of a pair of streams over a socket. They never change the flags of a socket that the program
// made.
#include "events/stream/socket.h"
#include <Foundation/Foundation.h>
#include <sys/socket.h>

NSStreamPropertyKey const NSStreamSocketSecurityLevelKey = @"kCFStreamPropertySocketSecurityLevel";
NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNone = @"kCFStreamSocketSecurityLevelNone";
NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv2 = @"kCFStreamSocketSecurityLevelSSLv2";
NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv3 = @"kCFStreamSocketSecurityLevelSSLv3";
NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelTLSv1 = @"kCFStreamSocketSecurityLevelTLSv1";
NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNegotiatedSSL =
    @"kCFStreamSocketSecurityLevelNegotiatedSSL";

// Returns the name of what the property asks for, if the bytes must not be sent without that.
static NSString *missing_protection(NSString *key, id property) {
    if (!property) return nil;
    if ([key isEqualToString:NSStreamSocketSecurityLevelKey])
        return [property isEqual:NSStreamSocketSecurityLevelNone] ? nil : @"TLS";
    if ([key hasPrefix:@"kCFStreamPropertySSL"]) return @"TLS";
    return [key hasPrefix:@"kCFStreamProperty"] && [key hasSuffix:@"Proxy"] ? @"proxies" : nil;
}

static bool is_key(NSString *key, CFStringRef name) {
    return [key isEqualToString:(__bridge NSString *)name];
}

@interface __NSSocketStreamEnd : __NSDescriptorStreamEnd
@property __NSStreamConnection *heldConnection;  // This is nil after closing.
- (__NSStreamConnection *)connection NS_RETURNS_RETAINED;
@property(weak) __NSStreamEnd *peer;
@end

@implementation __NSSocketStreamEnd

FND_RETAINING_GETTER(__NSStreamConnection, connection, heldConnection)

// This may run twice, and on two threads.
- (void)finishOpening {
    __NSStreamConnection *connection = self.connection;
    if (connection.error) {
        [self failWithError:connection.error];
    } else if (connection) {
        self.heldDescriptor = connection.descriptor;
        if (!self.connection) self.heldDescriptor = nil;  // Another thread has just closed the stream.
        [self didOpen];
    }
}

- (void)beginOpening {
    dispatch_group_t pending = [self.connection start];
    if (!pending) return;
    if (!dispatch_group_wait(pending, DISPATCH_TIME_NOW)) {
        [self finishOpening];
        return;
    }
    __weak __NSSocketStreamEnd *end = self;
    dispatch_group_notify(pending, fnd_stream_private_queue(), ^{
        [end finishOpening];
    });
}

- (void)awaitOpening {
    dispatch_group_t pending = [self.connection start];
    if (pending) dispatch_group_wait(pending, DISPATCH_TIME_FOREVER);
    [self finishOpening];
}

- (void)finishClosing {
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamConnection *connection = self.connection;
    self.heldConnection = nil;
    // This ends a read for which another thread is waiting. With TCP, the other side sees nothing.
    if (self.isInput && connection.host && connection.closesSocket && connection.descriptor)
        shutdown(connection.descriptor.number, SHUT_RD);
    [super finishClosing];
}

- (ssize_t)moveBytes:(uint8_t *)bytes length:(size_t)length through:(int)descriptor {
    return self.isInput ? recv(descriptor, bytes, length, MSG_DONTWAIT)
                        : send(descriptor, bytes, length, MSG_DONTWAIT | MSG_NOSIGNAL);
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    __NSStreamConnection *connection = self.connection;
    if (is_key(key, kCFStreamPropertySocketRemoteHostName)) return connection.host;
    if (is_key(key, kCFStreamPropertySocketRemotePortNumber)) return connection.port;
    if (is_key(key, kCFStreamPropertyShouldCloseNativeSocket)) return connection.closesSocket ? @YES : @NO;
    if (!is_key(key, kCFStreamPropertySocketNativeHandle) || !connection.descriptor) return nil;
    CFSocketNativeHandle number = connection.descriptor.number;
    return [NSData dataWithBytes:&number length:sizeof number];
}

// Programs seldom look at the result. So when one asks for what is missing, both streams fail too.
- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key {
    NSString *missing = missing_protection(key, property);
    if (missing) {
        NSString *reason = [NSString stringWithFormat:@"Isa's socket streams do not support %@.", missing];
        NSError *error = [NSError errorWithDomain:NSPOSIXErrorDomain code:EPROTONOSUPPORT
                                         userInfo:@{NSLocalizedDescriptionKey : reason}];
        [self failWithError:error];
        [self.peer failWithError:error];
        return NO;
    }
    if ([key isEqualToString:NSStreamSocketSecurityLevelKey]) return YES;
    if (!is_key(key, kCFStreamPropertyShouldCloseNativeSocket) || ![property isKindOfClass:NSNumber.class])
        return NO;
    self.connection.closesSocket = [property boolValue];
    return YES;
}

@end

void fnd_socket_streams_create(__NSStreamConnection *connection, NSInputStream *__strong *input,
                               NSOutputStream *__strong *output) {
    __NSSocketStreamEnd *reader = [__NSSocketStreamEnd new], *writer = [__NSSocketStreamEnd new];
    reader.heldConnection = writer.heldConnection = connection;
    reader.peer = writer;
    writer.peer = reader;
    *input = fnd_input_stream_create(reader);
    *output = fnd_output_stream_create(writer);
}

@implementation NSStream (NSSocketStreamCreationExtensions)

+ (void)getStreamsToHostWithName:(NSString *)host
                            port:(NSInteger)port
                     inputStream:(NSInputStream **)input
                    outputStream:(NSOutputStream **)output {
    NSInputStream *inputStream;
    NSOutputStream *outputStream;
    fnd_socket_streams_create([[__NSStreamConnection alloc] initWithHost:host port:port], &inputStream,
                              &outputStream);
    if (input) *input = inputStream;
    if (output) *output = outputStream;
}

@end
