// A forward handler is entered as the method would have been, in place of the runtime's own forwarding.
#include "support/slow_paths.h"

struct large {
    long words[5];
};

typedef double small_method(id, SEL, long, long, long, long, long, long, long, double);
typedef struct large large_method(id, SEL, long, double);

static double small_handler(id self, SEL _cmd, long a, long b, long c, long d, long e, long f, long g,
                            double real) {
    CHECK(self == final_receiver && _cmd == @selector(small));
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7);
    return real * 2;
}

static struct large large_handler(id self, SEL _cmd, long number, double real) {
    CHECK(self == final_receiver && _cmd == @selector(large));
    return (struct large){{number, 0, 0, 0, (long)real}};
}

static void send_small(id receiver) {
    CHECK(((small_method *)objc_msgSend)(receiver, @selector(small), 1, 2, 3, 4, 5, 6, 7, 1.25) == 2.5);
    CHECK(((small_method *)_objc_msgForward)(receiver, @selector(small), 1, 2, 3, 4, 5, 6, 7, 1.5) == 3);
}

static void send_large(id receiver) {
    struct objc_super super = {receiver, object_getClass(receiver)};
    struct large results[] = {
        ((large_method *)objc_msgSend_stret)(receiver, @selector(large), 8, 9),
        ((large_method *)objc_msgSendSuper_stret)((id)&super, @selector(large), 8, 9),
        ((large_method *)_objc_msgForward_stret)(receiver, @selector(large), 8, 9),
    };
    for (int i = 0; i < 3; i++) CHECK(results[i].words[0] == 8 && results[i].words[4] == 9);
}

int main(void) {
    // A failure that was cached before the handler was set reaches it too.
    id early = new_wrecker(NULL, NULL);
    CHECK(![early respondsToSelector:@selector(small)]);
    objc_setForwardHandler((void *)small_handler, (void *)large_handler);
    send_thrice(early, send_small);
    send_thrice(new_wrecker(NULL, NULL), send_small);
    send_thrice(new_wrecker(@selector(small), _objc_msgForward), send_small);

#ifndef __x86_64__
    objc_setForwardHandler((void *)large_handler, (void *)small_handler);
#endif
    send_thrice(new_wrecker(NULL, NULL), send_large);
    send_thrice(new_wrecker(@selector(large), _objc_msgForward_stret), send_large);
}
