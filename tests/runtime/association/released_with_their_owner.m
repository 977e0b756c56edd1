// Values stay readable through -dealloc and then vanish together. None passes to the address's next object.
#include "mortal.h"

enum { SURVIVES_REMOVAL = 1 << 16 };

static char keys[3];

static Mortal *attach(id owner, const void *key, const char *name, objc_AssociationPolicy extra) {
    Mortal *value = [Mortal newNamed:name];
    objc_setAssociatedObject(owner, key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC | extra);
    [value release];
    return value;
}

static void vanish_together(void) {
    // __block keeps the blocks from retaining it.
    __block Mortal *owner = [Mortal newNamed:"owner"];
    owner.lastWords = ^(id dying) {
        CHECK_STRING([objc_getAssociatedObject(dying, &keys[1]) name], "value");
    };
    for (int index = 0; index < 3; index++) {
        attach(owner, &keys[index], "value", 0).lastWords = ^(id dying) {
            for (int other = 0; other < 3; other++)
                CHECK_EQUAL(objc_getAssociatedObject(owner, &keys[other]), nil);
        };
    }
    [owner release];
    CHECK_EVENTS("owner died, value died, value died, value died");
}

static void first_added_in_dealloc(void) {
    Mortal *owner = [Mortal newNamed:"owner"];
    owner.lastWords = ^(id dying) {
        attach(dying, keys, "afterthought", 0);
    };
    [owner release];
    CHECK_EVENTS("owner died, afterthought died");
}

static void added_during_the_removal(void) {
    static _Alignas(16) char memory[16];
    __block id owner = objc_constructInstance([NSObject class], memory);
    attach(owner, &keys[0], "value", 0).lastWords = ^(id dying) {
        objc_setAssociatedObject(owner, &keys[1], (id)8, OBJC_ASSOCIATION_ASSIGN);
    };
    objc_destructInstance(owner);
    CHECK_EVENTS("value died");

    memset(memory, 0, sizeof memory);
    owner = objc_constructInstance([NSObject class], memory);
    objc_setAssociatedObject(owner, &keys[2], (id)8, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQUAL(objc_getAssociatedObject(owner, &keys[1]), nil);
    objc_destructInstance(owner);
}

static void survivor_goes_last(int position) {
    id owner = [NSObject new];
    for (int round = 0; round < 2; round++) {
        for (int index = 0; index < 3; index++) {
            if (index != position)
                attach(owner, &keys[index], "value", 0);
            else if (round == 0)
                attach(owner, &keys[index], "survivor", SURVIVES_REMOVAL);
        }
        if (round == 1) break;
        objc_removeAssociatedObjects(owner);
        CHECK_EVENTS("value died, value died");
        CHECK_STRING([objc_getAssociatedObject(owner, &keys[position]) name], "survivor");
    }
    [owner release];
    CHECK_EVENTS("value died, value died, survivor died");
}

int main(void) {
    vanish_together();
    first_added_in_dealloc();
    added_during_the_removal();
    for (int position = 0; position < 3; position++) survivor_goes_last(position);
}
