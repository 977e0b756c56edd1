// Streams over memory, files, bound pairs and sockets, the user's subclasses, and CoreFoundation's functions.
#import <XCTest/XCTest.h>

#include "../io/support/folder_case.h"
#include "../support/waiting.h"
#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>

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
