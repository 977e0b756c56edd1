#!/usr/bin/env bash
# A plug-in's category and swizzle are credited to it, and ivars are shown where they slid to.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

cat >base.m <<'END'
#import <objc/NSObject.h>
@interface Base : NSObject { long _grown[3]; }
@end
@implementation Base
@end
END
cat >host.m <<'END'
#import <objc/NSObject.h>
#include <dlfcn.h>
@interface Base : NSObject
@end
@interface Cat : Base { int _age; }
@end
@implementation Cat
+ (void)load {}
- (void)speak {}
@end
@interface Unused : Base { short _never; }
@end
@implementation Unused
@end
int main(void) { return !dlopen("./plug in.so", RTLD_NOW); }
END
cat >plug.m <<'END'
#import <objc/NSObject.h>
#import <objc/runtime.h>
@interface Cat : NSObject
@end
static void shout(void) {}
@implementation Cat (Extra)
+ (void)load { method_setImplementation(class_getInstanceMethod(self, sel_registerName("speak")), (IMP)shout); }
@end
END
build host -rdynamic base.m host.m
build 'plug in.so' -shared -fPIC plug.m
isa dump ./host --class Cat --class Unused
# expect: // In host. An instance takes 40 bytes.
# expect: @interface Cat : Base {
# expect:     int _age;                                     // offset 32, size 4
# expect: }
# expect: + (void)load;                                     // category Extra in plug in.so
# expect: + (void)load;
# expect: - (void)speak;                                    // runs shout in plug in.so
# expect: @end
# expect:
# expect: // In host. An instance takes 40 bytes.
# expect: @interface Unused : Base {
# expect:     short _never;                                 // offset 32, size 2
# expect: }
# expect: @end
