// isKindOfClass: and isMemberOfClass: start from the receiver's isa. For an instance that is its
// class; for a class it is its metaclass. So the class Animal is no kind of Animal. The class NSObject
// is a kind of NSObject only because the root metaclass inherits from the root class.
//
// flags: -framework Foundation
// modes: -fobjc-arc -O0, -fobjc-arc -O2, -fno-objc-arc -O0, -fno-objc-arc -O2
// skip: leaks (without ARC, nothing releases the objects)
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Animal : NSObject
@end
@implementation Animal
@end

@interface Cat : Animal
@end
@implementation Cat
@end

static void ask(NSString *label, id receiver, Class cls) {
    NSLog(@"%@ vs %@%s: kind %@, member %@", label, NSStringFromClass(cls),
          class_isMetaClass(cls) ? " (meta)" : "", @([receiver isKindOfClass:cls]),
          @([receiver isMemberOfClass:cls]));
}

int main(void) {
    @autoreleasepool {
        Class root = [NSObject class], animal = [Animal class], cat = [Cat class];
        ask(@"class NSObject", root, root);
        ask(@"class Animal", animal, animal);
        ask(@"class Animal", animal, root);
        ask(@"class Cat", cat, animal);
        ask(@"class Cat", cat, object_getClass(cat));
        ask(@"class Cat", cat, object_getClass(animal));

        Cat *tom = [Cat new];
        ask(@"a Cat", tom, cat);
        ask(@"a Cat", tom, animal);
        ask(@"a Cat", tom, root);
        ask(@"a Cat", tom, object_getClass(cat));
    }
    return 0;
}

// expect: class NSObject vs NSObject: kind 1, member 0
// expect: class Animal vs Animal: kind 0, member 0
// expect: class Animal vs NSObject: kind 1, member 0
// expect: class Cat vs Animal: kind 0, member 0
// expect: class Cat vs Cat (meta): kind 1, member 1
// expect: class Cat vs Animal (meta): kind 1, member 0
// expect: a Cat vs Cat: kind 1, member 1
// expect: a Cat vs Animal: kind 1, member 0
// expect: a Cat vs NSObject: kind 1, member 0
// expect: a Cat vs Cat (meta): kind 0, member 0
