// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

@protocol Pet
@end
@protocol Hunter
@end

@interface Animal : NSObject {
    int _age;
}
@end
@implementation Animal
@end

@interface Cat : Animal <Pet> {
    __weak Animal<Pet, Hunter> *_friend;
    __unsafe_unretained id<Pet> _rival;
}
@property(class, nonatomic, readonly) int count;
@property(nonatomic, copy) NSString *name;
@property(readonly, getter=isAsleep) BOOL asleep;
@end
@implementation Cat
+ (int)count {
    return 1;
}
- (void)speak {
}
- (void)purr {
}
- (BOOL)feed:(NSString *)food times:(NSUInteger)times {
    return food.length > times;
}
@end

@interface Cat (Loud) <Hunter>
@property(nonatomic, readonly) double volume;
@end
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Cat (Loud)
- (double)volume {
    return 11;
}
- (void)speak {
}
- (void)loudPurr {
}
@end

static int legs(id self, SEL _cmd) { return 4; }

int main(void) {
    Class cat = [Cat class];
    method_exchangeImplementations(class_getInstanceMethod(cat, @selector(purr)),
                                   class_getInstanceMethod(cat, @selector(loudPurr)));
    class_addMethod(cat, sel_registerName("legs"), (IMP)legs, "i16@0:8");
    class_addMethod(cat, sel_registerName("nap"),
                    imp_implementationWithBlock(^(id self){
                    }), "v16@0:8");
    class_addMethod(cat, sel_registerName("fly"), (IMP)_objc_msgForward, "v16@0:8");

    Class kitten = objc_allocateClassPair(cat, "Kitten", 0);
    class_addIvar(kitten, "toys", sizeof(short), 1, "s");
    class_addMethod(object_getClass(kitten), sel_registerName("legs"), (IMP)legs, "i16@0:8");
    objc_registerClassPair(kitten);
    puts("the program's own output");
}
