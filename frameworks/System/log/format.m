#include "System/log/format.h"
#include "System/lock/lock.h"
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

// A description is one of Foundation's strings, which System cannot name.
@protocol IsaLogText
- (const char *)UTF8String;
@end

enum length { CHAR, SHORT, INT, LONG, LONG_DOUBLE };

struct specifier {
    const char *annotations, *annotations_end;
    char flags[8];
    int width, precision;  // The precision is negative if there is none.
    enum length length;
    char conversion;
};

union argument {
    long long integer;
    long double real;
    const void *pointer;
};

static bool is_one_of(char character, const char *set) { return character && strchr(set, character); }

static bool has_annotation(const struct specifier *specifier, const char *name) {
    const char *word = specifier->annotations;
    while (word < specifier->annotations_end) {
        size_t length = strcspn(word, ", }");
        if (length == strlen(name) && strncmp(word, name, length) == 0) return true;
        word += length + 1;
    }
    return false;
}

static int read_count(const char **cursor, va_list *arguments) {
    if (**cursor == '*') {
        ++*cursor;
        return va_arg(*arguments, int);
    }
    long count = is_one_of(**cursor, "0123456789") ? strtol(*cursor, (char **)cursor, 10) : 0;
    return count > INT_MAX ? INT_MAX : (int)count;
}

static enum length read_length(const char **cursor) {
    const char *letters = *cursor;
    *cursor += strspn(letters, "hlqjztL");
    if (*cursor == letters) return INT;
    if (*letters == 'h') return letters[1] == 'h' ? CHAR : SHORT;
    return *letters == 'L' ? LONG_DOUBLE : LONG;
}

// Reads what follows a percent sign. Returns the rest of the format, or NULL if the specifier is not known.
static const char *read_specifier(const char *cursor, va_list *arguments, struct specifier *specifier) {
    *specifier = (struct specifier){.annotations = cursor, .annotations_end = cursor, .precision = -1};
    if (*cursor == '{') {
        specifier->annotations++;
        if (!(specifier->annotations_end = strchr(cursor, '}'))) return NULL;
        cursor = specifier->annotations_end + 1;
    }
    size_t flag_count = strspn(cursor, "-+ #0'");
    if (flag_count >= sizeof specifier->flags) return NULL;
    memcpy(specifier->flags, cursor, flag_count);
    cursor += flag_count;
    specifier->width = read_count(&cursor, arguments);
    if (*cursor == '.') {
        cursor++;
        specifier->precision = read_count(&cursor, arguments);
    }
    specifier->length = read_length(&cursor);
    specifier->conversion = *cursor;
    return is_one_of(*cursor, "%mdiouxXcCaAeEfFgGpsS@P") ? cursor + 1 : NULL;
}

static long long read_integer(const struct specifier *specifier, va_list *arguments) {
    if (specifier->length >= LONG && !is_one_of(specifier->conversion, "cC")) return va_arg(*arguments, long);
    int value = va_arg(*arguments, int);
    bool is_signed = is_one_of(specifier->conversion, "di");
    switch (specifier->length) {
    case CHAR: return is_signed ? (signed char)value : (unsigned char)value;
    case SHORT: return is_signed ? (short)value : (unsigned short)value;
    default: return is_signed ? value : (long long)(unsigned)value;
    }
}

static union argument read_argument(const struct specifier *specifier, va_list *arguments) {
    if (is_one_of(specifier->conversion, "diouxXcC"))
        return (union argument){.integer = read_integer(specifier, arguments)};
    if (is_one_of(specifier->conversion, "psS@P"))
        return (union argument){.pointer = va_arg(*arguments, void *)};
    if (specifier->length == LONG_DOUBLE) return (union argument){.real = va_arg(*arguments, long double)};
    return (union argument){.real = va_arg(*arguments, double)};
}

// Prints one value with the specifier's flags, width and precision, and with `conversion` after them.
#define PRINT(stream, specifier, conversion, value)                                                          \
    fprintf(stream, printf_format((char[24]){0}, specifier, conversion), (specifier)->width,                 \
            (specifier)->precision, value)

static const char *printf_format(char *format, const struct specifier *specifier, const char *conversion) {
    stpcpy(stpcpy(stpcpy(stpcpy(format, "%"), specifier->flags), "*.*"), conversion);
    return format;
}

static void print_error(FILE *stream, int error) {
    char text[128];
    fprintf(stream, "[%d: %s]", error, strerror_r(error, text, sizeof text));
}

static void print_time(FILE *stream, time_t time) {
    char text[64] = "";
    struct tm parts;
    ISA_DELAY_FORK;
    if (localtime_r(&time, &parts)) strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S%z", &parts);
    fputs(text, stream);
}

