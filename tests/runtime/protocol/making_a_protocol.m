// A protocol made at run time is found once it is registered, and then answers as a compiled one does.
#include "../class/support/model.h"

static int times_protocol_listed(Protocol *protocol) {
    unsigned count = 0;
    Protocol **all = objc_copyProtocolList(&count);
    int times = 0;
    for (unsigned i = 0; i < count; i++) times += all[i] == protocol;
    CHECK_EQUAL(all[count], nil);
    free(all);
    return times;
}

static void fill(Protocol *protocol) {
    for (int kind = 0; kind < 4; kind++) {
        char types[] = {"csiq"[kind], '@', ':', '\0'};
        protocol_addMethodDescription(protocol, @selector(value), types, kind & 1, kind >> 1);
    }
    protocol_addMethodDescription(protocol, @selector(untyped), NULL, YES, YES);
    protocol_addProtocol(protocol, @protocol(NSObject));
    objc_property_attribute_t attributes[] = {{"T", "i"}, {"R", ""}};
    protocol_addProperty(protocol, "count", attributes, 2, YES, YES);
    protocol_addProperty(protocol, "total", attributes, 1, YES, NO);
    protocol_addProperty(protocol, "optional", attributes, 2, NO, YES);
}

static void check_contents(Protocol *protocol) {
    for (int kind = 0; kind < 4; kind++) {
        char types[] = {"csiq"[kind], '@', ':', '\0'};
        CHECK_STRING(protocol_getMethodDescription(protocol, @selector(value), kind & 1, kind >> 1).types,
                     types);
    }
    CHECK_STRING(protocol_getMethodDescription(protocol, @selector(untyped), YES, YES).types, "");
    CHECK_EQUAL(protocol_getMethodDescription(protocol, @selector(hash), YES, YES).name, @selector(hash));
    CHECK_LIST(protocol_copyProtocolList, protocol, protocol_getName, "NSObject");
    CHECK_LIST(protocol_copyPropertyList, protocol, property_getName, "count");
    CHECK_STRING(property_getAttributes(protocol_getProperty(protocol, "count", YES, YES)), "Ti,R");
    CHECK_STRING(property_getAttributes(protocol_getProperty(protocol, "total", YES, NO)), "Ti");
    CHECK_EQUAL(protocol_getProperty(protocol, "optional", NO, YES), NULL);
}

// Both are allocated before either is registered, so the second is a copy, like another image's.
static void check_goes_by_name(void) {
    Protocol *first = objc_allocateProtocol("Twin"), *second = objc_allocateProtocol("Twin");
    objc_registerProtocol(first);
    objc_registerProtocol(second);
    CHECK(first != second && objc_getProtocol("Twin") == first);
    CHECK(protocol_isEqual(first, second) && [first isEqual:second] && [first hash] == [second hash]);
    CHECK(protocol_conformsToProtocol(first, second) && protocol_conformsToProtocol(second, first));

    Class cls = make_class(Nil, "TwinAdopter");
    CHECK(class_addProtocol(cls, second) && !class_addProtocol(cls, first));
    Protocol **list = class_copyProtocolList(cls, NULL);
    CHECK_EQUAL(list[0], first);
    free(list);
}

int main(void) {
    check_goes_by_name();
    CHECK_EQUAL(objc_allocateProtocol("NSObject"), nil);
    char name[] = "Made";
    Protocol *made = objc_allocateProtocol(name);
    name[0] = 'X';
    CHECK_STRING(protocol_getName(made), "Made");
    fill(made);
    CHECK_EQUAL(objc_getProtocol("Made"), nil);
    CHECK_EQUAL(times_protocol_listed(made), 0);

    objc_registerProtocol(made);
    CHECK_EQUAL(objc_getProtocol("Made"), made);
    CHECK_EQUAL(times_protocol_listed(made), 1);
    CHECK_EQUAL(times_protocol_listed(@protocol(NSObject)), 1);
    CHECK_EQUAL(objc_allocateProtocol("Made"), nil);
    check_contents(made);

    Class adopter = make_class(Nil, "Adopter");
    CHECK(class_addProtocol(adopter, made));
    CHECK(class_conformsToProtocol(adopter, @protocol(NSObject)));
}
