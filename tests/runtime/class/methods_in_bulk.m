// The bulk forms act as class_addMethod and class_replaceMethod would on each method.
#include "support/model.h"

@interface Shelf : NSObject
@end
@implementation Shelf
- (long)taken {
    return 10;
}
@end

int main(void) {
    Class cls = [Shelf class];
    Shelf *shelf = [Shelf new];
    SEL names[] = { @selector(zebra), @selector(taken), @selector(hash), @selector(late) };
    IMP imps[] = {(IMP)return_1, (IMP)return_2, (IMP)return_3, (IMP)return_1};
    const char *types[] = {"q@:", "new", NULL, "l@:"};
    CHECK(![shelf respondsToSelector:@selector(zebra)]);
    CHECK_EQUAL([shelf hash], shelf);

    uint32_t failed = 99;
    SEL *refused = class_addMethodsBulk(cls, names, imps, types, 3, &failed);
    CHECK_EQUAL(failed, 1);
    CHECK_EQUAL(refused[0], @selector(taken));
    CHECK_EQUAL(refused[1], NULL);
    free(refused);
    CHECK_EQUAL(SEND(long, shelf, "zebra"), 1);
    CHECK_EQUAL([shelf taken], 10);
    CHECK_EQUAL([shelf hash], 3);
    CHECK_STRING(method_getTypeEncoding(class_getInstanceMethod(cls, @selector(hash))), "");

    CHECK_EQUAL(class_addMethodsBulk(metaclass_of(cls), names, imps, types, 2, &failed), NULL);
    CHECK_EQUAL(failed, 0);
    CHECK_EQUAL(SEND(long, cls, "taken"), 2);
    CHECK_EQUAL(class_addMethodsBulk(cls, names, imps, types, 0, NULL), NULL);

    class_replaceMethodsBulk(cls, names, imps, types, 4);
    CHECK_EQUAL([shelf taken], 2);
    CHECK_EQUAL(SEND(long, shelf, "late"), 1);
    CHECK_STRING(method_getTypeEncoding(class_getInstanceMethod(cls, @selector(taken))), "q16@0:8");
    CHECK_STRING(method_getTypeEncoding(class_getInstanceMethod(cls, @selector(late))), "l@:");
    [shelf release];
}
