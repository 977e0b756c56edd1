// flags: -D_GNU_SOURCE
#include "test.h"

#include <dlfcn.h>
#include <elf.h>
#include <objc/objc-internal.h>

@interface Resident : NSObject
@end

@implementation Resident
@end

static const void *reported[8];
static unsigned report_count;
static objc_hook_getImageName previous_hook;

static const char *file_name(const char *path) {
    CHECK(path && strchr(path, '/'));
    return strrchr(path, '/') + 1;
}

static void observe(const struct mach_header *header) {
    CHECK(memcmp(header, ELFMAG, SELFMAG) == 0 && report_count < 8);
    reported[report_count++] = header;
    Dl_info info;
    CHECK(dladdr(header, &info));
    if (strstr(info.dli_fname, "libplugin"))
        printf("loaded libplugin.so, which has %s\n", class_getName(objc_getClass("Gadget")));
}

// The class's image is among the names, and was reported exactly once.
static void check_image_of(Class cls, const char *expected) {
    const char *path = class_getImageName(cls);
    CHECK_STRING(file_name(path), expected);
    CHECK_STRING(class_getImageName(object_getClass(cls)), path);

    Dl_info info;
    CHECK(dladdr(cls, &info));
    unsigned count = 0, listings = 0, reports = 0;
    const char **names = objc_copyImageNames(&count);
    CHECK(count == report_count && names[count] == NULL);
    for (unsigned index = 0; index < count; index++) {
        listings += strcmp(names[index], path) == 0;
        reports += reported[index] == info.dli_fbase;
    }
    free(names);
    CHECK(listings == 1 && reports == 1);
}

static void check_contents(const char *path) {
    unsigned count = 0;
    const char **names = objc_copyClassNamesForImage(path, &count);
    CHECK_EQUAL(count, 2);
    CHECK(strcmp(names[0], "Gadget") == 0 && strcmp(names[1], "Gizmo") == 0 && names[2] == NULL);
    free(names);

    Class *classes = objc_copyClassesForImage(path, NULL);
    CHECK(classes[0] == objc_getClass("Gadget") && [classes[1] class] == objc_getClass("Gizmo") &&
          !classes[2]);
    free(classes);

    CHECK(!objc_copyClassNamesForImage("/no/such/image", &count) && count == 0);
    count = 9;
    CHECK(!objc_copyClassesForImage("/no/such/image", &count) && count == 0);
}

static BOOL name_made_classes(Class cls, const char **name) {
    if (cls != objc_getClass("Made")) return previous_hook(cls, name);
    *name = "made here";
    return YES;
}

int main(void) {
    objc_addLoadImageFunc(observe);
    check_image_of([Resident class], "main");
    check_image_of([NSObject class], "libisa.so.1");

    CHECK(dlopen("./libplugin.so", RTLD_NOW));
    check_contents(class_getImageName(objc_getClass("Gadget")));
    check_image_of(objc_getClass("Gizmo"), "libplugin.so");

    Class made = objc_allocateClassPair([Resident class], "Made", 0);
    objc_registerClassPair(made);
    CHECK_STRING(class_getImageName(made), NULL);
    CHECK_STRING(class_getImageName(Nil), NULL);
    objc_setHook_getImageName(name_made_classes, &previous_hook);
    CHECK_STRING(class_getImageName(made), "made here");
    check_image_of([Resident class], "main");
}
