// Making and freeing objects, on an empty heap and on a full one.
#import "../support/case.h"
#import "../support/counting.h"
#include "../support/random.h"

enum { MILLION = 1000000 };
static Plain *alive[MILLION];

CASE(alloc_release, .operations = 1, .frees = true) {
    while (n--) {
        id object = NEW(Plain);
        CHECK(object);
        objc_release(object);
    }
}

static void make_million(void) {
    for (int i = 0; i < MILLION; i++) alive[i] = NEW(Plain);
}

// A million objects are made, and then all are freed.
CASE(alloc_million, .operations = MILLION) {
    while (n--) {
        make_million();
        CHECK([alive[0] one] + [alive[MILLION - 1] two] == 3);
        for (int i = 0; i < MILLION; i++) objc_release(alive[i]);
    }
}

// One of a million live objects, picked at random, is replaced.
CASE(alloc_among_million, .operations = 1, .setup = make_million, .frees = true) {
    static uint64_t state = 1;
    while (n--) {
        Plain **slot = &alive[random_below(&state, MILLION)];
        objc_release(*slot);
        *slot = NEW(Plain);
        CHECK(*slot);
    }
}
