#include "lifetime/association.h"

#include "abi/observer.h"
#include "class/realize.h"
#include "dispatch/lookup.h"
#include "lifetime/retain.h"
#include "support/memory.h"
#include "support/report.h"

#include <objc/objc-internal.h>

// The bits of a policy.
enum {
    OWNED = 1 << 0,
    COPIED = 1 << 1,
    GETTER_RETAINS = 1 << 8,
    GETTER_AUTORELEASES = 1 << 9,
    SYSTEM = 1 << 16,  // Survives objc_removeAssociatedObjects, and is released last.
};

struct association {
    id value;  // nil if there is none.
    objc_AssociationPolicy policy;
};

// One object's associations. Most objects have one, which needs no table.
struct record {
    const void *first_key;
    struct association first;
    struct rt_map others;  // From key to a struct association from malloc.
};

static struct rt_stripe *stripe_for(id object) { return rt_stripe_for(rt_association_stripes, object); }

RT_INLINE struct association *find(struct record *record, const void *key) {
    if (!record) return NULL;
    if (RT_LIKELY(record->first_key == key && record->first.value)) return &record->first;
    return rt_map_get(&record->others, key);
}

static void add(struct rt_stripe *stripe, id object, const void *key, struct association association) {
    struct rt_map_entry *entry = rt_map_insert(&stripe->table, object);
    if (!entry->value) {
        entry->value = rt_memory_allocate(sizeof(struct record));
        *(struct record *)entry->value = (struct record){0};
    }
    struct record *record = entry->value;
    struct association *place = &record->first;
    if (place->value)
        rt_map_set(&record->others, key, place = rt_memory_allocate(sizeof *place));
    else
        record->first_key = key;
    *place = association;
}

static void free_record(struct record *record) {
    if (record->others.entries) {
        RT_MAP_EACH(entry, &record->others) free(entry->value);
        rt_map_clear(&record->others);
    }
    free(record);
}

// After a value has been set to nil.
static void prune(struct rt_stripe *stripe, id object, struct record *record, const void *key) {
    free(rt_map_remove(&record->others, key));
    if (!record->first.value && !record->others.count) free_record(rt_map_remove(&stripe->table, object));
}

// Returns the association that was there.
RT_INLINE struct association exchange(id object, const void *key, struct association association) {
    struct rt_stripe *stripe = stripe_for(object);
    struct association old = {0};
    rt_lock(&stripe->lock);
    struct record *record = rt_map_get(&stripe->table, object);
    struct association *place = find(record, key);
    if (place) {
        old = *place;
        *place = association;
        if (!association.value) prune(stripe, object, record, key);
    } else if (association.value) {
        add(stripe, object, key, association);
    }
    rt_unlock(&stripe->lock);
    return old;
}

static bool has_record(id object) {
    struct rt_stripe *stripe = stripe_for(object);
    rt_lock(&stripe->lock);
    bool found = rt_map_get(&stripe->table, object);
    rt_unlock(&stripe->lock);
    return found;
}

// Checks that the object may have associations, and leaves word for its teardown that it does.
RT_OUTLINE RT_RUNS_USER_CODE static void admit(id object) {
    if (!object) rt_fatal("objc_setAssociatedObject was given a value but no object to associate it with");
    Class cls = rt_object_class(object);
    uint32_t traits = cls ? rt_class_flags(rt_realized(cls)) : 0;
    if (traits & RW_FORBIDS_ASSOCIATED_OBJECTS)
        rt_fatal("objc_setAssociatedObject called on instance (%p) of class %s which does not allow "
                 "associated objects",
                 (void *)object, rt_class_name(cls));
    if (rt_object_is_tagged(object)) return;

    bool raw = !(rt_count_set_flag(object, RT_ISA_HAS_ASSOCIATIONS) & RT_ISA_PACKED);
    if (raw && traits & RW_CUSTOM_RR && !has_record(object) &&
        rt_lookup_implements(object, RT_SELECTOR(noteAssociatedObjects)))
        rt_send_void(object, RT_SELECTOR(noteAssociatedObjects));
}

RT_INLINE bool is_marked(id object) {
    return rt_object_is_in_memory(object) && rt_isa_load(object) & RT_ISA_HAS_ASSOCIATIONS;
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
    if (value && !is_marked(object)) admit(object);
    if (policy & OWNED) value = policy & COPIED ? rt_send(value, RT_SELECTOR(copy)) : rt_retain(value);
    struct association old = exchange(object, key, (struct association){value, policy});
    if (old.policy & OWNED) rt_release(old.value);
}

id objc_getAssociatedObject(id object, const void *key) {
    struct rt_stripe *stripe = stripe_for(object);
    rt_lock(&stripe->lock);
    struct association *place = find(rt_map_get(&stripe->table, object), key);
    struct association found = place ? *place : (struct association){0};
    if (found.policy & GETTER_RETAINS) objc_retain(found.value);
    rt_unlock(&stripe->lock);
    return found.policy & GETTER_AUTORELEASES ? objc_autorelease(found.value) : found.value;
}

static void release_if(struct association association, objc_AssociationPolicy system) {
    if ((association.policy & (OWNED | SYSTEM)) == (OWNED | system)) objc_release(association.value);
}

RT_RUNS_USER_CODE static void release_values(const struct record *record, objc_AssociationPolicy system) {
    release_if(record->first, system);
    if (record->others.count)
        RT_MAP_EACH(entry, &record->others) release_if(*(struct association *)entry->value, system);
}

// Puts the system associations of a record that has left the table back in it.
static void restore_system(struct rt_stripe *stripe, id object, const struct record *record) {
    if (record->first.value && record->first.policy & SYSTEM)
        add(stripe, object, record->first_key, record->first);
    RT_MAP_EACH(entry, &record->others) {
        const struct association *association = entry->value;
        if (association->policy & SYSTEM) add(stripe, object, entry->key, *association);
    }
}

// All vanish at once, before any is released. False if there were none.
RT_RUNS_USER_CODE static bool remove_all(id object, bool system_too) {
    struct rt_stripe *stripe = stripe_for(object);
    rt_lock(&stripe->lock);
    struct record *record = rt_map_remove(&stripe->table, object);
    if (record && !system_too) restore_system(stripe, object, record);
    rt_unlock(&stripe->lock);
    if (!record) return false;

    release_values(record, 0);
    if (system_too) release_values(record, SYSTEM);
    free_record(record);
    return true;
}

void objc_removeAssociatedObjects(id object) { remove_all(object, false); }

void rt_association_release_all(id object) {
    while (remove_all(object, true)) continue;
}

static void visit_record(id owner, const struct record *record, rt_association_visitor *visit,
                         void *context) {
    if (record->first.value)
        visit(owner, record->first_key, record->first.value, record->first.policy & OWNED, context);
    RT_MAP_EACH(entry, &record->others) {
        const struct association *association = entry->value;
        visit(owner, entry->key, association->value, association->policy & OWNED, context);
    }
}

void rt_association_each(rt_association_visitor *visit, void *context) {
    for (size_t i = 0; i < RT_STRIPES; i++)
        RT_MAP_EACH(entry, &rt_association_stripes[i].table)
            visit_record((id)entry->key, entry->value, visit, context);
}