static void print_integer(FILE *stream, const struct specifier *specifier, long long value) {
    if (has_annotation(specifier, "bool"))
        fputs(value ? "true" : "false", stream);
    else if (has_annotation(specifier, "BOOL"))
        fputs(value ? "YES" : "NO", stream);
    else if (has_annotation(specifier, "errno") || has_annotation(specifier, "darwin.errno"))
        print_error(stream, (int)value);
    else if (has_annotation(specifier, "time_t"))
        print_time(stream, value);
    else
        PRINT(stream, specifier, ((char[]){'l', 'l', specifier->conversion, '\0'}), value);
}

// The precision is the number of bytes.
static void print_bytes(FILE *stream, const struct specifier *specifier, const uint8_t *bytes) {
    bool is_uuid = has_annotation(specifier, "uuid_t") && specifier->precision == 16;
    if (!is_uuid) fputc('\'', stream);
    for (int i = 0; i < specifier->precision; i++) {
        if (is_uuid ? i == 4 || i == 6 || i == 8 || i == 10 : i > 0) fputc(is_uuid ? '-' : ' ', stream);
        fprintf(stream, "%02X", bytes[i]);
    }
    if (!is_uuid) fputc('\'', stream);
}

// Without Foundation an object has no description.
static void print_object(FILE *stream, const struct specifier *specifier, id object) {
    const char *text = [(id<IsaLogText>)[object description] UTF8String];
    if (text)
        PRINT(stream, specifier, "s", text);
    else
        fprintf(stream, "<%s: %p>", object_getClassName(object), (void *)object);
}

// printf would refuse any character outside the program's locale, so these are encoded here, as UTF-8.
static void print_wide(FILE *stream, const wchar_t *text, size_t limit) {
    for (size_t i = 0; i < limit && text[i]; i++) {
        uint32_t code = (uint32_t)text[i] > 0x10FFFF ? 0xFFFD : (uint32_t)text[i];
        int following = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
        fputc((int)((following ? 0xFF80U >> following : 0) | code >> 6 * following), stream);
        while (following--) fputc((int)(0x80 | (code >> 6 * following & 0x3F)), stream);
    }
}

static void print_argument(FILE *stream, const struct specifier *specifier, union argument argument) {
    char conversion = specifier->conversion;
    if (specifier->length == LONG && is_one_of(conversion, "cs")) conversion = conversion == 'c' ? 'C' : 'S';
    if (is_one_of(conversion, "sS@P") && !argument.pointer) {
        fputs("(null)", stream);
        return;
    }
    switch (conversion) {
    case 'c': PRINT(stream, specifier, "c", (int)argument.integer); break;
    case 'C': print_wide(stream, &(wchar_t){(wchar_t)argument.integer}, 1); break;
    case 's': PRINT(stream, specifier, "s", argument.pointer); break;
    case 'S': print_wide(stream, argument.pointer, (size_t)specifier->precision); break;
    case 'p': fprintf(stream, "0x%lx", (uintptr_t)argument.pointer); break;
    case 'P': print_bytes(stream, specifier, argument.pointer); break;
    case '@': print_object(stream, specifier, (id)argument.pointer); break;
    default:
        if (is_one_of(conversion, "diouxX"))
            print_integer(stream, specifier, argument.integer);
        else
            PRINT(stream, specifier, ((char[]){'L', conversion, '\0'}), argument.real);
    }
}

static bool is_hidden(const struct specifier *specifier, bool shows_private) {
    if (has_annotation(specifier, "sensitive")) return true;
    if (shows_private) return false;
    if (has_annotation(specifier, "private")) return true;
    return is_one_of(specifier->conversion, "sS@P") && !has_annotation(specifier, "public");
}

void isa_log_format(FILE *stream, const char *format, va_list given, int error, bool shows_private) {
    va_list arguments;
    va_copy(arguments, given);
    for (const char *percent; (percent = strchr(format, '%'));) {
        struct specifier specifier;
        const char *rest = read_specifier(percent + 1, &arguments, &specifier);
        if (!rest) break;
        fwrite(format, 1, percent - format, stream);
        format = rest;
        if (specifier.conversion == '%') {
            fputc('%', stream);
        } else if (specifier.conversion == 'm') {
            print_error(stream, error);
        } else {
            union argument argument = read_argument(&specifier, &arguments);
            if (is_hidden(&specifier, shows_private))
                fputs("<private>", stream);
            else
                print_argument(stream, &specifier, argument);
        }
    }
    fputs(format, stream);
    va_end(arguments);
}
