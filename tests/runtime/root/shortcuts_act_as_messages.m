// The objc_opt_ functions give what the message would, for nil, objects, classes and overrides.
#include "../class/support/model.h"

@interface Plain : NSObject
@end
@implementation Plain
- (void)walk {
}
+ (void)breed {
}
@end

@interface Liar : Plain
@end
@implementation Liar
- (id)self {
    return nil;
}
- (Class)class {
    return [NSObject class];
}
- (BOOL)isKindOfClass:(Class)cls {
    return cls == Nil;
}
- (BOOL)respondsToSelector:(SEL)selector {
    return selector == @selector(fly);
}
@end

int main(void) {
    id plain = [Plain new], liar = [Liar new];
    id receivers[] = {nil, plain, liar, [Plain class], [NSObject class], metaclass_of([Plain class])};
    Class classes[] = {Nil, [NSObject class], [Plain class], [Liar class], metaclass_of([Plain class])};
    SEL selectors[] = { NULL, @selector(walk), @selector(breed), @selector(fly), @selector(hash) };

    for (size_t i = 0; i < sizeof receivers / sizeof *receivers; i++) {
        id receiver = receivers[i];
        CHECK_EQUAL(objc_opt_self(receiver), SEND(id, receiver, "self"));
        CHECK_EQUAL(objc_opt_class(receiver), SEND(Class, receiver, "class"));
        for (size_t j = 0; j < 5; j++) {
            CHECK_EQUAL(objc_opt_isKindOfClass(receiver, classes[j]),
                        SEND_WITH(BOOL, receiver, "isKindOfClass:", classes[j]));
            CHECK_EQUAL(objc_opt_respondsToSelector(receiver, selectors[j]),
                        SEND_WITH(BOOL, receiver, "respondsToSelector:", selectors[j]));
        }
    }
    CHECK_EQUAL(objc_opt_class(plain), [Plain class]);
    CHECK_EQUAL(objc_opt_class(liar), [NSObject class]);
    [plain release];
    [liar release];
}
