// The classic questions about classes, metaclasses, isa and super, each answered by asking the
// runtime. This is an ordinary Mac program, and `make run` runs it. Change it and run it again.
//
// flags: -fobjc-arc -framework Foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static void print_class(Class cls) {
    printf("%s%s", class_getName(cls), class_isMetaClass(cls) ? " (meta)" : "");
}

static const char *yes_or_no(BOOL answer) { return answer ? "YES" : "NO"; }

@interface NSObject (Greeting)
- (NSString *)greeting;
@end

@implementation NSObject (Greeting)
- (NSString *)greeting {
    return [NSString stringWithFormat:@"hello from %@", self];
}
@end

@interface Animal : NSObject
+ (int)legs;
@end

@implementation Animal
+ (int)legs {
    return 4;
}
@end

@interface Cat : Animal
@end

@implementation Cat
- (void)compareSelfWithSuper {
    printf("  [self class] is %s, and [super class] is %s\n", class_getName([self class]),
           class_getName([super class]));
}
@end

static void follow_isa(id object) {
    printf("  a %s", object_getClassName(object));
    for (; object_getClass(object) != object; object = object_getClass(object)) {
        printf(" -> ");
        print_class(object_getClass(object));
    }
    printf(" -> itself\n");
}

static void follow_superclass(Class cls) {
    printf("  ");
    for (; cls; cls = class_getSuperclass(cls)) {
        print_class(cls);
        printf(" -> ");
    }
    printf("nil\n");
}

int main(void) {
    @autoreleasepool {
        Cat *tom = [Cat new];
        Class cat = [Cat class], metaclass = object_getClass(cat);

        puts("Where does isa lead? To the class, its metaclass, then the root metaclass.");
        follow_isa(tom);

        puts("\nWhere does superclass lead? Even from a metaclass, to the root class.");
        follow_superclass(cat);
        follow_superclass(metaclass);

        puts("\nIs [Cat class] the metaclass? No: a class answers +class with itself.");
        printf("  [Cat class] is ");
        print_class([cat class]);
        printf(", and object_getClass(Cat) is ");
        print_class(metaclass);
        puts("");

        puts("\nWhere do class methods live? In the metaclass, as its instance methods.");
        printf("  Cat has -legs: %s\n", yes_or_no(class_respondsToSelector(cat, @selector(legs))));
        printf("  Cat (meta) has -legs: %s\n",
               yes_or_no(class_respondsToSelector(metaclass, @selector(legs))));

        puts("\nWhat is [super class]? super moves the search for the method, but self still receives it.");
        [tom compareSelfWithSuper];

        puts("\nIs a class a kind of itself? The test starts at the metaclass, so only the root class is.");
        printf("  [Cat isKindOfClass:Cat] is %s\n", yes_or_no([cat isKindOfClass:cat]));
        printf("  [NSObject isKindOfClass:NSObject] is %s\n",
               yes_or_no([NSObject isKindOfClass:[NSObject class]]));

        puts("\nCan a class answer an instance method? Yes, if it is one of the root class's.");
        printf("  [Cat greeting] is \"%s\"\n", [Cat greeting].UTF8String);
    }
    return 0;
}

// expect: Where does isa lead? To the class, its metaclass, then the root metaclass.
// expect:   a Cat -> Cat -> Cat (meta) -> NSObject (meta) -> itself
// expect:
// expect: Where does superclass lead? Even from a metaclass, to the root class.
// expect:   Cat -> Animal -> NSObject -> nil
// expect:   Cat (meta) -> Animal (meta) -> NSObject (meta) -> NSObject -> nil
// expect:
// expect: Is [Cat class] the metaclass? No: a class answers +class with itself.
// expect:   [Cat class] is Cat, and object_getClass(Cat) is Cat (meta)
// expect:
// expect: Where do class methods live? In the metaclass, as its instance methods.
// expect:   Cat has -legs: NO
// expect:   Cat (meta) has -legs: YES
// expect:
// expect: What is [super class]? super moves the search for the method, but self still receives it.
// expect:   [self class] is Cat, and [super class] is Cat
// expect:
// expect: Is a class a kind of itself? The test starts at the metaclass, so only the root class is.
// expect:   [Cat isKindOfClass:Cat] is NO
// expect:   [NSObject isKindOfClass:NSObject] is YES
// expect:
// expect: Can a class answer an instance method? Yes, if it is one of the root class's.
// expect:   [Cat greeting] is "hello from Cat"
