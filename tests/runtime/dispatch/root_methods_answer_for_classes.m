// A root class's instance methods answer for every class below it, even where a failure was cached.
#include "../class/support/model.h"

@implementation NSObject (Everywhere)
- (id)whoAmI {
    return self;
}
@end

@interface Leaf : NSObject
@end
@implementation Leaf
- (void)leafOnly {
}
@end

int main(void) {
    Class leaf = [Leaf class], meta = metaclass_of(leaf);
    CHECK_EQUAL(SEND(id, leaf, "whoAmI"), leaf);
    CHECK_EQUAL(SEND(id, meta, "whoAmI"), meta);
    CHECK(class_getClassMethod(leaf, @selector(whoAmI)));
    CHECK(![leaf respondsToSelector:@selector(leafOnly)]);

    CHECK(![leaf respondsToSelector:@selector(late)]);
    class_addMethod([NSObject class], @selector(late), (IMP)return_1, "");
    CHECK_EQUAL(SEND(long, leaf, "late"), 1);
    class_replaceMethod([NSObject class], @selector(late), (IMP)return_2, "");
    CHECK_EQUAL(SEND(long, leaf, "late"), 2);
    class_addMethod(metaclass_of([NSObject class]), @selector(late), (IMP)return_3, "");
    CHECK_EQUAL(SEND(long, leaf, "late"), 3);
}
