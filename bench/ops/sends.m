// Message sends, from one warm call site to tens of thousands of methods in random order.
#import "../support/case.h"
#include "../support/random.h"
#include "../support/repeat.h"
#import "../support/subclasses.h"

CASE(send_mono, .operations = 8) {
    Plain *object = f->object;
    long sum = 0;
    for (long i = n; i--;) EIGHT_TIMES(sum += [object one]);
    CHECK(sum == 8 * n);
}

// As many selectors as a program with a Foundation has, which deepens sparse dispatch tables.
static void register_selectors(void) {
    for (int i = 0; i < 20000; i++) sel_registerName(numbered_name("extra", i));
}

CASE(send_many_selectors, .operations = 8, .setup = register_selectors) { send_mono(f, n); }

CASE(send_class, .operations = 8) {
    long sum = 0;
    for (long i = n; i--;) EIGHT_TIMES(sum += [Plain classOne]);
    CHECK(sum == 8 * n);
}

CASE(send_nil, .operations = 8) {
    Plain *object = nil;
    long sum = 0;
    while (n--) EIGHT_TIMES(OPAQUE(object); sum += [object one]);
    CHECK(sum == 0);
}

@interface Derived : Plain
- (long)sendToSuper:(long)rounds;
@end

@implementation Derived
- (long)sendToSuper:(long)rounds {
    long sum = 0;
    while (rounds--) EIGHT_TIMES(sum += [super one]);
    return sum;
}
@end

static Derived *derived;
static void make_derived(void) { derived = NEW(Derived); }

CASE(send_super, .operations = 8, .setup = make_derived) { CHECK([derived sendToSuper:n] == 8 * n); }

// clang-format off
#define POLY_DECLARE(m) - (long)poly##m;
#define POLY_DEFINE(m) - (long)poly##m { return m; }  // NOLINT(bugprone-macro-parentheses)
#define POLY_CLASS(c) \
    @interface Poly##c : Root <Poly> @end \
    @implementation Poly##c \
    POLY_DEFINE(0) POLY_DEFINE(1) POLY_DEFINE(2) POLY_DEFINE(3) \
    POLY_DEFINE(4) POLY_DEFINE(5) POLY_DEFINE(6) POLY_DEFINE(7) \
    @end
#define POLY_NEW(c) polys[c] = NEW(Poly##c);
#define POLY_SEND(m) sum += [object poly##m];

@protocol Poly
EACH_OF_EIGHT(POLY_DECLARE)
@end
EACH_OF_EIGHT(POLY_CLASS)

static id<Poly> polys[8];
static void make_polys(void) { EACH_OF_EIGHT(POLY_NEW) }  // clang-format on

// Eight call sites, each of which meets eight classes in turn.
CASE(send_poly, .operations = 64, .setup = make_polys) {
    long sum = 0;
    for (long i = n; i--;) {
        for (int c = 0; c < 8; c++) {
            id<Poly> object = polys[c];
            EACH_OF_EIGHT(POLY_SEND)
        }
    }
    CHECK(sum == n * 8 * (0 + 1 + 2 + 3 + 4 + 5 + 6 + 7));
}

enum { CLASSES = 1000, SELECTORS = 32, PAIRS = CLASSES * SELECTORS };
static id instances[CLASSES];
static SEL selectors[SELECTORS];
static uint16_t order[PAIRS];

static void make_shuffled_pairs(void) {
    for (int i = 0; i < SELECTORS; i++) selectors[i] = sel_registerName(numbered_name("made", i));
    subclass_instances(instances, CLASSES, selectors, SELECTORS);
    uint64_t state = 1;
    for (int i = 0; i < PAIRS; i++) {
        uint32_t j = random_below(&state, i + 1);
        order[i] = order[j];
        order[j] = i;
    }
}

// All the methods share one IMP, so this times the lookup and not a mispredicted jump.
CASE(send_mega, .operations = PAIRS, .setup = make_shuffled_pairs) {
    while (n--) {
        long sum = 0;
        for (int i = 0; i < PAIRS; i++) {
            id object = instances[order[i] / SELECTORS];
            SEL sel = selectors[order[i] % SELECTORS];
            sum += SEND(object, sel);
        }
        CHECK(sum == PAIRS);
    }
}
