#include "concurrent.h"
#include "host.h"

#include <dlfcn.h>
#include <objc/objc-internal.h>

// The plug-in cannot see these ivars, so its own must slide past them.
@implementation Host {
    long _hidden[3];
}

+ (int)edition {
    return 1;
}

- (const char *)describe {
    return "host";
}
@end

static void check_plugin_works(Host *host) {
    Host *widget = [objc_getClass("Widget") new];
    CHECK_STRING([widget describe], "widget");
    CHECK_EQUAL(widget.retains, -1);
    CHECK([widget conformsToProtocol:objc_getProtocol("Pluggable")]);
    CHECK([widget respondsToSelector:sel_lookUpByName("knownOnlyToThePlugin")]);
    [widget release];

    host.retains = 0;
    objc_release(objc_retain(host));
    CHECK_EQUAL(host.retains, 1);
}

int main(int argc, char **argv) {
    Host *host = [Host new];
    objc_release(objc_retain(host));
    CHECK(Host.edition == 1 && !objc_getClass("Widget"));

    // Every thread opens it, and none returns before the plug-in is in force.
    const char *path = argv[1];
    in_parallel(^(int thread) {
        while (thread % 2 && Host.edition == 1) sched_yield();
        void *plugin = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
        CHECK(plugin && Host.edition == 2 && objc_getClass("Widget"));
        CHECK_EQUAL(dlclose(plugin), 0);
    });
    check_plugin_works(host);

    CHECK(dlopen(path, RTLD_NOW | RTLD_GLOBAL));
    check_plugin_works(host);
    [host release];
}
