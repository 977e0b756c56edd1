// The inside of Foundation's own streams. An input stream and an output stream have different superclasses,
// so what they share is in a separate object, the stream's *end*. __NSStreamEnd keeps the status and sends
// the events, and a subclass for each kind of stream moves the bytes.
//
//     NotOpen -> Opening -> Open <-> Reading or Writing -> AtEnd -> Closed
//
// Every status after NotOpen can lead to Closed or to Error, and those two are final.
//
// Events are not queued. Whatever may have made one due calls -wake, from any thread. The run loop or the
// dispatch queue then looks at the stream as it is by then, so the delegate never gets an event that is
// stale. Each end has a lock, under which it calls neither its subclass nor the user's code.
#pragma once
#include <Foundation/NSStream.h>
#include <dispatch/dispatch.h>

#define FND_STREAM_APPEND_KEY @"kCFStreamPropertyAppendToFile"

enum fnd_readiness {
    FND_STREAM_WAITING,  // A transfer would wait.
    FND_STREAM_READY,    // A transfer would return at once, perhaps with an error or with the end.
    FND_STREAM_ENDED,    // There will be no more bytes, or no more space.
};

@interface __NSStreamEnd : NSObject
// These two are set when the stream is made.
@property(weak) NSStream *stream;
@property(nonatomic) bool isInput;

@property(weak, nonatomic) id<NSStreamDelegate> delegate;
@property(nonatomic) dispatch_queue_t queue;
@property(readonly) NSStreamStatus status;
@property(readonly) NSError *error;
@property(readonly) bool canTransfer;
- (void)open;
- (void)close;
- (NSInteger)transfer:(uint8_t *)bytes length:(NSUInteger)length;
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;

// A subclass reports with these, on any thread.
- (void)wake;
- (void)didOpen;
- (void)didEnd;
- (void)failWithError:(NSError *)error;
- (NSInteger)failWithNumber:(int)number;  // Takes an errno, and returns -1.

// A subclass must supply these two. The length is never 0, and the result is that of -read:maxLength: or
// -write:maxLength:.
- (enum fnd_readiness)readiness;
- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length;

// A subclass may override the rest.
- (void)beginOpening;   // Leads to -didOpen or to a failure, now or later.
- (void)awaitOpening;   // Returns when the status is no longer Opening.
- (void)wakeWhenReady;  // Sent after FND_STREAM_WAITING, if a delegate is waiting.
- (void)finishClosing;  // Sent once. Without -close, it is sent when the stream is deallocated.
// Reads without copying. Returns NULL if the end cannot do that.
- (const uint8_t *)borrowAtMost:(NSUInteger)limit length:(NSUInteger *)length;
- (id)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key;
@end

NSInputStream *fnd_input_stream_create(__NSStreamEnd *end) NS_RETURNS_RETAINED;
NSOutputStream *fnd_output_stream_create(__NSStreamEnd *end) NS_RETURNS_RETAINED;

// Returns nil if the stream belongs to a class of the user's.
__NSStreamEnd *fnd_stream_end(NSStream *stream);

__NSStreamEnd *fnd_stream_end_from_data(NSData *data);
__NSStreamEnd *fnd_stream_end_to_memory(void);
__NSStreamEnd *fnd_stream_end_to_buffer(uint8_t *buffer, NSUInteger capacity);
__NSStreamEnd *fnd_stream_end_of_file(NSString *path, bool appends);
