// With no handler, and in objc_terminate, the uncaught handler gets the object and then std::terminate acts.
#include "child.h"
#include "concurrent.h"

#include <exception>
#include <objc/objc-exception.h>

@interface Fault : NSObject
@end

@implementation Fault
@end

static id fault;

static void report(id exception) { fprintf(stderr, "handler got %s;", object_getClassName(exception)); }

static void last_resort() {
    fputs("last resort;", stderr);
    abort();
}

__attribute__((noinline)) static void throw_fault() { @throw fault; }

static void promises_not_to_throw() noexcept { throw_fault(); }

static void check_reported(void (^body)()) { CHECK(dies_saying("handler got Fault;", body)); }

static void check_not_reported(void (^body)()) {
    CHECK(dies_saying("", body));
    CHECK(!strstr(child_output, "handler got"));
}

int main() {
    fault = [Fault new];
    CHECK(dies_saying("Fault", ^{
        throw_fault();
    }));

    objc_uncaught_exception_handler original = objc_setUncaughtExceptionHandler(report);
    CHECK(original != nullptr);
    CHECK_EQUAL(objc_setUncaughtExceptionHandler(report), report);
    check_reported(^{
        throw_fault();
    });
    check_reported(^{
        promises_not_to_throw();
    });
    check_reported(^{
        on_another_thread(^{
            throw_fault();
        });
    });
    check_reported(^{
        @try {
            throw_fault();
        } @catch (id exception) {
            objc_terminate();
        }
    });
    check_not_reported(^{
        throw 7;
    });
    check_not_reported(^{
        objc_terminate();
    });

    // As on a Mac, a program's own terminate handler takes the runtime's place, and can pass the call on.
    CHECK(dies_saying("last resort;", ^{
        std::set_terminate(last_resort);
        throw_fault();
    }));
    CHECK(dies_saying("own handler;handler got Fault;", ^{
        static std::terminate_handler previous = std::set_terminate([] {
            fputs("own handler;", stderr);
            previous();
        });
        throw_fault();
    }));
}
