// A send to nil zeroes every register that a result can be in, whatever the arguments left there, and leaves
// a result in memory alone. The compiler's own checks for nil play no part here.
#include "../class/support/model.h"

struct longs {
    long a, b;
};

struct large {
    long words[5];
};

#ifdef __x86_64__
typedef struct {
    double parts[2];
} vectors;
#else
typedef struct {
    double parts[4];
} vectors;
#endif

static void check_x86_64_forms(SEL selector) {
#ifdef __x86_64__
    // Called like this, the hidden result pointer and its return in %rax are in plain view.
    struct large result = {{1, 2, 3, 4, 5}};
    CHECK_EQUAL(((void *(*)(struct large *, id, SEL))objc_msgSend_stret)(&result, nil, selector), &result);
    CHECK(result.words[0] == 1 && result.words[4] == 5);

    for (int i = 0; i < 20; i++) {
        CHECK(((long double (*)(id, SEL))objc_msgSend_fpret)(nil, selector) == 0);
        CHECK(((_Complex long double (*)(id, SEL))objc_msgSend_fp2ret)(nil, selector) == 0);
    }
#else
    struct large result = {{1, 2, 3, 4, 5}};
    __asm__ volatile("mov x8, %0; mov x0, #0; mov x1, %1; bl objc_msgSend" ::"r"(&result), "r"(selector)
                     : "x0", "x1", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x30",
                       "v0", "v1", "v2", "v3", "cc", "memory");
    CHECK(result.words[0] == 1 && result.words[4] == 5);
#endif
}

int main(void) {
    SEL selector = sel_registerName("anything");
    struct longs longs = ((struct longs(*)(id, SEL, long, ...))objc_msgSend)(nil, selector, -1, 1.0);
    CHECK(longs.a == 0 && longs.b == 0);

    vectors reals =
        ((vectors(*)(id, SEL, double, double, double, double))objc_msgSend)(nil, selector, 1, 2, 3, 4);
    for (size_t i = 0; i < sizeof reals.parts / sizeof(double); i++) CHECK(reals.parts[i] == 0);

    typedef long wide __attribute__((vector_size(16)));
    wide whole = ((wide(*)(id, SEL, wide))objc_msgSend)(nil, selector, (wide){1, 2});
    CHECK(whole[0] == 0 && whole[1] == 0);

    CHECK_EQUAL(((id(*)(id, SEL))objc_msgSend)(nil, NULL), nil);
    check_x86_64_forms(selector);
}
