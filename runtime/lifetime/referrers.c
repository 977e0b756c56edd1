#include "lifetime/referrers.h"

#include "support/memory.h"
#include "support/report.h"

RT_BREAKPOINT(objc_weak_error)

#define WEAK_HINT                                                                                            \
    "\n  hint: it was written or copied without objc_storeWeak and its kin; break on objc_weak_error to "    \
    "see where"

// NULL if there are several.
static id *sole_of(const void *referrers) {
    return (uintptr_t)referrers & RT_SOLE_REFERRER ? (id *)((uintptr_t)referrers & ~RT_SOLE_REFERRER) : NULL;
}

static void free_map(struct rt_map *map) {
    rt_map_clear(map);
    free(map);
}

void rt_referrers_add_another(struct rt_map_entry *entry, id *location) {
    id *sole = sole_of(entry->value);
    if (sole) {
        struct rt_map *map = entry->value = rt_memory_allocate(sizeof *map);
        *map = (struct rt_map){0};
        rt_map_set(map, sole, sole);
    }
    rt_map_set(entry->value, location, location);
}

void rt_referrers_remove_one_of_many(struct rt_stripe *stripe, struct rt_map_entry *entry, id *location) {
    struct rt_map *map = sole_of(entry->value) ? NULL : entry->value;
    if (!map || !rt_map_remove(map, location)) {
        objc_weak_error();
        rt_report(DEBUG_WEAK_ERRORS, "Attempted to unregister unknown __weak variable at %p" WEAK_HINT,
                  (void *)location);
    } else if (!map->count) {
        free_map(map);
        rt_map_remove_entry(&stripe->table, entry);
    }
}

// The store is our last touch of the variable: a thread that reads the nil may free it without a lock.
static void zero(id *location, id object) {
    id held = rt_load(location);
    if (held == object) {
        rt_store_release(location, (id)nil);
    } else if (held) {
        objc_weak_error();
        rt_report(DEBUG_WEAK_ERRORS, "__weak variable at %p holds %p instead of %p" WEAK_HINT,
                  (void *)location, (void *)held, (void *)object);
    }
}

void rt_referrers_zero(struct rt_stripe *stripe, id object) {
    void *referrers = rt_map_remove(&stripe->table, object);
    if (sole_of(referrers)) {
        zero(sole_of(referrers), object);
    } else if (referrers) {
        RT_MAP_EACH(entry, referrers) zero(entry->value, object);
        free_map(referrers);
    }
}
