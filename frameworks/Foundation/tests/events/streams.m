// Streams over memory, files, bound pairs and sockets, the user's subclasses, and CoreFoundation's functions.
#import <XCTest/XCTest.h>

#include "../io/support/folder_case.h"
#include "../support/waiting.h"
#include <arpa/inet.h>
#include <netdb.h>
#include <sys/socket.h>

// Reads once.
static NSString *read_text(NSInputStream *stream, NSUInteger limit) {
    char bytes[64] = {0};
    return [stream read:(uint8_t *)bytes maxLength:limit] < 0 ? nil : @(bytes);
}

static NSInteger write_text(NSOutputStream *stream, const char *text) {
    return [stream write:(const uint8_t *)text maxLength:strlen(text)];
}

static id opened(NSStream *stream) {
    [stream open];
    return stream;
}

static NSUInteger descriptor_count(void) {
    return [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/fd" error:NULL].count;
}

#define ASSERT_FAILED(stream, number)                                                                        \
    XCTAssert((stream).streamStatus == NSStreamStatusError && (stream).streamError.code == (number) &&       \
                  [(stream).streamError.domain isEqual:NSPOSIXErrorDomain],                                  \
              "%@", (stream).streamError)

// A delegate that keeps a list of its events. It reads three bytes when there are any, unless it is idle.
@interface Listener : NSObject <NSStreamDelegate>
@property(copy) NSString *heard;
@property BOOL isIdle;
@end

@implementation Listener

+ (instancetype)listenerOf:(NSStream *)stream {
    Listener *listener = [self new];
    stream.delegate = listener;
    [stream scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    [stream open];
    return listener;
}

- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event {
    NSString *word = @{@1 : @"open", @2 : @"bytes", @4 : @"space", @8 : @"error", @16 : @"end"}[@(event)];
    if (event == NSStreamEventHasBytesAvailable && !self.isIdle)
        word = [NSString stringWithFormat:@"(%@)", read_text((NSInputStream *)stream, 3)];
    if (event >= NSStreamEventErrorOccurred) [stream close];
    self.heard = self.heard ? [NSString stringWithFormat:@"%@ %@", self.heard, word] : word;
}

@end

// Waits for as many events as are expected, and then makes sure that the loop has no more.
#define ASSERT_HEARD(listener, expected)                                                                     \
    do {                                                                                                     \
        EVENTUALLY((listener).heard.length >= strlen(expected));                                             \
        for (int pass = 0; pass < 3; pass++) CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);            \
        ASSERT_TEXT((listener).heard, expected);                                                             \
    } while (0)

@interface StreamTests : FolderCase
@end

@implementation StreamTests

- (void)testReadingData {
    NSMutableData *data = [data_of(@"hello") mutableCopy];
    NSInputStream *stream = [NSInputStream inputStreamWithData:data];
    data.length = 0;
    ASSERT_CLASS(stream, "__NSCFInputStream");
    XCTAssertEqual(stream.delegate, (id)stream);
    XCTAssert(!stream.hasBytesAvailable && !read_text(stream, 1));
    [stream close];
    [stream open];
    ASSERT_TEXT(read_text(stream, 0), "");
    ASSERT_TEXT(read_text(stream, 2), "he");
    XCTAssert(stream.streamStatus == NSStreamStatusOpen && stream.hasBytesAvailable);
    uint8_t *bytes;
    NSUInteger length;
    XCTAssert([stream getBuffer:&bytes length:&length] && length == 3 && !memcmp(bytes, "llo", 3));
    XCTAssert(stream.streamStatus == NSStreamStatusAtEnd && !stream.hasBytesAvailable);
    XCTAssertFalse([stream getBuffer:&bytes length:&length]);
    ASSERT_TEXT(read_text(stream, 9), "");
    [stream close];
    [stream open];
    XCTAssert(stream.streamStatus == NSStreamStatusClosed && !read_text(stream, 1) && !stream.streamError);
    XCTAssert(![stream propertyForKey:@"key"] && ![stream setProperty:@1 forKey:@"key"]);
}

- (void)testWritingToMemoryAndToABuffer {
    NSOutputStream *memory = opened([NSOutputStream outputStreamToMemory]);
    XCTAssert(memory.hasSpaceAvailable && write_text(memory, "ab") == 2);
    NSData *early = [memory propertyForKey:NSStreamDataWrittenToMemoryStreamKey];
    write_text(memory, "c");
    [memory close];
    XCTAssertEqualObjects(early, data_of(@"ab"));
    XCTAssertEqualObjects([memory propertyForKey:NSStreamDataWrittenToMemoryStreamKey], data_of(@"abc"));

    char buffer[5] = {0};
    NSOutputStream *full = opened([NSOutputStream outputStreamToBuffer:(uint8_t *)buffer capacity:4]);
    XCTAssert(write_text(full, "abcd") == 4 && full.streamStatus == NSStreamStatusAtEnd &&
              write_text(full, "e") == 0);
    NSOutputStream *small = opened([NSOutputStream outputStreamToBuffer:(uint8_t *)buffer capacity:4]);
    XCTAssert(write_text(small, "12") == 2 && write_text(small, "345") == -1);
    [small close];
    ASSERT_FAILED(small, ENOMEM);
    ASSERT_STRING(buffer, "12cd");
}

- (void)testFiles {
    NSUInteger descriptors = descriptor_count();
    [self write:@"something longer" to:@"a ü.txt"];
    NSOutputStream *output = opened([NSOutputStream outputStreamToFileAtPath:@"a ü.txt" append:NO]);
    write_text(output, "hello");
    XCTAssert([output setProperty:@1 forKey:NSStreamFileCurrentOffsetKey]);
    write_text(output, "a");
    [output close];
    NSURL *url = [NSURL fileURLWithPath:@"a ü.txt"];
    output = opened([NSOutputStream outputStreamWithURL:url append:YES]);
    XCTAssertEqualObjects([output propertyForKey:NSStreamFileCurrentOffsetKey], @5);
    XCTAssertFalse([output setProperty:@0 forKey:NSStreamFileCurrentOffsetKey]);
    write_text(output, "!");
    [output close];
    ASSERT_TEXT(text_at(@"a ü.txt"), "hallo!");

    NSInputStream *input = [NSInputStream inputStreamWithURL:url];
    XCTAssert([input setProperty:@2 forKey:NSStreamFileCurrentOffsetKey]);
    ASSERT_TEXT(read_text(opened(input), 9), "llo!");
    XCTAssert(input.hasBytesAvailable && !read_text(input, 9).length && !input.hasBytesAvailable);
    [input close];
    @autoreleasepool {
        opened([NSInputStream inputStreamWithURL:url]);
    }
    XCTAssertEqual(descriptor_count(), descriptors);
}

- (void)testFilesThatFail {
    XCTAssertNil([NSInputStream inputStreamWithURL:[NSURL URLWithString:@"other:thing"]]);
    XCTAssertNil([NSOutputStream outputStreamToFileAtPath:unchecked(nil) append:NO]);
    NSInputStream *missing = [NSInputStream inputStreamWithFileAtPath:@"missing"];
    Listener *listener = [Listener listenerOf:missing];
    ASSERT_FAILED(missing, ENOENT);
    ASSERT_HEARD(listener, "error");
    NSInputStream *folder = opened([NSInputStream inputStreamWithFileAtPath:@"."]);
    XCTAssertNil(read_text(folder, 1));
    ASSERT_FAILED(folder, EISDIR);
}

- (void)testTheOrderOfEvents {
    Listener *listener = [Listener listenerOf:[NSInputStream inputStreamWithData:data_of(@"hello")]];
    XCTAssertNil(listener.heard);
    ASSERT_HEARD(listener, "open (hel) (lo) end");
    listener = [Listener listenerOf:[NSInputStream inputStreamWithData:[NSData data]]];
    ASSERT_HEARD(listener, "open end");
    [self write:@"hello" to:@"file"];
    listener = [Listener listenerOf:[NSInputStream inputStreamWithFileAtPath:@"file"]];
    ASSERT_HEARD(listener, "open (hel) (lo) () end");

    NSOutputStream *output = [NSOutputStream outputStreamToMemory];
    listener = [Listener listenerOf:output];
    ASSERT_HEARD(listener, "open space");
    write_text(output, "a");
    ASSERT_HEARD(listener, "open space space");
    write_text(output, "b");
    [output close];
    ASSERT_HEARD(listener, "open space space");
}

- (void)testALoopKeepsAStreamUntilItIsRemoved {
    __weak NSInputStream *stream;
    Listener *listener = [Listener new];
    listener.isIdle = YES;
    @autoreleasepool {
        NSInputStream *strong = opened([NSInputStream inputStreamWithData:data_of(@"a")]);
        stream = strong;
        [strong scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:@"streams"];
    }
    @autoreleasepool {
        CFRunLoopRunInMode(CFSTR("streams"), 0, false);
        stream.delegate = listener;
        CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);
        XCTAssertNil(listener.heard);
        XCTAssertEqual(CFRunLoopRunInMode(CFSTR("streams"), PATIENCE, true), kCFRunLoopRunHandledSource);
        ASSERT_TEXT(listener.heard, "open bytes");
        [stream removeFromRunLoop:NSRunLoop.currentRunLoop forMode:@"streams"];
        XCTAssertEqual(CFRunLoopRunInMode(CFSTR("streams"), PATIENCE, true), kCFRunLoopRunFinished);
    }
    XCTAssertNil(stream);
}

