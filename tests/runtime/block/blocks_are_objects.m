// The three kinds of block are classes below NSBlock. Only a copy moves one; only heap ones are counted.
#include "mortal.h"

#include <Block_private.h>
#include <objc/objc-internal.h>

static void check_class(id block, void *symbol, const char *name) {
    CHECK_EQUAL(object_getClass(block), symbol);
    CHECK_EQUAL([block class], objc_getClass(name));
    CHECK_STRING(object_getClassName(block), name);
    CHECK_EQUAL([block superclass], [NSBlock class]);
    CHECK([block isKindOfClass:[NSObject class]]);
}

static void check_uncounted(id block) {
    CHECK_EQUAL([block retain], block);
    CHECK_EQUAL(objc_retain(block), block);
    for (int count = 0; count < 5; count++) {
        [block release];
        Block_release(block);
    }
    CHECK_EQUAL(((int (^)(void))block)(), 7);
}

static void check_copier(id (^copy)(id block)) {
    id global = ^{
        return 7;
    };
    CHECK_EQUAL(copy(global), global);
    CHECK_EQUAL(copy(nil), nil);

    id captive = [Mortal newNamed:"captive"];
    id heap = copy(^{
        return captive;
    });
    [captive release];
    check_class(heap, _NSConcreteMallocBlock, "__NSMallocBlock__");

    // Every way up and every way down works on one count.
    CHECK_EQUAL(copy(heap), heap);
    CHECK_EQUAL([heap retain], heap);
    CHECK_EQUAL(Block_copy(heap), heap);
    Block_release(heap);
    [heap release];
    Block_release(heap);
    @autoreleasepool {
        [heap autorelease];
        CHECK_EVENTS("");
    }
    CHECK_EVENTS("captive died");
}

int main(void) {
    CHECK_STRING(class_getName([NSBlock class]), "NSBlock");
    CHECK_EQUAL([NSBlock superclass], [NSObject class]);

    volatile int seven = 7;
    id stack = ^{
        return (int)seven;
    };
    id global = ^{
        return 7;
    };
    check_class(stack, _NSConcreteStackBlock, "__NSStackBlock__");
    check_class(global, _NSConcreteGlobalBlock, "__NSGlobalBlock__");
    check_uncounted(stack);
    check_uncounted(global);

    check_copier(^(id block) {
        return Block_copy(block);
    });
    check_copier(^(id block) {
        return [block copy];
    });
    check_copier(^(id block) {
        return [block copyWithZone:NULL];
    });
    check_copier(^(id block) {
        return objc_retainBlock(block);
    });
}
