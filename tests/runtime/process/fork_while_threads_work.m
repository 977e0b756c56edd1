// The whole runtime works in a fork child, whatever other threads were doing with it at that moment.
// skip: asan tsan (their own allocators can be left locked in the child)
// skip: leaks (the child inherits objects of threads that it lacks)
#include "child.h"
#include "concurrent.h"

#include <objc/objc-internal.h>
#include <stdatomic.h>

struct span {
    long words[4];
};

@interface Shared : NSObject
@property(atomic, retain) id value;
@property(atomic) struct span span;
@end

@implementation Shared
@end

static Shared *shared;
static id weak;
static atomic_bool finished;

static void use_objects(void) {
    @autoreleasepool {
        id object = [[NSObject new] autorelease];
        objc_storeWeak(&weak, object);
        objc_loadWeak(&weak);
        objc_setAssociatedObject(shared, @selector(key), object, OBJC_ASSOCIATION_RETAIN);
        shared.value = object;
        shared.span = shared.span;
        @synchronized(shared) {
            CHECK(shared.value && objc_getAssociatedObject(shared, @selector(key)));
        }
    }
}

static void use_counts(void) {
    for (int count = 0; count < 300; count++) objc_retain(shared);
    for (int count = 0; count < 300; count++) objc_release(shared);
}

static void use_classes(const char *name) {
    Class cls = objc_allocateClassPair([Shared class], name, 0);
    IMP imp = imp_implementationWithBlock(^(id self) {
        return 7UL;
    });
    class_addMethod(cls, sel_registerName(name), imp, "Q@:");
    objc_registerClassPair(cls);
    id object = [objc_getClass(name) new];
    CHECK_EQUAL([object performSelector:sel_registerName(name)], 7);
    [object release];
    objc_disposeClassPair(cls);
    imp_removeBlock(imp);
}

static pthread_t keep_doing(void (^work)(void)) {
    return start_thread(^{
        while (!finished) work();
    });
}

int main(void) {
    shared = [Shared new];
    pthread_t threads[] = {
        keep_doing(^{
            use_objects();
        }),
        keep_doing(^{
            use_counts();
        }),
        keep_doing(^{
            use_classes("InParent");
        }),
    };
    repeat_for(0.7, ^(int round) {
        CHECK(is_silent(^{
            use_objects();
            use_counts();
            use_classes("InChild");
        }));
    });
    finished = true;
    for (int index = 0; index < 3; index++) join_thread(threads[index]);
}
