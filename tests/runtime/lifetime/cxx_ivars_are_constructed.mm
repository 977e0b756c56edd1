// C++ ivars are constructed superclass first. When a .cxx_construct fails, what was built is destroyed.
#include "events.h"

#include <objc/objc-internal.h>
#include <string>

template <char Letter> struct Part {
    std::string text = std::string(100, Letter);
    Part() { note("%c", Letter); }
    ~Part() { note("~%c", Letter); }
};

@interface Base : NSObject {
  @public
    Part<'a'> a;
    Part<'b'> b;
}
@end

@implementation Base
@end

@interface Plain : Base
@end

@implementation Plain
@end

@interface Leaf : Plain {
    Part<'c'> c;
}
@end

@implementation Leaf
@end

static id refuse(id self, SEL _cmd) {
    note("refused");
    return nil;
}

static id handle_failure(Class cls) {
    note("no %s", class_getName(cls));
    return nil;
}

int main() {
    Leaf *leaf = [Leaf alloc];
    CHECK_EVENTS("a, b, c");
    CHECK_EQUAL(leaf->b.text[99], 'b');
    [leaf release];
    CHECK_EVENTS("~c, ~b, ~a");

    [[Plain new] release];
    CHECK_EVENTS("a, b, ~b, ~a");

    CHECK_EQUAL(object_dispose(class_createInstance([Leaf class], 0)), nil);
    CHECK_EVENTS("a, b, c, ~c, ~b, ~a");

    Class made = objc_allocateClassPair([Leaf class], "Made", 0);
    objc_registerClassPair(made);
    [[made new] release];
    CHECK_EVENTS("a, b, c, ~c, ~b, ~a");

    alignas(16) char memory[256] = {};
    id placed = objc_constructInstance([Leaf class], memory);
    CHECK_EVENTS("a, b, c");
    objc_destructInstance(placed);
    CHECK_EVENTS("~c, ~b, ~a");

    Method construct = class_getInstanceMethod([Leaf class], sel_registerName(".cxx_construct"));
    method_setImplementation(construct, (IMP)refuse);
    CHECK_EQUAL(class_createInstance([Leaf class], 0), nil);
    CHECK_EVENTS("a, b, refused, ~b, ~a");

    _objc_setBadAllocHandler(handle_failure);
    CHECK_EQUAL([Leaf alloc], nil);
    CHECK_EVENTS("a, b, refused, ~b, ~a, no Leaf");
}
