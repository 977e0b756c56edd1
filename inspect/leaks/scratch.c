#include "leaks/scratch.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { FIRST_CAPACITY = 256, DIGITS = 256 };

static void *checked(void *memory) {
    if (memory == MAP_FAILED) abort();  // The command reports that the search was cut short.
    return memory;
}

void *scratch_allocate(size_t size) {
    return checked(
        mmap(NULL, size ?: 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
}

void pairs_add(struct pairs *list, uintptr_t key, uintptr_t value) {
    if (list->count == list->capacity) {
        struct pairs larger = {.capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY};
        larger.items = scratch_allocate(larger.capacity * sizeof(struct pair));
        PAIRS_EACH(pair, *list) larger.items[larger.count++] = *pair;
        if (list->items) munmap(list->items, list->capacity * sizeof(struct pair));
        *list = larger;
    }
    list->items[list->count++] = (struct pair){key, value};
}

// A radix sort, a byte at a time. qsort would call malloc.
void pairs_sort(struct pairs *list) {
    if (!list->count) return;
    uintptr_t varying = 0;
    PAIRS_EACH(pair, *list) varying |= pair->key ^ list->items[0].key;
    struct pair *other = scratch_allocate(list->capacity * sizeof *other);
    for (unsigned shift = 0; varying; shift += 8, varying >>= 8) {
        size_t starts[DIGITS + 1] = {0};
        PAIRS_EACH(pair, *list) starts[(uint8_t)(pair->key >> shift) + 1]++;
        for (size_t digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
        PAIRS_EACH(pair, *list) other[starts[(uint8_t)(pair->key >> shift)]++] = *pair;
        struct pair *sorted = other;
        other = list->items;
        list->items = sorted;
    }
    munmap(other, list->capacity * sizeof *other);
}

const struct pair *pairs_at_or_below(const struct pairs *list, uintptr_t key) {
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].key <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &list->items[low - 1] : NULL;
}
