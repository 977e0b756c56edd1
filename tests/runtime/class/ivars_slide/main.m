// Subclasses compiled against out-of-date headers. Grown really ends at byte 29.
// flags: -fobjc-arc
#include "../support/model.h"

@interface Grown : NSObject
- (void)scribble;
@end

@interface Shrunk : NSObject {
    char bytes[64];
}
@end

@interface Narrow : Grown {
  @public
    char letter;  // Compiled at 8; moves by 21 rounded up to 4.
    int number;
}
@end
@implementation Narrow
@end

@interface Below : Narrow {
  @public
    short last;  // Compiled at 16.
}
@end
@implementation Below
@end

@interface Wide : Grown {
  @public
    long double real;  // Compiled at 16; moves by 13 rounded up to 16.
}
@end
@implementation Wide
@end

@interface Owner : Grown {
  @public
    id strong;
    __weak id weak;
}
@end
@implementation Owner
@end

@interface Staying : Shrunk {
    int number;
}
@end
@implementation Staying
@end

static ptrdiff_t offset_of(const char *class_name, const char *name) {
    return ivar_getOffset(class_getInstanceVariable(objc_getClass(class_name), name));
}

static void check_ownership_moves_too(void) {
    Owner *owner = [Owner new];
    [owner scribble];
    Ivar strong = class_getInstanceVariable([Owner class], "strong");
    Ivar weak = class_getInstanceVariable([Owner class], "weak");
    CHECK_EQUAL(ivar_getOffset(strong), 32);
    CHECK_EQUAL(_class_getIvarMemoryManagement([Owner class], strong), objc_ivar_memoryStrong);
    CHECK_EQUAL(_class_getIvarMemoryManagement([Owner class], weak), objc_ivar_memoryWeak);
}

int main(void) {
    // The lowest class is the first to be used, so it has to bring its superclasses along.
    Below *below = [Below new];
    below->letter = 'a';
    below->number = 5;
    below->last = 6;
    [below scribble];
    CHECK(below->letter == 'a' && below->number == 5 && below->last == 6);
    CHECK_EQUAL((char *)&below->number - (char *)(__bridge void *)below, 36);
    CHECK_EQUAL(offset_of("Narrow", "letter"), 32);
    CHECK_EQUAL(offset_of("Narrow", "number"), 36);
    CHECK_EQUAL(offset_of("Below", "last"), 40);
    CHECK_EQUAL(class_getInstanceSize([Narrow class]), 40);
    CHECK_EQUAL(class_getInstanceSize([Below class]), 48);

    CHECK_EQUAL(offset_of("Wide", "real"), 32);
    CHECK_EQUAL(class_getInstanceSize([Wide class]), 48);
    CHECK_EQUAL(offset_of("Staying", "number"), 72);
    CHECK_EQUAL(class_getInstanceSize([Staying class]), 80);
    check_ownership_moves_too();
}
