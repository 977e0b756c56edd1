// flags: -Iinspect -D_GNU_SOURCE
#include "test.h"

#include <unistd.h>

#include "trace/tail.h"

#define KEPT __attribute__((noinline)) static

static volatile int calls;

KEPT void sends_last(id object) {
    calls++;
    [object self];
}

KEPT void sends_first(id object) {
    [object self];
    calls++;
}

KEPT id allocates(Class cls) {
    calls++;
    return [[cls alloc] init];
}

KEPT void releases(id object) {
    calls++;
    [object release];
}

KEPT void asks_the_system(void) {
    calls++;
    getppid();
}

KEPT void has_two_ends(id object) {
    if (calls)
        sends_last(object);
    else
        allocates((Class)object);
}

KEPT void passes_to_one_that_returns(id object) {
    calls++;
    sends_first(object);
}

static const void *seen;

@implementation NSObject (Witness)
- (void)noteReturnAddress {
    seen = __builtin_return_address(0);
}
@end

KEPT void passes_on(id object) {
    calls++;
    [object noteReturnAddress];
}

static bool is_inside(const void *site, const void *function) {
    enum { LONGEST = 64 };
    return site > function && (const char *)site < (const char *)function + LONGEST;
}

int main(void) {
    id object = allocates([NSObject class]);
    has_two_ends(object);
    asks_the_system();
    passes_on(object);
    releases(object);

    CHECK(is_inside(trace_tail_site(sends_last, false), sends_last));
    CHECK(is_inside(trace_tail_site(allocates, false), allocates));
    CHECK(is_inside(trace_tail_site(releases, true), releases));
    CHECK(is_inside(trace_tail_site_of_callee(seen, false), passes_on));
    CHECK_EQUAL(trace_tail_site(releases, false), NULL);
    CHECK_EQUAL(trace_tail_site(sends_first, true), NULL);
    CHECK_EQUAL(trace_tail_site(passes_to_one_that_returns, true), NULL);
    CHECK_EQUAL(trace_tail_site(asks_the_system, true), NULL);
    CHECK_EQUAL(trace_tail_site(has_two_ends, false), (const void *)has_two_ends);
}
