#include "support/map.h"

#include "support/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 4 };

static void resize(struct rt_map *map, uint32_t capacity) {
    struct rt_map old = *map;
    size_t size = capacity * sizeof *map->entries;
    map->entries = memset(rt_memory_allocate(size), 0, size);
    map->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].value) *rt_map_probe(map, old.entries[i].key) = old.entries[i];
    free(old.entries);
}

void rt_map_grow(struct rt_map *map) {
    if (map->capacity > UINT32_MAX / 2) rt_memory_exhausted(map->capacity * sizeof *map->entries);
    resize(map, map->capacity ? 2 * map->capacity : FIRST_CAPACITY);
}

// How many steps of a probe lead from one index to another.
static uint32_t steps_between(uint32_t from, uint32_t to, uint32_t mask) {
    enum { INVERSE = (int)0xc0fc0fc1 };
    _Static_assert((uint32_t)INVERSE * RT_MAP_STEP == 1, "multiplying by it divides by the step");
    return (to - from) * (uint32_t)INVERSE & mask;
}

// Moves back each later entry whose probe would otherwise stop at the gap.
void rt_map_close_gap(struct rt_map *map, struct rt_map_entry *gap) {
    uint32_t mask = map->capacity - 1, hole = gap - map->entries;
    for (uint32_t index = (hole + RT_MAP_STEP) & mask; map->entries[index].value;
         index = (index + RT_MAP_STEP) & mask) {
        uint32_t home = rt_map_home(map->entries[index].key);
        if (steps_between(home, index, mask) < steps_between(hole, index, mask)) continue;
        map->entries[hole] = map->entries[index];
        map->entries[index].value = NULL;
        hole = index;
    }
    if (map->capacity > RT_MAP_KEPT_CAPACITY && map->count < map->capacity / 16)
        resize(map, map->capacity / 4);
}

struct rt_map_entry *rt_map_next(const struct rt_map *map, const struct rt_map_entry *previous) {
    if (!map->count) return NULL;
    for (size_t index = previous ? previous - map->entries + 1 : 0; index < map->capacity; index++)
        if (map->entries[index].value) return &map->entries[index];
    return NULL;
}

void rt_map_clear(struct rt_map *map) {
    free(map->entries);
    *map = (struct rt_map){0};
}
