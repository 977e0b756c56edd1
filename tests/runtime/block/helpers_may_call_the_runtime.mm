// The copy and dispose helpers of a block IMP run with no lock held, so they can make and remove others.
#include "events.h"

static void use_the_runtime() {
    IMP imp = imp_implementationWithBlock(^(id self){
    });
    CHECK(imp_getBlock(imp) != nil);
    CHECK(imp_removeBlock(imp));
    objc_disposeClassPair(objc_allocateClassPair([NSObject class], "Scratch", 0));
}

struct Meddler {
    Meddler() = default;
    Meddler(const Meddler &) {
        use_the_runtime();
        note("copied");
    }
    ~Meddler() {
        use_the_runtime();
        note("destroyed");
    }
};

int main() {
    Meddler meddler;
    id block = ^(id self) {
        return &meddler;
    };
    take_events();

    IMP imp = imp_implementationWithBlock(block);
    CHECK_EVENTS("copied");
    CHECK(imp_removeBlock(imp));
    CHECK_EVENTS("destroyed");
}
