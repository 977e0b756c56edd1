// Every shape of value crosses the boundary between compiled code and NSInvocation, each way on its own, so
// that a mistake going in cannot undo one coming out.
// modes: -O0
// flags: -fno-objc-arc
#import "../support/assertions.h"
#import <XCTest/XCTest.h>
#import <objc/message.h>

// clang-format off
typedef struct { char a; } Byte1;
typedef struct { char a[3]; } Bytes3;
typedef struct { short a; char b[9]; } Bytes12;
typedef struct { char a[17]; } Bytes17;
typedef struct { float a; } Float1;
typedef struct { float a[3]; } Floats3;
typedef struct { float a[5]; } Floats5;
typedef struct { float a; int b; } FloatInt;
typedef struct { long a; double b; } LongDouble;
typedef struct { double a; long b; } DoubleLong;
typedef struct { int a, b; float c; } IntsFloat;
typedef struct { float a; double b; } FloatDouble;
typedef struct { long a, b, c; } Longs3;
typedef struct { long a[100]; } Longs100;
typedef struct { long double a; } Extended1;
typedef struct { long double a[2]; } Extended2;
typedef struct { Float1 a; struct { Floats3 b; } c; } Nested;
typedef union { float a[2]; double b; } RealUnion;
typedef union { double a; long b; } MixedUnion;
typedef union { long b[2]; long double a; } WideUnion;
typedef const char *CString;
typedef void *Pointer;
typedef _Complex float ComplexFloat;
typedef _Complex double ComplexDouble;
typedef _Complex long double ComplexExtended;

// Name, type, how to compare `x` with `y`, and a value.
#define SHAPES(X)                                                                                            \
    X(Bool, bool, x == y, true)                                                                              \
    X(Char, signed char, x == y, -3)                                                                         \
    X(UnsignedChar, unsigned char, x == y, 250)                                                              \
    X(Short, short, x == y, -300)                                                                            \
    X(UnsignedShort, unsigned short, x == y, 65000)                                                          \
    X(Int, int, x == y, INT_MIN)                                                                             \
    X(Unsigned, unsigned, x == y, UINT_MAX)                                                                  \
    X(Long, long, x == y, LONG_MIN + 1)                                                                      \
    X(UnsignedLong, unsigned long, x == y, ULONG_MAX - 1)                                                    \
    X(Float, float, x == y, 0.1F)                                                                            \
    X(Double, double, x == y, -0.1)                                                                          \
    X(Extended, long double, x == y, 1.0L / 3)                                                               \
    X(Object, id, x == y, @"a constant")                                                                     \
    X(Class, Class, x == y, [NSProxy class])                                                                 \
    X(Selector, SEL, x == y, @selector(hash))                                                                \
    X(CString, CString, !strcmp(x, y), "text")                                                          \
    X(Pointer, Pointer, x == y, &observed)                                                                    \
    X(ComplexFloat, ComplexFloat, x == y, 1.5F, -2)                                                          \
    X(ComplexDouble, ComplexDouble, x == y, 1.5, -2)                                                         \
    X(ComplexExtended, ComplexExtended, x == y, 1.0L / 3, -2)                                                \
    X(Byte1, Byte1, SAME_BYTES, -1)                                                                          \
    X(Bytes3, Bytes3, SAME_BYTES, {1, 2, 3})                                                                 \
    X(Bytes12, Bytes12, x.a == y.a && !memcmp(x.b, y.b, 9), 7, "12345678")                                   \
    X(Bytes17, Bytes17, SAME_BYTES, "0123456789abcdef")                                                      \
    X(Float1, Float1, x.a == y.a, 2.5F)                                                                      \
    X(Floats3, Floats3, SAME_BYTES, {1, 2, 3})                                                               \
    X(Floats5, Floats5, SAME_BYTES, {1, 2, 3, 4, 5})                                                         \
    X(FloatInt, FloatInt, SAME_BYTES, 1.5F, -7)                                                              \
    X(LongDouble, LongDouble, SAME_BYTES, -7, 1.5)                                                           \
    X(DoubleLong, DoubleLong, SAME_BYTES, 1.5, -7)                                                           \
    X(IntsFloat, IntsFloat, SAME_BYTES, 1, 2, 3.5F)                                                          \
    X(FloatDouble, FloatDouble, x.a == y.a && x.b == y.b, 1.5F, 2.5)                                         \
    X(Range, NSRange, SAME_BYTES, 3, 4)                                                                      \
    X(Point, CGPoint, SAME_BYTES, 3, 4)                                                                      \
    X(Rect, CGRect, SAME_BYTES, {1, 2}, {3, 4})                                                              \
    X(Longs3, Longs3, SAME_BYTES, 1, 2, 3)                                                                   \
    X(Longs100, Longs100, SAME_BYTES, {1, [50] = 2, [99] = 3})                                               \
    X(Extended1, Extended1, x.a == y.a, 1.0L / 3)                                                            \
    X(Extended2, Extended2, x.a[0] == y.a[0] && x.a[1] == y.a[1], {1.0L / 3, -1.0L / 7})                     \
    X(Nested, Nested, SAME_BYTES, {1}, {{{2, 3, 4}}})                                                        \
    X(Decimal, NSDecimal, SAME_BYTES, -2, 1, 1, 1, 0, {1234})                                                \
    X(RealUnion, RealUnion, SAME_BYTES, {1, 2})                                                              \
    X(MixedUnion, MixedUnion, SAME_BYTES, 0.1)                                                               \
    X(WideUnion, WideUnion, SAME_BYTES, {-1, -2})
