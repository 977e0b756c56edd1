// The isa and superclass chains, read both through the API and straight from memory, as one does in
// a debugger. An object's first word is its isa: under a mask it holds the class, and an instance
// packs flags and its retain count into the other bits. A class's second word is its superclass.
// The isa chain ends in a loop at the root metaclass; both superclass chains end at NSObject.
//
// flags: -framework Foundation
// modes: -fobjc-arc -O0, -fobjc-arc -O2, -fno-objc-arc -O0, -fno-objc-arc -O2
// skip: leaks (without ARC, nothing releases the objects)
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

extern const uintptr_t objc_debug_isa_class_mask;

@interface Animal : NSObject
@end
@implementation Animal
@end

@interface Cat : Animal
@end
@implementation Cat
@end

static NSString *label(Class cls) {
    if (!cls) return @"nil";
    return [NSString stringWithFormat:@"%s%s", class_getName(cls), class_isMetaClass(cls) ? "(meta)" : ""];
}

static uintptr_t word(id object, int index) { return ((const uintptr_t *)(__bridge void *)object)[index]; }

int main(void) {
    @autoreleasepool {
        Cat *tom = [Cat new];

        id link = tom;
        for (int step = 1; step <= 4; step++) {
            Class next = object_getClass(link);
            NSLog(@"isa %d: %@, first word & mask agrees: %d", step, label(next),
                  (word(link, 0) & objc_debug_isa_class_mask) == (uintptr_t)next);
            link = next;
        }
        NSLog(@"an instance's isa is packed: %d", (int)(word(tom, 0) & 1));

        Class starts[] = {[Cat class], object_getClass([Cat class])};
        for (int i = 0; i < 2; i++)
            for (Class cls = starts[i]; cls; cls = class_getSuperclass(cls))
                NSLog(@"%@ inherits %@, second word agrees: %d", label(cls), label(class_getSuperclass(cls)),
                      word(cls, 1) == (uintptr_t)class_getSuperclass(cls));

        Class cat = [Cat class];
        NSLog(@"one class object: %d", cat == tom.class && cat == object_getClass(tom) &&
                                           cat == objc_getClass("Cat") && cat == [cat class]);
        NSLog(@"one root metaclass: %d",
              object_getClass(object_getClass(cat)) == objc_getMetaClass("NSObject"));
        NSLog(@"%@", tom);
    }
    return 0;
}

// expect: isa 1: Cat, first word & mask agrees: 1
// expect: isa 2: Cat(meta), first word & mask agrees: 1
// expect: isa 3: NSObject(meta), first word & mask agrees: 1
// expect: isa 4: NSObject(meta), first word & mask agrees: 1
// expect: an instance's isa is packed: 1
// expect: Cat inherits Animal, second word agrees: 1
// expect: Animal inherits NSObject, second word agrees: 1
// expect: NSObject inherits nil, second word agrees: 1
// expect: Cat(meta) inherits Animal(meta), second word agrees: 1
// expect: Animal(meta) inherits NSObject(meta), second word agrees: 1
// expect: NSObject(meta) inherits NSObject, second word agrees: 1
// expect: NSObject inherits nil, second word agrees: 1
// expect: one class object: 1
// expect: one root metaclass: 1
// expect: <Cat: ADDRESS>
