// flags: -fobjc-weak
#include "../support/model.h"
#include "automatic.h"

@interface Manual : Automatic {
  @public
    id unknown;
    __weak id manual_weak;
    long number;
}
@end
@implementation Manual
@end

typedef void setter(id object, const char *name, id value);

static Ivar ivar(const char *name) { return class_getInstanceVariable([Manual class], name); }

static void by_ivar(id object, const char *name, id value) { object_setIvar(object, ivar(name), value); }

static void by_name(id object, const char *name, id value) {
    CHECK_EQUAL(object_setInstanceVariable(object, name, value), ivar(name));
}

static void by_ivar_strongly(id object, const char *name, id value) {
    object_setIvarWithStrongDefault(object, ivar(name), value);
}

static void by_name_strongly(id object, const char *name, id value) {
    CHECK_EQUAL(object_setInstanceVariableWithStrongDefault(object, name, value), ivar(name));
}

static void check_holds(id object, const char *name, id value) {
    @autoreleasepool {
        void *found = &found;
        CHECK_EQUAL(object_getIvar(object, ivar(name)), value);
        CHECK_EQUAL(object_getInstanceVariable(object, name, &found), ivar(name));
        CHECK_EQUAL(found, value);
    }
}

static void check_counts(id object, setter *set, const char *name, NSUInteger count) {
    id value = [NSObject new];
    set(object, name, value);
    set(object, name, value);
    check_holds(object, name, value);
    CHECK_EQUAL([value retainCount], count);
    set(object, name, nil);
    CHECK_EQUAL([value retainCount], 1);
    [value release];
}

static void check_zeroes(id object, setter *set, const char *name) {
    id value = [NSObject new];
    set(object, name, value);
    check_holds(object, name, value);
    [value release];
    check_holds(object, name, nil);
}

static void check_setter(setter *set, NSUInteger count_when_unknown) {
    Manual *object = [Manual new];
    check_counts(object, set, "strong", 2);
    check_counts(object, set, "unretained", 1);
    check_counts(object, set, "unknown", count_when_unknown);
    check_zeroes(object, set, "weak");
    check_zeroes(object, set, "manual_weak");
    [object release];
}

static void check_copy(void) {
    Manual *original = class_createInstance([Manual class], 8);
    id kept = [NSObject new], watched = [NSObject new];
    by_ivar(original, "strong", kept);
    by_ivar(original, "unretained", kept);
    by_ivar(original, "unknown", kept);
    by_ivar(original, "weak", watched);
    by_ivar(original, "manual_weak", watched);
    original->number = 42;
    memcpy(object_getIndexedIvars(original), "surplus", 8);
    objc_setAssociatedObject(original, "key", kept, OBJC_ASSOCIATION_ASSIGN);
    [original retain];

    Manual *copy = object_copy(original, 8);
    CHECK(copy != original && [copy class] == [Manual class]);
    CHECK_EQUAL([copy retainCount], 1);
    CHECK_EQUAL(objc_getAssociatedObject(copy, "key"), nil);
    CHECK_EQUAL(copy->number, 42);
    CHECK_STRING(object_getIndexedIvars(copy), "surplus");
    CHECK_EQUAL([kept retainCount], 3);
    [original release];
    [original release];

    check_holds(copy, "unknown", kept);
    check_holds(copy, "weak", watched);
    [watched release];
    check_holds(copy, "weak", nil);
    check_holds(copy, "manual_weak", nil);
    [copy release];
    CHECK_EQUAL([kept retainCount], 1);
    [kept release];
}

int main(void) {
    Class cls = [Manual class];
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, ivar("unknown")), objc_ivar_memoryUnknown);
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, ivar("strong")), objc_ivar_memoryStrong);
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, ivar("manual_weak")), objc_ivar_memoryWeak);
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, ivar("unretained")), objc_ivar_memoryUnretained);
    CHECK_EQUAL(class_getIvarLayout(cls), NULL);

    check_setter(by_ivar, 1);
    check_setter(by_name, 1);
    check_setter(by_ivar_strongly, 2);
    check_setter(by_name_strongly, 2);
    check_copy();

    void *found = &found;
    CHECK_EQUAL(object_setInstanceVariable(cls, "missing", NULL), NULL);
    CHECK_EQUAL(object_getInstanceVariable(cls, "missing", &found), NULL);
    CHECK_EQUAL(found, NULL);
}
