// Raising the exceptions that a Mac raises when a method is misused. Each reason begins with the method's
// name.
#pragma once
#include "support/attributes.h"
#include <Foundation/NSException.h>

// The message that the current method is handling. Helper functions take it as an argument, so that the
// reason of an exception can name the method that the user called.
struct fnd_call {
    __unsafe_unretained id receiver;  // Otherwise ARC would pass a reference that the callee never releases.
    SEL selector;
};
#define FND_CALL ((struct fnd_call){self, _cmd})

// Returns the method's name in the form "-[Cat speak]" or "+[Cat new]".
NSString *fnd_call_description(struct fnd_call call);

FND_COLD _Noreturn void fnd_raise(NSExceptionName name, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
FND_COLD _Noreturn void fnd_misuse(struct fnd_call call, NSExceptionName name, NSString *format, ...)
    NS_FORMAT_FUNCTION(3, 4);

// Raises the exception for a subclass of an abstract class that does not implement a primitive method or the
// designated initializer.
FND_COLD _Noreturn void fnd_misuse_abstract(struct fnd_call call);

static inline void fnd_require_argument(struct fnd_call call, const void *argument) {
    if (FND_UNLIKELY(!argument)) fnd_misuse(call, NSInvalidArgumentException, @"nil argument");
}
