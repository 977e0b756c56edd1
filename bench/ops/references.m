// Retain, release and autorelease. main.m checks that the counts end as they began.
#import "../support/case.h"
#import "../support/counting.h"

static void check_retain_counts(void) {
    Plain *object = NEW(Plain);
    CHECK(objc_retain(object) == object && [object retainCount] == 2);
    objc_release(object);
    CHECK([object retainCount] == 1);
    objc_release(object);
}

CASE(retain_release, .operations = 1, .setup = check_retain_counts) {
    id object = f->object;
    while (n--) {
        objc_retain(object);
        objc_release(object);
    }
}

#if !defined(ON_GCC)
CASE(autorelease, .operations = POOL_SIZE, .setup = check_retain_counts) {
    POOLED(n, objc_autorelease(objc_retain(f->object)));
}
#endif

CASE(property_atomic, .operations = POOL_SIZE) {
    POOLED(n, {
        id value = i & 1 ? f->first : f->second;
        [f->object setValue:value];
        CHECK(fixture_read_back(f, [f->object value], value));
    });
}
