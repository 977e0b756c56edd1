// These functions are weak symbols, so that a program that defines its own versions can link statically.
#include <Block.h>
#include <TargetConditionals.h>
#include <stdlib.h>

#define EXPORTED __attribute__((weak, visibility("default")))

typedef int (^comparator)(const void *, const void *);

// If the size is 0, glibc's realloc has already freed the memory when it returns NULL.
EXPORTED void *reallocf(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (!resized && size) free(memory);
    return resized;
}

static void call_at_exit(int status, void *block) {
    ((void (^)(void))block)();
    Block_release(block);
}

EXPORTED int atexit_b(void (^block)(void)) {
    void *copy = Block_copy((void *)block);
    if (!on_exit(call_at_exit, copy)) return 0;
    Block_release(copy);
    return -1;
}

static int call_comparator(const void *first, const void *second, void *block) {
    return ((comparator)block)(first, second);
}

EXPORTED void qsort_b(void *base, size_t count, size_t size, __attribute__((noescape)) comparator compare) {
    if (count) qsort_r(base, count, size, call_comparator, compare);
}

struct comparison {
    void *context;
    int (*compare)(void *, const void *, const void *);
};

static int compare_with_context(const void *first, const void *second, void *context) {
    const struct comparison *comparison = context;
    return comparison->compare(comparison->context, first, second);
}

__attribute__((overloadable)) void qsort_r(void *base, size_t count, size_t size, void *context,
                                           int (*compare)(void *, const void *, const void *)) {
    if (count) qsort_r(base, count, size, compare_with_context, &(struct comparison){context, compare});
}

struct search {
    const void *key;
    comparator compare;
};

static int compare_with_key(const void *context, const void *element) {
    const struct search *search = context;
    return search->compare(search->key, element);
}

EXPORTED void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                         __attribute__((noescape)) comparator compare) {
    return count ? bsearch(&(struct search){key, compare}, base, count, size, compare_with_key) : NULL;
}
