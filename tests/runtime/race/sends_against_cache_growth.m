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

// A NULL selector matches an empty bucket, which another thread may be filling.
static void null_is_never_answered(Class base) {
    enum { CLASSES = 200 };
    static Class classes[CLASSES];
    static int current;
    repeat_for(0.3, ^(int round) {
        for (int i = 0; i < CLASSES; i++) classes[i] = objc_allocateClassPair(base, "Fresh", 0);
        current = 0;
        in_parallel(^(int thread) {
            for (int i; thread < 2 && (i = __atomic_load_n(&current, __ATOMIC_RELAXED)) < CLASSES;) {
                for (int j = 0; j < 20; j++)
                    CHECK_EQUAL(class_respondsToSelector(classes[i], thread ? NULL : selectors[j]), !thread);
                if (thread == 0) class_getMethodImplementation(classes[(i + 1) % CLASSES], selectors[0]);
                if (thread == 0) __atomic_store_n(&current, i + 1, __ATOMIC_RELAXED);
            }
        });
        for (int i = 0; i < CLASSES; i++) objc_disposeClassPair(classes[i]);
    });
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

    null_is_never_answered(base);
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
