// Most formats take their arguments in order, straight from the va_list. A format with positions, such as
// %2$d, is read twice. A va_list can only be read in order and with the right types, so the first pass
// collects the types.
#include "base/format/positions.h"
#include <limits.h>

struct arguments {
    va_list list;
    const union fnd_argument *table;  // Every argument, or NULL if the format gives no positions.
    int taken;                        // How many have been taken without a position.
    const struct fnd_format_locale *locale;
};

static inline void fetch(struct arguments *arguments, enum fnd_argument_type type,
                         union fnd_argument *value) {
    switch (type) {
    case FND_ARGUMENT_INT: value->integer = va_arg(arguments->list, int); break;
    case FND_ARGUMENT_LONG: value->integer = va_arg(arguments->list, long); break;
    case FND_ARGUMENT_POINTER: value->pointer = va_arg(arguments->list, void *); break;
    case FND_ARGUMENT_DOUBLE: value->real = va_arg(arguments->list, double); break;
    case FND_ARGUMENT_LONG_DOUBLE: value->long_real = va_arg(arguments->list, long double); break;
    case FND_ARGUMENT_NONE: break;
    }
}

static inline void take(struct arguments *arguments, int source, enum fnd_argument_type type,
                        union fnd_argument *value) {
    if (source == FND_SOURCE_FORMAT) return;
    if (arguments->table)
        *value = arguments->table[source == FND_SOURCE_NEXT_ARGUMENT ? arguments->taken++ : source - 1];
    else
        fetch(arguments, type, value);
}

// A negative width means left alignment. A negative precision means that there is no precision.
static void take_amounts(struct arguments *arguments, struct fnd_directive *directive) {
    union fnd_argument width = {directive->width}, precision = {directive->precision};
    take(arguments, directive->width_source, FND_ARGUMENT_INT, &width);
    take(arguments, directive->precision_source, FND_ARGUMENT_INT, &precision);
    directive->is_left_aligned |= width.integer < 0;
    directive->width = width.integer == INT_MIN ? INT_MAX : abs((int)width.integer);
    directive->precision = precision.integer < 0 ? FND_NO_PRECISION : (int)precision.integer;
}

// Returns the index of the next `wanted`, or the length if there is none.
static inline size_t find_next(struct fnd_text format, size_t index, char wanted) {
    while (index < format.length && fnd_text_at(format, index) != wanted) index++;
    return index;
}

// Spaces are added only after the digits have been grouped, so that the width counts the separators.
FND_COLD static const char *render_in_locale(struct fnd_buffer *result, const struct fnd_directive *directive,
                                             const union fnd_argument *value, fnd_format_describer *describe,
                                             const struct fnd_format_locale *locale) {
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Branch): %@ always takes a value.
    if (directive->conversion == '@' && value->pointer) {
        locale->describe(result, value->pointer, locale->object);
        return NULL;
    }
    if (directive->type == FND_ARGUMENT_NONE || !strchr("dDiuUfFeEgG", directive->conversion))
        return fnd_directive_render(result, directive, value, describe);

    FND_SCRATCH(plain);
    const char *problem = fnd_directive_render(&plain, directive, value, describe);
    if (problem) return problem;
    struct fnd_text number = fnd_buffer_text(&plain);
    while (fnd_text_peek(number, 0) == ' ') number = fnd_text_from(number, 1);
    number.length = find_next(number, 0, ' ');

    size_t start = result->length;
    if (directive->positive_sign == ' ' && fnd_text_peek(number, 0) != '-')
        fnd_buffer_append_ascii(result, " ");
    locale->append_number(result, number, locale->object);
    size_t length = result->length - start;
    if (length < (size_t)directive->width)
        fnd_buffer_insert_copies(result, directive->is_left_aligned ? result->length : start, ' ',
                                 directive->width - length);
    return NULL;
}

