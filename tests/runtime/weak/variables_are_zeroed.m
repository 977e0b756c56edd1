// A weak variable holds the plain pointer, keeps nothing alive, and becomes nil when its object goes.
#include "mortal.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

static const id garbage = (id)0x5550;

static void storing_and_loading(id first, id second) {
    id weak = garbage;
    CHECK_EQUAL(objc_initWeak(&weak, first), first);
    CHECK_EQUAL(weak, first);
    CHECK_EQUAL([first retainCount], 1);

    CHECK_EQUAL(objc_loadWeakRetained(&weak), first);
    @autoreleasepool {
        CHECK_EQUAL(objc_loadWeak(&weak), first);
        CHECK_EQUAL([first retainCount], 3);
    }
    [first release];

    CHECK_EQUAL(objc_storeWeak(&weak, second), second);
    CHECK_EQUAL(objc_storeWeakOrNil(&weak, second), second);
    [first release];
    CHECK_EQUAL(weak, second);
    [second release];
    CHECK_EQUAL(weak, nil);
    CHECK_EQUAL(objc_loadWeak(&weak), nil);
    CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);

    weak = garbage;
    CHECK_EQUAL(objc_initWeakOrNil(&weak, nil), nil);
    CHECK_EQUAL(weak, nil);
}

static id with_raw_isa(void) {
    Class *raw = calloc(2, sizeof(Class));
    *raw = [NSObject class];
    return (id)raw;
}

static void copying_and_moving(void) {
    id object = [NSObject new], original, copy = garbage, moved = garbage;
    objc_initWeakOrNil(&original, object);
    objc_copyWeak(&copy, &original);
    objc_moveWeak(&moved, &original);
    CHECK(original == nil && copy == object && moved == object);
    CHECK_EQUAL([object retainCount], 1);

    original = garbage;  // No longer the runtime's business.
    [object release];
    CHECK(original == garbage && copy == nil && moved == nil);

    id from_nil[2] = {garbage, garbage};
    objc_copyWeak(&from_nil[0], &copy);
    objc_moveWeak(&from_nil[1], &copy);
    CHECK(from_nil[0] == nil && from_nil[1] == nil);
}

static void destroying(void) {
    id object = [NSObject new], destroyed, cleared;
    objc_initWeak(&destroyed, object);
    objc_initWeak(&cleared, object);
    objc_destroyWeak(&destroyed);
    CHECK_EQUAL(destroyed, object);
    CHECK_EQUAL(objc_storeWeak(&cleared, nil), nil);
    cleared = garbage;
    [object release];
    CHECK(destroyed == object && cleared == garbage);
}

static void immortals(void) {
    _objc_registerTaggedPointerClass(5, [NSObject class]);
    id values[] = {[Mortal class], object_getClass([Mortal class]), (id)_objc_makeTaggedPointer(5, 42)};
    for (int index = 0; index < 3; index++) {
        id value = values[index], weak, copy, moved;
        CHECK_EQUAL(objc_initWeak(&weak, value), value);
        objc_release(value);
        objc_copyWeak(&copy, &weak);
        objc_moveWeak(&moved, &copy);
        CHECK_EQUAL(objc_loadWeakRetained(&moved), value);
        CHECK_EQUAL(objc_storeWeak(&moved, nil), nil);
        objc_destroyWeak(&weak);
    }
}

int main(void) {
    storing_and_loading([NSObject new], [NSObject new]);
    storing_and_loading(with_raw_isa(), with_raw_isa());
    copying_and_moving();
    destroying();
    immortals();
}
