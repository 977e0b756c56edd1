// Once deallocation begins, a weak variable loads as nil, and storing the object in one is fatal.
#include "child.h"
#include "mortal.h"

#include <objc/objc-internal.h>

static id weak, other, moved, copy;

static void during_dealloc(id dying) {
    CHECK_EQUAL(weak, dying);
    CHECK_EQUAL(objc_loadWeak(&weak), nil);
    CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);
    CHECK_EQUAL(weak, dying);

    objc_copyWeak(&copy, &weak);
    CHECK_EQUAL(objc_loadWeakRetained(&copy), nil);
    objc_moveWeak(&moved, &weak);
    CHECK_EQUAL(weak, nil);
    CHECK_EQUAL(objc_loadWeakRetained(&moved), nil);

    id fresh = (id)0x5550;
    CHECK_EQUAL(objc_initWeakOrNil(&fresh, dying), nil);
    CHECK_EQUAL(fresh, nil);
    CHECK_EQUAL(objc_storeWeakOrNil(&other, dying), nil);
    CHECK_EQUAL(other, nil);

    const char *phrase =
        formatted("Cannot form weak reference to instance (%p) of class Mortal", (void *)dying);
    CHECK(dies_saying(phrase, ^{
        objc_storeWeak(&other, dying);
    }));
    CHECK(dies_saying(phrase, ^{
        objc_initWeak(&other, dying);
    }));
}

int main(void) {
    Mortal *object = [Mortal newNamed:"object"];
    id bystander = [NSObject new];
    objc_initWeak(&weak, object);
    objc_initWeak(&other, bystander);
    object.lastWords = ^(id dying) {
        during_dealloc(dying);
    };
    [object release];
    CHECK_EVENTS("object died");
    CHECK(moved == nil && copy == nil);

    // The refused store unregistered the variable from its old object.
    other = (id)0x5550;
    [bystander release];
    CHECK_EQUAL(other, (id)0x5550);
}
