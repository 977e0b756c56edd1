// A debugger can tell a class from other memory, name it, and notice when the set of classes changes.
#include "../class/support/model.h"

@interface Idle : NSObject
@end
@implementation Idle
@end

__asm__(".set idle_class, \"OBJC_CLASS_$_Idle\"");
extern char idle_class[] __attribute__((visibility("hidden")));

static bool generation_changed(void) {
    static uintptr_t last;
    uintptr_t before = last;
    last = objc_debug_realized_class_generation_count;
    return last != before;
}

static void check_coming_into_use(void) {
    Class idle = (Class)(void *)idle_class;
    [NSObject self];
    generation_changed();
    CHECK_STRING(objc_debug_class_getNameRaw(idle), "Idle");
    CHECK_EQUAL(times_listed(objc_copyRealizedClassList(NULL), idle), 0);
    CHECK(!generation_changed());

    [idle self];
    CHECK(generation_changed());
    CHECK_STRING(objc_debug_class_getNameRaw(idle), "Idle");
    unsigned count = 0;
    Class *list = objc_copyRealizedClassList(&count);
    CHECK(count >= 2 && list[count - 1] && !list[count]);
    CHECK_EQUAL(times_listed(list, idle), 1);
    CHECK_EQUAL(times_listed(objc_copyRealizedClassList(NULL), metaclass_of(idle)), 0);

    Class made = make_class(idle, "Made");
    CHECK(generation_changed());
    CHECK_EQUAL(gdb_class_getClass(made), made);
    objc_disposeClassPair(made);
    CHECK(generation_changed());
}

int main(void) {
    check_coming_into_use();

    id object = [Idle new];
    CHECK_EQUAL(gdb_object_getClass(object), [Idle class]);
    CHECK_EQUAL(gdb_class_getClass([Idle class]), [Idle class]);
    CHECK_EQUAL(gdb_object_getClass(nil), Nil);
    CHECK_EQUAL(gdb_class_getClass(Nil), Nil);
    [object release];

    void *forgery[5], *forged_object = forgery;
    memcpy(forgery, idle_class, sizeof forgery);
    CHECK_EQUAL(gdb_class_getClass((Class)(void *)forgery), Nil);
    CHECK_EQUAL(gdb_object_getClass((id)(void *)&forged_object), Nil);
}
