// Connects the formatter of base/format/format.h to Objective-C objects and locales.
#include "base/format/format.h"
#include "core/string/cluster.h"
#include "core/string/plural_format.h"

// Methods of classes in the layers above.
@protocol FNDLocalizing
- (NSString *)descriptionWithLocale:(id)locale;
- (NSString *)_localizedNumber:(NSString *)number;
- (id)objectForKey:(id)key;
@end

static NSString *description_of(id object, id locale) {
    if (fnd_string_is_stored(object) || fnd_string_is_tagged(object)) return object;
    if (class_respondsToSelector(object_getClass(object), @selector(descriptionWithLocale:)))
        return [object descriptionWithLocale:locale];
    return [object description];
}

static inline void describe_in_locale(struct fnd_buffer *result, void *object, void *locale) {
    FND_BORROW(text, description_of(object, locale) ?: @"(null)");
    fnd_buffer_append(result, text);
}

static void describe(struct fnd_buffer *result, void *object) { describe_in_locale(result, object, nil); }

NSString *fnd_string_localized_number(NSString *number, id locale) {
    if ([locale respondsToSelector:@selector(_localizedNumber:)]) return [locale _localizedNumber:number];
    NSString *separator =
        [locale objectForKey:@"kCFLocaleDecimalSeparatorKey"] ?: [locale objectForKey:@"NSDecimalSeparator"];
    return separator ? [number stringByReplacingOccurrencesOfString:@"." withString:separator] : number;
}

static void append_number(struct fnd_buffer *result, struct fnd_text number, void *locale) {
    FND_BORROW(text, fnd_string_localized_number(fnd_string_autoreleased(number), locale));
    fnd_buffer_append(result, text);
}

static inline void append_format(struct fnd_buffer *result, NSString *format, va_list arguments,
                                 const struct fnd_format_locale *locale) {
    if (!format) fnd_raise(NSInvalidArgumentException, @"*** nil argument given as a format");
    // An object's -description is the user's code and could change a mutable format, so the format is copied.
    FND_SCRATCH(scratch);
    struct fnd_text text = fnd_string_snapshot(format, &scratch);
    bool has_plurals =
        !_objc_isTaggedPointer(format) && fnd_class_of_untagged(format) == FND_CLASS(__NSLocalizedString);
    const char *problem = FND_UNLIKELY(has_plurals)
                              ? fnd_plural_format_render(result, format, arguments, describe, locale)
                              : fnd_format(result, text, arguments, describe, locale);
    if (FND_UNLIKELY(problem)) {
        NSString *beginning =
            fnd_string_autoreleased(fnd_text_slice(text, 0, text.length < 200 ? text.length : 200));
        fnd_raise(NSInvalidArgumentException, @"*** bad format \"%@\": %s", beginning, problem);
    }
}

void fnd_string_format(struct fnd_buffer *result, NSString *format, va_list arguments) {
    append_format(result, format, arguments, NULL);
}

void fnd_string_format_in_locale(struct fnd_buffer *result, NSString *format, va_list arguments, id locale) {
    append_format(result, format, arguments,
                  &(struct fnd_format_locale){locale, describe_in_locale, append_number});
}
