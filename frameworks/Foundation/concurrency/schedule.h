// The contents of run loops. A loop has modes, and a mode has a heap for each kind of entry. An entry may be
// in several modes, and has one membership for each. NSRunLoopCommonModes is stored as one more mode, whose
// entries every common mode uses in addition to its own.
//
// One lock, the schedule lock, guards all loops and entries, since an entry can be in several loops and be
// invalidated from any thread. Only an event's lock is taken inside it, and the user's code never runs under
// it. These stay true:
//   1. Each membership retains its entry. An invalid entry, or a closed loop, has no memberships and can gain
//      none.
//   2. A membership's key is its entry's, except that a timer that is firing is never due. For a descriptor
//      it is the time of the signal, or ISA_NEVER, so that a pass does not have to look at idle descriptors.
//   3. A change that could give a sleeping loop something to do, or leave it empty, wakes it.
#pragma once
#include "System/dispatch/event.h"
#include "System/dispatch/heap.h"
#include "System/lock/lock.h"
#include "core/collection/multimap.h"
#include <Block_private.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSRunLoop.h>
#include <sys/queue.h>

extern struct isa_lock fnd_schedule_lock;

enum fnd_entry_kind {
    FND_ENTRY_TIMER,       // A timer's key is a deadline. For the other kinds, the key is an order.
    FND_ENTRY_SOURCE,      // Fires when it has been signalled.
    FND_ENTRY_DESCRIPTOR,  // A source that the poller signals. descriptor_source.h describes it.
    FND_ENTRY_MESSAGE,     // Fires once, and counts as a source.
    FND_ENTRY_BLOCK,       // Fires once.
    FND_ENTRY_OBSERVER,    // Must be last: a mode that has only observers counts as empty.
    FND_ENTRY_KINDS,
};

// What an entry calls when it fires: a function with its context, or a method. Only descriptions use it.
struct fnd_callout {
    void *function, *info;
    Class cls;
    SEL selector;
};

static inline struct fnd_callout fnd_callout_of_block(id block) {
    return (struct fnd_callout){block ? (void *)((struct Block_layout *)block)->invoke : NULL, .info = block};
}

@class NSTimer;

// Subclasses say what firing does.
@interface __NSRunLoopEntry : NSObject {
  @public
    enum fnd_entry_kind _kind;  // Constant.
    struct {
        int64_t key ISA_GUARDED_BY(fnd_schedule_lock);
        bool isInvalid ISA_GUARDED_BY(fnd_schedule_lock);
        bool isFiring ISA_GUARDED_BY(fnd_schedule_lock);
        bool hasFired ISA_GUARDED_BY(fnd_schedule_lock);
        bool isSignalled ISA_GUARDED_BY(fnd_schedule_lock);
        struct fnd_membership *memberships ISA_GUARDED_BY(fnd_schedule_lock);
    } _guarded;
    uint64_t _interval;         // The interval of a repeating timer.
    CFOptionFlags _activities;  // The activities that an observer watches.
    bool _repeats;              // This field and the rest are constant.
    bool _isPort;
    NSTimer *_timer;  // The timer that owns the entry, or nil.
    struct fnd_callout _callout;
}
// These messages are sent without the schedule lock.
- (void)fireForActivity:(CFRunLoopActivity)activity;
- (void)didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode;
- (void)didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode;
- (void)invalidate;
- (BOOL)isValid;
@end

struct fnd_mode {
    struct fnd_mode *next;
    struct fnd_multimap_link by_name;
    struct fnd_loop *loop;
    NSString *name;
    bool is_common ISA_GUARDED_BY(fnd_schedule_lock);
    struct isa_heap entries[FND_ENTRY_KINDS] ISA_GUARDED_BY(fnd_schedule_lock);
};

struct fnd_membership {
    struct isa_heap_node node;
    struct fnd_membership *next;  // The next membership of the same entry.
    struct fnd_mode *mode;
    __NSRunLoopEntry *entry;
};

