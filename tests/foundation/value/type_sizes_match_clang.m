// NSGetSizeAndAlignment agrees with the compiler, and refuses what it cannot know.
// flags: -framework Foundation
#include "../support/checks.h"

struct padded {
    char first;
    double second;
    short third;
};
union either {
    char bytes[9];
    int word;
};
struct nested {
    char tag;
    struct padded items[3];
    union either choice;
    struct nested *next;
    long double last;
};
struct flags {
    unsigned low : 3;
};
struct callbacks {
    void (*function)(void);
    void (^block)(void);
    id object;
    SEL selector;
    Class cls;
    char end;
};

#define CHECK_LAYOUT(type) check_layout(@encode(type), sizeof(type), _Alignof(type))

static void check_layout(const char *encoding, size_t expected_size, size_t expected_alignment) {
    NSUInteger size, alignment;
    CHECK_STRING(NSGetSizeAndAlignment(encoding, &size, &alignment), "");
    test_check_equal(size, expected_size, encoding, "its size", __FILE__, __LINE__);
    test_check_equal(alignment, expected_alignment, encoding, "its alignment", __FILE__, __LINE__);
}

static void check_refused(const char *encoding) {
    CHECK_RAISES(NSInvalidArgumentException, "unsupported type encoding",
                 NSGetSizeAndAlignment(encoding, NULL, NULL));
}

static const char *pointers(int depth) {
    NSString *spaces = [NSString stringWithFormat:@"%*si", depth, ""];
    return [spaces stringByReplacingOccurrencesOfString:@" " withString:@"^"].UTF8String;
}

int main(void) {
    @autoreleasepool {
        CHECK_LAYOUT(bool);
        CHECK_LAYOUT(long);
        CHECK_LAYOUT(const char *);
        CHECK_LAYOUT(__int128);
        CHECK_LAYOUT(_Complex float);
        CHECK_LAYOUT(_Atomic(short));
        CHECK_LAYOUT(short[3][5]);
        CHECK_LAYOUT(struct padded);
        CHECK_LAYOUT(union either);
        CHECK_LAYOUT(struct nested);
        CHECK_LAYOUT(struct callbacks);
        CHECK_LAYOUT(struct flags *);
        check_layout("{pair=\"name\"@\"NSString\"\"age\"c}", 16, 8);
        check_layout("@?<v@?@\"NSError\">", 8, 8);
        check_layout("{function<void (int)>=(u<void (int)>=q)}", 8, 8);
        CHECK_STRING(NSGetSizeAndAlignment("i16@0:8", NULL, NULL), "16@0:8");

        const char *bad[] = {
            @encode(struct flags),
            "",
            "x",
            "^",
            "{open=i",
            "{open",
            "[3",
            "[i]",
            "@\"open",
            "[99999999999999999999q]",
            "[4294967296[4294967296c]]",
            NULL
        };
        for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) check_refused(bad[i]);
        check_layout(pointers(512), 8, 8);
        check_refused(pointers(513));
        check_refused(pointers(200000));
    }
}
