// Each kind of result comes back from a method, from super and through forwarding, and is zero from nil.
#include "../class/support/model.h"

// clang-format off
typedef struct { long a, b; } longs;
typedef struct { double a, b; } doubles;
typedef struct { double a; long b; } mixed;
typedef struct { double a, c, d, b; } rectangle;
typedef struct { long a, c[9], b; } large;
// clang-format on

// Each kind's type, method name, value, and a number that sums up a result called r.
#define KINDS(KIND)                                                                                          \
    KIND(signed char, aChar, -3, r)                                                                          \
    KIND(long, aLong, 1L << 40, r)                                                                           \
    KIND(__int128, aWideInteger, ((__int128)5 << 64) + 6, (long)(r >> 64) + (long)r)                         \
    KIND(float, aFloat, 1.5F, r)                                                                             \
    KIND(double, aDouble, 2.5, r)                                                                            \
    KIND(long double, aLongDouble, 3.5L, r)                                                                  \
    KIND(_Complex double, aComplex, __builtin_complex(1.0, 2.0), __real__ r + __imag__ r)                    \
    KIND(_Complex long double, aLongComplex, __builtin_complex(3.0L, 4.0L), __real__ r + __imag__ r)         \
    KIND(longs, twoLongs, ((longs){1, 2}), r.a + r.b)                                                        \
    KIND(doubles, twoDoubles, ((doubles){3, 4}), r.a + r.b)                                                  \
    KIND(mixed, oneOfEach, ((mixed){5, 6}), r.a + r.b)                                                       \
    KIND(rectangle, aRectangle, ((rectangle){1, 2, 3, 4}), r.a + r.b + r.c + r.d)                            \
    KIND(large, aLargeOne, ((large){.a = 7, .b = 8}), r.a + r.b)

// NOLINTBEGIN(bugprone-macro-parentheses): these define methods.
#define RETURN_VALUE(type, name, value, sum)                                                                 \
    -(type)name {                                                                                            \
        return value;                                                                                        \
    }
#define ASK_SUPER(type, name, value, sum)                                                                    \
    -(type)name {                                                                                            \
        return [super name];                                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define CHECK_KIND(type, name, value, sum)                                                                   \
    {                                                                                                        \
        type r = value;                                                                                      \
        long double expected = source ? (long double)(sum) : 0;                                              \
        r = [source name];                                                                                   \
        CHECK((long double)(sum) == expected && #name);                                                      \
    }

@interface Source : NSObject
@end
@implementation Source
KINDS(RETURN_VALUE)
@end

@interface Heir : Source
@end
@implementation Heir
KINDS(ASK_SUPER)
@end

static Source *target;

@interface Relay : NSObject
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector {
    return target;
}
@end

// More rounds than the x87 stack has registers, so that a value too many or too few on it shows.
__attribute__((noinline)) static void check_results(Source *source) {
    for (int round = 0; round < 10; round++) {
        KINDS(CHECK_KIND)
    }
    [source release];
}

int main(void) {
    target = [Source new];
    check_results(nil);
    check_results([Heir new]);
    check_results((id)[Relay new]);
    check_results(target);
}
