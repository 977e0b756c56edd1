// @synchronized is recursive, is keyed by the pointer alone, and refuses an exit by any but its holder.
#include "concurrent.h"

#include <objc/objc-internal.h>
#include <objc/objc-sync.h>

static BOOL is_free_for_others(id object) {
    __block BOOL entered;
    id *key = &object;  // A captured object would be retained.
    on_another_thread(^{
        entered = objc_sync_try_enter(*key);
        CHECK_EQUAL(objc_sync_exit(*key), entered ? 0 : -1);
    });
    return entered;
}

static void recursion(id object) {
    CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    CHECK_EQUAL(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
    CHECK_EQUAL(objc_sync_enter(object), 0);
    CHECK(objc_sync_try_enter(object));
    for (int depth = 3; depth > 0; depth--) {
        CHECK(!is_free_for_others(object));
        CHECK_EQUAL(objc_sync_exit(object), 0);
    }
    CHECK(is_free_for_others(object));
    CHECK_EQUAL(objc_sync_exit(object), -1);
}

// Neighbouring addresses are separate locks, any number can be held, and they can be left in any order.
static void many_at_once(void) {
    static char keys[2000];
    for (int index = 0; index < 2000; index += 2) objc_sync_enter((id)&keys[index]);
    on_another_thread(^{
        for (int index = 0; index < 2000; index++) {
            CHECK_EQUAL(objc_sync_try_enter((id)&keys[index]), index % 2);
            CHECK_EQUAL(objc_sync_exit((id)&keys[index]), index % 2 ? 0 : -1);
        }
    });
    for (int index = 0; index < 2000; index += 2) CHECK_EQUAL(objc_sync_exit((id)&keys[index * 7 % 2000]), 0);
    CHECK(is_free_for_others((id)&keys[0]));
}

static void nil_locks_nothing(id none) {
    CHECK_EQUAL(objc_sync_enter(none), 0);
    CHECK(is_free_for_others(none));
    CHECK_EQUAL(objc_sync_exit(none), 0);
    CHECK_EQUAL(objc_sync_exit(none), 0);
}

static void outlives_its_object(void) {
    id object = [NSObject new];
    @synchronized(object) {
        CHECK_EQUAL([object retainCount], 1);
        [object release];
        CHECK(!is_free_for_others(object));
    }
    CHECK(is_free_for_others(object));
}

int main(void) {
    recursion([NSObject class]);
    recursion((id)0x10);  // Unmapped.
    recursion((id)-1);
    many_at_once();
    nil_locks_nothing(nil);
    outlives_its_object();
}