- (void)testTheEventsOfABoundPair {
    NSInputStream *input;
    NSOutputStream *output;
    [NSStream getBoundStreamsWithBufferSize:4 inputStream:&input outputStream:&output];
    Listener *writer = [Listener listenerOf:output];
    XCTAssert(write_text(output, "hello") == 4 && !output.hasSpaceAvailable);
    ASSERT_HEARD(writer, "open");
    Listener *reader = [Listener listenerOf:input];
    ASSERT_HEARD(reader, "open (hel) (l)");
    ASSERT_HEARD(writer, "open space");
    write_text(output, "o");
    [output close];
    ASSERT_HEARD(reader, "open (hel) (l) (o) end");

    [NSStream getBoundStreamsWithBufferSize:1 inputStream:&input outputStream:&output];
    writer = [Listener listenerOf:output];
    write_text(output, "a");
    [opened(input) close];
    ASSERT_HEARD(writer, "open end");
    [NSStream getBoundStreamsWithBufferSize:1 inputStream:NULL outputStream:&output];
    XCTAssertEqual(write_text(opened(output), "a"), -1);
    ASSERT_FAILED(output, EPIPE);
}

// Writes on another thread and reads on this one, in pieces of random sizes.
- (void)checkCopyFrom:(NSOutputStream *)output to:(NSInputStream *)input length:(NSUInteger)length {
    NSMutableData *sent = [NSMutableData dataWithLength:length], *received = [NSMutableData data];
    uint8_t *bytes = sent.mutableBytes, buffer[5000];
    for (NSUInteger i = 0; i < length; i++) bytes[i] = (uint8_t)(i * i >> 5);
    NSUInteger piece = 1 + random_below(length);
    dispatch_async(global_queue(), ^{
        [output open];
        NSInteger count = 1;
        for (NSUInteger done = 0; done < length && count > 0; done += (NSUInteger)count)
            count = [output write:(const uint8_t *)sent.bytes + done maxLength:MIN(piece, length - done)];
        [output close];
    });
    [input open];
    for (NSInteger count; (count = [input read:buffer maxLength:1 + random_below(sizeof buffer)]) > 0;)
        [received appendBytes:buffer length:(NSUInteger)count];
    XCTAssertEqual(input.streamStatus, NSStreamStatusAtEnd);
    XCTAssert([received isEqual:sent]);
}

