// A registered protocol is frozen, and an unregistered one cannot be adopted.
#include "../class/support/model.h"

@protocol Compiled
@end

static void check_is_frozen(Protocol *protocol) {
    const char *phrase = "under construction";
    CHECK_WARNS(phrase, protocol_addMethodDescription(protocol, @selector(late), "v@:", YES, YES));
    CHECK_WARNS(phrase, protocol_addProtocol(protocol, @protocol(NSObject)));
    CHECK_WARNS(phrase, protocol_addProperty(protocol, "late", NULL, 0, YES, YES));
    CHECK_WARNS("already registered", objc_registerProtocol(protocol));
    CHECK_EQUAL(protocol_getMethodDescription(protocol, @selector(late), YES, YES).name, NULL);
    CHECK_LIST(protocol_copyProtocolList, protocol, protocol_getName, "");
    CHECK_LIST(protocol_copyPropertyList, protocol, property_getName, "");
    CHECK_EQUAL(objc_getProtocol(protocol_getName(protocol)), protocol);
}

int main(void) {
    Protocol *first = objc_allocateProtocol("First"), *second = objc_allocateProtocol("Second");
    CHECK_WARNS("under construction", protocol_addProtocol(first, second));
    CHECK_WARNS("under construction", protocol_addProtocol(first, first));
    objc_registerProtocol(first);
    objc_registerProtocol(second);
    check_is_frozen(first);
    check_is_frozen(@protocol(Compiled));
}
