// The runtime's splitting of a method's type encoding.
// flags: -fobjc-arc
#include "support/target.h"

void fuzz(NSData *input, const char *text) {
    Class cls = objc_allocateClassPair(NSObject.class, "Fuzzed", 0);
    CHECK(class_addMethod(cls, @selector(count), (IMP)abort, text));
    Method method = class_getInstanceMethod(cls, @selector(count));
    char *result = method_copyReturnType(method), buffer[8];
    CHECK(!strncmp(result, text, strlen(result)));
    free(result);
    unsigned count = method_getNumberOfArguments(method);
    CHECK(!method_copyArgumentType(method, count));
    for (unsigned i = 0; i < count; i += 1 + count / 8) {
        char *argument = method_copyArgumentType(method, i);
        method_getArgumentType(method, i, buffer, sizeof buffer);
        CHECK(argument && strstr(text, argument) && !strncmp(argument, buffer, sizeof buffer));
        free(argument);
    }
    objc_disposeClassPair(cls);
}