- (void)testABoundPairKeepsEveryByte {
    for (int round = 0; round < 10; round++) {
        NSInputStream *input;
        NSOutputStream *output;
        NSUInteger size = random_below(1 << round);
        [NSStream getBoundStreamsWithBufferSize:size inputStream:&input outputStream:&output];
        [self checkCopyFrom:output to:input length:10 + size * 10];
    }
}

- (void)testJSONAndPropertyLists {
    NSDictionary *object =
        @{@"key" : @[ @1, [@"" stringByPaddingToLength:40000 withString:@"é" startingAtIndex:0] ]};
    NSOutputStream *json = opened([NSOutputStream outputStreamToFileAtPath:@"json" append:NO]);
    XCTAssertEqual([NSJSONSerialization writeJSONObject:object toStream:json options:0 error:NULL], 80014);
    NSInputStream *input = [NSInputStream inputStreamWithFileAtPath:@"json"];
    ASSERT_RAISES(NSInvalidArgumentException, "not open",
                  [NSJSONSerialization JSONObjectWithStream:input options:0 error:NULL]);
    NSError *error;
    XCTAssertNil([NSPropertyListSerialization propertyListWithStream:input options:0 format:NULL
                                                               error:&error]);
    XCTAssertEqual(error.code, NSPropertyListReadStreamError);
    XCTAssertEqualObjects([NSJSONSerialization JSONObjectWithStream:opened(input) options:0 error:NULL],
                          object);

    NSOutputStream *output;
    [NSStream getBoundStreamsWithBufferSize:9000 inputStream:&input outputStream:&output];
    dispatch_async(global_queue(), ^{
        [NSPropertyListSerialization writePropertyList:object toStream:opened(output)
                                                format:NSPropertyListBinaryFormat_v1_0
                                               options:0
                                                 error:NULL];
        [output close];
    });
    NSPropertyListFormat format = 0;
    XCTAssertEqualObjects([NSPropertyListSerialization propertyListWithStream:opened(input) options:0
                                                                       format:&format
                                                                        error:NULL],
                          object);
    XCTAssertEqual(format, NSPropertyListBinaryFormat_v1_0);

    uint8_t buffer[8];
    NSOutputStream *small = opened([NSOutputStream outputStreamToBuffer:buffer capacity:sizeof buffer]);
    XCTAssertEqual([NSJSONSerialization writeJSONObject:object toStream:small options:0 error:&error], 0);
    XCTAssertEqual(error.code, ENOMEM);
    XCTAssertEqual([NSPropertyListSerialization writePropertyList:object toStream:small
                                                           format:NSPropertyListXMLFormat_v1_0
                                                          options:0
                                                            error:&error],
                   0);
    XCTAssertEqual([error.userInfo[NSUnderlyingErrorKey] code], ENOMEM);
    XCTAssertNil([NSJSONSerialization
        JSONObjectWithStream:opened([NSInputStream inputStreamWithFileAtPath:@"missing"])
                     options:0
                       error:&error]);
    XCTAssertEqual(error.code, ENOENT);
}

