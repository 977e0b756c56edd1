// Threads fill, grow and flush one cache while they probe it, and every send finds its own method.
#include "concurrent.h"

#include <objc/objc-internal.h>

enum { SELECTORS = 701 };  // A prime, so that every stride visits them all.

static SEL selectors[SELECTORS];

static void send_all(id object, long stride, long count) {
    for (long step = 0; step < count; step++) {
        long index = step * stride % SELECTORS;
        CHECK_EQUAL(((long (*)(id, SEL))objc_msgSend)(object, selectors[index]), index);
        CHECK_EQUAL(((long (*)(id, SEL))objc_msgSend)(object, selectors[0]), 0);
    }
}

int main(void) {
    Class base = objc_allocateClassPair([NSObject class], "Base", 0);
    objc_registerClassPair(base);
    for (long index = 0; index < SELECTORS; index++) {
        char name[32];
        snprintf(name, sizeof name, "method%ld", index);
        selectors[index] = sel_registerName(name);
        IMP imp = imp_implementationWithBlock(^(id self) {
            return index;
        });
        class_addMethod(base, selectors[index], imp, "q@:");
    }

    repeat_for(0.5, ^(int round) {
        Class cls = objc_allocateClassPair(base, "Fresh", 0);
        objc_registerClassPair(cls);
        id object = class_createInstance(cls, 0);
        in_parallel(^(int thread) {
            send_all(object, 1 + thread * 97 + round % 50, SELECTORS);
            _objc_flush_caches(thread == 0 ? Nil : cls);
            send_all(object, 1 + thread, 100);
        });
        [object release];
        objc_disposeClassPair(cls);
    });
}
