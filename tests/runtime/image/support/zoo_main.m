#include "concurrent.h"
#include "zoo.h"

@interface Cat : Animal
@property long lives;
@end

@implementation Cat
- (int)legs {
    return [super legs] + (int)_lives;
}
@end

static void use_blocks(Cat *cat) {
    id global = ^{
    };
    int (^stack)(id) = ^(id self) {
        return [cat legs];
    };
    CHECK_EQUAL([global class], objc_getClass("__NSGlobalBlock__"));
    CHECK_EQUAL([stack class], objc_getClass("__NSStackBlock__"));
    CHECK_EQUAL([global copy], global);
    IMP imp = imp_implementationWithBlock(stack);
    CHECK_EQUAL(((int (*)(id, SEL))imp)(nil, NULL), 10);
    imp_removeBlock(imp);
}

static void use_exceptions(Cat *cat) {
    int catches = 0;
    @try {
        @try {
            [cat bite];
        } @catch (Animal *animal) {
            catches += animal == cat;
            @throw;
        }
    } @catch (id object) {
        catches += object == cat;
    }
    CHECK_EQUAL(catches, 2);
}

int main(void) {
    Cat *cat = [Cat new];
    cat.lives = 6;
    CHECK_EQUAL([cat paws], 5);
    CHECK_EQUAL(Animal.loads, 10);
    CHECK_EQUAL([objc_getClass("Hermit") superclass], [Animal class]);
    CHECK_EQUAL([Animal diet], @protocol(Fed));
    use_blocks(cat);
    use_exceptions(cat);
    on_another_thread(^{
        [[cat retain] autorelease];
    });
    CHECK_EQUAL([cat retainCount], 1);
    [cat release];
}
