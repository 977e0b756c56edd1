#include "support/names.h"

#include "support/memory.h"
#include "support/thread.h"

enum { FIRST_CAPACITY = 64 };

static size_t most_entries(size_t capacity) { return capacity / 4 * 3; }

static rt_name_slot slot_for(uint32_t hash, size_t place) { return (uint64_t)(place + 1) << 32 | hash; }

static void place(struct rt_name_array *array, rt_name_slot slot) {
    size_t index = slot & array->mask;
    while (array->slots[index]) index = (index + 1) & array->mask;
    rt_store_release(&array->slots[index], slot);
}

static void retire(struct rt_name_array *old, struct rt_name_array *successor) {
    successor->retired = old;
    if (!rt_thread_is_alone()) return;
    successor->retired = old->retired;
    free(old);
}

void rt_names_reserve(struct rt_names *names, size_t more) {
    struct rt_name_array *old = names->array;
    size_t capacity = old ? old->mask + 1 : FIRST_CAPACITY;
    while (names->count + more > most_entries(capacity)) capacity *= 2;
    if (old && capacity == old->mask + 1) return;

    struct rt_name_array *array = rt_memory_zeroed(sizeof *array + capacity * sizeof *array->slots +
                                                   most_entries(capacity) * sizeof *array->entries);
    array->mask = capacity - 1;
    array->entries = (struct rt_name_entry *)(array->slots + capacity);
    if (old) {
        memcpy(array->entries, old->entries, names->count * sizeof *array->entries);
        for (size_t i = 0; i <= old->mask; i++)
            if (old->slots[i]) place(array, old->slots[i]);
        retire(old, array);
    }
    rt_store_release(&names->array, array);
}

void rt_names_add(struct rt_names *names, struct rt_name name, const void *value) {
    rt_names_reserve(names, 1);
    names->array->entries[names->count] = (struct rt_name_entry){name, (void *)value};
    place(names->array, slot_for(name.hash, names->count++));
}

static size_t index_of(const struct rt_name_array *array, const struct rt_name_entry *entry) {
    rt_name_slot wanted = slot_for(entry->name.hash, entry - array->entries);
    size_t index = wanted & array->mask;
    while (array->slots[index] != wanted) index = (index + 1) & array->mask;
    return index;
}

// The rest of the run may have been placed past this slot, so it is placed again.
static void vacate(struct rt_name_array *array, size_t index) {
    array->slots[index] = 0;
    for (index = (index + 1) & array->mask; array->slots[index]; index = (index + 1) & array->mask) {
        rt_name_slot moved = array->slots[index];
        array->slots[index] = 0;
        place(array, moved);
    }
}

// The last entry fills the gap.
void rt_names_remove(struct rt_names *names, struct rt_name name) {
    struct rt_name_array *array = names->array;
    struct rt_name_entry *gap = rt_names_find(names, name), *last = &array->entries[--names->count];
    vacate(array, index_of(array, gap));
    if (gap != last) array->slots[index_of(array, last)] = slot_for(last->name.hash, gap - array->entries);
    *gap = *last;
    *last = (struct rt_name_entry){0};
}

void rt_names_collect(const struct rt_names *names, struct rt_vector *values) {
    for (size_t i = 0; i < names->count; i++) rt_vector_add(values, names->array->entries[i].value);
}