// One call that is running a loop. Calls nest. Other threads touch only `mode`, `deadline` and `is_stopped`.
struct fnd_run {
    struct fnd_mode *mode;
    struct fnd_run *outer;
    isa_deadline deadline;
    NSMutableArray<__NSRunLoopEntry *> *chosen;  // The sources or observers that this step has yet to fire.
    __NSRunLoopEntry *firing;                    // Retained, or nil.
    int64_t firing_key;                          // What its key was before it fired.
    bool is_stopped ISA_GUARDED_BY(fnd_schedule_lock);
};

struct fnd_loop {
    NSRunLoop *object;        // This field and the next three never change.
    struct isa_event *event;  // Points to `own_event`, or to isa_main_event in the main loop.
    struct isa_event own_event;
    struct fnd_mode *common;
    struct fnd_mode *modes ISA_GUARDED_BY(fnd_schedule_lock);  // Each lasts as long as the loop.
    struct fnd_multimap modes_by_name ISA_GUARDED_BY(fnd_schedule_lock);
    struct fnd_run *run ISA_GUARDED_BY(fnd_schedule_lock);           // The innermost, or NULL.
    LIST_ENTRY(fnd_loop) running ISA_GUARDED_BY(fnd_schedule_lock);  // It is listed while `run` is set.
    uint64_t added_count ISA_GUARDED_BY(fnd_schedule_lock);
    bool is_sleeping ISA_GUARDED_BY(fnd_schedule_lock);
    bool is_closed ISA_GUARDED_BY(fnd_schedule_lock);
};

// For an entry that no other thread can reach yet.
static inline void fnd_entry_initialize_key(__NSRunLoopEntry *entry, int64_t key) ISA_UNCHECKED_LOCKING {
    entry->_guarded.key = key;
}

static inline __NSRunLoopEntry *fnd_entry_of(struct isa_heap_node *node) {
    return ((struct fnd_membership *)node)->entry;
}

// A mode is made when something is first added to it, and until then fnd_loop_find_mode returns NULL.
struct fnd_mode *fnd_loop_find_mode(struct fnd_loop *loop, NSString *name) ISA_REQUIRES(fnd_schedule_lock);
bool fnd_entry_is_in(__NSRunLoopEntry *entry, const struct fnd_mode *mode) ISA_REQUIRES(fnd_schedule_lock);
bool fnd_entry_is_served_in(__NSRunLoopEntry *entry, const struct fnd_mode *mode)
    ISA_REQUIRES(fnd_schedule_lock);  // Counts common entries too.
void fnd_entry_update_keys(__NSRunLoopEntry *entry) ISA_REQUIRES(fnd_schedule_lock);

// Returns the entries of one kind that the mode serves, in the order in which they fire, or nil if there are
// none. Unless `filter` is NULL, it chooses among them.
typedef bool fnd_entry_filter(__NSRunLoopEntry *entry, CFRunLoopActivity activity);
NSMutableArray<__NSRunLoopEntry *> *fnd_mode_copy_entries(const struct fnd_mode *mode,
                                                          enum fnd_entry_kind kind, fnd_entry_filter *filter,
                                                          CFRunLoopActivity activity) NS_RETURNS_RETAINED
    ISA_REQUIRES(fnd_schedule_lock);

// The functions below take the schedule lock themselves, where they need it.
void fnd_loop_initialize(struct fnd_loop *loop, NSRunLoop *object, bool is_main);
void fnd_loop_close(struct fnd_loop *loop);
void fnd_loop_destroy(struct fnd_loop *loop);
void fnd_loop_add_common_mode(struct fnd_loop *loop, NSString *mode);

// fnd_loop_add does nothing if the entry is already in the mode, or if it is a timer that is in another loop.
void fnd_loop_add(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *mode);
void fnd_loop_remove(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *mode);
bool fnd_loop_contains(struct fnd_loop *loop, __NSRunLoopEntry *entry, NSString *mode);
