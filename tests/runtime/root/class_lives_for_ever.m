// A class takes the messages of an object's life and is unmoved by them.
#include "../class/support/model.h"

@interface Oak : NSObject
@end
@implementation Oak
@end

int main(void) {
    Class oak = objc_getClass("Oak");
    const char *identities[] = {"class", "self", "init", "retain", "autorelease", "copy", "mutableCopy"};
    for (size_t i = 0; i < sizeof identities / sizeof *identities; i++)
        CHECK_EQUAL(SEND(id, oak, identities[i]), oak);
    CHECK_EQUAL([Oak copyWithZone:NULL], oak);
    CHECK_EQUAL([Oak mutableCopyWithZone:NULL], oak);

    for (int i = 0; i < 300; i++) SEND(void, oak, "release");
    SEND(void, oak, "dealloc");
    CHECK_EQUAL(SEND(NSUInteger, oak, "retainCount"), ULONG_MAX);
    CHECK(!SEND(BOOL, oak, "_isDeallocating"));
    CHECK(SEND(BOOL, oak, "_tryRetain"));
    CHECK(SEND(BOOL, oak, "allowsWeakReference"));
    CHECK(SEND(BOOL, oak, "retainWeakReference"));

    id object = [Oak new];
    CHECK_EQUAL([object class], oak);
    [object release];
}
