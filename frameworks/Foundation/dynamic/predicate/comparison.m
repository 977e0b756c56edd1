#include "dynamic/predicate/comparison.h"
#include "core/pattern/expression.h"
#include "core/string/cluster.h"
#include <Foundation/NSLocale.h>
#include <Foundation/NSValue.h>
#include <objc/message.h>

static bool is_string(id value) { return [value isKindOfClass:[NSString class]]; }

// [n] says that the strings are already normalized, and cancels the other options.
static NSStringCompareOptions string_options(NSComparisonPredicateOptions options) {
    if (options & NSNormalizedPredicateOption) return NSLiteralSearch;
    return (options & NSCaseInsensitivePredicateOption ? NSCaseInsensitiveSearch : 0) |
           (options & NSDiacriticInsensitivePredicateOption ? NSDiacriticInsensitiveSearch : 0);
}

static NSLocale *locale_for(NSComparisonPredicateOptions options) {
    bool is_wanted = options & NSLocaleSensitivePredicateOption && !(options & NSNormalizedPredicateOption);
    return is_wanted ? [NSLocale currentLocale] : nil;
}

static NSComparisonResult compare_strings(NSString *first, NSString *second,
                                          NSComparisonPredicateOptions options) {
    return [first compare:second options:string_options(options) range:NSMakeRange(0, first.length)
                   locale:locale_for(options)];
}

static bool are_equal(id first, id second, NSComparisonPredicateOptions options) {
    first = fnd_without_null(first);
    second = fnd_without_null(second);
    if (options && is_string(first) && is_string(second))
        return compare_strings(first, second, options) == NSOrderedSame;
    return first == second || [first isEqual:second];
}

// Returns whether `first` and `second` are in the wanted order, or are equal if `allows_same` is true.
// Returns false if either is nil.
static bool are_ordered(id first, id second, NSComparisonResult wanted, bool allows_same,
                        NSComparisonPredicateOptions options) {
    if (!first || !second) return false;
    if (is_string(first) != is_string(second))
        fnd_raise(NSInvalidArgumentException,
                  @"Can't compare a string with something else (lhs = %@ rhs = %@)", first, second);
    NSComparisonResult order =
        is_string(first) ? compare_strings(first, second, options) : [(NSNumber *)first compare:second];
    return order == wanted || (allows_same && order == NSOrderedSame);
}

static bool has_substring(id string, id sought, NSStringCompareOptions place,
                          NSComparisonPredicateOptions options) {
    if (!string || !sought) return false;
    if (!is_string(string) || !is_string(sought))
        fnd_raise(NSInvalidArgumentException,
                  @"Can't do a substring operation with something that isn't a string (lhs = %@ rhs = %@)",
                  string, sought);
    return [string rangeOfString:sought options:place | string_options(options)
                           range:NSMakeRange(0, [string length])
                          locale:locale_for(options)]
               .length > 0;
}

static bool contains(id collection, id sought, NSComparisonPredicateOptions options) {
    if (is_string(collection)) return has_substring(collection, sought, 0, options);
    if (!options && sought && [collection isKindOfClass:[NSSet class]])
        return [collection containsObject:sought];
    for (id member in fnd_predicate_members(collection))
        if (are_equal(member, sought, options)) return true;
    return false;
}

static bool is_between(id value, NSArray *bounds, NSComparisonPredicateOptions options) {
    if (![bounds isKindOfClass:[NSArray class]] || bounds.count != 2)
        fnd_raise(NSInvalidArgumentException, @"BETWEEN needs an array of two bounds, not %@", bounds);
    return are_ordered(fnd_without_null(bounds[0]), value, NSOrderedAscending, true, options) &&
           are_ordered(value, fnd_without_null(bounds[1]), NSOrderedAscending, true, options);
}

// Converts a LIKE pattern to a regular expression. Each "*" except the last matches as little as possible and
// never backtracks, which keeps the time polynomial.
static NSString *pattern_for_wildcards(NSString *wildcards) {
    FND_BORROW(text, wildcards);
    NSMutableString *pattern = [NSMutableString stringWithString:@"(?>"];
    for (size_t i = 0; i < text.length;) {
        uint32_t character = fnd_text_next(text, &i);
        if (character == '*' || character == '?') {
            [pattern appendString:character == '*' ? @")(?>.*?" : @"."];
            continue;
        }
        if (character == '\\' && i < text.length) character = fnd_text_next(text, &i);
        [pattern appendFormat:@"\\x{%x}", character];
    }
    return [pattern stringByAppendingString:@"\\z)"];
}

