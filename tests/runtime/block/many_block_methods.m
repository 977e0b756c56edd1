// There is no limit on block IMPs, and removed ones are used again.
#include "test.h"

enum { COUNT = 20000 };

struct large {
    long words[3];
};

static IMP imps[COUNT];

// Every third returns a struct in memory, which takes different code on x86-64.
static IMP make(long number) {
    if (number % 3 == 0) {
        return imp_implementationWithBlock(^(id self) {
            return (struct large){{0, 0, number}};
        });
    }
    return imp_implementationWithBlock(^(id self) {
        return number;
    });
}

static void check(IMP imp, long number) {
    if (number % 3 == 0)
        CHECK_EQUAL(((struct large(*)(id, SEL))imp)(nil, NULL).words[2], number);
    else
        CHECK_EQUAL(((long (*)(id, SEL))imp)(nil, NULL), number);
}

static bool was_handed_out(IMP imp) {
    for (int index = 0; index < COUNT; index++)
        if (imps[index] == imp) return true;
    return false;
}

int main(void) {
    for (long index = 0; index < COUNT; index++) imps[index] = make(index);
    for (long index = 0; index < COUNT; index += 2) CHECK(imp_removeBlock(imps[index]));
    for (long index = 0; index < COUNT; index += 2) imps[index] = make(index + 1);
    for (long index = 0; index < COUNT; index++) check(imps[index], index | 1);
    for (long index = 0; index < COUNT; index++) CHECK(imp_removeBlock(imps[index]));

    IMP again = make(1);
    CHECK(was_handed_out(again));
    CHECK(imp_removeBlock(again));
}
