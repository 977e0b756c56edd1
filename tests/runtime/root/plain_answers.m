// What an object and a class say when nothing is overridden and no Foundation is linked.
#include "../class/support/model.h"

static void check_answers(id object, id other) {
    CHECK_EQUAL([object hash], object);
    CHECK_EQUAL([object self], object);
    CHECK([object isEqual:object]);
    CHECK(![object isEqual:other]);
    CHECK(![object isEqual:nil]);
    CHECK(![object isProxy]);
    CHECK(!SEND(BOOL, object, "isFault"));
    CHECK_EQUAL([object description], nil);
    CHECK_EQUAL([object debugDescription], nil);
    CHECK_EQUAL([object forwardingTargetForSelector:@selector(fly)], nil);
    CHECK(![object isKindOfClass:Nil]);
    CHECK(![object respondsToSelector:NULL]);
    CHECK(![object conformsToProtocol:nil]);
}

int main(void) {
    NSObject *object = [NSObject new];
    NSObject *from_zone = [[NSObject allocWithZone:[object zone]] init];
    NSObject *from_nonsense = [[NSObject allocWithZone:(struct _NSZone *)1] init];
    check_answers(object, from_zone);
    check_answers([NSObject class], object);
    CHECK_EQUAL([from_nonsense class], [NSObject class]);
    CHECK_EQUAL([object superclass], Nil);
    CHECK(![NSObject resolveInstanceMethod:@selector(fly)]);
    CHECK(![NSObject resolveClassMethod:@selector(fly)]);

    [object finalize];
    CHECK_EQUAL([object retainCount], 1);
    [object release];
    [from_zone release];
    [from_nonsense release];
}
