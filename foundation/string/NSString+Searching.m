// Ordering strings, and finding one in another.
#include "string/cluster.h"
#include "text/compare.h"
#include "text/search.h"

// A Mac puts any string after nil.
static NSComparisonResult compare(NSString *string, NSString *other, bool ignores_case) {
    if (!other) return NSOrderedDescending;
    FND_BORROW(first, string);
    FND_BORROW(second, other);
    int order = fnd_text_compare(first, second, ignores_case);
    return order < 0 ? NSOrderedAscending : order > 0 ? NSOrderedDescending : NSOrderedSame;
}

static bool has_affix(struct fnd_call call, NSString *string, bool is_suffix) {
    fnd_require_argument(call, string);
    FND_BORROW(text, call.receiver);
    FND_BORROW(affix, string);
    if (affix.length == 0 || affix.length > text.length) return false;
    return fnd_text_equal(fnd_text_slice(text, is_suffix ? text.length - affix.length : 0, affix.length),
                          affix);
}

static NSRange find(struct fnd_call call, NSString *string) {
    fnd_require_argument(call, string);
    FND_BORROW(text, call.receiver);
    FND_BORROW(sought, string);
    size_t index = fnd_text_find(text, sought);
    return index == FND_TEXT_NOT_FOUND ? NSMakeRange(NSNotFound, 0) : NSMakeRange(index, sought.length);
}

@implementation NSString (NSStringSearching)

- (NSComparisonResult)compare:(NSString *)other {
    return compare(self, other, false);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other {
    return compare(self, other, true);
}

- (BOOL)hasPrefix:(NSString *)prefix {
    return has_affix(FND_CALL, prefix, false);
}

- (BOOL)hasSuffix:(NSString *)suffix {
    return has_affix(FND_CALL, suffix, true);
}

- (BOOL)containsString:(NSString *)sought {
    return find(FND_CALL, sought).length > 0;
}

- (NSRange)rangeOfString:(NSString *)sought {
    return find(FND_CALL, sought);
}

@end
