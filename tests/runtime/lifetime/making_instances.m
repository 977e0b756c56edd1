// Every way to make an instance gives a zeroed one with a count of 1, and every way to end one tears it down.
// flags: -Wno-deprecated-declarations
#include "mortal.h"

#include <objc/objc-internal.h>

@interface Crate : NSObject {
  @public
    long contents[4];
}
@end

@implementation Crate
- (id)init {
    note("init");
    return [super init];
}

- (void)dealloc {
    note("dealloc");
    [super dealloc];
}
@end

static void check_fresh(Crate *crate) {
    CHECK_EQUAL(object_getClass(crate), [Crate class]);
    CHECK_EQUAL([crate retainCount], 1);
    for (int index = 0; index < 4; index++) {
        CHECK_EQUAL(crate->contents[index], 0);
        crate->contents[index] = -1;  // For the next object at this address to find.
    }
}

static void check_and_release(Crate *crate, const char *events) {
    check_fresh(crate);
    [crate release];
    CHECK_EVENTS(events);
}

static void entry_points(Class cls) {
    check_and_release(objc_alloc(cls), "dealloc");
    check_and_release(objc_allocWithZone(cls), "dealloc");
    check_and_release(objc_alloc_init(cls), "init, dealloc");
    check_and_release(objc_opt_new(cls), "init, dealloc");
    check_and_release(class_createInstance(cls, 0), "dealloc");
    check_and_release(class_createInstanceFromZone(cls, 0, NULL), "dealloc");

    id several[5];
    CHECK_EQUAL(class_createInstances(cls, 24, several, 5), 5);
    for (int index = 0; index < 5; index++) {
        CHECK_EQUAL(((long *)object_getIndexedIvars(several[index]))[2], 0);
        check_and_release(several[index], "dealloc");
    }
    CHECK_EQUAL(class_createInstances(cls, 0, several, 0), 0);
}

static void nil_class(Class none) {
    id result[1];
    long memory[2] = {0};
    CHECK_EQUAL(objc_alloc(none), nil);
    CHECK_EQUAL(objc_allocWithZone(none), nil);
    CHECK_EQUAL(objc_alloc_init(none), nil);
    CHECK_EQUAL(objc_opt_new(none), nil);
    CHECK_EQUAL(class_createInstance(none, 0), nil);
    CHECK_EQUAL(class_createInstances(none, 0, result, 1), 0);
    CHECK_EQUAL(objc_constructInstance(none, memory), nil);
    CHECK_EQUAL(objc_constructInstance([Crate class], NULL), nil);
    CHECK_EQUAL(objc_destructInstance(nil), NULL);
    CHECK_EQUAL(object_dispose(nil), nil);
}

static void attach(id object, id *weak) {
    id sticker = [Mortal newNamed:"sticker"];
    objc_setAssociatedObject(object, @selector(key), sticker, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [sticker release];
    objc_initWeak(weak, object);
}

static void ending_without_dealloc(void) {
    id weak, crate = [Crate alloc];
    attach(crate, &weak);
    CHECK_EQUAL(object_dispose(crate), nil);
    CHECK_EVENTS("sticker died");
    CHECK_EQUAL(weak, nil);

    // The memory is the program's own, and the second object in it inherits nothing from the first.
    _Alignas(16) char memory[64];
    for (int round = 0; round < 2; round++) {
        memset(memory, 0, sizeof memory);
        crate = objc_constructInstance([Crate class], memory);
        CHECK_EQUAL(crate, (id)memory);
        check_fresh(crate);
        CHECK_EQUAL(objc_getAssociatedObject(crate, @selector(key)), nil);
        for (int count = 0; count < 500; count++) [crate retain];
        attach(crate, &weak);
        CHECK_EQUAL(objc_destructInstance(crate), (void *)memory);
        CHECK_EVENTS("sticker died");
        CHECK_EQUAL(weak, nil);
    }
}

int main(void) {
    entry_points([Crate class]);
    nil_class(Nil);
    ending_without_dealloc();
}
