// Each policy holds its value as documented, under any key, on any kind of object.
#include "mortal.h"

#include <objc/objc-internal.h>

static char key, other_key;

static void assign_holds_any_bits(id owner) {
    id patterns[] = {(id)2, (id)0x5550, (id)-16};
    for (int index = 0; index < 3; index++) {
        objc_setAssociatedObject(owner, &key, patterns[index], OBJC_ASSOCIATION_ASSIGN);
        CHECK_EQUAL(objc_getAssociatedObject(owner, &key), patterns[index]);
    }

    id value = [Mortal newNamed:"value"];
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_ASSIGN);
    [value release];
    CHECK_EVENTS("value died");
    CHECK_EQUAL(objc_getAssociatedObject(owner, &key), value);
    objc_setAssociatedObject(owner, &key, nil, OBJC_ASSOCIATION_RETAIN);
    CHECK_EQUAL(objc_getAssociatedObject(owner, &key), nil);
}

static void owning(id owner, objc_AssociationPolicy policy, BOOL copies, BOOL autoreleases) {
    id value = [Mortal newNamed:"value"];
    objc_setAssociatedObject(owner, &key, value, policy);
    [value release];
    CHECK_EVENTS(copies ? "value died" : "");

    const char *death = copies ? "copy died" : "value died";
    @autoreleasepool {
        CHECK_STRING([objc_getAssociatedObject(owner, &key) name], copies ? "copy" : "value");
        // The policy that it was stored with decides, not the one given now.
        objc_setAssociatedObject(owner, &key, nil, OBJC_ASSOCIATION_ASSIGN);
        CHECK_EVENTS(autoreleases ? "" : death);
    }
    CHECK_EVENTS(autoreleases ? death : "");
}

static void any_key(id owner) {
    const void *keys[] = { NULL, (void *)1, (void *)-1, (void *)-2, &key, &other_key, @selector(hash) };
    for (long index = 0; index < 7; index++)
        objc_setAssociatedObject(owner, keys[index], (id)(index + 1), OBJC_ASSOCIATION_ASSIGN);
    for (long index = 0; index < 7; index++)
        CHECK_EQUAL(objc_getAssociatedObject(owner, keys[index]), (id)(index + 1));
    objc_removeAssociatedObjects(owner);
    for (long index = 0; index < 7; index++) CHECK_EQUAL(objc_getAssociatedObject(owner, keys[index]), nil);
}

static void many_keys(id owner) {
    static char keys[3000];
    for (int index = 0; index < 3000; index++)
        objc_setAssociatedObject(owner, &keys[index], (id)&keys[index], OBJC_ASSOCIATION_ASSIGN);
    for (int index = 0; index < 3000; index += 3)
        objc_setAssociatedObject(owner, &keys[index], nil, OBJC_ASSOCIATION_ASSIGN);
    for (int index = 0; index < 3000; index++)
        CHECK_EQUAL(objc_getAssociatedObject(owner, &keys[index]), index % 3 ? (id)&keys[index] : nil);
    objc_removeAssociatedObjects(owner);
}

int main(void) {
    _objc_registerTaggedPointerClass(5, [NSObject class]);
    id instance = [NSObject new];
    id owners[] = {instance, [Mortal class], object_getClass([Mortal class]),
                   (id)_objc_makeTaggedPointer(5, 42)};
    for (int index = 0; index < 4; index++) {
        assign_holds_any_bits(owners[index]);
        owning(owners[index], 1, NO, NO);
        owning(owners[index], 01401, NO, YES);
        owning(owners[index], 3, YES, NO);
        owning(owners[index], 01403, YES, YES);
        any_key(owners[index]);
        many_keys(owners[index]);
    }
    [instance release];

    id none = nil;
    objc_setAssociatedObject(none, &key, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(none);
    CHECK_EQUAL(objc_getAssociatedObject(none, &key), nil);
}