static const char *render(struct fnd_buffer *result, struct fnd_text format, struct arguments *arguments,
                          fnd_format_describer *describe) {
    for (size_t index = 0; index < format.length;) {
        size_t percent = find_next(format, index, '%');
        if (percent > index) fnd_buffer_append(result, fnd_text_slice(format, index, percent - index));
        if (percent == format.length) break;

        index = percent + 1;
        struct fnd_directive directive;
        fnd_directive_read(&directive, format, &index);
        if (directive.width_source != FND_SOURCE_FORMAT || directive.precision_source != FND_SOURCE_FORMAT)
            take_amounts(arguments, &directive);
        union fnd_argument value;
        take(arguments, directive.value_source, directive.type, &value);
        const char *problem = FND_UNLIKELY(arguments->locale)
                                  ? render_in_locale(result, &directive, &value, describe, arguments->locale)
                                  : fnd_directive_render(result, &directive, &value, describe);
        if (problem) return problem;
    }
    return NULL;
}

static bool is_integer(enum fnd_argument_type type) {
    return type == FND_ARGUMENT_INT || type == FND_ARGUMENT_LONG;
}

void fnd_format_record_type(struct fnd_argument_types *info, int source, enum fnd_argument_type type) {
    if (source == FND_SOURCE_FORMAT) return;
    info->has_positions |= source != FND_SOURCE_NEXT_ARGUMENT;
    int position = source == FND_SOURCE_NEXT_ARGUMENT ? ++info->taken : source;
    if (position > FND_FORMAT_MAX_POSITION) {
        info->problem = "positions must be from 1 to " FND_FORMAT_SPELL(FND_FORMAT_MAX_POSITION);
        return;
    }
    enum fnd_argument_type *known = &info->types[position - 1];
    if (info->mixes_integers && is_integer(*known) && is_integer(type)) return;
    if (*known != FND_ARGUMENT_NONE && *known != type)
        info->problem = "an argument is used as two different types";
    *known = type;
    if (info->count < position) info->count = position;
}

void fnd_format_collect_types(struct fnd_argument_types *info, struct fnd_text format) {
    for (size_t index = 0; (index = find_next(format, index, '%') + 1) < format.length;) {
        struct fnd_directive directive;
        fnd_directive_read(&directive, format, &index);
        fnd_format_record_type(info, directive.width_source, FND_ARGUMENT_INT);
        fnd_format_record_type(info, directive.precision_source, FND_ARGUMENT_INT);
        fnd_format_record_type(info, directive.value_source, directive.type);
    }
}

const char *fnd_format_fetch_table(union fnd_argument *table, const struct fnd_argument_types *info,
                                   va_list list) {
    for (int i = 0; i < info->count; i++)
        if (info->types[i] == FND_ARGUMENT_NONE) return "a position is skipped, so its type is unknown";
    if (info->problem) return info->problem;
    struct arguments arguments = {0};
    va_copy(arguments.list, list);
    for (int i = 0; i < info->count; i++) fetch(&arguments, info->types[i], &table[i]);
    va_end(arguments.list);
    return NULL;
}

const char *fnd_format_from_table(struct fnd_buffer *result, struct fnd_text format,
                                  const union fnd_argument *table, int *taken, fnd_format_describer *describe,
                                  const struct fnd_format_locale *locale) {
    struct arguments arguments = {.table = table, .taken = *taken, .locale = locale};
    const char *problem = render(result, format, &arguments, describe);
    *taken = arguments.taken;
    return problem;
}

// This is not inlined, so that a format without positions does not need stack space for the tables.
__attribute__((noinline)) static const char *render_with_positions(struct fnd_buffer *result,
                                                                   struct fnd_text format,
                                                                   struct arguments *arguments,
                                                                   fnd_format_describer *describe) {
    struct fnd_argument_types info = {0};
    fnd_format_collect_types(&info, format);
    if (!info.has_positions) return render(result, format, arguments, describe);

    union fnd_argument table[FND_FORMAT_MAX_POSITION];
    return fnd_format_fetch_table(table, &info, arguments->list)
               ?: fnd_format_from_table(result, format, table, &(int){0}, describe, arguments->locale);
}

const char *fnd_format(struct fnd_buffer *result, struct fnd_text format, va_list list,
                       fnd_format_describer *describe, const struct fnd_format_locale *locale) {
    struct arguments arguments = {.locale = locale};
    va_copy(arguments.list, list);
    // In wide text, memchr may also find '$' as one byte of another unit. That only costs an unnecessary
    // first pass.
    bool may_have_positions = memchr(format.units, '$', fnd_text_size(format));
    const char *problem = may_have_positions ? render_with_positions(result, format, &arguments, describe)
                                             : render(result, format, &arguments, describe);
    va_end(arguments.list);
    return problem;
}