static NSString *folded(NSString *string, NSComparisonPredicateOptions options) {
    NSStringCompareOptions folding = string_options(options) & NSDiacriticInsensitiveSearch;
    return folding ? [string stringByFoldingWithOptions:folding locale:nil] : string;
}

// An empty regular expression cannot be compiled, so an empty pattern becomes an empty group.
static NSRegularExpression *compile(NSString *pattern, struct fnd_operator operation) {
    pattern = folded(pattern, operation.options);
    if (operation.type == NSLikePredicateOperatorType) pattern = pattern_for_wildcards(pattern);
    NSRegularExpressionOptions flags =
        NSRegularExpressionDotMatchesLineSeparators | NSRegularExpressionAnchorsMatchLines |
        (string_options(operation.options) & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive
                                                                     : 0);
    NSError *error = nil;
    NSRegularExpression *expression =
        [NSRegularExpression regularExpressionWithPattern:pattern.length ? pattern : @"()" options:flags
                                                    error:&error];
    if (!expression)
        fnd_raise(NSInternalInconsistencyException, @"Can't do regex matching, reason: %@", error);
    return expression;
}

static NSRegularExpression *compile_once(NSComparisonPredicate *predicate, NSString *pattern) {
    NSArray *known = __atomic_load_n(&predicate->_compiled, __ATOMIC_ACQUIRE);
    if ([known[0] isEqualToString:pattern]) return known[1];
    NSRegularExpression *expression = compile(pattern, predicate->_operator);
    if (known) return expression;
    NSArray *compiled = [@[ [NSString stringWithString:pattern], expression ] retain];
    if (!__sync_bool_compare_and_swap(&predicate->_compiled, NULL, (void *)compiled)) [compiled release];
    return expression;
}

static bool matches(NSComparisonPredicate *predicate, id string, id pattern) {
    if (!string || !pattern) return false;
    if (!is_string(string) || !is_string(pattern))
        fnd_raise(NSInvalidArgumentException, @"Can't do regex matching on object %@.",
                  is_string(string) ? pattern : string);
    return fnd_expression_matches_whole(compile_once(predicate, pattern),
                                        folded(string, predicate->_operator.options));
}

bool fnd_comparison_holds(NSComparisonPredicate *predicate, id left, id right) {
    NSComparisonPredicateOptions options = predicate->_operator.options;
    left = fnd_without_null(left);
    right = fnd_without_null(right);
    switch (predicate->_operator.type) {
    case NSEqualToPredicateOperatorType: return are_equal(left, right, options);
    case NSNotEqualToPredicateOperatorType: return !are_equal(left, right, options);
    case NSLessThanPredicateOperatorType: return are_ordered(left, right, NSOrderedAscending, false, options);
    case NSLessThanOrEqualToPredicateOperatorType:
        return are_ordered(left, right, NSOrderedAscending, true, options);
    case NSGreaterThanPredicateOperatorType:
        return are_ordered(left, right, NSOrderedDescending, false, options);
    case NSGreaterThanOrEqualToPredicateOperatorType:
        return are_ordered(left, right, NSOrderedDescending, true, options);
    case NSBetweenPredicateOperatorType: return is_between(left, right, options);
    case NSInPredicateOperatorType: return contains(right, left, options);
    case NSContainsPredicateOperatorType: return contains(left, right, options);
    case NSBeginsWithPredicateOperatorType: return has_substring(left, right, NSAnchoredSearch, options);
    case NSEndsWithPredicateOperatorType:
        return has_substring(left, right, NSAnchoredSearch | NSBackwardsSearch, options);
    case NSLikePredicateOperatorType:
    case NSMatchesPredicateOperatorType: return matches(predicate, left, right);
    case NSCustomSelectorPredicateOperatorType:
        return ((BOOL(*)(id, SEL, id))objc_msgSend)(left, predicate->_operator.selector, right);
    }
}
