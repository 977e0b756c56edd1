// Objective-C and C++ exceptions pass through each other's handlers and cleanups, in any mix.
// flags: -fobjc-arc -std=c++17
#include "mortal.h"

#include <exception>
#include <stdexcept>

struct Guard {
    ~Guard() { note("guard sees %d", std::uncaught_exceptions()); }
};

// Puts each kind of cleanup between the throw and the handler.
static void gauntlet(void (*thrower)()) {
    Guard guard;
    __attribute__((objc_precise_lifetime)) id local = [Mortal newNamed:"local"];
    @try {
        @synchronized(local) {
            try {
                thrower();
            } catch (long) {
                note("wrong");
            } catch (...) {
                note("passing");
                throw;
            }
        }
    } @finally {
        note("finally");
    }
}

#define GAUNTLET "passing, finally, local died, guard sees 1, "

static id fault;

static void throw_object() { @throw fault; }

static void throw_error() { throw std::runtime_error("error"); }

static void throw_pointer() { throw "text"; }

static void cxx_handlers(void (*thrower)()) {
    try {
        gauntlet(thrower);
    } catch (const std::exception &error) {
        note("%s", error.what());
    } catch (const char *text) {
        note("%s", text);
    } catch (void *) {
        note("wrong");
    } catch (Mortal *mortal) {
        note("%s", mortal.name);
    }
    CHECK_EQUAL(std::uncaught_exceptions(), 0);
}

static void objc_handlers(void (*thrower)()) {
    @try {
        gauntlet(thrower);
    } @catch (id object) {
        note("id");
    } @catch (...) {
        note("anything");
    }
    CHECK_EQUAL(std::uncaught_exceptions(), 0);
}

static void carried_in_a_pointer() {
    std::exception_ptr carrier;
    // ARC autoreleases what it throws.
    @autoreleasepool {
        fault = [Mortal newNamed:"fault"];
        try {
            throw_object();
        } catch (...) {
            carrier = std::current_exception();
        }
    }
    fault = nil;
    @try {
        std::rethrow_exception(carrier);
    } @catch (Mortal *mortal) {
        note("%s again", mortal.name);
    }
    CHECK_EVENTS("fault again");
    carrier = nullptr;
    CHECK_EVENTS("fault died");
}

static void each_through_each() {
    fault = [Mortal newNamed:"fault"];
    cxx_handlers(throw_object);
    CHECK_EVENTS(GAUNTLET "fault");
    cxx_handlers(throw_error);
    CHECK_EVENTS(GAUNTLET "error");
    cxx_handlers(throw_pointer);
    CHECK_EVENTS(GAUNTLET "text");
    objc_handlers(throw_object);
    CHECK_EVENTS(GAUNTLET "id");
    objc_handlers(throw_error);
    CHECK_EVENTS(GAUNTLET "anything");
    objc_handlers(throw_pointer);
    CHECK_EVENTS(GAUNTLET "anything");
    fault = nil;
}

int main() {
    @autoreleasepool {
        each_through_each();
    }
    CHECK_EVENTS("fault died");
    carried_in_a_pointer();
}
