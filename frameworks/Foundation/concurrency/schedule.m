#include "concurrency/schedule.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/main_queue.h"
#include <Foundation/NSString.h>
#include <stdlib.h>

struct isa_lock fnd_schedule_lock;

static void wake_if_sleeping(struct fnd_loop *loop) ISA_REQUIRES(fnd_schedule_lock) {
    if (loop->is_sleeping) isa_event_signal(loop->event);
}

static uint32_t hash_of(NSString *name) { return fnd_multimap_hash(NULL, name.hash, 0); }

struct fnd_mode *fnd_loop_find_mode(struct fnd_loop *loop, NSString *name) {
    FND_EACH_LINK(link, &loop->modes_by_name, hash_of(name)) {
        struct fnd_mode *mode = FND_CONTAINER(link, struct fnd_mode, by_name);
        if (mode->name == name || [mode->name isEqualToString:name]) return mode;
    }
    return NULL;
}

static struct fnd_mode *find_or_add_mode(struct fnd_loop *loop, NSString *name)
    ISA_REQUIRES(fnd_schedule_lock) {
    struct fnd_mode *mode = fnd_loop_find_mode(loop, name);
    if (mode) return mode;
    mode = isa_dispatch_allocate(sizeof *mode);
    *mode = (struct fnd_mode){.next = loop->modes, .loop = loop, .name = [name copy]};
    fnd_multimap_add(&loop->modes_by_name, &mode->by_name, hash_of(name));
    return loop->modes = mode;
}

static struct isa_heap *heap_of(struct fnd_membership *membership) ISA_REQUIRES(fnd_schedule_lock) {
    return &membership->mode->entries[membership->entry->_kind];
}

static int64_t key_in_modes(__NSRunLoopEntry *entry) ISA_REQUIRES(fnd_schedule_lock) {
    if (entry->_kind == FND_ENTRY_DESCRIPTOR) return entry->_guarded.isSignalled ? isa_now() : ISA_NEVER;
    return entry->_kind == FND_ENTRY_TIMER && entry->_guarded.isFiring ? ISA_NEVER : entry->_guarded.key;
}

static void update_key(struct fnd_membership *membership) ISA_REQUIRES(fnd_schedule_lock) {
    isa_heap_put(heap_of(membership), &membership->node, key_in_modes(membership->entry));
    wake_if_sleeping(membership->mode->loop);
}

void fnd_entry_update_keys(__NSRunLoopEntry *entry) {
    for (struct fnd_membership *each = entry->_guarded.memberships; each; each = each->next) update_key(each);
}

// Returns the link that points to the entry's membership of the mode. If there is none, returns the NULL link
// at the end of the list.
static struct fnd_membership **find(__NSRunLoopEntry *entry, const struct fnd_mode *mode)
    ISA_REQUIRES(fnd_schedule_lock) {
    struct fnd_membership **link = &entry->_guarded.memberships;
    while (*link && (*link)->mode != mode) link = &(*link)->next;
    return link;
}

bool fnd_entry_is_in(__NSRunLoopEntry *entry, const struct fnd_mode *mode) { return *find(entry, mode); }

bool fnd_entry_is_served_in(__NSRunLoopEntry *entry, const struct fnd_mode *mode) {
    return *find(entry, mode) || (mode->is_common && *find(entry, mode->loop->common));
}

static int compare_nodes(const void *first, const void *second) {
    const struct isa_heap_node *a = *(struct isa_heap_node *const *)first,
                               *b = *(struct isa_heap_node *const *)second;
    return isa_heap_precedes(a, b) ? -1 : isa_heap_precedes(b, a);
}

NSMutableArray *fnd_mode_copy_entries(const struct fnd_mode *mode, enum fnd_entry_kind kind,
                                      fnd_entry_filter *filter, CFRunLoopActivity activity) {
    size_t count = 0, most = mode->entries[kind].count + mode->loop->common->entries[kind].count;
    if (most == 0) return nil;
    void **nodes = isa_dispatch_resize(NULL, most * sizeof *nodes);
    for (const struct fnd_mode *each = mode; each; each = each->is_common ? each->loop->common : NULL) {
        for (size_t i = 0; i < each->entries[kind].count; i++) {
            __NSRunLoopEntry *entry = fnd_entry_of(each->entries[kind].nodes[i]);
            if ((!filter || filter(entry, activity)) && (each == mode || !fnd_entry_is_in(entry, mode)))
                nodes[count++] = each->entries[kind].nodes[i];
        }
    }
    qsort(nodes, count, sizeof *nodes, compare_nodes);
    NSMutableArray *entries = count ? [NSMutableArray new] : nil;
    for (size_t i = 0; i < count; i++) [entries addObject:fnd_entry_of(nodes[i])];
    free(nodes);
    return entries;
}

