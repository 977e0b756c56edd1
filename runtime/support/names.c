#include "support/names.h"

#include "support/memory.h"
#include "support/thread.h"

enum { FIRST_CAPACITY = 64 };

static void place(struct rt_name_array *array, struct rt_name name, const void *value) {
    size_t index = name.hash & array->mask;
    while (array->slots[index].value) index = (index + 1) & array->mask;
    array->slots[index].name = name;
    rt_store_release(&array->slots[index].value, (void *)value);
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
    while (names->count + more > capacity / 4 * 3) capacity *= 2;
    if (old && capacity == old->mask + 1) return;

    struct rt_name_array *array = rt_memory_zeroed(sizeof *array + capacity * sizeof *array->slots);
    array->mask = capacity - 1;
    if (old) {
        for (size_t i = 0; i <= old->mask; i++)
            if (old->slots[i].value) place(array, old->slots[i].name, old->slots[i].value);
        retire(old, array);
    }
    rt_store_release(&names->array, array);
}

void rt_names_add(struct rt_names *names, struct rt_name name, const void *value) {
    rt_names_reserve(names, 1);
    place(names->array, name, value);
    names->count++;
}

void rt_names_remove(struct rt_names *names, struct rt_name name) {
    struct rt_name_slot *slots = names->array->slots;
    size_t mask = names->array->mask, index = name.hash & mask;
    while (!rt_name_equal(slots[index].name, name)) index = (index + 1) & mask;
    slots[index] = (struct rt_name_slot){0};
    names->count--;

    // The rest of the run may have been placed past this slot, so it is placed again.
    for (index = (index + 1) & mask; slots[index].value; index = (index + 1) & mask) {
        struct rt_name_slot moved = slots[index];
        slots[index] = (struct rt_name_slot){0};
        place(names->array, moved.name, moved.value);
    }
}

void rt_names_collect(const struct rt_names *names, struct rt_vector *values) {
    const struct rt_name_array *array = names->array;
    for (size_t i = 0; array && i <= array->mask; i++)
        if (array->slots[i].value) rt_vector_add(values, array->slots[i].value);
}
