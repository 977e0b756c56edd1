// The class lists hold each registered class once, and no metaclass or unfinished pair.
#include "support/model.h"

@interface Unused : NSObject
@end
@implementation Unused
@end

int main(void) {
    int total = objc_getClassList(NULL, 0);
    unsigned count = 0;
    Class *all = objc_copyClassList(&count);
    CHECK_EQUAL(count, total);
    CHECK_EQUAL(all[count], Nil);
    for (unsigned i = 0; i < count; i++) CHECK_EQUAL(objc_getClass(class_getName(all[i])), all[i]);
    CHECK_EQUAL(times_listed(all, objc_getClass("Unused")), 1);

    Class two[3] = {Nil, Nil, Nil};
    CHECK_EQUAL(objc_getClassList(two, 2), total);
    CHECK(two[0] && two[1] && !two[2]);
    CHECK_EQUAL(objc_getClassList(two + 2, -1), total);
    CHECK(!two[2]);

    Class made = objc_allocateClassPair([NSObject class], "Made", 0);
    CHECK_EQUAL(times_listed(objc_copyClassList(NULL), made), 0);
    objc_registerClassPair(made);
    CHECK_EQUAL(times_listed(objc_copyClassList(NULL), made), 1);

    Class *roomy = calloc(total + 5, sizeof(Class));
    CHECK_EQUAL(objc_getClassList(roomy, total + 5), total + 1);
    CHECK_EQUAL(times_listed(roomy, made), 1);

    objc_disposeClassPair(made);
    CHECK_EQUAL(objc_getClassList(NULL, 0), total);
}
