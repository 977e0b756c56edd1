// Classes with every kind of member, source and cache entry that a listing tells apart.
// flags: -fobjc-arc -Wno-objc-protocol-method-implementation
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

@protocol Fed
@end

@protocol Tame
@end

struct den {
    char name[4];
    struct den *next;
};

@interface ZooCat : NSObject <Fed, Tame> {
    __weak id _keeper;
    __unsafe_unretained NSString *_label;
    id<Fed, Tame> _friend;
    unsigned _purrs : 3;
    int (*_grid)[3];
    void (*_callback)(void);
    struct {
        char grade;
        __unsafe_unretained id toy;
        __unsafe_unretained NSString *note;
        union {
            int whole;
            float part;
        } amount;
    } _record;
    void (^_onWake)(int);
    long _尻尾;
}
@property(nonatomic, copy) NSString *name;
@property(readonly, getter=isAsleep) BOOL asleep;
@property(class, readonly) int population;
@end

@implementation ZooCat
+ (int)population {
    return 1;
}
- (void)speak {
}
- (void)hiss {
}
- (void)purr {
}
- (oneway void)move:(struct den)den from:(const char *)place error:(out NSString **)error {
}
@end

@interface ZooCat (Loud)
@property(readonly) double volume;
@end

@implementation ZooCat (Loud)
- (void)speak {
}
- (double)volume {
    return 11;
}
@end

static void hunt(id self, SEL selector) {}

int main(void) {
    Class cat = [ZooCat class];
    ZooCat *tom = [ZooCat new];
    [tom speak];
    class_respondsToSelector(cat, sel_registerName("fly"));
    method_exchangeImplementations(class_getInstanceMethod(cat, @selector(hiss)),
                                   class_getInstanceMethod(cat, @selector(purr)));
    class_addMethod(cat, sel_registerName("hunt"), (IMP)hunt, "v@:");
    class_addMethod(cat, sel_registerName("pass:"), _objc_msgForward, "v@:{broken");
    class_addMethod(cat, sel_registerName("nap"),
                    imp_implementationWithBlock(^(id self){
                    }), "v@:");

    Class odd = objc_allocateClassPair(cat, "Zoo <\"кот\">\t\xff", 0);
    class_addIvar(odd, "boots", sizeof(int), 2, @encode(int));
    class_addMethod(odd, sel_registerName("hunt"), (IMP)hunt, "v@:");
    objc_registerClassPair(odd);
    [[odd new] speak];
    _objc_flush_caches(odd);
    tom = nil;
    return 0;  // end
}
