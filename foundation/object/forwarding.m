#include "object/forwarding.h"
#include "support/misuse.h"
#include <objc/isa-hooks.h>
#include <objc/runtime.h>

// Replacing the runtime's methods, which stop the program, is the purpose of this category.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

_Noreturn static void raise_unrecognized(id receiver, SEL selector) {
    fnd_raise(NSInvalidArgumentException, @"%@: unrecognized selector sent to %s %p",
              fnd_call_description((struct fnd_call){receiver, selector}),
              object_isClass(receiver) ? "class" : "instance", receiver);
}

@implementation NSObject (NSForwarding)

- (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized(self, selector);
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized(self, selector);
}

@end

// With no IMP to go on to, the runtime stops the program. That happens for a root class without
// -doesNotRecognizeSelector:, and, as on a Mac, when an override of it returns.
static IMP forward(id receiver, SEL selector, BOOL returns_in_memory) {
    if (class_respondsToSelector(object_getClass(receiver), @selector(doesNotRecognizeSelector:)))
        [receiver doesNotRecognizeSelector:selector];
    return NULL;
}

void fnd_forwarding_start(void) { isa_setForwardingHook(forward); }
