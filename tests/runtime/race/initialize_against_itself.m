// However many threads arrive at a family of classes at once, each +initialize runs once, after its
// superclass's, and every sender sees what it wrote.
#include "concurrent.h"

enum { CLASSES = 15 };

// A binary tree, in heap order. The counts are plain data, so ThreadSanitizer checks the ordering.
static Class classes[CLASSES];
static int times_initialized[CLASSES];

static int index_of(Class cls) {
    int index = 0;
    while (classes[index] != cls) index++;
    return index;
}

static void initialize(Class self, SEL _cmd) {
    int index = index_of(self);
    if (index > 0) CHECK_EQUAL(times_initialized[(index - 1) / 2], 1);
    if (index % 4 == 0) sched_yield();
    times_initialized[index]++;
    // Like a class cluster, some use a subclass before they return.
    if (index % 2 == 1 && 2 * index + 1 < CLASSES) [classes[2 * index + 1] hash];
}

static void make_family(void) {
    for (int index = 0; index < CLASSES; index++) {
        char name[32];
        snprintf(name, sizeof name, "Member%d", index);
        classes[index] = objc_allocateClassPair(index ? classes[(index - 1) / 2] : [NSObject class], name, 0);
        objc_registerClassPair(classes[index]);
        times_initialized[index] = 0;
    }
    class_addMethod(object_getClass(classes[0]), @selector(initialize), (IMP)initialize, "v@:");
}

int main(void) {
    repeat_for(0.5, ^(int round) {
        make_family();
        in_parallel(^(int thread) {
            for (int step = 0; step < CLASSES; step++) {
                int index = (round + thread * 4 + step * 7) % CLASSES;
                if (thread % 2)
                    [classes[index] hash];
                else
                    [[classes[index] alloc] release];
                CHECK_EQUAL(times_initialized[index], 1);
            }
        });
        for (int index = CLASSES - 1; index >= 0; index--) objc_disposeClassPair(classes[index]);
    });
}
