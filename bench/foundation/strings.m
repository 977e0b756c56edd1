// Formatting, appending, comparing and hashing strings.
#import "data.h"

static id *keys, *equal_keys;

static void make_keys(void) {
    keys = data_keys();
    equal_keys = data_keys();
}

static void make_short_keys(void) {
    keys = data_short_keys();
    equal_keys = data_short_keys();
}

static void make_wide_keys(void) {
    keys = data_wide_keys();
    equal_keys = data_wide_keys();
}

CASE(string_format, .setup = make_keys) {
    EACH_OPERATION(i) {
        NSString *text = [NSString stringWithFormat:@"%@ is %ld of %s", keys[i], 1000000 + i, "many"];
        CHECK([text length] == 46);
    }
}

CASE(string_format_real) {
    EACH_OPERATION(i) {
        NSString *text = [NSString stringWithFormat:@"%.2f km", 1000000.25 + (double)i];
        CHECK([text length] == 13 && [text characterAtIndex:9] == '5');
    }
}

static void check_appends(long n) {
    EACH_ROUND(n) {
        NSMutableString *text = [NSMutableString string];
        EACH_ITEM(i) {
            [text appendString:keys[i]];
        }
        CHECK((long)[text length] == 27 * case_size && [text hasSuffix:keys[case_size - 1]]);
    }
}

CASE(string_append, .setup = make_keys) { check_appends(n); }
CASE(string_append_wide, .setup = make_wide_keys) { check_appends(n); }

CASE(string_append_format) {
    EACH_ROUND(n) {
        NSMutableString *text = [NSMutableString string];
        EACH_ITEM(i) {
            [text appendFormat:@"%ld,", 1000000 + i];
        }
        CHECK((long)[text length] == 8 * case_size && [text hasPrefix:@"1000000,"]);
    }
}

CASE(string_concatenate, .setup = make_keys) {
    EACH_OPERATION(i) CHECK([[keys[i] stringByAppendingString:@".json"] length] == 32);
}

static void check_compares(long n) {
    EACH_OPERATION(i) {
        CHECK([(NSString *)keys[i] compare:equal_keys[i / 2]] == (i ? NSOrderedDescending : NSOrderedSame));
    }
}

CASE(string_compare, .setup = make_keys) { check_compares(n); }
CASE(string_compare_short, .setup = make_short_keys) { check_compares(n); }
CASE(string_compare_wide, .setup = make_wide_keys) { check_compares(n); }

CASE(string_compare_caseless, .setup = make_keys) {
    EACH_OPERATION(i) {
        CHECK([keys[i] caseInsensitiveCompare:equal_keys[i / 2]] ==
              (i ? NSOrderedDescending : NSOrderedSame));
    }
}

CASE(string_equal, .setup = make_keys) {
    EACH_OPERATION(i) CHECK([keys[i] isEqualToString:equal_keys[i & ~1]] == !(i & 1));
}

// Both libraries may remember these hashes.
static void check_hashes(long n) {
    EACH_OPERATION(i) CHECK([keys[i] hash] == [equal_keys[i] hash]);
}

CASE(string_hash, .setup = make_keys) { check_hashes(n); }
CASE(string_hash_short, .setup = make_short_keys) { check_hashes(n); }

static char *long_text;
static NSUInteger long_hash;

static void make_long_text(void) {
    long_text = calloc(case_size + 1, 1);
    EACH_ITEM(i) long_text[i] = (char)('a' + i % 23);
    long_hash = [[NSMutableString stringWithUTF8String:long_text] hash];
}

// Makes and hashes one string. An operation is one character.
CASE(string_hash_long, .setup = make_long_text) {
    EACH_ROUND(n) CHECK([[NSString stringWithUTF8String:long_text] hash] == long_hash);
}
