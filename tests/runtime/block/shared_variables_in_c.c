// In plain C too, a __block variable moves to the heap once, and its frame and blocks go on sharing it.
#include "test.h"

#include <Block.h>

typedef int (^counter)(void);

struct counters {
    counter up, down;
};

static struct counters make_counters(int start) {
    __block int count = start;
    int *on_the_stack = &count;
    struct counters counters;
    counters.up = Block_copy(^{
        return count += 1;
    });
    int *on_the_heap = &count;
    counters.down = Block_copy(^{
        return count -= 1;
    });
    CHECK(on_the_heap != on_the_stack && &count == on_the_heap);
    count += 100;
    return counters;
}

static void frame_outlives_the_block(void) {
    __block struct {
        char text[300];
        long double number;
    } record = {"before", 1.5L};
    void (^change)(void) = Block_copy(^{
        record.number *= 2;
    });
    change();
    Block_release(change);
    CHECK_STRING(record.text, "before");
    CHECK(record.number == 3);
}

int main(void) {
    struct counters first = make_counters(0), second = make_counters(50);
    CHECK_EQUAL(first.up(), 101);
    CHECK_EQUAL(first.up(), 102);
    CHECK_EQUAL(second.down(), 149);
    Block_release(first.up);
    CHECK_EQUAL(first.down(), 101);
    Block_release(first.down);
    Block_release(second.up);
    Block_release(second.down);
    frame_outlives_the_block();
}
