// While one thread changes a method, the others' sends only move forward, and see each finished change.
#include "concurrent.h"

#include <stdatomic.h>

enum { VERSIONS = 64 };

@interface NSObject (Versioned)
- (long)version;
@end

static IMP versions[VERSIONS];
static atomic_long published;

static Class new_class(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

// Each way of changing a method takes its turn. Halfway, the middle class gains an override.
static void install(Class base, Class middle, long version) {
    SEL sel = @selector(version), spare = sel_registerName("spare");
    Class owner = version < VERSIONS / 2 ? base : middle;
    if (version == VERSIONS / 2) {
        CHECK(class_addMethod(owner, sel, versions[version], "q@:"));
    } else if (version % 3 == 0) {
        class_replaceMethod(owner, sel, versions[version], "q@:");
    } else if (version % 3 == 1) {
        method_setImplementation(class_getInstanceMethod(owner, sel), versions[version]);
    } else {
        class_replaceMethod(owner, spare, versions[version], "q@:");
        method_exchangeImplementations(class_getInstanceMethod(owner, sel),
                                       class_getInstanceMethod(owner, spare));
    }
}

static void watch(id object) {
    for (long seen = 0, sends = 1; seen < VERSIONS - 1; sends++) {
        long promised = published, version = [object version];
        CHECK(version >= promised && version >= seen);
        seen = version;
        if (sends % 200 == 0) sched_yield();
    }
}

int main(void) {
    for (long version = 0; version < VERSIONS; version++) {
        versions[version] = imp_implementationWithBlock(^(id self) {
            return version;
        });
    }
    repeat_for(0.5, ^(int round) {
        Class base = new_class([NSObject class], "Base"), middle = new_class(base, "Middle");
        Class leaf = new_class(middle, "Leaf");
        install(base, middle, 0);
        published = 0;
        in_parallel(^(int thread) {
            if (thread > 0) {
                id object = [thread == 1 ? middle : leaf new];
                watch(object);
                [object release];
                return;
            }
            for (long version = 1; version < VERSIONS; version++) {
                install(base, middle, version);
                published = version;
                sched_yield();
            }
        });
        objc_disposeClassPair(leaf);
        objc_disposeClassPair(middle);
        objc_disposeClassPair(base);
    });
}
