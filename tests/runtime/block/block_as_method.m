// imp_implementationWithBlock calls a copy of the block with self and every argument but _cmd.
#include "mortal.h"

struct large {
    long words[5];
};

struct point {
    double x, y;
};

@interface NSObject (Blocks)
- (double)a:(long)a
          b:(long)b
          c:(long)c
          d:(long)d
          e:(long)e
          f:(long)f
          g:(long)g
          h:(long)h
          x:(double)x
          y:(float)y;
- (struct large)shift:(struct large)large by:(long)amount;
- (struct point)mirror:(struct point)point;
- (long double)half:(long double)number;
- (long)sum:(int)count, ...;
@end

static void add(SEL sel, id block) {
    CHECK(class_addMethod([NSObject class], sel, imp_implementationWithBlock(block), ""));
}

static void arguments_and_results(id receiver) {
    add(@selector(a:b:c:d:e:f:g:h:x:y:),
        ^(id self, long a, long b, long c, long d, long e, long f, long g, long h, double x, float y) {
            CHECK_EQUAL(self, receiver);
            CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7 && h == 8);
            return x - y;
        });
    add(@selector(shift:by:), ^(id self, struct large large, long amount) {
        CHECK_EQUAL(self, receiver);
        large.words[4] += amount;
        return large;
    });
    add(@selector(mirror:), ^(id self, struct point point) {
        return (struct point){point.y, point.x};
    });
    add(@selector(half:), ^(id self, long double number) {
        return number / 2;
    });
    add(@selector(sum:), ^(id self, int count, ...) {
        va_list numbers;
        va_start(numbers, count);
        double sum = 0;
        while (count-- > 0) sum += va_arg(numbers, double);
        va_end(numbers);
        return (long)sum;
    });

    CHECK([receiver a:1 b:2 c:3 d:4 e:5 f:6 g:7 h:8 x:2.5 y:0.25F] == 2.25);
    struct large shifted = [receiver shift:(struct large) {
        { 1, 2, 3, 4, 5 }
    } by:10];
    CHECK(shifted.words[0] == 1 && shifted.words[4] == 15);
    struct point mirrored = [receiver mirror:(struct point){1, 2}];
    CHECK(mirrored.x == 2 && mirrored.y == 1);
    CHECK([receiver half:3] == 1.5L);
    CHECK([receiver sum:3, 1.0, 20.0, 300.0] == 321);
}

static void ownership(void) {
    id captive = [Mortal newNamed:"captive"];
    id literal = ^(id self) {
        return captive;
    };
    IMP imp = imp_implementationWithBlock(literal);
    [captive release];
    id copy = imp_getBlock(imp);
    CHECK(copy != literal);
    CHECK_EQUAL(((id(^)(id))copy)(nil), captive);

    IMP others[] = {(IMP)ownership, (IMP)objc_msgSend, (IMP)((uintptr_t)imp + 1), (IMP)((uintptr_t)imp + 4),
                    NULL};
    for (int index = 0; index < 5; index++) {
        CHECK_EQUAL(imp_getBlock(others[index]), nil);
        CHECK(!imp_removeBlock(others[index]));
    }

    CHECK_EVENTS("");
    CHECK(imp_removeBlock(imp));
    CHECK_EVENTS("captive died");
    CHECK_EQUAL(imp_getBlock(imp), nil);
    CHECK(!imp_removeBlock(imp));
}

int main(void) {
    id receiver = [NSObject new];
    arguments_and_results(receiver);
    [receiver release];
    ownership();
}
