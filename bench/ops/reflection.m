// Asking the runtime about selectors and classes. Names are copies, never the registered pointers.
#include <string.h>

#import "../support/case.h"

CASE(responds_hit, .operations = 1) {
    Class cls = object_getClass(f->object);
    while (n--) CHECK(class_respondsToSelector(cls, @selector(one)));
}

CASE(responds_miss, .operations = 1) {
    Class cls = object_getClass(f->object);
    while (n--) CHECK(!class_respondsToSelector(cls, @selector(poly0)));
}

CASE(sel_register, .operations = 1) {
    char name[] = "returnedValue";
    const char *known = sel_getName(@selector(returnedValue));
    SEL found = 0;
    while (n--) CHECK((found = sel_registerName(name)));
    CHECK(!strcmp(sel_getName(found), known));
}

CASE(get_class, .operations = 1) {
    char name[] = "Derived";
    Class found = Nil;
    while (n--) CHECK((found = objc_getClass(name)));
    CHECK(!strcmp(class_getName(found), name));
}
