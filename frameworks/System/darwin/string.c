// Darwin's additions to <string.h> and <ctype.h>.
#include <TargetConditionals.h>
#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>

// Each step doubles the part that is filled.
static void fill(char *bytes, const void *pattern, size_t pattern_size, size_t size) {
    if (!size) return;
    memmove(bytes, pattern, size < pattern_size ? size : pattern_size);
    for (size_t filled = pattern_size; filled < size; filled *= 2)
        memcpy(bytes + filled, bytes, size - filled < filled ? size - filled : filled);
}

void memset_pattern4(void *bytes, const void *pattern, size_t size) { fill(bytes, pattern, 4, size); }

void memset_pattern8(void *bytes, const void *pattern, size_t size) { fill(bytes, pattern, 8, size); }

void memset_pattern16(void *bytes, const void *pattern, size_t size) { fill(bytes, pattern, 16, size); }

int memset_s(void *bytes, size_t capacity, int value, size_t count) {
    const size_t largest = SIZE_MAX / 2;
    if (!bytes) return EINVAL;
    if (capacity > largest) return E2BIG;
    memset(bytes, value, count < capacity ? count : capacity);
    // This keeps the stores even if link-time optimisation inlines the function.
    __asm__ volatile("" : : "r"(bytes) : "memory");
    return count > largest ? E2BIG : count > capacity ? EOVERFLOW : 0;
}

int timingsafe_bcmp(const void *first, const void *second, size_t size) {
    const volatile unsigned char *left = first, *right = second;
    unsigned difference = 0;
    for (size_t i = 0; i < size; i++) difference |= left[i] ^ right[i];
    return difference != 0;
}

char *strnstr(const char *text, const char *wanted, size_t size) {
    return memmem(text, strnlen(text, size), wanted, strlen(wanted));
}

int flsll(long long value) { return value ? 64 - __builtin_clzll(value) : 0; }

int flsl(long value) { return flsll(value); }

int fls(int value) { return flsll((unsigned)value); }

int isnumber(int character) { return isdigit(character); }

int ishexnumber(int character) { return isxdigit(character); }

int digittoint(int character) {
    if (!isxdigit(character)) return 0;
    return isdigit(character) ? character - '0' : tolower(character) - 'a' + 10;
}
