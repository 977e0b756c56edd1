// A class and its metaclass are made together, and class methods are the metaclass's instance
// methods. So to give a class made at run time a class method, add it to the metaclass. The root
// metaclass inherits from the root class, which is why a class also answers NSObject's instance methods.
//
// flags: -framework Foundation
// modes: -fobjc-arc -O0, -fobjc-arc -O2, -fno-objc-arc -O0, -fno-objc-arc -O2
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

@interface NSObject (Greeting)
- (NSString *)greeting;
@end
@implementation NSObject (Greeting)
- (NSString *)greeting {
    return @"你好";
}
@end

static int legs(id self, SEL _cmd) { return 4; }

int main(void) {
    @autoreleasepool {
        Class dog = objc_allocateClassPair([NSObject class], "Dog", 0);
        Class meta = object_getClass(dog);
        NSLog(@"pair: %s is meta %d, %s is meta %d", class_getName(dog), class_isMetaClass(dog),
              class_getName(meta), class_isMetaClass(meta));
        NSLog(@"found before registering: %d", objc_getClass("Dog") != Nil);
        NSLog(@"subclass of an unfinished class: %d", objc_allocateClassPair(dog, "Puppy", 0) != Nil);
        NSLog(@"ivar on the class: %d", class_addIvar(dog, "age", sizeof(int), 2, "i"));
        NSLog(@"ivar on the metaclass: %d", class_addIvar(meta, "age", sizeof(int), 2, "i"));

        SEL selector = sel_registerName("legs");
        class_addMethod(meta, selector, (IMP)legs, "i16@0:8");
        objc_registerClassPair(dog);
        NSLog(@"class method: %d", ((int (*)(id, SEL))objc_msgSend)(dog, selector));
        NSLog(@"same method: %d",
              class_getClassMethod(dog, selector) == class_getInstanceMethod(meta, selector));
        NSLog(@"instances respond: %d", [dog instancesRespondToSelector:selector]);
        NSLog(@"metaclass by name: %d", objc_getMetaClass("Dog") == meta);
        NSLog(@"name reused: %d", objc_allocateClassPair([NSObject class], "Dog", 0) != Nil);
        NSLog(@"root instance method on a class: %@", [(id)dog greeting]);

        Class root = objc_allocateClassPair(Nil, "Root", 0);
        objc_registerClassPair(root);
        Class rootMeta = object_getClass(root);
        NSLog(@"new root: meta is its own class %d, meta inherits root %d",
              object_getClass(rootMeta) == rootMeta, class_getSuperclass(rootMeta) == root);

        const char *noName = NULL;
        NSLog(@"nil: %d %d %d", class_isMetaClass(Nil), object_getClass(nil) != Nil,
              objc_getMetaClass(noName) != Nil);
        NSLog(@"unknown metaclass: %d", objc_getMetaClass("Unicorn") != Nil);
    }
    return 0;
}

// expect: pair: Dog is meta 0, Dog is meta 1
// expect: found before registering: 0
// expect: subclass of an unfinished class: 0
// expect: ivar on the class: 1
// expect: ivar on the metaclass: 0
// expect: class method: 4
// expect: same method: 1
// expect: instances respond: 0
// expect: metaclass by name: 1
// expect: name reused: 0
// expect: root instance method on a class: 你好
// expect: new root: meta is its own class 1, meta inherits root 1
// expect: nil: 0 0 0
// expect: class `Unicorn' not linked into application
// expect: unknown metaclass: 0
