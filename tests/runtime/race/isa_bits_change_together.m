// The class, the flags and the count share one word, and threads that change different parts lose nothing.
#include "support/census.h"

@interface Disguised : Counted
@end

@implementation Disguised
@end

enum { OBJECTS = 200 };

static id objects[OBJECTS], watchers[OBJECTS];

static void change(int index, int thread) {
    id object = objects[index];
    objc_retain(object);
    if (thread == 0) CHECK_EQUAL(object_setClass(object, [Disguised class]), [Counted class]);
    if (thread == 1) objc_initWeak(&watchers[index], object);
    if (thread == 2) objc_setAssociatedObject(object, @selector(key), object, OBJC_ASSOCIATION_COPY);
    [object checkAlive];
    objc_release(object);
}

int main(void) {
    repeat_for(0.4, ^(int round) {
        for (int index = 0; index < OBJECTS; index++) objects[index] = [Counted new];
        in_parallel(^(int thread) {
            for (int index = 0; index < OBJECTS; index++) change(index, thread);
        });
        for (int index = 0; index < OBJECTS; index++) {
            CHECK_EQUAL([objects[index] class], [Disguised class]);
            objc_release(objects[index]);
            CHECK_EQUAL(watchers[index], nil);
        }
        CHECK_EQUAL(population, 0);
    });
}
