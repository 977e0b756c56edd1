#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = memory_allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *text_copy(const char *text, size_t length) { return memcpy(memory_allocate(length + 1), text, length); }

bool text_equal(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool text_is_one_of(const char *text, const char *choices) {
    while (*choices) {
        size_t length = strcspn(choices, " ");
        if (strncmp(text, choices, length) == 0 && text[length] == '\0') return true;
        choices += length + (choices[length] == ' ');
    }
    return false;
}

const char *text_from_environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}
