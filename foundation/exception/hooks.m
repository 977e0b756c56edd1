#include "exception/exception.h"
#include "support/misuse.h"
#include <dlfcn.h>
#include <objc/objc-exception.h>
#include <objc/runtime.h>
#include <string.h>

static objc_exception_preprocessor next_preprocessor;

// A program may set its handler while another thread is failing.
static NSUncaughtExceptionHandler *_Atomic users_handler;

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) { return users_handler; }

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) { users_handler = handler; }

// Any object can be thrown, even one that answers no messages.
static bool is_exception(id object) {
    Class cls = object_getClass(object), wanted = [NSException class];
    while (cls && cls != wanted) cls = class_getSuperclass(cls);
    return cls;
}

static id preprocess(id object) {
    if (is_exception(object)) fnd_exception_note_throw(object);
    return next_preprocessor ? next_preprocessor(object) : object;
}

// A function that its image does not export shows as an offset in that image, which addr2line understands.
static void append_frame(NSMutableString *report, int number, void *address) {
    Dl_info info = {0};
    dladdr(address, &info);
    const char *image = info.dli_fname ? basename(info.dli_fname) : "???";
    [report appendFormat:@"\t%-4d%-35s 0x%016lx ", number, image, (uintptr_t)address];
    if (info.dli_sname)
        [report appendFormat:@"%s + %td\n", info.dli_sname, (char *)address - (char *)info.dli_saddr];
    else
        [report appendFormat:@"%s + %#tx\n", image, (char *)address - (char *)info.dli_fbase];
}

static void report_exception(NSException *exception) {
    NSUncaughtExceptionHandler *handler = users_handler;
    if (handler) handler(exception);

    NSMutableString *stack = [NSMutableString string];
    const struct fnd_backtrace *trace = fnd_exception_first_throw(exception);
    for (int i = 0; i < trace->count; i++) append_frame(stack, i, trace->addresses[i]);
    NSLog(@"*** Terminating app due to uncaught exception '%@', reason: '%@'\n*** First throw call "
          @"stack:\n(\n%@)",
          [exception name], [exception reason], stack);
}

static void report_uncaught(id object) {
    @autoreleasepool {
        if (is_exception(object))
            report_exception(object);
        else
            NSLog(@"*** Terminating app due to uncaught exception of class '%s'",
                  object_getClassName(object));
    }
}

static void raise_mutation(id collection) {
    fnd_raise(NSGenericException, @"*** Collection <%s: %p> was mutated while being enumerated.",
              object_getClassName(collection), collection);
}

void fnd_exception_start(void) {
    next_preprocessor = objc_setExceptionPreprocessor(preprocess);
    objc_setUncaughtExceptionHandler(report_uncaught);
    objc_setEnumerationMutationHandler(raise_mutation);
}
