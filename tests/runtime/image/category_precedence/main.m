#include "base.h"
#include "events.h"

#include <dlfcn.h>

@interface Heir : Base
@end

@implementation Heir
@end

static void check_lists(const char *expected) {
    Method *methods = class_copyMethodList([Base class], NULL);
    for (Method *method = methods; *method; method++)
        if (method_getName(*method) == @selector(winner))
            note("%s", ((const char *(*)(id, SEL))method_getImplementation(*method))(nil, NULL));
    free(methods);
    CHECK_EVENTS(expected);

    objc_property_t *properties = class_copyPropertyList([Base class], NULL);
    for (objc_property_t *property = properties; *property; property++)
        note("%s", property_getName(*property));
    free(properties);
    CHECK_EVENTS(expected);

    Protocol **protocols = class_copyProtocolList([Base class], NULL);
    for (Protocol **protocol = protocols; *protocol; protocol++) note("%s", protocol_getName(*protocol));
    free(protocols);
    CHECK_EVENTS(expected);
}

static void check_winner(const char *expected) {
    CHECK_STRING([Base winner], expected);
    CHECK_STRING([Heir winner], expected);
    @autoreleasepool {
        CHECK_STRING([[[Base new] autorelease] winner], expected);
        CHECK_STRING([[[Heir new] autorelease] winner], expected);
    }
}

static void check_newest_method(const char *expected) {
    Method *methods = class_copyMethodList([Base class], NULL);
    CHECK_STRING(sel_getName(method_getName(methods[0])), expected);
    free(methods);
}

int main(void) {
    CHECK_STRING(winner_at_first_load, "Last");
    check_winner("Last");
    check_lists("Last, First, High, Low, Base");

    class_addMethod([Base class], sel_registerName("early"), (IMP)abort, "");
    check_newest_method("early");
    CHECK(dlopen("./libplugin.so", RTLD_NOW));
    check_winner("Plugin");
    check_lists("Plugin, Last, First, High, Low, Base");
    check_newest_method("winner");
    class_addMethod([Base class], sel_registerName("late"), (IMP)abort, "");
    check_newest_method("late");
}
