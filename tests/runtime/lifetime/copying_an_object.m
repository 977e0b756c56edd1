// object_copy copies the bytes, retains ARC's strong ivars and registers its weak ones.
// flags: -fobjc-arc
#include "mortal.h"

// The header keeps these from ARC code.
void *copy_object(void *object, size_t extra) __asm__("object_copy");
void *copy_object_from_zone(void *object, size_t extra, void *zone) __asm__("object_copyFromZone");
void *create_instance(Class cls, size_t extra) __asm__("class_createInstance");
long *indexed_ivars(id object) __asm__("object_getIndexedIvars");
unsigned long retain_count(void *object) __asm__("_objc_rootRetainCount");

@interface Folder : NSObject {
  @public
    long number;
    id strong;
}
@end

@implementation Folder
@end

@interface Binder : Folder {
  @public
    __weak id weak;
    __unsafe_unretained id unretained;
}
@end

@implementation Binder
@end

static void check_copy(void * (^copier)(void *original)) {
    __attribute__((objc_precise_lifetime)) id target = [Mortal newNamed:"target"];
    Binder *original = (__bridge_transfer id)create_instance([Binder class], sizeof(long));
    original->number = 42;
    original->strong = [Mortal newNamed:"page"];
    original->weak = target;
    original->unretained = target;
    *indexed_ivars(original) = 7;
    objc_setAssociatedObject(original, @selector(key), [Mortal newNamed:"sticker"],
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);

    void *extra_reference = (__bridge_retained void *)original;
    void *bytes = copier(extra_reference);
    CHECK_EQUAL(retain_count(bytes), 1);
    (void)(__bridge_transfer id)extra_reference;

    __attribute__((objc_precise_lifetime)) Binder *copy = (__bridge_transfer id)bytes;
    CHECK([copy class] == [Binder class]);
    CHECK_EQUAL(copy->number, 42);
    CHECK_EQUAL(*indexed_ivars(copy), 7);
    CHECK(copy->weak == target && copy->unretained == target);
    CHECK(objc_getAssociatedObject(copy, @selector(key)) == nil);

    original = nil;
    CHECK_EVENTS("sticker died");
    target = nil;
    CHECK_EVENTS("target died");
    CHECK_EQUAL(*(void **)(void *)&copy->weak, NULL);
    copy = nil;
    CHECK_EVENTS("page died");
}

int main(void) {
    check_copy(^(void *original) {
        return copy_object(original, sizeof(long));
    });
    check_copy(^(void *original) {
        return copy_object_from_zone(original, sizeof(long), NULL);
    });
    CHECK_EQUAL(copy_object(NULL, 0), NULL);
}
