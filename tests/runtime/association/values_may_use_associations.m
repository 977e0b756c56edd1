// The new value is retained before the old is released, and copies and releases run with no lock held.
#include "mortal.h"

static char key, other_key;
static id owner;

@interface Meddler : Mortal
@end

@implementation Meddler
// The policy sends -copy itself, not -copyWithZone:.
- (id)copy {
    objc_setAssociatedObject(owner, &other_key, (id)8, OBJC_ASSOCIATION_ASSIGN);
    return [Mortal newNamed:"meddler's copy"];
}
@end

static void hand_over(id value) {
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
}

static void setting_the_same_value(void) {
    hand_over([Mortal newNamed:"value"]);
    objc_setAssociatedObject(owner, &key, objc_getAssociatedObject(owner, &key),
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK_EVENTS("");
    hand_over(nil);
    CHECK_EVENTS("value died");
}

static void from_copy(void) {
    id meddler = [Meddler newNamed:"meddler"];
    objc_setAssociatedObject(owner, &key, meddler, OBJC_ASSOCIATION_COPY_NONATOMIC);
    CHECK_EQUAL(objc_getAssociatedObject(owner, &other_key), (id)8);
    [meddler release];
    objc_removeAssociatedObjects(owner);
    CHECK_EVENTS("meddler died, meddler's copy died");
}

static void from_release(void) {
    Mortal *old = [Mortal newNamed:"old"];
    old.lastWords = ^(id dying) {
        CHECK_STRING([objc_getAssociatedObject(owner, &key) name], "new");
        hand_over([Mortal newNamed:"newest"]);
    };
    hand_over(old);
    id replacement = [Mortal newNamed:"new"];
    hand_over(replacement);
    CHECK_EVENTS("old died, new died");

    [objc_getAssociatedObject(owner, &key) setLastWords:^(id dying) {
        CHECK_EQUAL(objc_getAssociatedObject(owner, &key), nil);
        objc_removeAssociatedObjects(owner);
    }];
    objc_removeAssociatedObjects(owner);
    CHECK_EVENTS("newest died");
}

int main(void) {
    owner = [NSObject new];
    setting_the_same_value();
    from_copy();
    from_release();
    [owner release];
}
