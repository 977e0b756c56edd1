// Arguments in registers, on the stack and variadic reach the method through +initialize, a resolver and
// forwarding, from every messenger.
#include "support/slow_paths.h"

// More of each kind than there are registers for.
#define PARAMETERS                                                                                           \
    long a, double p, long b, float q, long c, double r, int d, double s, long e, double t, char f,          \
        double u, long g, double v, long h, double w, double x, long double y
#define ARGUMENTS 1, 1.5, 2, 2.5F, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8, 8.5, 9.5, 10.5L
#define CHECK_ARGUMENTS()                                                                                    \
    CHECK(self == final_receiver && _cmd == @selector(take));                                                \
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7 && h == 8);                     \
    CHECK(p == 1.5 && q == 2.5 && r == 3.5 && s == 4.5 && t == 5.5 && u == 6.5 && v == 7.5 && w == 8.5);     \
    CHECK(x == 9.5 && y == 10.5)

struct large {
    long words[5];
};

static long take(id self, SEL _cmd, PARAMETERS) {
    CHECK_ARGUMENTS();
    return 42;
}

static struct large take_large(id self, SEL _cmd, PARAMETERS) {
    CHECK_ARGUMENTS();
    return (struct large){{1, 2, 3, 4, 5}};
}

// On x86-64 the count of vector arguments travels in %al.
static long take_variadic(id self, SEL _cmd, int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    for (int i = 0; i < count; i++) {
        CHECK(va_arg(arguments, double) == i + 0.5);
        CHECK(va_arg(arguments, int) == i);
    }
    va_end(arguments);
    return count;
}

static void (*messenger)(void);

// The first argument that the current messenger expects.
static void *address(id receiver) {
    static struct objc_super super;
    if (messenger == objc_msgSend || messenger == objc_msgSend_stret) return receiver;
    super = (struct objc_super){receiver, object_getClass(receiver)};
    if (messenger == objc_msgSendSuper2 || messenger == objc_msgSendSuper2_stret) {
        static int made;
        super.super_class = make_class(super.super_class, formatted("Below%d", made++));
    }
    return &super;
}

static void send(id receiver) {
    CHECK_EQUAL(((long (*)(void *, SEL, PARAMETERS))messenger)(address(receiver), @selector(take), ARGUMENTS),
                42);
}

static void send_large(id receiver) {
    struct large result =
        ((struct large(*)(void *, SEL, PARAMETERS))messenger)(address(receiver), @selector(take), ARGUMENTS);
    CHECK(result.words[0] == 1 && result.words[4] == 5);
}

static void send_variadic(id receiver) {
    long count =
        ((long (*)(void *, SEL, int, ...))messenger)(address(receiver), @selector(take), 9, 0.5, 0, 1.5, 1,
                                                     2.5, 2, 3.5, 3, 4.5, 4, 5.5, 5, 6.5, 6, 7.5, 7, 8.5, 8);
    CHECK_EQUAL(count, 9);
}

int main(void) {
    IMP plain[] = {objc_msgSend, objc_msgSendSuper, objc_msgSendSuper2};
    IMP large[] = {objc_msgSend_stret, objc_msgSendSuper_stret, objc_msgSendSuper2_stret};
    for (int i = 0; i < 3; i++) {
        messenger = plain[i];
        take_every_path(@selector(take), (IMP)take, _objc_msgForward, send);
        take_every_path(@selector(take), (IMP)take_variadic, _objc_msgForward, send_variadic);
        messenger = large[i];
        take_every_path(@selector(take), (IMP)take_large, _objc_msgForward_stret, send_large);
    }
}
