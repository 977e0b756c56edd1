#include "core/locale/icu.h"
#include <unicode/ucal.h>
#include <unicode/uchar.h>
#include <unicode/uloc.h>

NSString *fnd_icu_string(int32_t (^fill)(UChar *buffer, int32_t capacity, UErrorCode *status)) {
    ISA_DELAY_FORK;
    UChar space[128], *units = space;
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = fill(units, sizeof space / sizeof *space, &status);
    FND_SCRATCH(larger);
    if (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        units = fnd_buffer_extend(&larger, length, true);
        length = fill(units, length, &status);
    }
    return U_SUCCESS(status) ? fnd_string_autoreleased(fnd_text_wide(units, length)) : nil;
}

struct fnd_text fnd_icu_trimmed(struct fnd_text text) {
    while (u_isWhitespace(fnd_text_peek(text, 0))) text = fnd_text_from(text, 1);
    while (text.length > 0 && u_isWhitespace(fnd_text_at(text, text.length - 1))) text.length--;
    return text;
}

NSString *fnd_icu_locale_part(NSString *identifier,
                              int32_t (*get)(const char *, char *, int32_t, UErrorCode *)) {
    ISA_DELAY_FORK;
    char part[ULOC_FULLNAME_CAPACITY];
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = get([identifier UTF8String], part, sizeof part, &status);
    return status == U_ZERO_ERROR && length > 0 ? fnd_string_from_name(part) : nil;
}

NSString *fnd_icu_locale_keyword(NSString *identifier, const char *keyword) {
    ISA_DELAY_FORK;
    char value[ULOC_FULLNAME_CAPACITY];
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = uloc_getKeywordValue([identifier UTF8String], keyword, value, sizeof value, &status);
    return status == U_ZERO_ERROR && length > 0 ? fnd_string_from_name(value) : nil;
}

NSString *fnd_icu_locale_with_keyword(NSString *locale, NSString *keyword, NSString *value) {
    ISA_DELAY_FORK;
    char identifier[2 * ULOC_FULLNAME_CAPACITY];
    UErrorCode status = U_ZERO_ERROR;
    uloc_getName([locale UTF8String], identifier, ULOC_FULLNAME_CAPACITY, &status);
    if (status == U_ZERO_ERROR)
        uloc_setKeywordValue([keyword UTF8String], [value UTF8String], identifier, sizeof identifier,
                             &status);
    return status == U_ZERO_ERROR ? fnd_string_from_name(identifier) : locale;
}

NSString *fnd_icu_calendar_of_locale(NSString *locale_identifier) {
    if ([locale_identifier containsString:@"calendar=iso8601"]) return @"iso8601";
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *calendar = ucal_open(u"GMT", -1, [locale_identifier UTF8String], UCAL_DEFAULT, &status);
    const char *kind = ucal_getType(calendar, &status);
    ucal_close(calendar);
    return kind ? fnd_string_from_name(kind) : @"gregorian";
}
