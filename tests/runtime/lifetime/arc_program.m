// Ordinary ARC code frees what it should, when it should: ivars, structs, out-parameters and bridged casts.
// flags: -fobjc-arc
#include "mortal.h"

@interface Node : Mortal
@property(strong) Node *child;
@property(weak) Node *parent;
@property(copy) id token;
@end

static void look_at(id object) {
    id held = object;
    [held hash];
}

@implementation Node
- (void)dealloc {
    look_at(self);  // Retains and releases a dying object.
}
@end

struct pair {
    id strong;
    __weak id weak;
};

static void family(void) {
    @autoreleasepool {
        Node *parent = [Node newNamed:"parent"];
        parent.child = [Node newNamed:"child"];
        parent.child.parent = parent;
        CHECK(parent.child.parent == parent);
        parent.child.token = parent;
    }
    CHECK_EVENTS("parent died, child died, copy died");
}

static void structs(void) {
    struct pair copy;
    {
        struct pair original = {[Mortal newNamed:"member"], nil};
        original.weak = original.strong;
        copy = original;
    }
    CHECK(copy.weak == copy.strong && copy.weak != nil);
    CHECK_EVENTS("");
    copy.strong = nil;
    CHECK_EVENTS("member died");
    CHECK(copy.weak == nil);
}

__attribute__((noinline)) static void fail_with(__autoreleasing id *error) {
    *error = [Mortal newNamed:"error"];
}

static void out_parameter(void) {
    @autoreleasepool {
        id error = nil;
        fail_with(&error);
        CHECK_STRING([error name], "error");
        error = nil;
        CHECK_EVENTS("");
    }
    CHECK_EVENTS("error died");
}

static void bridging(void) {
    void *pointer = (__bridge_retained void *)[Mortal newNamed:"bridged"];
    CHECK_EVENTS("");
    (void)(__bridge_transfer id)pointer;
    CHECK_EVENTS("bridged died");
}

int main(void) {
    family();
    structs();
    out_parameter();
    bridging();
}