// clang-format on

#define SAME_BYTES !memcmp(&x, &y, sizeof x)

static void (^observed)(NSInvocation *);

@interface Echo : NSObject
@end

@implementation Echo
@end

@interface Spy : NSProxy
@end

@implementation Spy
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [Echo instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    observed(invocation);
}
@end

// The value comes twice: while registers are free, and once the crowd has taken all but one general one.
#define CROWD_IS_WHOLE (a == 1 && b == 2 && c == 3 && r.size.height == 7 && s.origin.x == 8 && last == -9)
#define CROWD 1 : 2 : 3 : CGRectMake(4, 5, 6, 7) : CGRectMake(8, 0, 0, 0)

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-suspicious-memory-comparison, bugprone-sizeof-expression)
// clang-format off
#define ECHO(name, type, comparison, ...)                                                                    \
    static bool is_##name(type x) { type y = {__VA_ARGS__}; return comparison; }                             \
    @implementation Echo (name)                                                                              \
    - (type)echo##name:(type)value { return is_##name(value) ? (type){__VA_ARGS__} : (type){0}; }            \
    - (type)crowd##name:(long)a :(int)b :(char)c :(CGRect)r :(CGRect)s :(type)value :(short)last {           \
        return CROWD_IS_WHOLE ? [self echo##name:value] : (type){0};                                         \
    }                                                                                                        \
    @end

#define TESTS(name, type, comparison, ...)                                                                   \
    - (void)testInvoking##name {                                                                             \
        type value = {__VA_ARGS__}, result;                                                                  \
        [[self invoke:@selector(echo##name:) with:(void *[]){&value}] getReturnValue:&result];               \
        XCTAssert(is_##name(result));                                                                        \
        void *crowd[] = {&(long){1}, &(int){2}, &(char){3}, &(CGRect){{4, 5}, {6, 7}},                       \
                         &(CGRect){{8, 0}, {0, 0}}, &value, &(short){-9}};                                   \
        NSInvocation *invocation = [self invoke:@selector(crowd##name:::::::) with:crowd];                   \
        [invocation getReturnValue:&result];                                                                 \
        XCTAssert(is_##name(result));                                                                        \
        XCTAssertEqual(invocation.methodSignature.methodReturnLength, sizeof(type));                         \
    }                                                                                                        \
    - (void)testForwarding##name {                                                                           \
        Echo *spy = (Echo *)[[Spy alloc] autorelease];                                                       \
        observed = ^(NSInvocation *invocation) {                                                             \
            type argument, answer = {__VA_ARGS__};                                                           \
            bool is_crowded = invocation.selector != @selector(echo##name:);                                 \
            if (is_crowded) [self checkCrowd:invocation];                                                    \
            [invocation getArgument:&argument atIndex:is_crowded ? 7 : 2];                                   \
            XCTAssert(is_##name(argument) && invocation.target == spy);                                      \
            [invocation setReturnValue:&answer];                                                             \
        };                                                                                                   \
        type value = {__VA_ARGS__};                                                                          \
        XCTAssert(is_##name([spy echo##name:value]));                                                        \
        XCTAssert(is_##name([spy crowd##name:CROWD :value :-9]));                                            \
    }
// clang-format on

#pragma clang diagnostic ignored "-Wmissing-selector-name"
#pragma clang diagnostic ignored "-Wmissing-braces"
SHAPES(ECHO)

@interface ShapeTests : XCTestCase
@end

@implementation ShapeTests

- (NSInvocation *)invoke:(SEL)selector with:(void **)arguments {
    NSMethodSignature *signature = [Echo instanceMethodSignatureForSelector:selector];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = selector;
    for (NSUInteger i = 2; i < signature.numberOfArguments; i++)
        [invocation setArgument:arguments[i - 2] atIndex:(NSInteger)i];
    [invocation invokeWithTarget:[[Echo new] autorelease]];
    return invocation;
}

- (void)checkCrowd:(NSInvocation *)invocation {
    long a;
    int b;
    char c;
    CGRect r, s;
    short last;
    void *places[] = {&a, &b, &c, &r, &s};
    for (int i = 0; i < 5; i++) [invocation getArgument:places[i] atIndex:i + 2];
    [invocation getArgument:&last atIndex:8];
    XCTAssert(CROWD_IS_WHOLE);
}

SHAPES(TESTS)
// NOLINTEND(bugprone-macro-parentheses, bugprone-suspicious-memory-comparison, bugprone-sizeof-expression)

@end
