#include "dynamic/predicate/tokens.h"
#include "base/text/digits.h"
#include <Foundation/NSScanner.h>
#include <errno.h>
#include <unicode/uchar.h>

void fnd_tokens_refuse(const struct fnd_tokens *tokens, const char *problem) {
    NSString *beginning = [tokens->format substringToIndex:MIN((size_t)tokens->text.length, (size_t)200)];
    fnd_raise(NSInvalidArgumentException, @"Unable to parse the format string \"%@\": %s at index %zu",
              beginning, problem, tokens->index);
}

static uint16_t peek(const struct fnd_tokens *tokens) { return fnd_text_peek(tokens->text, tokens->index); }

// The parser tries many tokens at each position, so printable ASCII does not call ICU.
static bool is_space(uint16_t unit) { return (unit <= ' ' || unit >= 0x80) && u_isUWhiteSpace(unit); }

uint16_t fnd_tokens_next(struct fnd_tokens *tokens) {
    while (is_space(peek(tokens))) tokens->index++;
    return peek(tokens);
}

bool fnd_tokens_take(struct fnd_tokens *tokens, const char *token) {
    fnd_tokens_next(tokens);
    size_t end = tokens->index;
    for (const char *next = token; *next; next++) {
        uint16_t unit = fnd_text_peek(tokens->text, end++);
        if ((fnd_unit_is_letter(unit) ? unit & ~0x20 : unit) != *next) return false;
    }
    if (fnd_unit_is_letter(*token) && fnd_syntax_is_in_name(fnd_text_peek(tokens->text, end))) return false;
    tokens->index = end;
    return true;
}

static NSString *since(const struct fnd_tokens *tokens, size_t start) {
    return fnd_string_autoreleased(fnd_text_slice(tokens->text, start, tokens->index - start));
}

bool fnd_tokens_take_pair(struct fnd_tokens *tokens, const char *first, const char *second) {
    size_t start = tokens->index;
    if (fnd_tokens_take(tokens, first) && fnd_tokens_take(tokens, second)) return true;
    tokens->index = start;
    return false;
}

void fnd_tokens_expect(struct fnd_tokens *tokens, const char *token) {
    if (!fnd_tokens_take(tokens, token))
        fnd_tokens_refuse(tokens, [NSString stringWithFormat:@"'%s' is expected", token].UTF8String);
}

NSString *fnd_tokens_name(struct fnd_tokens *tokens) {
    FND_SCRATCH(name);
    for (uint16_t unit = fnd_tokens_next(tokens); fnd_syntax_is_in_name(unit); unit = peek(tokens)) {
        if (unit != '#') fnd_buffer_append_code_point(&name, unit);
        tokens->index++;
    }
    if (!fnd_buffer_text(&name).length) fnd_tokens_refuse(tokens, "a key path or a constant is expected");
    return fnd_string_autoreleased(fnd_buffer_text(&name));
}

// A name after the last colon is not a part of the selector, as in "SELF isEqual:other".
NSString *fnd_tokens_selector(struct fnd_tokens *tokens) {
    if (!fnd_unit_is_letter(fnd_tokens_next(tokens)) && peek(tokens) != '_') return nil;
    size_t start = tokens->index, last_colon = 0;
    for (uint16_t unit; fnd_syntax_is_in_name(unit = peek(tokens)) || unit == ':'; tokens->index++)
        if (unit == ':') last_colon = tokens->index;
    if (last_colon) tokens->index = last_colon + 1;
    return since(tokens, start);
}

// Reads from `least` to `most` digits.
static uint16_t read_code(struct fnd_tokens *tokens, int base, int least, int most) {
    int value = 0, count = 0;
    for (; count < most; count++, tokens->index++) {
        int digit = fnd_digits_hex_value(peek(tokens));
        if (digit < 0 || digit >= base) break;
        value = value * base + digit;
    }
    if (count < least) fnd_tokens_refuse(tokens, "more hexadecimal digits are expected");
    return (uint16_t)value;
}

static uint16_t read_escape(struct fnd_tokens *tokens) {
    static const char letters[] = "abfnrtv", controls[] = "\a\b\f\n\r\t\v";
    uint16_t unit = peek(tokens);
    if (unit >= '0' && unit <= '7') return read_code(tokens, 8, 1, 3);
    tokens->index++;
    if (unit == 'u' || unit == 'U') return read_code(tokens, 16, 4, 4);
    if (unit == 'x' || unit == 'X') return read_code(tokens, 16, 2, 2);
    const char *letter = fnd_unit_is_letter(unit) ? strchr(letters, unit) : NULL;
    return letter ? (uint16_t)controls[letter - letters] : unit;
}

