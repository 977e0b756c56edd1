// Other threads wait for +initialize, even for what the initializing thread has used. Nothing else waits.
#include "concurrent.h"
#include "events.h"
#include "support/scripted.h"

#include <objc/objc-internal.h>

static pthread_t waiter;

// The initializing thread does `use` first, so that anything it wrongly cached would let the other through.
static void use_from_both_threads(void (^use)(void)) {
    use();
    waiter = start_thread(^{
        use();
        note("waiter");
    });
    linger();
    use();
    note("initializer");
}

static void check_waits(const char *name, void (^use)(Class cls)) {
    [scripted_class([NSObject class], name, ^(Class cls) {
        __block Class unretained = cls;
        use_from_both_threads(^{
            use(unretained);
        });
    }) self];
    join_thread(waiter);
    CHECK_EVENTS("initializer, waiter");
}

static void subclass_stays_closed(void) {
    Class parent = scripted_class([NSObject class], "Parent", ^(Class cls) {
        use_from_both_threads(^{
            [objc_getClass("Child") hash];
        });
    });
    scripted_class(parent, "Child", ^(Class cls) {
        note("Child");
    });
    [parent self];
    join_thread(waiter);
    CHECK_EVENTS("Child, initializer, waiter");
}

static void unrelated_work_goes_on(void) {
    __block Class unrelated = scripted_class([NSObject class], "Unrelated", ^(Class cls) {
        note("Unrelated");
    });
    Class busy = scripted_class([NSObject class], "Busy", ^(Class cls) {
        __block Class unretained = cls;
        on_another_thread(^{
            [unrelated self];
            @synchronized(unretained) {
                note("synchronized");
            }
        });
    });
    [busy self];
    CHECK_EVENTS("Unrelated, synchronized");
}

@interface Registry : NSObject
@property(atomic, retain) id entry;
@end

@implementation Registry
@end

// A getter retains under a lock, which it must not keep while it waits.
static void getters_wait_unlocked(void) {
    static Registry *registry;
    registry = [Registry new];
    check_waits("PropertyGetter", ^(Class cls) {
        if (!registry.entry) registry.entry = cls;
        CHECK_EQUAL(registry.entry, cls);
    });
    check_waits("AssociationGetter", ^(Class cls) {
        if (!objc_getAssociatedObject(registry, "key"))
            objc_setAssociatedObject(registry, "key", cls, OBJC_ASSOCIATION_RETAIN);
        CHECK_EQUAL(objc_getAssociatedObject(registry, "key"), cls);
    });
}

int main(void) {
    getters_wait_unlocked();
    check_waits("ClassMessage", ^(Class cls) {
        [cls hash];
    });
    check_waits("InstanceMessage", ^(Class cls) {
        id instance = class_createInstance(cls, 0);
        [instance hash];
        object_dispose(instance);
    });
    check_waits("Allocation", ^(Class cls) {
        object_dispose(objc_alloc(cls));
    });
    check_waits("Retain", ^(Class cls) {
        object_dispose(objc_retain(class_createInstance(cls, 0)));
    });
    check_waits("Implementation", ^(Class cls) {
        class_getMethodImplementation(cls, @selector(hash));
    });
    subclass_stays_closed();
    unrelated_work_goes_on();
}
