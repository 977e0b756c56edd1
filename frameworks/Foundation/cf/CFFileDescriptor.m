// A CFFileDescriptor remembers which callbacks are enabled, and passes that on to its source if it has one.
#include "System/lock/lock.h"
#include "cf/type_id.h"
#include "concurrency/descriptor_source.h"
#include <CoreFoundation/CFFileDescriptor.h>
#include <unistd.h>

// It comes before the poller's lock.
static struct isa_lock descriptors_lock;

@interface __NSCFFileDescriptor : NSObject {
  @public
    bool _closes;
    CFFileDescriptorCallBack _callout;
    CFFileDescriptorContext _context;
    struct {
        int native ISA_GUARDED_BY(descriptors_lock);  // It is -1 after invalidation.
        unsigned enabled ISA_GUARDED_BY(descriptors_lock);
        __weak id<FNDDescriptorSource> source ISA_GUARDED_BY(descriptors_lock);
    } _guarded;
}
@end

@implementation __NSCFFileDescriptor

// A source that has not let go of the descriptor would be retaining this object.
- (void)dealloc {
    ISA_ASSUME_UNSHARED(descriptors_lock);
    if (_closes && _guarded.native >= 0) close(_guarded.native);
    if (_context.release) _context.release(_context.info);
}

@end

#define OBJECT_OF(descriptor) ((__bridge __NSCFFileDescriptor *)(descriptor))

static unsigned events_of(CFOptionFlags types) {
    return (types & kCFFileDescriptorReadCallBack ? POLLIN : 0) |
           (types & kCFFileDescriptorWriteCallBack ? POLLOUT : 0);
}

CFTypeID CFFileDescriptorGetTypeID(void) { return FND_TYPE_ID_FILE_DESCRIPTOR; }

CFFileDescriptorRef CFFileDescriptorCreate(CFAllocatorRef allocator, CFFileDescriptorNativeDescriptor native,
                                           Boolean closeOnInvalidate, CFFileDescriptorCallBack callout,
                                           const CFFileDescriptorContext *context) ISA_UNCHECKED_LOCKING {
    if (native < 0) return NULL;
    __NSCFFileDescriptor *self = [__NSCFFileDescriptor new];
    self->_guarded.native = native;
    self->_closes = closeOnInvalidate;
    self->_callout = callout;
    if (context) self->_context = *context;
    if (self->_context.retain) self->_context.info = self->_context.retain(self->_context.info);
    return (__bridge_retained CFFileDescriptorRef)self;
}

CFFileDescriptorNativeDescriptor CFFileDescriptorGetNativeDescriptor(CFFileDescriptorRef descriptor) {
    ISA_HOLD(&descriptors_lock);
    return OBJECT_OF(descriptor)->_guarded.native;
}

void CFFileDescriptorGetContext(CFFileDescriptorRef descriptor, CFFileDescriptorContext *context) {
    *context = OBJECT_OF(descriptor)->_context;
}

void CFFileDescriptorEnableCallBacks(CFFileDescriptorRef descriptor, CFOptionFlags types) {
    __NSCFFileDescriptor *self = OBJECT_OF(descriptor);
    ISA_HOLD(&descriptors_lock);
    self->_guarded.enabled |= events_of(types);
    [self->_guarded.source enableEvents:events_of(types)];
}

void CFFileDescriptorDisableCallBacks(CFFileDescriptorRef descriptor, CFOptionFlags types) {
    __NSCFFileDescriptor *self = OBJECT_OF(descriptor);
    ISA_HOLD(&descriptors_lock);
    self->_guarded.enabled &= ~events_of(types);
    [self->_guarded.source disableEvents:events_of(types)];
}

static void call_back(__NSCFFileDescriptor *self, unsigned events) {
    CFOptionFlags types = (events & POLLIN ? kCFFileDescriptorReadCallBack : 0) |
                          (events & POLLOUT ? kCFFileDescriptorWriteCallBack : 0);
    CFFileDescriptorDisableCallBacks((__bridge CFFileDescriptorRef)self, types);
    if (self->_callout) self->_callout((__bridge CFFileDescriptorRef)self, types, self->_context.info);
}

CFRunLoopSourceRef CFFileDescriptorCreateRunLoopSource(CFAllocatorRef allocator,
                                                       CFFileDescriptorRef descriptor, CFIndex order) {
    __NSCFFileDescriptor *self = OBJECT_OF(descriptor);
    ISA_HOLD(&descriptors_lock);
    if (self->_guarded.native < 0) return NULL;
    id<FNDDescriptorSource> source = self->_guarded.source;
    if (!source.isValid) {
        source = fnd_descriptor_source_create(self->_guarded.native, ^(unsigned events) {
            call_back(self, events);
        });
        [source setOrder:order];
        [source enableEvents:self->_guarded.enabled];
        self->_guarded.source = source;
    }
    return (__bridge_retained CFRunLoopSourceRef)source;
}

void CFFileDescriptorInvalidate(CFFileDescriptorRef descriptor) {
    NS_VALID_UNTIL_END_OF_SCOPE __NSCFFileDescriptor *self = OBJECT_OF(descriptor);
    isa_lock(&descriptors_lock);
    int native = self->_guarded.native;
    self->_guarded.native = -1;
    id<FNDDescriptorSource> source = self->_guarded.source;
    isa_unlock(&descriptors_lock);
    [source invalidate];
    if (self->_closes && native >= 0) close(native);
}

Boolean CFFileDescriptorIsValid(CFFileDescriptorRef descriptor) {
    return CFFileDescriptorGetNativeDescriptor(descriptor) >= 0;
}
