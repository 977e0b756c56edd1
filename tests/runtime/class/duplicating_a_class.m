// A duplicate is a registered sibling with the same metaclass and methods of its own.
#include "support/model.h"

@protocol Woolly
@end

@interface Sheep : NSObject <Woolly>
@property(nonatomic) long age;
@end
@implementation Sheep
- (long)bleat {
    return 10;
}
+ (long)flock {
    return 20;
}
@end

@implementation Sheep (Extra)
- (long)graze {
    return 30;
}
@end

int main(void) {
    Class sheep = [Sheep class];
    char name[] = "Dolly";
    Class dolly = objc_duplicateClass(sheep, name, 0);
    name[0] = 'X';
    CHECK_EQUAL(objc_getClass("Dolly"), dolly);
    CHECK_STRING(class_getName(dolly), "Dolly");
    CHECK_EQUAL(class_getSuperclass(dolly), [NSObject class]);
    CHECK_EQUAL(metaclass_of(dolly), metaclass_of(sheep));
    CHECK_EQUAL(class_getInstanceSize(dolly), class_getInstanceSize(sheep));
    CHECK_LIST(class_copyIvarList, dolly, ivar_getName, "_age");
    CHECK_LIST(class_copyPropertyList, dolly, property_getName, "age");
    CHECK_LIST(class_copyProtocolList, dolly, protocol_getName, "Woolly");
    CHECK_EQUAL([dolly flock], 20);

    Sheep *original = [Sheep new], *clone = [dolly new];
    clone.age = 6;
    CHECK_EQUAL([clone class], dolly);
    CHECK(![clone isKindOfClass:sheep]);
    CHECK_EQUAL(clone.age + [clone bleat] + [clone graze], 46);

    method_setImplementation(class_getInstanceMethod(dolly, @selector(bleat)), (IMP)return_1);
    method_setImplementation(class_getInstanceMethod(sheep, @selector(graze)), (IMP)return_2);
    CHECK([clone bleat] == 1 && [original bleat] == 10);
    CHECK([clone graze] == 30 && [original graze] == 2);

    // It hears of changes above it, as any subclass does.
    CHECK(![clone respondsToSelector:@selector(late)]);
    class_addMethod([NSObject class], @selector(late), (IMP)return_3, "q@:");
    CHECK_EQUAL(SEND(long, clone, "late"), 3);
    [original release];
    [clone release];
}
