// How libisa-inspect watches a program. The runtime opens that library at start-up if the environment asks,
// and gets a table of functions from it. Any of them may be NULL; none is called with a lock held.
//
// No fast path tests for an observer. Instead, one that wants an event keeps that fast path from opening.
// The two libraries ship together, so nothing here is promised to programs.
#pragma once

#include "abi/class.h"

// The saved integer registers of a send, from the receiver on. They are on the sender's stack, a fixed
// distance below its frame.
struct rt_message {
    id receiver;
    SEL selector;
    void *first_argument;
};

typedef void rt_address_visitor(const void *address, void *context);
typedef void rt_association_visitor(id owner, const void *key, id value, bool is_owned, void *context);

// What the runtime knows of who holds what. None of these locks or allocates, so that they work after a
// crash; stop the other threads first.
struct rt_census {
    // Whether a thread has a side table locked, and so perhaps half changed.
    bool (*is_busy)(void);
    void (*each_association)(rt_association_visitor *visit, void *context);
    void (*each_weak_variable)(rt_address_visitor *visit, void *context);
    // The side tables' blocks from malloc. They point to objects without keeping them alive.
    void (*each_side_table)(rt_address_visitor *visit, void *context);
    // The calling thread's autorelease stack, a block from malloc. Entries from `*count` on are stale.
    const id *(*pool)(size_t *count);
};

RT_HIDDEN void rt_association_each(rt_association_visitor *visit, void *context);

// Where a search ends. All NULL if it finds nothing.
struct rt_origin {
    Class owner;
    IMP imp;
    const struct category_t *category;  // NULL unless one supplied the method.
    bool is_added;                      // Made at run time, as by class_addMethod.
};

// Questions that may be asked while other threads run. They take the class lock, and run no user code.
struct rt_oracle {
    // `start` is realized.
    struct rt_origin (*find_method)(Class start, SEL selector);
    // Any address is safe.
    bool (*is_class)(const void *address);
    // Whether the calling thread has the class lock already, as it may after a crash. This one takes none.
    bool (*holds_lock)(void);
};

struct rt_observer {
    // The fields that the runtime fills in.
    const struct rt_census *census;
    const struct rt_oracle *oracle;

    // With this set nothing is cached, and retain, release, alloc and their kin are always real messages.
    // `start` is where the search begins, and `caller` is the send's return address. It comes before
    // +initialize and the resolver, so `start` may not be realized yet.
    void (*will_send)(const struct rt_message *message, Class start, void *caller);
    // The search for that send is over. `imp` is NULL if the message will be forwarded.
    void (*did_search)(const struct rt_message *message, Class start, IMP imp);
    // `category` is NULL for the class's own +load.
    void (*will_load)(Class cls, const struct category_t *category, IMP imp);
    // A weak variable's object was retained with no message. Only along with will_send.
    void (*did_load_weak)(id object);

    // An instance has its isa; its C++ ivars are not constructed yet.
    void (*did_allocate)(id object, size_t size);
    // objc_destructInstance has run, and the memory is the program's to free.
    void (*did_destruct)(id object);
    // Called in place of free for an instance that has been destructed.
    void (*free_instance)(void *object);
};

// Whether `code` is in an image's own objc_retain or its kin, which are the runtime's and not the program's.
OBJC_EXPORT bool isa_debugIsLocalARC(const void *code);

// What libisa-inspect exports. It is called once, when the first images are registered and before any +load.
#define RT_INSPECTOR_LIBRARY "libisa-inspect.so.1"
#define RT_INSPECTOR_ENTRY "isa_inspectorStart"
typedef void rt_inspector_start(struct rt_observer *observer);

// Written only at start-up.
extern RT_HIDDEN struct rt_observer rt_observer;

#define RT_OBSERVE(event, ...) (RT_UNLIKELY(rt_observer.event) ? rt_observer.event(__VA_ARGS__) : (void)0)
