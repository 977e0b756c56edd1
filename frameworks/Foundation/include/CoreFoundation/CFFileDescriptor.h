// Calls a function from a run loop when a descriptor is ready.
#pragma once
#include <CoreFoundation/CFRunLoop.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef int CFFileDescriptorNativeDescriptor;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFFileDescriptor *CFFileDescriptorRef;

enum {
    kCFFileDescriptorReadCallBack = 1 << 0,
    kCFFileDescriptorWriteCallBack = 1 << 1,
};

typedef void (*CFFileDescriptorCallBack)(CFFileDescriptorRef descriptor, CFOptionFlags types, void *info);

typedef struct {
    CFIndex version;
    void *info;
    void *(*retain)(void *info);
    void (*release)(void *info);
    CFStringRef (*copyDescription)(void *info);
} CFFileDescriptorContext;

CF_EXPORT CFTypeID CFFileDescriptorGetTypeID(void);
// Returns NULL if `native` is negative.
CF_EXPORT CFFileDescriptorRef CFFileDescriptorCreate(CFAllocatorRef allocator,
                                                     CFFileDescriptorNativeDescriptor native,
                                                     Boolean closeOnInvalidate,
                                                     CFFileDescriptorCallBack callout,
                                                     const CFFileDescriptorContext *context);
// Returns -1 after invalidation.
CF_EXPORT CFFileDescriptorNativeDescriptor
CFFileDescriptorGetNativeDescriptor(CFFileDescriptorRef descriptor);
CF_EXPORT void CFFileDescriptorGetContext(CFFileDescriptorRef descriptor, CFFileDescriptorContext *context);

// A callback is disabled when it is made, so enable it again to get the next.
CF_EXPORT void CFFileDescriptorEnableCallBacks(CFFileDescriptorRef descriptor, CFOptionFlags types);
CF_EXPORT void CFFileDescriptorDisableCallBacks(CFFileDescriptorRef descriptor, CFOptionFlags types);

// The source retains the descriptor. Returns NULL after invalidation.
CF_EXPORT CFRunLoopSourceRef CFFileDescriptorCreateRunLoopSource(CFAllocatorRef allocator,
                                                                 CFFileDescriptorRef descriptor,
                                                                 CFIndex order);

// The last release also invalidates.
CF_EXPORT void CFFileDescriptorInvalidate(CFFileDescriptorRef descriptor);
CF_EXPORT Boolean CFFileDescriptorIsValid(CFFileDescriptorRef descriptor);

CF_IMPLICIT_BRIDGING_DISABLED
