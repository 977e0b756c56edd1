// A copied block owns the objects and blocks that it captures, but not an object in a __block variable.
#include "mortal.h"

#include <Block_private.h>

static void objects_and_blocks(void) {
    id object = [Mortal newNamed:"object"];
    id (^inner)(void) = ^{
        return object;
    };
    id (^outer)(void) = ^{
        return (id)inner;
    };
    CHECK_EQUAL([object retainCount], 1);

    outer = Block_copy(outer);
    CHECK_EQUAL(object_getClass(outer()), _NSConcreteMallocBlock);
    [object release];
    CHECK_EVENTS("");
    Block_release(outer);
    CHECK_EVENTS("object died");
}

static void variables_are_only_assigned(void) {
    __block id object = [Mortal newNamed:"object"];
    __block id (^stack)(void) = ^{
        return object;
    };
    id (^heap)(void) = Block_copy(^{
        CHECK_EQUAL(object_getClass(stack), _NSConcreteStackBlock);
        return object;
    });
    CHECK_EQUAL([heap() retainCount], 1);
    [object release];
    CHECK_EVENTS("object died");
    Block_release(heap);
}

static void helpers_by_hand(void) {
    id object = [Mortal newNamed:"object"], field = nil;
    _Block_object_assign(&field, object, BLOCK_FIELD_IS_OBJECT | BLOCK_BYREF_CALLER);
    CHECK(field == object && [object retainCount] == 1);
    _Block_object_dispose(field, BLOCK_FIELD_IS_OBJECT | BLOCK_BYREF_CALLER);

    field = nil;
    _Block_object_assign(&field, object, BLOCK_FIELD_IS_OBJECT);
    [object release];
    CHECK_EVENTS("");
    _Block_object_dispose(field, BLOCK_FIELD_IS_OBJECT);
    CHECK_EVENTS("object died");

    _Block_object_assign(&field, NULL, BLOCK_FIELD_IS_BLOCK);
    CHECK_EQUAL(field, nil);
    _Block_object_dispose(NULL, BLOCK_FIELD_IS_BLOCK);
}

int main(void) {
    objects_and_blocks();
    variables_are_only_assigned();
    helpers_by_hand();
}
