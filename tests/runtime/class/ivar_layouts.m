// Layouts mark the strong and weak words of a class's own ivars, and can be set only on an unfinished pair.
// flags: -fobjc-arc
#include "support/model.h"

@interface Base : NSObject {
    id first;
    char odd;
}
@end
@implementation Base
@end

@interface Mixed : Base {
    char in_padding;
    id one, two;
    long plain;
    __weak id weak;
    __unsafe_unretained id unretained;
    id three;
}
@end
@implementation Mixed
@end

@interface Vast : NSObject {
    long gap[17];
    id many[16];
    id last;
    __weak id weak;
}
@end
@implementation Vast
@end

static const char *strong_layout(Class cls) { return (const char *)class_getIvarLayout(cls); }
static const char *weak_layout(Class cls) { return (const char *)class_getWeakIvarLayout(cls); }

static int ownership(Class cls, const char *name) {
    return _class_getIvarMemoryManagement(cls, class_getInstanceVariable(cls, name));
}

static void check_compiled(void) {
    CHECK_STRING(strong_layout([NSObject class]), NULL);
    CHECK_STRING(strong_layout([Base class]), "\x01");
    CHECK_STRING(weak_layout([Base class]), NULL);
    CHECK_STRING(strong_layout([Mixed class]), "\x02\x31");
    CHECK_STRING(weak_layout([Mixed class]), "\x31");

    CHECK_EQUAL(ownership([Mixed class], "first"), 1);
    CHECK_EQUAL(ownership([Mixed class], "two"), 1);
    CHECK_EQUAL(ownership([Mixed class], "three"), 1);
    CHECK_EQUAL(ownership([Mixed class], "weak"), 2);
    CHECK_EQUAL(ownership([Mixed class], "unretained"), 3);
    CHECK_EQUAL(ownership([Mixed class], "isa"), 0);

    // Runs of more than 15 words take several bytes.
    CHECK_EQUAL(ownership([Vast class], "gap"), 3);
    CHECK_EQUAL(ownership([Vast class], "last"), 1);
    CHECK_EQUAL(ownership([Vast class], "weak"), 2);
}

static void check_made(void) {
    Class made = objc_allocateClassPair([NSObject class], "Made", 0);
    class_addIvar(made, "one", 8, 3, "@");
    class_addIvar(made, "two", 8, 3, "@");
    CHECK(!strong_layout(made) && !weak_layout(made));
    uint8_t layout[] = {0x01, 0};
    class_setIvarLayout(made, layout);
    layout[0] = 0x11;
    class_setWeakIvarLayout(made, layout);
    layout[0] = 0x02;
    objc_registerClassPair(made);

    errors_of(^{  // A warning is allowed.
        class_setIvarLayout(made, NULL);
        class_setWeakIvarLayout(made, NULL);
        class_setIvarLayout([Base class], NULL);
    });
    CHECK_STRING(strong_layout(made), "\x01");
    CHECK_STRING(weak_layout(made), "\x11");
    CHECK_STRING(strong_layout([Base class]), "\x01");
    CHECK_EQUAL(ownership(made, "one"), 0);
    CHECK_EQUAL(ownership(made, "two"), 0);
}

int main(void) {
    check_compiled();
    check_made();
}
