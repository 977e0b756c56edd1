// forest COUNT SEED SHAPE: makes that many classes at run time, each with an ivar and a method. The shape is
// "chain", "comb" (a chain with a leaf on every link) or "random". Prints each class and its superclass.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void method(id self, SEL _cmd) {}

// The index of the superclass, where 0 is NSObject and -1 is none.
static int parent_of(int index, const char *shape, unsigned *seed) {
    if (strcmp(shape, "chain") == 0) return index - 1;
    if (strcmp(shape, "comb") == 0) return (index - 1) / 2 * 2;
    return rand_r(seed) % 40 == 0 ? -1 : rand_r(seed) % (index < 12 ? index : 12 + index / 4);
}

int main(int argument_count, char **arguments) {
    if (argument_count != 4) return 2;
    int count = (int)strtol(arguments[1], NULL, 10);
    unsigned seed = (unsigned)strtol(arguments[2], NULL, 10);
    Class *classes = (Class *)calloc(count + 1, sizeof(Class));
    classes[0] = objc_getClass("NSObject");
    for (int i = 1; i <= count; i++) {
        char name[32];
        snprintf(name, sizeof name, "%.*s%d", 3 + rand_r(&seed) % 8, "Vertebrate", i);
        int parent = parent_of(i, arguments[3], &seed);
        classes[i] = objc_allocateClassPair(parent < 0 ? Nil : classes[parent], name, 0);
        class_addIvar(classes[i], name, sizeof(int), 2, "i");
        class_addMethod(classes[i], sel_registerName("move"), (IMP)method, "v16@0:8");
        objc_registerClassPair(classes[i]);
        printf("%s %s\n", name, class_getName(class_getSuperclass(classes[i])));
    }
    free(classes);
}
