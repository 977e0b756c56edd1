#include "../../class/support/model.h"

#include <dlfcn.h>

@protocol Shared
@optional
- (void)original;
@end

static void check_lists_shared(Protocol **list) {
    CHECK(list && list[0] == @protocol(Shared) && !list[1]);
    free(list);
}

static void check_image(const char *name) {
    Class cls = objc_getRequiredClass(name);
    Protocol *own = SEND(Protocol *, cls, "own");
    CHECK_EQUAL(SEND(Protocol *, cls, "shared"), @protocol(Shared));
    CHECK_EQUAL(objc_getProtocol("Shared"), @protocol(Shared));
    check_lists_shared(class_copyProtocolList(cls, NULL));
    check_lists_shared(protocol_copyProtocolList(own, NULL));
    CHECK(class_conformsToProtocol(cls, @protocol(Shared)));
    CHECK(protocol_conformsToProtocol(own, @protocol(Shared)));
    CHECK(protocol_getMethodDescription(own, @selector(original), NO, YES).name);
    CHECK(!protocol_getMethodDescription(own, @selector(revised), NO, YES).name);
}

int main(void) {
    check_image("Library");
    CHECK(dlopen("./libplug_in.so", RTLD_NOW));
    check_image("PlugIn");

    int times = 0;
    Protocol **all = objc_copyProtocolList(NULL);
    for (Protocol **protocol = all; *protocol; protocol++)
        times += !strcmp(protocol_getName(*protocol), "Shared");
    CHECK_EQUAL(times, 1);
    free(all);
}