static bool can_join(const struct fnd_loop *loop, __NSRunLoopEntry *entry) ISA_REQUIRES(fnd_schedule_lock) {
    if (loop->is_closed || entry->_guarded.isInvalid) return false;
    return entry->_kind != FND_ENTRY_TIMER || !entry->_guarded.memberships ||
           entry->_guarded.memberships->mode->loop == loop;
}

void fnd_loop_add(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *name) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_mode *mode = find_or_add_mode(loop, name);
    struct fnd_membership **link = find(entry, mode);
    bool joins = !*link && can_join(loop, entry);
    if (joins) {
        *link = isa_dispatch_allocate(sizeof **link);
        **link = (struct fnd_membership){{.sequence = loop->added_count++}, NULL, mode, [entry retain]};
        update_key(*link);
    }
    isa_unlock(&fnd_schedule_lock);
    if (joins) [entry didJoinLoop:loop->object mode:name];
}

// Ends a membership, and releases the schedule lock. The loop is retained because its thread may exit as soon
// as the lock is released.
static void leave_and_unlock(struct fnd_membership **link) ISA_RELEASES(fnd_schedule_lock) {
    struct fnd_membership *membership = *link;
    *link = membership->next;  // NOLINT(clang-analyzer-core.NullDereference): an entry in a heap has one.
    isa_heap_remove(heap_of(membership), &membership->node);
    struct fnd_mode *mode = membership->mode;
    wake_if_sleeping(mode->loop);
    NSRunLoop *loop = [mode->loop->object retain];
    isa_unlock(&fnd_schedule_lock);

    __NSRunLoopEntry *entry = membership->entry;
    free(membership);
    [entry didLeaveLoop:loop mode:mode->name];
    [entry release];
    [loop release];
}

void fnd_loop_remove(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *name) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_membership **link = find(entry, fnd_loop_find_mode(loop, name));
    if (*link)
        leave_and_unlock(link);
    else
        isa_unlock(&fnd_schedule_lock);
}

bool fnd_loop_contains(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *name) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_mode *mode = fnd_loop_find_mode(loop, name);
    bool contains = mode && fnd_entry_is_served_in(entry, mode);
    isa_unlock(&fnd_schedule_lock);
    return contains;
}

void fnd_loop_initialize(struct fnd_loop *loop, NSRunLoop *object, bool is_main) {
    *loop = (struct fnd_loop){.object = object, .event = is_main ? &isa_main_event : &loop->own_event};
    isa_lock(&fnd_schedule_lock);
    find_or_add_mode(loop, NSDefaultRunLoopMode)->is_common = true;
    loop->common = find_or_add_mode(loop, NSRunLoopCommonModes);
    isa_unlock(&fnd_schedule_lock);
}

void fnd_loop_add_common_mode(struct fnd_loop *loop, NSString *name) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_mode *mode = find_or_add_mode(loop, name);
    mode->is_common = mode != loop->common;
    wake_if_sleeping(loop);
    isa_unlock(&fnd_schedule_lock);
}

void fnd_loop_close(struct fnd_loop *loop) {
    isa_lock(&fnd_schedule_lock);
    loop->is_closed = true;
    for (struct fnd_mode *mode = loop->modes; mode; mode = mode->next) {
        for (int kind = 0; kind < FND_ENTRY_KINDS; kind++) {
            for (struct isa_heap_node *node; (node = isa_heap_first(&mode->entries[kind]));
                 isa_lock(&fnd_schedule_lock))
                leave_and_unlock(find(fnd_entry_of(node), mode));
        }
    }
    isa_unlock(&fnd_schedule_lock);
}

void fnd_loop_destroy(struct fnd_loop *loop) ISA_UNCHECKED_LOCKING {
    for (struct fnd_mode *mode; (mode = loop->modes); free(mode)) {
        loop->modes = mode->next;
        [mode->name release];
    }
    fnd_multimap_destroy(&loop->modes_by_name);
}

@implementation __NSRunLoopEntry

- (void)fireForActivity:(CFRunLoopActivity)activity {
}

- (void)didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode {
}

- (void)didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode {
}

- (void)invalidate {
    [self retain];
    isa_lock(&fnd_schedule_lock);
    _guarded.isInvalid = true;
    for (; _guarded.memberships; isa_lock(&fnd_schedule_lock)) leave_and_unlock(&_guarded.memberships);
    isa_unlock(&fnd_schedule_lock);
    [self release];
}

- (BOOL)isValid {
    isa_lock(&fnd_schedule_lock);
    bool isValid = !_guarded.isInvalid;
    isa_unlock(&fnd_schedule_lock);
    return isValid;
}

@end
