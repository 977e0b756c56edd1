// New strings made from the receiver.
#include "string/cluster.h"
#include "text/case.h"
#include "text/search.h"
#include <Foundation/NSArray.h>

// Takes time in proportion to the range, even from a user's subclass.
static NSString *substring(NSString *string, NSRange range) {
    FND_SCRATCH(scratch);
    if (!fnd_string_is_stored(string))
        return fnd_string_autoreleased(fnd_string_fetch(string, range, &scratch));
    return fnd_string_autoreleased(
        fnd_text_slice(fnd_string_stored_text(string), range.location, range.length));
}

static NSString *splice(struct fnd_call call, NSRange range, NSString *replacement) {
    fnd_require_argument(call, replacement);
    FND_BORROW(text, call.receiver);
    FND_BORROW(middle, replacement);
    fnd_string_check_range(call, range, text.length);
    FND_SCRATCH(result);
    fnd_buffer_append(&result, fnd_text_slice(text, 0, range.location));
    fnd_buffer_append(&result, middle);
    fnd_buffer_append(&result, fnd_text_from(text, NSMaxRange(range)));
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

static NSString *transform(NSString *string, void (*append)(struct fnd_buffer *, struct fnd_text)) {
    FND_BORROW(text, string);
    FND_SCRATCH(result);
    append(&result, text);
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

@implementation NSString (NSStringDeriving)

- (NSString *)substringFromIndex:(NSUInteger)index {
    NSUInteger length = [self length];
    fnd_string_check_boundary(FND_CALL, index, length);
    return substring(self, NSMakeRange(index, length - index));
}

- (NSString *)substringToIndex:(NSUInteger)index {
    fnd_string_check_boundary(FND_CALL, index, [self length]);
    return substring(self, NSMakeRange(0, index));
}

- (NSString *)substringWithRange:(NSRange)range {
    fnd_string_check_range(FND_CALL, range, [self length]);
    return substring(self, range);
}

- (NSString *)stringByAppendingString:(NSString *)string {
    return splice(FND_CALL, NSMakeRange([self length], 0), string);
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
    FND_BORROW(text, self);
    FND_SCRATCH(result);
    fnd_buffer_append(&result, text);
    va_list arguments;
    va_start(arguments, format);
    fnd_string_format(&result, format, arguments);
    va_end(arguments);
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement {
    return splice(FND_CALL, range, replacement);
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)sought withString:(NSString *)replacement {
    fnd_require_argument(FND_CALL, sought);
    fnd_require_argument(FND_CALL, replacement);
    FND_BORROW(rest, self);
    FND_BORROW(removed, sought);
    FND_BORROW(added, replacement);
    FND_SCRATCH(result);
    for (size_t index; (index = fnd_text_find(rest, removed)) != FND_TEXT_NOT_FOUND;) {
        fnd_buffer_append(&result, fnd_text_slice(rest, 0, index));
        fnd_buffer_append(&result, added);
        rest = fnd_text_from(rest, index + removed.length);
    }
    fnd_buffer_append(&result, rest);
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

- (NSArray *)componentsSeparatedByString:(NSString *)separator {
    fnd_require_argument(FND_CALL, separator);
    FND_BORROW(rest, self);
    FND_BORROW(sought, separator);
    NSMutableArray *components = [NSMutableArray array];
    for (size_t index; (index = fnd_text_find(rest, sought)) != FND_TEXT_NOT_FOUND;) {
        [components addObject:fnd_string_autoreleased(fnd_text_slice(rest, 0, index))];
        rest = fnd_text_from(rest, index + sought.length);
    }
    [components addObject:fnd_string_autoreleased(rest)];
    return components;
}

- (NSString *)uppercaseString {
    return transform(self, fnd_case_upper);
}

- (NSString *)lowercaseString {
    return transform(self, fnd_case_lower);
}

- (NSString *)capitalizedString {
    return transform(self, fnd_case_capitalize);
}

@end
