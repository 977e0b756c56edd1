// A search by name that misses asks the getClass hooks, newest first. If they fail, some searches complain.
#include "child.h"
#include "events.h"

static objc_hook_getClass before_maker, before_spy;

static BOOL make_on_demand(const char *name, Class *result) {
    // Asking for the same name again, as making the class does, is an ordinary miss.
    CHECK_EQUAL(objc_getClass(name), Nil);
    if (strcmp(name, "Alias") == 0) {
        *result = objc_lookUpClass("LazyTarget");
        return YES;
    }
    if (strncmp(name, "Lazy", 4) != 0) return before_maker(name, result);
    *result = objc_allocateClassPair([NSObject class], name, 0);
    objc_registerClassPair(*result);
    return YES;
}

static BOOL spy(const char *name, Class *result) {
    note("%s?", name);
    return before_spy(name, result);
}

static void complaints(void) {
    CHECK(dies_saying("link error: class 'Absent' not found", ^{
        objc_getRequiredClass("Absent");
    }));
    CHECK(prints("]: class `Absent' not linked into application\n", ^{
        CHECK_EQUAL(objc_getMetaClass("Absent"), Nil);
    }));
}

int main(void) {
    complaints();
    objc_setHook_getClass(make_on_demand, &before_maker);
    objc_setHook_getClass(spy, &before_spy);
    CHECK_EQUAL(before_spy, make_on_demand);

    CHECK(objc_getClass("NSObject"));
    CHECK_EQUAL(objc_getClass("Absent"), Nil);
    CHECK_EQUAL(objc_lookUpClass("Absent"), Nil);
    CHECK_EVENTS("Absent?, Absent?");

    CHECK_STRING(class_getName(objc_getClass("LazyOne")), "LazyOne");
    CHECK(objc_getClass("LazyOne"));
    CHECK_EVENTS("LazyOne?");

    CHECK_STRING(class_getName(objc_getRequiredClass("Alias")), "LazyTarget");
    CHECK_EVENTS("Alias?, LazyTarget?");

    // The hook supplies the class, so the name turns out to be taken.
    CHECK_EQUAL(objc_allocateClassPair([NSObject class], "LazyTwo", 0), Nil);
    CHECK_EVENTS("LazyTwo?");
}
