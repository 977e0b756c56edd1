// The steps of connecting run one after another, so they need no lock. None of them keeps the connection
// alive while it waits, so closing both streams abandons the attempt.
#include "events/stream/connection.h"
#include <Foundation/Foundation.h>
#include <netdb.h>
#include <poll.h>
#include <stdatomic.h>
#include <sys/socket.h>

// The domain is kCFErrorDomainCFNetwork, and the code is kCFHostErrorUnknown.
static NSError *lookup_error(int status) {
    return [NSError errorWithDomain:@"kCFErrorDomainCFNetwork" code:2 userInfo:@{
        FND_STREAM_LOOKUP_FAILURE_KEY : @(status),
        NSDebugDescriptionErrorKey : @(gai_strerror(status))
    }];
}

static NSError *posix_error(int number) {
    return [NSError errorWithDomain:NSPOSIXErrorDomain code:number userInfo:nil];
}

// Returns the host's addresses in the order in which to try them, or nil.
static NSArray<NSData *> *look_up(NSString *host, NSNumber *port, NSError **error) {
    const char *name = host.UTF8String;
    struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM}, *list;
    // A name that contains a NUL would be read as the shorter name of another host.
    bool is_name = name && *name && strlen(name) == [host lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
    int status = is_name ? getaddrinfo(name, port.stringValue.UTF8String, &hints, &list) : EAI_NONAME;
    if (status) {
        *error = lookup_error(status);
        return nil;
    }
    NSMutableArray<NSData *> *addresses = [NSMutableArray new];
    for (const struct addrinfo *each = list; each; each = each->ai_next)
        [addresses addObject:[NSData dataWithBytes:each->ai_addr length:each->ai_addrlen]];
    freeaddrinfo(list);
    return addresses;
}

@interface __NSStreamConnection ()
@property __NSStreamDescriptor *heldDescriptor;
@property NSError *error;
@end

@implementation __NSStreamConnection {
    dispatch_group_t _pending;
    atomic_bool _hasStarted, _closesSocket;
    bool _hasOutcome;
    NSEnumerator<NSData *> *_addresses;
    dispatch_source_t _watch;
}

FND_RETAINING_GETTER(__NSStreamDescriptor, descriptor, heldDescriptor)

- (instancetype)initWithSocket:(int)number {
    if (!(self = [super init])) return nil;
    _pending = dispatch_group_create();
    _hasStarted = _hasOutcome = true;
    if (fcntl(number, F_GETFD) < 0) {
        _error = posix_error(errno);
    } else {
        _heldDescriptor = [[__NSStreamDescriptor alloc] initWithNumber:number];
        _heldDescriptor.closesOnDealloc = false;
    }
    return self;
}

- (instancetype)initWithHost:(NSString *)host port:(NSInteger)port {
    if (!(self = [super init])) return nil;
    _host = [host copy] ?: @"";
    _port = @(port);
    _closesSocket = true;
    _pending = dispatch_group_create();
    dispatch_group_enter(_pending);
    return self;
}

- (void)dealloc {
    _heldDescriptor.closesOnDealloc = _closesSocket;
    if (_watch) dispatch_source_cancel(_watch);
    if (!_hasOutcome) dispatch_group_leave(_pending);
}

- (bool)closesSocket {
    return _closesSocket;
}

- (void)setClosesSocket:(bool)closes {
    _closesSocket = closes;
}

- (void)finishWithDescriptor:(__NSStreamDescriptor *)descriptor error:(NSError *)error {
    self.heldDescriptor = descriptor;
    self.error = error;
    _hasOutcome = true;
    dispatch_group_leave(_pending);
}

- (void)checkAttempt:(__NSStreamDescriptor *)descriptor {
    int failure = 0;
    if (getsockopt(descriptor.number, SOL_SOCKET, SO_ERROR, &failure, &(socklen_t){sizeof failure}) < 0)
        failure = errno;
    if (failure)
        [self tryNextAddressAfter:failure];
    else
        [self finishWithDescriptor:descriptor error:nil];
}

// Returns 0 if the attempt has begun, or else an errno.
- (int)tryAddress:(NS_VALID_UNTIL_END_OF_SCOPE NSData *)data {
    const struct sockaddr *address = data.bytes;
    int number = socket(address->sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (number < 0) return errno;
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor =
        [[__NSStreamDescriptor alloc] initWithNumber:number];
    if (connect(number, address, (socklen_t)data.length) < 0 && errno != EINPROGRESS) return errno;
    __weak __NSStreamConnection *connection = self;
    _watch = [descriptor watchFor:POLLOUT handler:^{
        [connection checkAttempt:descriptor];
    }];
    return 0;
}

- (void)tryNextAddressAfter:(int)failure {
    for (NSData *address; (address = _addresses.nextObject);)
        if (!(failure = [self tryAddress:address])) return;
    [self finishWithDescriptor:nil error:posix_error(failure)];
}

- (void)didFindAddresses:(NSArray<NSData *> *)addresses error:(NSError *)error {
    _addresses = addresses.objectEnumerator;
    if (addresses)
        [self tryNextAddressAfter:EADDRNOTAVAIL];
    else
        [self finishWithDescriptor:nil error:error];
}

- (dispatch_group_t)start {
    if (atomic_exchange(&_hasStarted, true)) return _pending;
    __weak __NSStreamConnection *connection = self;
    NSString *host = _host;
    NSNumber *port = _port;
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
        // getaddrinfo would take a larger number modulo 65536.
        NSError *error = port.unsignedIntegerValue > UINT16_MAX ? posix_error(EINVAL) : nil;
        NSArray<NSData *> *addresses = error ? nil : look_up(host, port, &error);
        dispatch_async(fnd_stream_private_queue(), ^{
            [connection didFindAddresses:addresses error:error];
        });
    });
    return _pending;
}

@end
