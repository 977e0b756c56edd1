// super changes where the search for a method starts, never who receives it. So [super class] finds
// NSObject's -class, which looks at self and answers Cat. The last two sends do by hand what the
// compiler does: objc_msgSendSuper starts at the class it is given, objc_msgSendSuper2 just above it.
//
// flags: -framework Foundation
// modes: -fobjc-arc -O0, -fobjc-arc -O2, -fno-objc-arc -O0, -fno-objc-arc -O2
// skip: leaks (without ARC, nothing releases the objects)
#import <Foundation/Foundation.h>
#import <objc/message.h>

@interface Animal : NSObject
- (void)speak;
+ (void)describe;
@end
@implementation Animal
- (void)speak {
    NSLog(@"%s, self is a %@", __func__, [self class]);
}
+ (void)describe {
    NSLog(@"%s, self is %@", __func__, self);
}
@end

@interface Cat : Animal
@end
@implementation Cat
- (instancetype)init {
    if ((self = [super init])) {
        NSLog(@"self: class %@, superclass %@", [self class], [self superclass]);
        NSLog(@"super: class %@, superclass %@", [super class], [super superclass]);
    }
    return self;
}
- (void)speak {
    [super speak];
    NSLog(@"%s", __func__);
}
+ (void)describe {
    [super describe];
    NSLog(@"%s", __func__);
}
@end

// The compiler calls this one; like Apple's, the public header leaves it out.
extern void sendSuper2(struct objc_super *, SEL) __asm__("objc_msgSendSuper2");

int main(void) {
    @autoreleasepool {
        Cat *tom = [[Cat alloc] init];
        [tom speak];
        [Cat describe];

        struct objc_super searchFrom = {tom, [Animal class]};
        ((void (*)(struct objc_super *, SEL))objc_msgSendSuper)(&searchFrom, @selector(speak));

        struct objc_super searchAbove = {tom, [Cat class]};
        sendSuper2(&searchAbove, @selector(speak));
    }
    return 0;
}

// expect: self: class Cat, superclass Animal
// expect: super: class Cat, superclass Animal
// expect: -[Animal speak], self is a Cat
// expect: -[Cat speak]
// expect: +[Animal describe], self is Cat
// expect: +[Cat describe]
// expect: -[Animal speak], self is a Cat
// expect: -[Animal speak], self is a Cat
