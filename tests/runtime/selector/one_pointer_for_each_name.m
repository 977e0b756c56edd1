// A selector is the address of its name, and there is one for each name, however it was come by.
#include "../class/support/model.h"

int main(void) {
    char name[] = "stir:with:";
    SEL stir = sel_registerName(name);
    CHECK_EQUAL(stir, @selector(stir:with:));
    CHECK_EQUAL(sel_getUid(name), stir);
    CHECK_EQUAL(sel_getName(stir), stir);
    CHECK(sel_isEqual(stir, @selector(stir:with:)));
    CHECK(!sel_isEqual(stir, @selector(stir:)));

    char fresh[] = "fresh";
    SEL copied = sel_registerName(fresh);
    fresh[0] = 'x';
    CHECK_STRING(sel_getName(copied), "fresh");

    const char *odd[] = {"", " ", ":", "größe:", "名前", "a b\n"};
    for (size_t i = 0; i < sizeof odd / sizeof *odd; i++) {
        CHECK_STRING((const char *)(void *)sel_registerName(odd[i]), odd[i]);
        CHECK(sel_isMapped(sel_registerName(odd[i])));
    }

    static char vast[200000];
    memset(vast, 'v', sizeof vast - 1);
    CHECK_STRING(sel_getName(sel_registerName(vast)), vast);
    CHECK_EQUAL(sel_registerName(vast), sel_registerName(vast));

    CHECK_EQUAL(sel_registerName(NULL), NULL);
    CHECK_EQUAL(sel_getUid(NULL), NULL);
    CHECK_STRING(sel_getName(NULL), "<null selector>");
}
