// Sent to a class, the questions meant for instances ask about its metaclass.
#include "../class/support/model.h"

@protocol Purring
@end

@interface Animal : NSObject <Purring>
@end
@implementation Animal
+ (long)kinds {
    return 1;
}
- (long)legs {
    return 4;
}
@end

@interface Cat : Animal
@end
@implementation Cat
@end

int main(void) {
    Class cat = [Cat class], animal = [Animal class], root = [NSObject class];
    CHECK(![cat isKindOfClass:cat]);
    CHECK(![cat isKindOfClass:animal]);
    CHECK([cat isKindOfClass:root]);
    CHECK([root isKindOfClass:root]);
    CHECK([cat isKindOfClass:metaclass_of(animal)]);
    CHECK(![cat isMemberOfClass:cat]);
    CHECK(![root isMemberOfClass:root]);
    CHECK([cat isMemberOfClass:metaclass_of(cat)]);

    CHECK([cat respondsToSelector:@selector(kinds)]);
    CHECK(![cat respondsToSelector:@selector(legs)]);
    CHECK_EQUAL([cat methodForSelector:@selector(kinds)],
                method_getImplementation(class_getClassMethod(cat, @selector(kinds))));
    CHECK_EQUAL([cat methodForSelector:@selector(legs)], _objc_msgForward);

    // These start from the class.
    CHECK([cat isSubclassOfClass:cat]);
    CHECK([cat isSubclassOfClass:root]);
    CHECK(![animal isSubclassOfClass:cat]);
    CHECK(![cat isSubclassOfClass:Nil]);
    CHECK([cat conformsToProtocol:@protocol(Purring)]);
    CHECK(![root conformsToProtocol:@protocol(Purring)]);
    CHECK(![cat conformsToProtocol:nil]);
    CHECK([cat instancesRespondToSelector:@selector(legs)]);
    CHECK(![cat instancesRespondToSelector:@selector(kinds)]);
    CHECK(![cat instancesRespondToSelector:NULL]);
    CHECK_EQUAL([cat instanceMethodForSelector:@selector(legs)],
                method_getImplementation(class_getInstanceMethod(cat, @selector(legs))));
    CHECK_EQUAL([cat superclass], animal);
    CHECK_EQUAL([root superclass], Nil);
}
