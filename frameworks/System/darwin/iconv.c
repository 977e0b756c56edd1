// iconvctl. glibc can be asked to discard input only when a converter is opened, so we keep a list of the
// converters that were asked later, and skip the input for them.
#include <TargetConditionals.h>

#include "System/lock/lock.h"
#include "support/array.h"
#include <errno.h>
#include <iconv.h>

static struct isa_lock lock;
static iconv_t *discarding ISA_GUARDED_BY(lock);
static size_t count ISA_GUARDED_BY(lock), capacity ISA_GUARDED_BY(lock);

// Returns `count` if the converter is not in the list.
static size_t index_of(iconv_t converter) ISA_REQUIRES(lock) {
    size_t index = 0;
    while (index < count && discarding[index] != converter) index++;
    return index;
}

static bool discards(iconv_t converter) {
    ISA_HOLD(&lock);
    return index_of(converter) < count;
}

// Returns false if there is not enough memory.
static bool set_discards(iconv_t converter, bool value) {
    ISA_HOLD(&lock);
    size_t index = index_of(converter);
    if (index < count) discarding[index] = discarding[--count];
    if (!value) return true;
    if (!FND_ARRAY_RESERVE(discarding, capacity, count + 1)) return false;
    discarding[count++] = converter;
    return true;
}

int iconvctl(iconv_t converter, int request, void *argument) {
    int *value = argument;
    if (request == ICONV_SET_DISCARD_ILSEQ) return set_discards(converter, *value) ? 0 : -1;
    if (request != ICONV_GET_DISCARD_ILSEQ) {
        errno = EINVAL;
        return -1;
    }
    *value = discards(converter);
    return 0;
}

// The parentheses below call glibc's functions, and not the header's macros.
size_t isa_iconv(iconv_t converter, char **input, size_t *input_size, char **output, size_t *output_size) {
    for (;; ++*input, --*input_size) {
        size_t result = (iconv)(converter, input, input_size, output, output_size);
        if (result != (size_t)-1 || errno != EILSEQ) return result;
        bool skips = input && *input && *input_size && discards(converter);
        errno = EILSEQ;
        if (!skips) return result;
    }
}

int isa_iconv_close(iconv_t converter) {
    set_discards(converter, false);
    return (iconv_close)(converter);
}
