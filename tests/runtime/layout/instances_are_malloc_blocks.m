// An instance is a plain block from malloc, and any memory that starts with a class pointer is an object.
#include "../class/support/model.h"

#include <malloc.h>

static int deaths;

@interface Crate : NSObject {
  @public
    char bytes[100];
}
@end
@implementation Crate
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

static void check_allocation(void) {
    for (int round = 0; round < 10; round++) {
        id small = [NSObject new];
        Crate *crate = [Crate new];
        CHECK((uintptr_t)small % 16 == 0 && (uintptr_t)crate % 16 == 0);
        CHECK(malloc_usable_size(small) >= 16 && malloc_usable_size(crate) >= 112);
        for (size_t i = 0; i < sizeof crate->bytes; i++) CHECK_EQUAL(crate->bytes[i], 0);
        memset(crate->bytes, 0xff, sizeof crate->bytes);  // The next round probably gets this block again.
        free(small);
        free(crate);
    }
}

static void check_counts(id object) {
    CHECK_EQUAL([object class], [Crate class]);
    CHECK_EQUAL([object retainCount], 1);
    for (int i = 0; i < 300; i++) [object retain];
    CHECK_EQUAL([object retainCount], 301);
    for (int i = 0; i < 300; i++) [object release];
    CHECK_EQUAL([object retainCount], 1);
    CHECK_EQUAL(*(Class *)(void *)object, [Crate class]);
}

static void check_home_made(void) {
    Class *block = calloc(1, class_getInstanceSize([Crate class]));
    *block = [Crate class];
    id object = (id)(void *)block, weak;
    check_counts(object);
    objc_initWeak(&weak, object);
    [object release];
    CHECK(deaths == 1 && weak == nil);

    // On the stack, and aligned to only 8.
    _Alignas(16) Class words[16] = {Nil, [Crate class]};
    check_counts((id)(void *)&words[1]);
}

// Libraries change an object's class by assignment too.
static void check_overwritten_isa(void) {
    id object = class_createInstance([NSObject class], 104);
    *(Class *)(void *)object = [Crate class];
    check_counts(object);
    [object release];
    CHECK_EQUAL(deaths, 2);
}

int main(void) {
    check_allocation();
    check_home_made();
    check_overwritten_isa();
}
