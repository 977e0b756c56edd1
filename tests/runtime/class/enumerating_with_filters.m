// objc_enumerateClasses visits one image's classes that pass every filter, until told to stop.
#define _GNU_SOURCE
#include "support/model.h"

#include <dlfcn.h>

@protocol Flying
@end

@interface Bird : NSObject <Flying>
@end
@implementation Bird
@end

@interface BirdOfPrey : Bird
@end
@implementation BirdOfPrey
@end

@interface Bison : NSObject
@end
@implementation Bison
@end

enum { BIRD = 1, BIRD_OF_PREY = 2, BISON = 4, MADE = 8, ROOT = 16, OTHER = 32 };

static int visited(const void *image, const char *prefix, Protocol *protocol, Class superclass) {
    __block int seen = 0;
    objc_enumerateClasses(image, prefix, protocol, superclass, ^(Class cls, BOOL *stop) {
        const char *names[] = {"Bird", "BirdOfPrey", "Bison", "BirdMade", "NSObject"};
        int index = 0;
        while (index < 5 && cls != objc_getClass(names[index])) index++;
        CHECK(1 << index == OTHER || !(seen & 1 << index));
        seen |= 1 << index;
    });
    return seen;
}

static const void *image_of(const void *address) {
    Dl_info info;
    CHECK(dladdr(address, &info));
    return info.dli_fbase;
}

int main(void) {
    make_class(objc_getClass("Bird"), "BirdMade");
    CHECK_EQUAL(visited(NULL, NULL, nil, Nil), BIRD | BIRD_OF_PREY | BISON);
    CHECK_EQUAL(visited(image_of([Bird class]), NULL, nil, Nil), BIRD | BIRD_OF_PREY | BISON);
    CHECK_EQUAL(visited(image_of([NSObject class]), "NSObj", nil, Nil), ROOT);
    CHECK_EQUAL(visited(OBJC_DYNAMIC_CLASSES, NULL, nil, Nil), MADE);

    CHECK_EQUAL(visited(NULL, "Bird", nil, Nil), BIRD | BIRD_OF_PREY);
    CHECK_EQUAL(visited(NULL, "Birds", nil, Nil), 0);
    CHECK_EQUAL(visited(NULL, NULL, @protocol(Flying), Nil), BIRD | BIRD_OF_PREY);
    CHECK_EQUAL(visited(NULL, NULL, nil, [Bird class]), BIRD_OF_PREY);
    CHECK_EQUAL(visited(NULL, "Bis", @protocol(Flying), Nil), 0);
    CHECK_EQUAL(visited(OBJC_DYNAMIC_CLASSES, "Bird", @protocol(Flying), [Bird class]), MADE);

    __block int calls = 0;
    objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class cls, BOOL *stop) {
        *stop = ++calls == 2;
    });
    CHECK_EQUAL(calls, 2);
}
