// An exception from +initialize reaches the sender. The class counts as initialized, and waiters wake.
#include "concurrent.h"
#include "events.h"
#include "support/scripted.h"

static pthread_t waiter;

static void check_throws(void (^send)(void)) {
    @try {
        send();
    } @catch (id exception) {
        CHECK_EQUAL(exception, [NSObject class]);
        return;
    }
    CHECK(!"it threw");
}

static void waiters_wake(void) {
    Class faulty = scripted_class([NSObject class], "Faulty", ^(Class cls) {
        note("Faulty");
        waiter = start_thread(^{
            [cls hash];
            note("waiter");
        });
        linger();
        @throw [NSObject class];
    });
    check_throws(^{
        [faulty alloc];
    });
    join_thread(waiter);
    [[faulty new] release];
    CHECK_EVENTS("Faulty, waiter");
}

static void subclass_gets_its_turn_later(void) {
    Class parent = scripted_class([NSObject class], "Parent", ^(Class cls) {
        note("Parent");
        [objc_getClass("Nested") self];
        @throw [NSObject class];
    });
    Class nested = scripted_class(parent, "Nested", ^(Class cls) {
        note("Nested");
    });
    Class child = scripted_class(parent, "Child", ^(Class cls) {
        note("Child");
    });
    check_throws(^{
        [child self];
    });
    CHECK_EVENTS("Parent, Nested");
    on_another_thread(^{
        [nested self];
        [child self];
    });
    CHECK_EVENTS("Child");
}

int main(void) {
    waiters_wake();
    subclass_gets_its_turn_later();
}
