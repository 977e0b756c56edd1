// An override of retain, alloc or self counts however late it comes, in subclasses and on NSObject too.
#include "child.h"
#include "support/counting.h"

typedef void (^installer)(Class cls, SEL sel, IMP imp);

static void install_each_family(Class cls, installer install) {
    install(object_getClass(cls), @selector(allocWithZone:), (IMP)noting_alloc);
    install(cls, @selector(retain), (IMP)noting_retain);
    install(cls, @selector(self), (IMP)noting_self);
}

// The classes are in use before the change, so the entry points have been skipping their messages.
static void check_noticed(Class cls, void (^change)(void)) {
    Class grandchild = subclass_of(subclass_of(cls)), unused = subclass_of(cls);
    use_each_family(cls);
    use_each_family(grandchild);
    CHECK_EVENTS("");
    change();
    Class affected[] = {cls, grandchild, unused, subclass_of(grandchild)};
    for (int index = 0; index < 4; index++) {
        use_each_family(affected[index]);
        CHECK_EVENTS(ALL_FAMILIES);
    }
}

static void check_on(Class cls, installer install) {
    check_noticed(cls, ^{
        install_each_family(cls, install);
    });
}

// There is only one NSObject, so each change to it gets a process of its own.
static void check_on_nsobject(installer install) {
    CHECK(is_silent(^{
        check_on([NSObject class], install);
    }));
}

static Method donor_of(IMP imp) {
    Class donor = subclass_of([NSObject class]);
    class_addMethod(donor, @selector(donated), imp, "");
    return class_getInstanceMethod(donor, @selector(donated));
}

// They belong to no family, so no entry point may skip them even while nothing is overridden.
static void init_and_dealloc_are_always_sent(void) {
    Class cls = [NSObject class];
    objc_release(objc_alloc_init(cls));
    class_replaceMethod(cls, @selector(init), (IMP)noting_self, "");
    class_replaceMethod(cls, @selector(dealloc), imp_implementationWithBlock(^(id self) {
                            note("dealloc");
                            _objc_rootDealloc(self);
                        }), "");
    objc_release(objc_alloc_init(cls));
    objc_release(objc_opt_new(cls));
    CHECK_EVENTS("self, dealloc, self, dealloc");
}

int main(void) {
    CHECK(is_silent(^{
        init_and_dealloc_are_always_sent();
    }));
    installer add = ^(Class cls, SEL sel, IMP imp) {
        CHECK(class_addMethod(cls, sel, imp, ""));
    };
    installer replace = ^(Class cls, SEL sel, IMP imp) {
        class_replaceMethod(cls, sel, imp, "");
    };
    installer replace_in_bulk = ^(Class cls, SEL sel, IMP imp) {
        const char *types = "";
        class_replaceMethodsBulk(cls, &sel, &imp, &types, 1);
    };
    check_on(subclass_of([NSObject class]), add);
    check_on(subclass_of([NSObject class]), replace);
    check_on(subclass_of([NSObject class]), replace_in_bulk);

    check_on_nsobject(replace);
    check_on_nsobject(replace_in_bulk);
    check_on_nsobject(^(Class cls, SEL sel, IMP imp) {
        method_setImplementation(class_getInstanceMethod(cls, sel), imp);
    });
    check_on_nsobject(^(Class cls, SEL sel, IMP imp) {
        method_exchangeImplementations(class_getInstanceMethod(cls, sel), donor_of(imp));
    });
    check_on_nsobject(^(Class cls, SEL sel, IMP imp) {
        method_exchangeImplementations(donor_of(imp), class_getInstanceMethod(cls, sel));
    });

    Class adopter = subclass_of([NSObject class]), orphan = subclass_of([NSObject class]);
    install_each_family(adopter, add);
    check_noticed(orphan, ^{
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
        class_setSuperclass(orphan, adopter);
    });

    // Relatives that inherit none of these are left as they were.
    use_each_family([NSObject class]);
    CHECK_EVENTS("");
}
