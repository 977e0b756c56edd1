// Weak references.
#import "../support/case.h"
#import "../support/counting.h"

#if !defined(ON_GCC)
CASE(weak_cycle, .operations = 1) {
    while (n--) {
        id weak = nil;
        objc_storeWeak(&weak, f->object);
        id strong = objc_loadWeakRetained(&weak);
        CHECK(strong == f->object);
        objc_release(strong);
        objc_destroyWeak(&weak);
    }
}

CASE(weak_load, .operations = 1) {
    id weak;
    objc_initWeak(&weak, f->object);
    while (n--) {
        id strong = objc_loadWeakRetained(&weak);
        CHECK(strong == f->object);
        objc_release(strong);
    }
    objc_destroyWeak(&weak);
}

// The whole life of an object that dies with one weak reference to it.
CASE(weak_dealloc, .operations = 1, .frees = true) {
    while (n--) {
        id object = NEW(Plain), weak;
        objc_initWeak(&weak, object);
        objc_release(object);
        CHECK(!objc_loadWeakRetained(&weak));
        objc_destroyWeak(&weak);
    }
}
#endif
