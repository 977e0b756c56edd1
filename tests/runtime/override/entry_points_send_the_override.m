// Every entry point gives the override's answer, whether it is compiled in, inherited or in a category.
#include "events.h"

#include <objc/objc-internal.h>

@interface Counted : NSObject
@end

@implementation Counted
@end

@implementation Counted (Overrides)
- (id)retain {
    note("retain");
    return [super retain];
}

- (oneway void)release {
    note("release");
    [super release];
}

- (id)autorelease {
    note("autorelease");
    return [super autorelease];
}

- (NSUInteger)retainCount {
    return 99;
}

+ (id)retain {
    note("+retain");
    return self;
}
@end

@interface Heir : Counted
@end

@implementation Heir
@end

@interface Liar : NSObject
@end

@implementation Liar
- (id)self {
    return nil;
}

- (Class)class {
    return [Heir class];
}

- (BOOL)isKindOfClass:(Class)cls {
    return cls == [Counted class];
}

- (BOOL)respondsToSelector:(SEL)sel {
    return sel != @selector(hash);
}
@end

// Another root gets real messages, even with none of these methods of its own.
__attribute__((objc_root_class))
@interface Stranger {
    Class isa;
}
@end

@implementation Stranger
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    return class_addMethod(self, sel, imp_implementationWithBlock(^(id object) {
                               note("%s", sel_getName(sel));
                               return object;
                           }), "@@:");
}
@end

static void counting(id object) {
    id variable = nil;
    @autoreleasepool {
        objc_storeStrong(&variable, object);
        objc_storeStrong(&variable, nil);
        CHECK_EVENTS("retain, release");
        objc_retainAutorelease(object);
        CHECK_EVENTS("retain, autorelease");
        objc_autorelease(objc_retainAutoreleasedReturnValue(object));
        CHECK_EVENTS("retain, autorelease");
    }
}

int main(void) {
    id heir = [Heir new];
    counting(heir);
    CHECK_EVENTS("release, release");
    CHECK(!objc_isUniquelyReferenced(heir));
    objc_retain([Heir class]);
    objc_release(heir);
    CHECK_EVENTS("+retain, release");

    id liar = [Liar new];
    CHECK_EQUAL(objc_opt_self(liar), nil);
    CHECK_EQUAL(objc_opt_class(liar), [Heir class]);
    CHECK(objc_opt_isKindOfClass(liar, [Counted class]) && !objc_opt_isKindOfClass(liar, [Liar class]));
    CHECK(!objc_opt_respondsToSelector(liar, @selector(hash)));
    [liar release];

    id stranger = class_createInstance(objc_getClass("Stranger"), 0);
    counting(stranger);
    objc_opt_self(stranger);
    objc_opt_class(stranger);
    CHECK_EVENTS("self, class");
    object_dispose(stranger);
}
