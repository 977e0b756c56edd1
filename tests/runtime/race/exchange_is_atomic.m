// No sender sees half of an exchange, through one class or several. A hook that calls the original by its
// new name would otherwise call itself.
#include "../class/support/model.h"
#include "concurrent.h"

#include <stdatomic.h>

enum { SUBCLASSES = 100, EXCHANGES = 200 };

static id objects[SUBCLASSES];
static atomic_long begun;

// Whether the send was answered as it is after exchange number `exchange`.
static bool is_after(long exchange, id object, SEL selector) {
    long unexchanged = selector == @selector(first) ? 1 : 2;
    return (((long (*)(id, SEL))objc_msgSend)(object, selector) != unexchanged) == exchange % 2;
}

static void watch(id one, id other) {
    long exchange = begun;
    bool early = is_after(exchange, one, @selector(first));
    bool middle = is_after(exchange, other, @selector(second));
    bool late = is_after(exchange, one, @selector(first));
    if (begun == exchange) CHECK(early <= middle && middle <= late);
}

static void race(Method first, Method second) {
    repeat_for(0.2, ^(int round) {
        long last = begun + EXCHANGES;
        in_parallel(^(int thread) {
            for (int step = 0; begun < last; step++) {
                if (thread == 0) {
                    begun++;
                    method_exchangeImplementations(first, second);
                } else {
                    watch(objects[step % SUBCLASSES], objects[step * thread % SUBCLASSES]);
                }
                if (step % 1000 == 999) sched_yield();
            }
        });
    });
}

int main(void) {
    Class top = make_class([NSObject class], "Top"), middle = make_class(top, "Middle");
    class_addMethod(top, @selector(first), (IMP)return_1, "q@:");
    class_addMethod(top, @selector(second), (IMP)return_2, "q@:");
    for (int i = 0; i < SUBCLASSES; i++) objects[i] = [make_class(middle, formatted("Leaf%d", i)) new];
    race(class_getInstanceMethod(top, @selector(first)), class_getInstanceMethod(top, @selector(second)));

    // The two methods may belong to different classes.
    class_addMethod(middle, @selector(second), (IMP)return_2, "q@:");
    race(class_getInstanceMethod(top, @selector(first)), class_getInstanceMethod(middle, @selector(second)));
}
