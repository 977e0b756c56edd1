// The classes of dispatch objects, with a Mac's names. They add no ivars: instance.h has the layout.
#include "System/dispatch/admission.h"

// clang-format off
@interface OS_object : NSObject @end
@interface OS_dispatch_object : OS_object <OS_dispatch_object> @end
@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue> @end
@interface OS_dispatch_queue_serial : OS_dispatch_queue <OS_dispatch_queue_serial> @end
@interface OS_dispatch_queue_concurrent : OS_dispatch_queue <OS_dispatch_queue_concurrent> @end
@interface OS_dispatch_queue_main : OS_dispatch_queue_serial <OS_dispatch_queue_main> @end
@interface OS_dispatch_queue_global : OS_dispatch_queue <OS_dispatch_queue_global> @end
@interface OS_dispatch_queue_attr : OS_dispatch_object <OS_dispatch_queue_attr> @end
@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group> @end
@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore> @end
@interface OS_dispatch_source : OS_dispatch_object <OS_dispatch_source> @end
@interface OS_dispatch_io : OS_dispatch_object <OS_dispatch_io> @end

@implementation OS_object @end
@implementation OS_dispatch_queue_serial @end
@implementation OS_dispatch_queue_concurrent @end
@implementation OS_dispatch_queue_main FND_IMMORTAL_METHODS @end
@implementation OS_dispatch_queue_global FND_IMMORTAL_METHODS @end
@implementation OS_dispatch_queue_attr FND_IMMORTAL_METHODS @end
// clang-format on

@implementation OS_dispatch_object

// Only dispatch's functions can make an instance, since it needs room for its C structure.
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
    return nil;
}

- (void)dealloc {
    isa_dispatch_object_destroy((struct isa_dispatch_object *)self);
    [super dealloc];
}

@end

@implementation OS_dispatch_queue

- (void)dealloc {
    isa_queue_destroy((struct dispatch_queue_s *)self);
    [super dealloc];
}

@end

@implementation OS_dispatch_group
@end

@implementation OS_dispatch_semaphore

- (void)dealloc {
    isa_semaphore_destroy(self);
    [super dealloc];
}

@end

@implementation OS_dispatch_source

- (void)dealloc {
    isa_source_destroy(self);
    [super dealloc];
}

@end

@implementation OS_dispatch_io

- (void)dealloc {
    isa_channel_destroy(self);
    [super dealloc];
}

@end
