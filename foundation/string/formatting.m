// Joins the format language to objects.
#include "format/format.h"
#include "string/cluster.h"

// Foundation's own classes have no such method, but a Mac prefers it in any class that does.
@protocol FNDLocalizedDescribing
- (NSString *)descriptionWithLocale:(id)locale;
@end

static NSString *description_of(id object) {
    if (fnd_string_is_stored(object) || fnd_string_is_tagged(object)) return object;
    if (class_respondsToSelector(object_getClass(object), @selector(descriptionWithLocale:)))
        return [object descriptionWithLocale:nil];
    return [object description];
}

static void describe(struct fnd_buffer *result, void *object) {
    FND_BORROW(text, description_of(object) ?: @"(null)");
    fnd_buffer_append(result, text);
}

void fnd_string_format(struct fnd_buffer *result, NSString *format, va_list arguments) {
    if (!format) fnd_raise(NSInvalidArgumentException, @"*** nil argument given as a format");
    // A description is users' code, and could change a mutable format.
    FND_SCRATCH(scratch);
    struct fnd_text text = fnd_string_snapshot(format, &scratch);
    const char *problem = fnd_format(result, text, arguments, describe);
    if (FND_UNLIKELY(problem)) {
        NSString *beginning =
            fnd_string_autoreleased(fnd_text_slice(text, 0, text.length < 200 ? text.length : 200));
        fnd_raise(NSInvalidArgumentException, @"*** bad format \"%@\": %s", beginning, problem);
    }
}
