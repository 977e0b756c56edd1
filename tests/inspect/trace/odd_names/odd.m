#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

static void nothing(id self, SEL _cmd) {}

static Class define(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

static void send(Class cls, const char *name) {
    class_addMethod(object_getClass(cls), sel_registerName(name), (IMP)nothing, "v@:");
    ((void (*)(Class, SEL))objc_msgSend)(cls, sel_registerName(name));
}

int main(void) {
    Class root = objc_getClass("NSObject"), deep = root;
    send(define(root, "猫"), "鳴く");
    send(define(root, "Box<\"a\\b\">"), "100%s");
    send(define(root, "+3:two\nlines"), "\033[2Jbad\xff");
    for (int i = 0; i < 100; i++) {
        char name[16];
        snprintf(name, sizeof name, "D%d", i);
        deep = define(deep, name);
    }
    [deep hash];
}