@end

#pragma mark Sockets

// Returns a socket that is bound to a free port of the loopback interface.
static int bound_socket(NSInteger *port) {
    int number = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    CHECK(!bind(number, (struct sockaddr *)&address, sizeof address));
    CHECK(!getsockname(number, (struct sockaddr *)&address, &(socklen_t){sizeof address}));
    *port = ntohs(address.sin_port);
    return number;
}

@interface StreamTests (Sockets)
@end

// Makes streams over one socket of a new pair, and returns the other socket.
static int make_socket_streams(NSInputStream *__strong *input, NSOutputStream *__strong *output) {
    int pair[2];
    CHECK(!socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
    CFReadStreamRef reader;
    CFWriteStreamRef writer;
    CFStreamCreatePairWithSocket(NULL, pair[0], &reader, &writer);
    CHECK(CFReadStreamSetProperty(reader, kCFStreamPropertyShouldCloseNativeSocket, kCFBooleanTrue));
    *input = CFBridgingRelease(reader);
    *output = CFBridgingRelease(writer);
    return pair[1];
}

@implementation StreamTests (Sockets)

- (void)testAConversationWithAServer {
    NSInteger port;
    int server = bound_socket(&port);
    CHECK(!listen(server, 1));
    NSInputStream *input;
    NSOutputStream *output;
    [NSStream getStreamsToHostWithName:@"127.0.0.1" port:port inputStream:&input outputStream:&output];
    XCTAssertEqualObjects([input propertyForKey:(id)kCFStreamPropertySocketRemoteHostName], @"127.0.0.1");
    XCTAssertEqualObjects([input propertyForKey:(id)kCFStreamPropertySocketRemotePortNumber], @(port));
    XCTAssertNil([input propertyForKey:(id)kCFStreamPropertySocketNativeHandle]);
    XCTAssert([input setProperty:NSStreamSocketSecurityLevelNone forKey:NSStreamSocketSecurityLevelKey]);
    Listener *reader = [Listener listenerOf:input];
    XCTAssertEqual(write_text(opened(output), "ping"), 4);
    ASSERT_HEARD(reader, "open");
    XCTAssertEqual([[input propertyForKey:(id)kCFStreamPropertySocketNativeHandle] length], sizeof(int));

    int client = accept(server, NULL, NULL);
    char text[8] = {0};
    XCTAssert(recv(client, text, 4, MSG_WAITALL) == 4 && !strcmp(text, "ping") &&
              write(client, "pong", 4) == 4);
    ASSERT_HEARD(reader, "open (pon) (g)");
    shutdown(client, SHUT_WR);
    ASSERT_HEARD(reader, "open (pon) (g) () end");
    XCTAssertEqual(write_text(output, "!"), 1);
    [output close];
    XCTAssertEqual(recv(client, text, sizeof text, MSG_WAITALL), 1);
    close(client);
    close(server);
}

- (void)testConnectionsThatFail {
    NSInteger port;
    int deaf = bound_socket(&port);
    NSInputStream *input;
    NSOutputStream *output;
    [NSStream getStreamsToHostWithName:@"127.0.0.1" port:port inputStream:&input outputStream:&output];
    Listener *listener = [Listener listenerOf:input];
    ASSERT_HEARD(listener, "error");
    ASSERT_FAILED(input, ECONNREFUSED);
    XCTAssertEqual(write_text(opened(output), "a"), -1);
    ASSERT_FAILED(output, ECONNREFUSED);
    [NSStream getStreamsToHostWithName:@"127.0.0.1" port:port + 65536 inputStream:&input outputStream:NULL];
    XCTAssertNil(read_text(opened(input), 1));
    ASSERT_FAILED(input, EINVAL);
    [NSStream getStreamsToHostWithName:@"127.0.0.1" port:port inputStream:&input outputStream:NULL];
    [opened(input) close];

    // This name is refused before any name server is asked.
    CFReadStreamRef stream;
    CFStreamCreatePairWithSocketToHost(NULL, (__bridge CFStringRef) @"127.0.0.1\0x", (UInt32)port, &stream,
                                       NULL);
    CFReadStreamOpen(stream);
    EVENTUALLY(CFReadStreamGetStatus(stream) == kCFStreamStatusError);
    CFStreamError error = CFReadStreamGetError(stream);
    XCTAssert(error.domain == kCFStreamErrorDomainNetDB && error.error == EAI_NONAME);
    CFRelease(stream);
    close(deaf);
    CFStreamCreatePairWithSocket(NULL, -1, &stream, NULL);
    XCTAssert(!CFReadStreamOpen(stream) && CFReadStreamGetError(stream).error == EBADF);
    CFRelease(stream);
}

- (void)testAskingForTLSOrAProxySendsNothing {
    NSDictionary *requests = @{
        NSStreamSocketSecurityLevelKey : NSStreamSocketSecurityLevelNegotiatedSSL,
        @"kCFStreamPropertySSLSettings" : @{},
        @"kCFStreamPropertySOCKSProxy" : @{}
    };
    for (NSString *key in requests) {
        NSInputStream *input;
        NSOutputStream *output;
        int other = make_socket_streams(&input, &output);
        [output open];
        XCTAssertFalse([input setProperty:requests[key] forKey:key]);
        XCTAssertEqual(write_text(output, "secret"), -1);
        ASSERT_FAILED(output, EPROTONOSUPPORT);
        XCTAssert([output.streamError.localizedDescription containsString:@"do not support"]);
        Listener *listener = [Listener listenerOf:input];
        ASSERT_HEARD(listener, "error");
        [output close];
        XCTAssertEqual(read(other, &(char){0}, 1), 0);
        close(other);
    }
}

- (void)testAFullSocketAndABrokenOne {
    NSInputStream *input;
    NSOutputStream *output;
    int other = make_socket_streams(&input, &output);
    Listener *listener = [Listener listenerOf:output];
    static uint8_t bytes[65536];
    while (output.hasSpaceAvailable) [output write:bytes maxLength:sizeof bytes];
    ASSERT_HEARD(listener, "open");
    while (recv(other, bytes, sizeof bytes, MSG_DONTWAIT) > 0) continue;
    ASSERT_HEARD(listener, "open space");
    close(other);
    XCTAssertEqual(write_text(output, "no signal"), -1);
    ASSERT_FAILED(output, EPIPE);
    ASSERT_HEARD(listener, "open space error");
}

- (void)testASocketKeepsEveryByteAndStaysTheProgramsOwn {
    NSInputStream *unused;
    NSOutputStream *output;
    int other = make_socket_streams(&unused, &output);
    [opened(unused) close];
    CFReadStreamRef input;
    CFStreamCreatePairWithSocket(NULL, other, &input, NULL);
    XCTAssertEqualObjects([(__bridge id)input propertyForKey:(id)kCFStreamPropertyShouldCloseNativeSocket],
                          @NO);
    [self checkCopyFrom:output to:(__bridge id)input length:1 << 20];
    CFReadStreamClose(input);
    CFRelease(input);
    XCTAssertFalse(fcntl(other, F_GETFL) & O_NONBLOCK);
    XCTAssertEqual(close(other), 0);
}

- (void)testIdleSocketsShareThePoller {
    enum { COUNT = 200 };
    NSUInteger threads =
        [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL].count;
    NSMutableArray<Listener *> *listeners = [NSMutableArray new];
    int others[COUNT];
    for (int i = 0; i < COUNT; i++) {
        NSInputStream *input;
        NSOutputStream *output;
        others[i] = make_socket_streams(&input, &output);
        [listeners addObject:[Listener listenerOf:input]];
    }
    ASSERT_HEARD(listeners.lastObject, "open");
    XCTAssertLessThan(
        [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL].count,
        threads + 10);
    for (int i = 0; i < COUNT; i++) close(others[i]);
    for (Listener *listener in listeners) ASSERT_HEARD(listener, "open () end");
}

// There are more listeners than dispatch can have workers.
- (void)testListenersMayTakeEveryWorker {
    dispatch_group_t group = dispatch_group_create();
    for (int i = 0; i < 600; i++)
        dispatch_group_async(group, global_queue(), ^{
            NSInputStream *input;
            NSOutputStream *output;
            int other = make_socket_streams(&input, &output);
            Listener *listener = [Listener listenerOf:input];
            ASSERT_HEARD(listener, "open");
            XCTAssertEqual(write(other, "cat", 3), 3);
            ASSERT_HEARD(listener, "open (cat)");
            [input close];
            close(other);
        });
    AWAIT_GROUP(group);
}

- (void)testAFileStreamWaitsForAPipe {
    int ends[2];
    CHECK(!pipe(ends));
    Listener *listener = [Listener
        listenerOf:[NSInputStream
                       inputStreamWithFileAtPath:[NSString stringWithFormat:@"/dev/fd/%d", ends[0]]]];
    close(ends[0]);
    ASSERT_HEARD(listener, "open");
    CHECK(write(ends[1], "a", 1) == 1);
    close(ends[1]);
    ASSERT_HEARD(listener, "open (a) () end");
}

@end

#pragma mark CoreFoundation and subclasses

// A subclass that wraps another stream, with the public methods alone.
@interface Wrapper : NSInputStream <NSStreamDelegate>
@property NSInputStream *inner;
@end

@implementation Wrapper
@synthesize delegate = _delegate;

- (instancetype)initWithData:(NSData *)data {
    if (!(self = [super initWithData:data])) return nil;
    _inner = [NSInputStream inputStreamWithData:data];
    _inner.delegate = self;
    return self;
}

- (void)open {
    [_inner open];
}

- (void)close {
    [_inner close];
}

- (NSStreamStatus)streamStatus {
    return _inner.streamStatus;
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length {
    return [_inner read:buffer maxLength:length];
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    [_inner scheduleInRunLoop:loop forMode:mode];
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    [_inner removeFromRunLoop:loop forMode:mode];
}

- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event {
    [self.delegate stream:self handleEvent:event];
}

@end

// A subclass with the private methods that old libraries implement.
@interface OldWrapper : Wrapper
@end

@implementation OldWrapper

- (BOOL)_setCFClientFlags:(CFOptionFlags)events
                 callback:(CFReadStreamClientCallBack)callback
                  context:(CFStreamClientContext *)context {
    return CFReadStreamSetClient((__bridge CFReadStreamRef)self.inner, events, callback, context);
}

- (void)_scheduleInCFRunLoop:(CFRunLoopRef)loop forMode:(CFRunLoopMode)mode {
    CFReadStreamScheduleWithRunLoop((__bridge CFReadStreamRef)self.inner, loop, mode);
}

- (void)_unscheduleFromCFRunLoop:(CFRunLoopRef)loop forMode:(CFRunLoopMode)mode {
    CFReadStreamUnscheduleFromRunLoop((__bridge CFReadStreamRef)self.inner, loop, mode);
}

@end

static void *retain_info(void *info) { return (void *)CFRetain(info); }

static void release_info(void *info) { CFRelease(info); }

static void read_callback(CFReadStreamRef stream, CFStreamEventType event, void *listener) {
    [(__bridge Listener *)listener stream:(__bridge id)stream handleEvent:(NSStreamEvent)event];
}

static void write_callback(CFWriteStreamRef stream, CFStreamEventType event, void *listener) {
    [(__bridge Listener *)listener stream:(__bridge id)stream handleEvent:(NSStreamEvent)event];
}

static CFStreamClientContext context_of(Listener *listener) {
    return (CFStreamClientContext){0, (__bridge void *)listener, retain_info, release_info, NULL};
}

@interface CoreFoundationTests : FolderCase
@end

@implementation CoreFoundationTests

- (void)testAClientOfAnyClassOfStream {
    for (Class cls in @[ NSInputStream.class, Wrapper.class, OldWrapper.class ]) {
        __weak Listener *weakListener;
        CFReadStreamRef stream =
            (__bridge_retained CFReadStreamRef)[cls inputStreamWithData:data_of(@"hello")];
        XCTAssertEqual(CFGetTypeID(stream), CFReadStreamGetTypeID());
        @autoreleasepool {
            Listener *listener = [Listener new];
            weakListener = listener;
            CFStreamClientContext context = context_of(listener);
            XCTAssert(CFReadStreamSetClient(stream,
                                            kCFStreamEventHasBytesAvailable | kCFStreamEventEndEncountered,
                                            read_callback, &context));
        }
        @autoreleasepool {
            CFReadStreamScheduleWithRunLoop(stream, CFRunLoopGetCurrent(), kCFRunLoopCommonModes);
            XCTAssert(CFReadStreamOpen(stream));
            XCTAssertEqual(CFReadStreamOpen(stream), cls != NSInputStream.class);
            ASSERT_HEARD(weakListener, "(hel) (lo) end");
            CFReadStreamUnscheduleFromRunLoop(stream, CFRunLoopGetCurrent(), kCFRunLoopCommonModes);
            CFReadStreamSetClient(stream, kCFStreamEventNone, NULL, NULL);
        }
        XCTAssertNil(weakListener, "%@", cls);
        CFRelease(stream);
    }
}

- (void)testAQueueForAnyClassOfStream {
    for (Class cls in @[ NSInputStream.class, Wrapper.class, OldWrapper.class ]) {
        NSInputStream *stream = [cls inputStreamWithData:data_of(@"hello")];
        CFReadStreamRef reference = (__bridge CFReadStreamRef)stream;
        Listener *listener = [Listener new];
        stream.delegate = listener;
        dispatch_queue_t queue = serial_queue();
        dispatch_suspend(queue);
        CFReadStreamSetDispatchQueue(reference, queue);
        XCTAssertEqual(CFReadStreamCopyDispatchQueue(reference), queue);
        [stream open];
        CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.01, false);
        XCTAssertNil(listener.heard);
        dispatch_resume(queue);
        ASSERT_HEARD(listener, "open (hel) (lo) end");
        CFReadStreamSetDispatchQueue(reference, NULL);
        XCTAssertNil(CFReadStreamCopyDispatchQueue(reference));
    }
}

- (void)testASubclassMustSupplyWhatIsUsed {
    Wrapper *stream = opened([Wrapper inputStreamWithData:data_of(@"[1]")]);
    XCTAssertEqualObjects([NSJSONSerialization JSONObjectWithStream:stream options:0 error:NULL], @[ @1 ]);
    ASSERT_RAISES(NSInvalidArgumentException, "abstract", [stream hasBytesAvailable]);
    ASSERT_CLASS([Wrapper inputStreamWithFileAtPath:@"file"], "Wrapper");
}

- (void)testReadingFunctions {
    CFReadStreamRef stream =
        CFReadStreamCreateWithBytesNoCopy(NULL, (const UInt8 *)"hello", 5, kCFAllocatorNull);
    UInt8 byte;
    CFIndex length;
    XCTAssert(CFReadStreamOpen(stream) && CFReadStreamHasBytesAvailable(stream));
    XCTAssert(CFReadStreamRead(stream, &byte, 1) == 1 && byte == 'h');
    XCTAssert(!memcmp(CFReadStreamGetBuffer(stream, 2, &length), "el", 2) && length == 2);
    XCTAssert(!memcmp(CFReadStreamGetBuffer(stream, 0, &length), "lo", 2) && length == 2);
    XCTAssert(!CFReadStreamGetBuffer(stream, 0, &length) && !length && !CFReadStreamCopyError(stream));
    XCTAssert(!CFReadStreamGetError(stream).domain &&
              !CFReadStreamCopyProperty(stream, kCFStreamPropertyDataWritten));
    CFRelease(stream);

    stream = CFReadStreamCreateWithFile(NULL, (__bridge CFURLRef)[NSURL fileURLWithPath:@"missing"]);
    XCTAssert(!CFReadStreamOpen(stream) && !CFReadStreamGetBuffer(stream, 1, &length));
    CFStreamError error = CFReadStreamGetError(stream);
    XCTAssert(error.domain == kCFStreamErrorDomainPOSIX && error.error == ENOENT);
    XCTAssertEqual([CFBridgingRelease(CFReadStreamCopyError(stream)) code], ENOENT);
    CFRelease(stream);
}

- (void)testWritingFunctions {
    [self write:@"a" to:@"file"];
    CFWriteStreamRef stream =
        CFWriteStreamCreateWithFile(NULL, (__bridge CFURLRef)[NSURL fileURLWithPath:@"file"]);
    XCTAssertEqual(CFGetTypeID(stream), CFWriteStreamGetTypeID());
    XCTAssert(CFWriteStreamSetProperty(stream, kCFStreamPropertyAppendToFile, kCFBooleanTrue));
    XCTAssert(CFWriteStreamOpen(stream) && CFWriteStreamCanAcceptBytes(stream));
    XCTAssertEqual(CFWriteStreamWrite(stream, (const UInt8 *)"b", 1), 1);
    CFWriteStreamClose(stream);
    XCTAssertEqual(CFWriteStreamGetStatus(stream), kCFStreamStatusClosed);
    CFRelease(stream);
    ASSERT_TEXT(text_at(@"file"), "ab");

    UInt8 byte;
    stream = CFWriteStreamCreateWithBuffer(NULL, &byte, 1);
    XCTAssert(CFWriteStreamOpen(stream) && CFWriteStreamWrite(stream, (const UInt8 *)"ab", 2) == -1);
    XCTAssert(CFWriteStreamGetError(stream).error == ENOMEM &&
              CFBridgingRelease(CFWriteStreamCopyError(stream)));
    CFRelease(stream);

    CFReadStreamRef input;
    CFStreamCreateBoundPair(NULL, &input, &stream, 1);
    Listener *listener = [Listener new];
    CFStreamClientContext context = context_of(listener);
    CFWriteStreamSetClient(stream, ~(CFOptionFlags)0, write_callback, &context);
    CFWriteStreamScheduleWithRunLoop(stream, CFRunLoopGetCurrent(), kCFRunLoopDefaultMode);
    CFWriteStreamOpen(stream);
    ASSERT_HEARD(listener, "open space");
    CFWriteStreamUnscheduleFromRunLoop(stream, CFRunLoopGetCurrent(), kCFRunLoopDefaultMode);
    CFWriteStreamWrite(stream, &byte, 1);
    CFRelease(input);
    ASSERT_HEARD(listener, "open space");
    CFWriteStreamSetDispatchQueue(stream, dispatch_get_main_queue());
    XCTAssertEqual(CFWriteStreamCopyDispatchQueue(stream), dispatch_get_main_queue());
    ASSERT_HEARD(listener, "open space end");
    CFRelease(stream);
}

- (void)testPropertyLists {
    CFWriteStreamRef output = CFWriteStreamCreateWithAllocatedBuffers(NULL, NULL);
    CFErrorRef error = NULL;
    CFStringRef message = NULL;
    XCTAssert(!CFPropertyListWrite(CFSTR("a"), output, kCFPropertyListXMLFormat_v1_0, 0, &error));
    XCTAssertEqual([CFBridgingRelease(error) code], NSPropertyListWriteStreamError);
    XCTAssert(!CFPropertyListWriteToStream(CFSTR("a"), output, kCFPropertyListXMLFormat_v1_0, &message));
    ASSERT_TEXT(CFBridgingRelease(message), "The stream is not open");
    CFWriteStreamOpen(output);
    CFIndex length = CFPropertyListWrite(CFSTR("a"), output, kCFPropertyListBinaryFormat_v1_0, 0, NULL);
    CFWriteStreamWrite(output, (const UInt8 *)"(b)", 3);
    NSData *data = CFBridgingRelease(CFWriteStreamCopyProperty(output, kCFStreamPropertyDataWritten));
    CFRelease(output);

    CFReadStreamRef input =
        (__bridge_retained CFReadStreamRef)opened([NSInputStream inputStreamWithData:data]);
    CFPropertyListFormat format;
    ASSERT_TEXT(CFBridgingRelease(CFPropertyListCreateWithStream(NULL, input, length, 0, &format, NULL)),
                "a");
    XCTAssertEqual(format, kCFPropertyListBinaryFormat_v1_0);
    ASSERT_ITEMS(CFBridgingRelease(CFPropertyListCreateFromStream(NULL, input, 0, 0, NULL, NULL)), "b");
    XCTAssert(!CFPropertyListCreateFromStream(NULL, input, 0, 0, NULL, &message));
    XCTAssert([CFBridgingRelease(message) containsString:@"zero-length"]);
    CFRelease(input);
}

@end
