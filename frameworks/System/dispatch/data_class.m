// The class of dispatch data. As on a Mac, it becomes a subclass of NSData if the program has Foundation.
// That happens at its first message, so other programs do not pay for it. NSData has no ivars.
#include "System/dispatch/regions.h"

// It has the layout of NSRange.
struct range {
    NSUInteger location, length;
};

// clang-format off
@interface OS_dispatch_data : NSObject <OS_dispatch_data> @end
@interface OS_dispatch_data_empty : OS_dispatch_data @end

@implementation OS_dispatch_data_empty FND_IMMORTAL_METHODS @end
// clang-format on

@implementation OS_dispatch_data

+ (void)initialize {
    if (self != [OS_dispatch_data class]) return;
    Class bridged = [objc_lookUpClass("NSData") class];
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    if (bridged) class_setSuperclass(self, bridged);
#pragma clang diagnostic pop
}

// Only dispatch's functions can make an instance. NSData's own constructors get an ordinary one.
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
    return [objc_lookUpClass("NSData") allocWithZone:zone];
}

- (void)dealloc {
    isa_data_destroy((struct dispatch_data_s *)self);
    [super dealloc];
}

- (NSUInteger)length {
    return dispatch_data_get_size(self);
}

- (const void *)bytes {
    return isa_data_bytes((struct dispatch_data_s *)self);
}

- (id)copyWithZone:(struct _NSZone *)zone {
    return [self retain];
}

- (void)enumerateByteRangesUsingBlock:(void (^)(const void *bytes, struct range range, BOOL *stop))block {
    dispatch_data_apply(self, ^bool(dispatch_data_t region, size_t offset, const void *buffer, size_t size) {
        BOOL stop = NO;
        block(buffer, (struct range){offset, size}, &stop);
        return !stop;
    });
}

@end
