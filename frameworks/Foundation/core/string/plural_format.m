// The format is walked twice. The first walk visits every form of each variable, to learn the types of the
// arguments. The second visits only the chosen forms, and writes them.
#include "core/string/plural_format.h"
#include "base/format/positions.h"
#include "core/locale/icu.h"
#include <Foundation/NSLocale.h>
#include <unicode/upluralrules.h>

// A form may name other variables, or even its own.
enum { MAX_DEPTH = 8, MAX_FORMS_VISITED = 10000 };

@interface __NSLocalizedString : NSString {
  @package
    NSString *_text, *_language;
    NSDictionary *_entry;
}
@end

@implementation __NSLocalizedString

- (NSUInteger)length {
    return [_text length];
}

- (unichar)characterAtIndex:(NSUInteger)index {
    return [_text characterAtIndex:index];
}

// A copy must keep the rules.
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)dealloc {
    [_text release];
    [_language release];
    [_entry release];
    [super dealloc];
}

@end

// Returns nil unless the dictionary is one, and has a value of that class.
static id value_of(id dictionary, NSString *key, Class cls) {
    id value = [dictionary isKindOfClass:[NSDictionary class]] ? [dictionary objectForKey:key] : nil;
    return [value isKindOfClass:cls] ? value : nil;
}

NSString *fnd_plural_format(NSDictionary *entry, NSString *language) {
    NSString *text = value_of(entry, @"NSStringLocalizedFormatKey", [NSString class]);
    if (!text) return nil;
    __NSLocalizedString *format = [class_createInstance(FND_CLASS(__NSLocalizedString), 0) autorelease];
    format->_text = [text copy];
    format->_entry = [entry copy];
    format->_language = [language copy];
    return format;
}

struct walk {
    __NSLocalizedString *format;
    struct fnd_argument_types types;
    const union fnd_argument *table;  // NULL in the first walk.
    struct fnd_buffer *result;
    fnd_format_describer *describe;
    const struct fnd_format_locale *locale;
    int depth, visited;
};

static double number_in(const union fnd_argument *argument, const struct fnd_directive *directive) {
    if (directive->type == FND_ARGUMENT_DOUBLE) return argument->real;
    if (directive->type == FND_ARGUMENT_LONG_DOUBLE) return (double)argument->long_real;
    bool is_unsigned = directive->conversion == 'u' || directive->conversion == 'U';
    if (directive->type == FND_ARGUMENT_INT)
        return is_unsigned ? (double)(uint32_t)argument->integer : (int32_t)argument->integer;
    return is_unsigned ? (double)(uint64_t)argument->integer : (double)argument->integer;
}

// As on a Mac, a form for zero is used in any language.
static NSString *form_for(const struct walk *walk, NSDictionary *rule, double number) {
    NSString *zero = number == 0 ? value_of(rule, @"zero", [NSString class]) : nil;
    if (zero) return zero;
    NSString *language = walk->format->_language;
    NSLocale *locale = language ? [NSLocale localeWithLocaleIdentifier:language] : [NSLocale currentLocale];
    NSString *category = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UPluralRules *rules = uplrules_open([[locale localeIdentifier] UTF8String], status);
        int32_t length = uplrules_select(rules, number, buffer, capacity, status);
        uplrules_close(rules);
        return length;
    });
    return value_of(rule, category ?: @"other", [NSString class])
               ?: value_of(rule, @"other", [NSString class]);
}

static const char *walk_text(struct walk *walk, NSString *string, int taken);

// In a form, the first directive without a position takes the variable's own argument.
static const char *walk_variable(struct walk *walk, NSString *name, int position) {
    NSDictionary *rule = value_of(walk->format->_entry, name, [NSDictionary class]);
    if (!value_of(rule, @"other", [NSString class]))
        return "a variable has no plural rule with the form \"other\"";
    FND_BORROW(type, value_of(rule, @"NSStringFormatValueTypeKey", [NSString class]) ?: @"d");
    struct fnd_directive directive;
    fnd_directive_read(&directive, type, &(size_t){0});
    if (directive.type == FND_ARGUMENT_NONE || directive.type == FND_ARGUMENT_POINTER)
        return "the type of a plural variable is not a number";
    if (walk->table)
        return walk_text(walk, form_for(walk, rule, number_in(&walk->table[position - 1], &directive)),
                         position - 1);

    fnd_format_record_type(&walk->types, position, directive.type);
    const char *problem = walk->types.problem;
    for (NSString *category in @[ @"zero", @"one", @"two", @"few", @"many", @"other" ])
        problem = problem ?: walk_text(walk, value_of(rule, category, [NSString class]) ?: @"", position - 1);
    return problem;
}

// `*taken` is the position of the last argument that was taken without a position.
static const char *walk_plain(struct walk *walk, struct fnd_text text, int *taken) {
    if (walk->table)
        return fnd_format_from_table(walk->result, text, walk->table, taken, walk->describe, walk->locale);
    walk->types.taken = *taken;
    fnd_format_collect_types(&walk->types, text);
    *taken = walk->types.taken;
    return walk->types.problem;
}

static const char *walk_text(struct walk *walk, NSString *string, int taken) {
    if (walk->depth == MAX_DEPTH || ++walk->visited > MAX_FORMS_VISITED)
        return "the plural variables are nested too deeply";
    FND_BORROW(text, string);
    size_t start = 0;
    for (size_t index = 0; index < text.length;) {
        size_t percent = index;
        if (fnd_text_at(text, index++) != '%') continue;
        struct fnd_directive directive;
        fnd_directive_read(&directive, text, &index);
        if (directive.conversion != '@' || !directive.is_alternate) continue;
        size_t end = index;
        while (end < text.length && fnd_text_at(text, end) != '@') end++;
        if (end == text.length) return "the name of a plural variable has no closing @";

        const char *problem = walk_plain(walk, fnd_text_slice(text, start, percent - start), &taken);
        walk->depth++;
        problem =
            problem
                ?: walk_variable(walk, fnd_string_autoreleased(fnd_text_slice(text, index, end - index)),
                                 directive.value_source ?: ++taken);
        walk->depth--;
        if (problem) return problem;
        start = index = end + 1;
    }
    return walk_plain(walk, fnd_text_from(text, start), &taken);
}

const char *fnd_plural_format_render(struct fnd_buffer *result, NSString *format, va_list arguments,
                                     fnd_format_describer *describe, const struct fnd_format_locale *locale) {
    struct walk walk = {.format = (id)format,
                        .types.mixes_integers = true,
                        .result = result,
                        .describe = describe,
                        .locale = locale};
    union fnd_argument table[FND_FORMAT_MAX_POSITION];
    const char *problem =
        walk_text(&walk, walk.format->_text, 0) ?: fnd_format_fetch_table(table, &walk.types, arguments);
    walk.table = table;
    walk.visited = 0;
    return problem ?: walk_text(&walk, walk.format->_text, 0);
}