NSString *fnd_tokens_string(struct fnd_tokens *tokens) {
    if (fnd_tokens_next(tokens) != '"' && peek(tokens) != '\'') return nil;
    FND_SCRATCH(string);
    for (uint16_t quote = fnd_text_at(tokens->text, tokens->index++);;) {
        if (tokens->index >= tokens->text.length) fnd_tokens_refuse(tokens, "a closing quote is expected");
        uint16_t unit = fnd_text_at(tokens->text, tokens->index++);
        if (unit == quote) return fnd_string_autoreleased(fnd_buffer_text(&string));
        fnd_buffer_append_code_point(&string, unit == '\\' ? read_escape(tokens) : unit);
    }
}

// Returns the base for a prefix of 0x, 0o or 0b, and 0 if there is no such prefix.
static int base_at(const struct fnd_tokens *tokens, size_t index) {
    if (fnd_text_peek(tokens->text, index) != '0') return 0;
    int letter = fnd_text_peek(tokens->text, index + 1) | 0x20;
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}

static NSNumber *read_bits(struct fnd_tokens *tokens, int base) {
    size_t start = tokens->index += 2;
    uint64_t bits = 0;
    for (int digit; (digit = fnd_digits_hex_value(peek(tokens))) >= 0 && digit < base; tokens->index++)
        if (__builtin_mul_overflow(bits, base, &bits) || __builtin_add_overflow(bits, digit, &bits))
            fnd_tokens_refuse(tokens, "the number has more than 64 bits");
    if (tokens->index == start) fnd_tokens_refuse(tokens, "a digit is expected");
    return @(bits);
}

// A scanner would also accept "inf" and "nan", with which a key may begin.
NSNumber *fnd_tokens_decimal(struct fnd_tokens *tokens) {
    uint16_t first = fnd_tokens_next(tokens);
    size_t digit = tokens->index + (first == '-' || first == '+');
    if (base_at(tokens, digit)) return nil;
    digit += fnd_text_peek(tokens->text, digit) == '.';
    if (!fnd_unit_is_digit(fnd_text_peek(tokens->text, digit))) return nil;
    NSScanner *scanner = [NSScanner scannerWithString:tokens->format];
    size_t start = scanner.scanLocation = tokens->index;
    double real;
    if (![scanner scanDouble:&real]) return nil;
    tokens->index = scanner.scanLocation;
    const char *digits = since(tokens, start).UTF8String;
    char *end;
    errno = 0;
    NSNumber *integer = *digits == '-' ? @(strtoll(digits, &end, 10)) : @(strtoull(digits, &end, 10));
    return errno || *end ? @(real) : integer;
}

NSNumber *fnd_tokens_number(struct fnd_tokens *tokens) {
    fnd_tokens_next(tokens);
    int base = base_at(tokens, tokens->index);
    return base ? read_bits(tokens, base) : fnd_tokens_decimal(tokens);
}

static id read_argument(struct fnd_tokens *tokens, uint16_t conversion, bool is_long) {
    if (!conversion || conversion >= 0x80 || !strchr("@Kdiuxocfegs", conversion))
        fnd_tokens_refuse(tokens, "the directive is not supported");
    if (!tokens->list) {
        id argument = tokens->array.nextObject;
        if (!argument) fnd_tokens_refuse(tokens, "there are too few arguments");
        return argument;
    }
    switch (conversion) {
    case '@':
    case 'K': return va_arg(*tokens->list, id);
    case 's': return fnd_string_from_name(va_arg(*tokens->list, const char *) ?: "");
    case 'e':
    case 'f':
    case 'g': return @(va_arg(*tokens->list, double));
    case 'c':
    case 'd':
    case 'i': return @(is_long ? va_arg(*tokens->list, long) : va_arg(*tokens->list, int));
    default: return @(is_long ? va_arg(*tokens->list, unsigned long) : va_arg(*tokens->list, unsigned));
    }
}

NSString *fnd_tokens_key_argument(struct fnd_tokens *tokens) {
    if (!fnd_tokens_take(tokens, "%K")) return nil;
    id path = read_argument(tokens, 'K', false);
    if (![path isKindOfClass:[NSString class]])
        fnd_tokens_refuse(tokens, "the argument of %K is not a string");
    return path;
}

id fnd_tokens_argument(struct fnd_tokens *tokens) {
    bool is_long = false;
    for (uint16_t unit; (unit = peek(tokens)) && unit < 0x80 && strchr("hlqzt", unit); tokens->index++)
        is_long |= unit != 'h';
    return read_argument(tokens, fnd_text_peek(tokens->text, tokens->index++), is_long);
}
