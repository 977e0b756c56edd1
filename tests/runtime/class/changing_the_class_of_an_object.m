// object_setClass changes the class and nothing else that the isa holds.
#include "support/model.h"

#include <pthread.h>

static int deaths;

@interface Caterpillar : NSObject
@end
@implementation Caterpillar
- (long)wings {
    return 0;
}
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

@interface Butterfly : Caterpillar
@end
@implementation Butterfly
- (long)wings {
    return 4;
}
@end

static void check_keeps_state(NSUInteger count) {
    id object = [Caterpillar new], value = [Caterpillar new], weak;
    for (NSUInteger i = 1; i < count; i++) [object retain];
    objc_initWeak(&weak, object);
    objc_setAssociatedObject(object, &deaths, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];

    CHECK_EQUAL(object_setClass(object, [Butterfly class]), [Caterpillar class]);
    CHECK_EQUAL([object wings], 4);
    CHECK_EQUAL([object retainCount], count);
    CHECK_EQUAL(objc_getAssociatedObject(object, &deaths), value);

    deaths = 0;
    for (NSUInteger i = 0; i < count; i++) [object release];
    CHECK_EQUAL(deaths, 2);
    CHECK_EQUAL(weak, nil);
}

static void check_wakes_zeroed_memory(void) {
    id object = calloc(1, 16);
    CHECK_EQUAL(object_setClass(object, [Butterfly class]), Nil);
    CHECK_EQUAL([object wings], 4);
    CHECK_EQUAL([object retainCount], 1);
    deaths = 0;
    [object release];
    CHECK_EQUAL(deaths, 1);
}

enum { ROUNDS = 20000 };

static void *retain_often(void *object) {
    for (int i = 0; i < ROUNDS; i++) [(id)object retain];
    return NULL;
}

static void check_loses_no_retain(void) {
    id object = [Caterpillar new];
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, retain_often, object), 0);
    for (int i = 0; i < ROUNDS; i++) {
        CHECK_EQUAL(object_setClass(object, [Butterfly class]), [Caterpillar class]);
        CHECK_EQUAL(object_setClass(object, [Caterpillar class]), [Butterfly class]);
    }
    pthread_join(thread, NULL);
    CHECK_EQUAL([object retainCount], ROUNDS + 1);
    for (int i = 0; i <= ROUNDS; i++) [object release];
}

int main(void) {
    check_keeps_state(1);
    check_keeps_state(1000);
    check_wakes_zeroed_memory();
    check_loses_no_retain();
}
