// CoreFoundation's ways of getting a stream's events, for Foundation's streams and for the user's subclasses.
#pragma once
#include <CoreFoundation/CFStream.h>
#include <Foundation/NSStream.h>

// Exactly one of the two is set, unless the client is being removed.
struct fnd_stream_callback {
    CFReadStreamClientCallBack read;
    CFWriteStreamClientCallBack write;
};

bool fnd_stream_set_client(NSStream *stream, CFOptionFlags events, struct fnd_stream_callback callback,
                           const CFStreamClientContext *context);
void fnd_stream_schedule(NSStream *stream, CFRunLoopRef loop, CFRunLoopMode mode);
void fnd_stream_unschedule(NSStream *stream, CFRunLoopRef loop, CFRunLoopMode mode);
void fnd_stream_set_queue(NSStream *stream, dispatch_queue_t queue);
dispatch_queue_t fnd_stream_queue(NSStream *stream);
