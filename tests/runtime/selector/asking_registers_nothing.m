// sel_lookUpByName and sel_isMapped only look.
#include "../class/support/model.h"

int main(void) {
    char name[] = "neverHeardOf";
    CHECK_EQUAL(sel_lookUpByName(name), NULL);
    CHECK(!sel_isMapped((SEL)(void *)name));
    CHECK_EQUAL(sel_lookUpByName(name), NULL);

    SEL selector = sel_registerName(name);
    CHECK_EQUAL(sel_lookUpByName(name), selector);
    CHECK(sel_isMapped(selector));
    CHECK(!sel_isMapped((SEL)(void *)name));

    CHECK_EQUAL(sel_lookUpByName("compiledIn"), @selector(compiledIn));
    CHECK_EQUAL(sel_lookUpByName(NULL), NULL);
    CHECK(!sel_isMapped(NULL));
}
