// Makes a class, with an ivar and a method, named by each argument.
#import <objc/NSObject.h>
#import <objc/runtime.h>

static void method(id self, SEL _cmd) {}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        Class cls = objc_allocateClassPair([NSObject class], arguments[i], 0);
        class_addIvar(cls, arguments[i], sizeof(int), 2, "i");
        class_addMethod(cls, sel_registerName(arguments[i]), (IMP)method, "v16@0:8");
        objc_registerClassPair(cls);
    }
}
