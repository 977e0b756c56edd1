// A centre indexes each observation by the name and the object that it matches, so that a post makes four
// look-ups however many observers there are. It also indexes the observation by each combination of observer,
// name and object that a removal may give, so that a removal visits only what it removes. The notification
// lock guards the indexes and the observations' flags. These stay true:
//   1. An observation is indexed, and the centre retains it, until it is marked as removed.
//   2. Observers are called, and released, without the lock. One that is removed during a post is not called.
// An observation whose observer has died is dropped by the next post that matches it, or else by a sweep,
// which comes whenever the number of observations has doubled.
#include "System/lock/lock.h"
#include "concurrency/observers.h"
#include "core/collection/element.h"
#include "core/collection/multimap.h"
#include "core/support/misuse.h"
#include "support/container.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSOperation.h>
#include <Foundation/NSSet.h>
#include <objc/message.h>
#include <objc/objc-internal.h>

static struct isa_lock notification_lock;

enum table_index {
    BY_OBSERVER,
    BY_OBSERVER_AND_NAME,
    BY_OBSERVER_AND_OBJECT,
    BY_ALL_THREE,
    BY_MATCH,
    INDEX_COUNT
};

// For a block, the observation is its own observer, and is what the user is given.
@interface __NSObserver : NSObject {
  @public
    NSString *_name;
    const void *_object, *_address;
    id _weakObserver;
    SEL _selector;
    struct {
        void (^block)(NSNotification *) ISA_GUARDED_BY(notification_lock);
        bool isRemoved ISA_GUARDED_BY(notification_lock);
    } _guarded;
    NSOperationQueue *_queue;
    uint64_t _sequence;
    struct fnd_multimap_link _links[INDEX_COUNT];
    bool _isUnretained;  // The observer refuses weak references, so it must remove itself.
}
@end

@implementation __NSObserver

- (void)dealloc {
    ISA_ASSUME_UNSHARED(notification_lock);
    objc_destroyWeak(&_weakObserver);
    [_name release];
    [_guarded.block release];
    [_queue release];
    [super dealloc];
}

- (NSComparisonResult)compareAge:(__NSObserver *)other {
    return _sequence < other->_sequence ? NSOrderedAscending : _sequence > other->_sequence;
}

@end

static __NSObserver *observation_of(struct fnd_multimap_link *link, enum table_index index) {
    return FND_OBJECT_CONTAINER(link - index, __NSObserver, _links);
}

// Returns the observer, retained, or nil if it has been deallocated.
static id copy_observer(__NSObserver *observation) NS_RETURNS_RETAINED {
    return observation->_isUnretained ? [(id)observation->_address retain]
                                      : objc_loadWeakRetained(&observation->_weakObserver);
}

static enum table_index index_for_removal(NSString *name, const void *object) {
    if (name) return object ? BY_ALL_THREE : BY_OBSERVER_AND_NAME;
    return object ? BY_OBSERVER_AND_OBJECT : BY_OBSERVER;
}

static bool are_same_name(NSString *name, NSString *other) {
    return name == other || (other && [name isEqualToString:other]);
}

// Adds the observation to an array that is made when it is first needed.
static void collect(id *array, __NSObserver *observation) {
    if (!*array) *array = [NSMutableArray new];
    [*array addObject:observation];
}

@implementation NSNotificationCenter {
    struct {
        NSMutableSet<__NSObserver *> *observations ISA_GUARDED_BY(notification_lock);
        struct fnd_multimap files[INDEX_COUNT] ISA_GUARDED_BY(notification_lock);
        uint64_t addedCount ISA_GUARDED_BY(notification_lock);
        NSUInteger countAfterSweep ISA_GUARDED_BY(notification_lock);
    } _guarded;
}

+ (NSNotificationCenter *)defaultCenter {
    static NSNotificationCenter *center;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        center = [NSNotificationCenter new];
    });
    return center;
}

// The caller holds a reference to the observation. The user may keep a block's observation for a long time
// after its removal, so the block is released here.
static void remove_observation(NSNotificationCenter *center, __NSObserver *observation) {
    isa_lock(&notification_lock);
    for (enum table_index index = 0; index < INDEX_COUNT; index++)
        fnd_multimap_remove(&center->_guarded.files[index], &observation->_links[index]);
    [center->_guarded.observations removeObject:observation];
    observation->_guarded.isRemoved = true;
    id block = observation->_guarded.block;
    observation->_guarded.block = nil;
    isa_unlock(&notification_lock);
    [block release];
}

- (void)dealloc {
    ISA_ASSUME_UNSHARED(notification_lock);
    FND_OWNED all = [_guarded.observations copy];
    for (__NSObserver *observation in all) remove_observation(self, observation);
    for (enum table_index index = 0; index < INDEX_COUNT; index++)
        fnd_multimap_destroy(&_guarded.files[index]);
    [_guarded.observations release];
    [super dealloc];
}

static void sweep_if_due(NSNotificationCenter *center) {
    enum { FEWEST_WORTH_SWEEPING = 64 };
    FND_OWNED all = nil;
    isa_lock(&notification_lock);
    center->_guarded.countAfterSweep =
        MIN(center->_guarded.countAfterSweep, center->_guarded.observations.count);
    if (center->_guarded.observations.count > 2 * center->_guarded.countAfterSweep + FEWEST_WORTH_SWEEPING) {
        center->_guarded.countAfterSweep = center->_guarded.observations.count;
        all = [center->_guarded.observations copy];
    }
    isa_unlock(&notification_lock);
    for (__NSObserver *observation in all) {
        if (observation->_isUnretained) continue;
        FND_OWNED observer = copy_observer(observation);
        if (!observer) remove_observation(center, observation);
    }
}

ISA_REQUIRES(notification_lock)
static void add_to_index(NSNotificationCenter *center, enum table_index index, uint32_t hash,
                         __NSObserver *observation) {
    fnd_multimap_add(&center->_guarded.files[index], &observation->_links[index], hash);
}

static void add_observation(NSNotificationCenter *center, __NSObserver *observation, id observer,
                            NSString *name, id object) {
    sweep_if_due(center);
    observation->_name = [name copy];
    observation->_object = object;
    observation->_address = observer;
    observation->_isUnretained =
        !objc_initWeakOrNil(&observation->_weakObserver, observer) && !_objc_rootIsDeallocating(observer);
    NSUInteger nameHash = name.hash;
    isa_lock(&notification_lock);
    observation->_sequence = center->_guarded.addedCount++;
    if (!center->_guarded.observations) center->_guarded.observations = [NSMutableSet new];
    [center->_guarded.observations addObject:observation];
    add_to_index(center, BY_MATCH, fnd_multimap_hash(object, nameHash, 0), observation);
    for (int byName = 0; byName <= (name != nil); byName++) {
        for (int byObject = 0; byObject <= (object != nil); byObject++) {
            id part = byObject ? object : nil;
            add_to_index(center, index_for_removal(byName ? name : nil, part),
                         fnd_multimap_hash(observer, byName ? nameHash : 0, (uintptr_t)part), observation);
        }
    }
    isa_unlock(&notification_lock);
}

- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object {
    if (!observer) return;
    fnd_require_argument(FND_CALL, selector);
    __NSObserver *observation = [__NSObserver new];
    observation->_selector = selector;
    add_observation(self, observation, observer, name, object);
    [observation release];
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
    fnd_require_argument(FND_CALL, block);
    __NSObserver *observation = [[__NSObserver new] autorelease];
    ISA_ASSUME_UNSHARED(notification_lock);
    observation->_guarded.block = [block copy];
    observation->_queue = [queue retain];
    add_observation(self, observation, observation, name, object);
    return observation;
}

- (void)removeObserver:(id)observer {
    [self removeObserver:observer name:nil object:nil];
}

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
    enum table_index index = index_for_removal(name, object);
    uint32_t hash = fnd_multimap_hash(observer, name.hash, (uintptr_t)object);
    @autoreleasepool {
        FND_OWNED observations = nil;
        isa_lock(&notification_lock);
        FND_EACH_LINK(link, &_guarded.files[index], hash) collect(&observations, observation_of(link, index));
        isa_unlock(&notification_lock);
        for (__NSObserver *observation in observations)
            if (observation->_address == observer && (!name || are_same_name(observation->_name, name)) &&
                (!object || object == observation->_object))
                remove_observation(self, observation);
    }
}

// Collects the observations that were made with exactly this name and this object.
ISA_REQUIRES(notification_lock)
static void collect_exact(id *matches, NSNotificationCenter *center, NSString *name, NSUInteger nameHash,
                          id object) {
    FND_EACH_LINK(link, &center->_guarded.files[BY_MATCH], fnd_multimap_hash(object, nameHash, 0)) {
        __NSObserver *observation = observation_of(link, BY_MATCH);
        if (observation->_object == object && are_same_name(observation->_name, name))
            collect(matches, observation);
    }
}

bool fnd_center_has_observer(NSNotificationCenter *center, NSNotificationName name, id object) {
    NSUInteger nameHash = name.hash;
    FND_OWNED matches = nil;
    ISA_HOLD(&notification_lock);
    collect_exact(&matches, center, name, nameHash, object);
    collect_exact(&matches, center, name, nameHash, nil);
    collect_exact(&matches, center, nil, 0, object);
    collect_exact(&matches, center, nil, 0, nil);
    return matches;
}

// Returns the matching observations, oldest first, or nil if there are none.
static NSArray<__NSObserver *> *copy_matches(NSNotificationCenter *center, NSString *name,
                                             id object) NS_RETURNS_RETAINED {
    id matches = nil;
    NSUInteger nameHash = name.hash;
    isa_lock(&notification_lock);
    collect_exact(&matches, center, nil, 0, nil);
    if (name) collect_exact(&matches, center, name, nameHash, nil);
    if (object) collect_exact(&matches, center, nil, 0, object);
    if (name && object) collect_exact(&matches, center, name, nameHash, object);
    isa_unlock(&notification_lock);
    [matches sortUsingSelector:@selector(compareAge:)];
    return matches;
}

static void call_on_queue(NSOperationQueue *queue, void (^block)(NSNotification *),
                          NSNotification *notification) {
    if (!queue || queue == NSOperationQueue.currentQueue ||
        (queue == NSOperationQueue.mainQueue && NSThread.isMainThread))
        return block(notification);
    // The notification may be posted from its object's -dealloc, so the operation must not own the
    // notification.
    __block NSNotification *borrowed = notification;
    NSOperation *operation = [NSBlockOperation blockOperationWithBlock:^{
        block(borrowed);
    }];
    [queue addOperations:@[ operation ] waitUntilFinished:YES];
}

static void deliver(NSNotificationCenter *center, __NSObserver *observation, NSNotification *notification) {
    isa_lock(&notification_lock);
    bool isRemoved = observation->_guarded.isRemoved;
    void (^block)(NSNotification *) = [observation->_guarded.block retain];
    isa_unlock(&notification_lock);
    if (isRemoved) return;
    FND_OWNED held = (id)block ?: copy_observer(observation);
    if (block)
        call_on_queue(observation->_queue, block, notification);
    else if (held)
        ((void (*)(id, SEL, id))objc_msgSend)(held, observation->_selector, notification);
    else
        remove_observation(center, observation);
}

- (void)postNotification:(NSNotification *)notification {
    if (!notification) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"notification is nil");
    FND_OWNED matches = copy_matches(self, notification.name, notification.object);
    for (__NSObserver *observation in matches) deliver(self, observation, notification);
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
    [self postNotificationName:name object:object userInfo:nil];
}

// The notification is not autoreleased, so that an object can post from its -dealloc.
- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    NSNotification *notification = [[NSNotification alloc] initWithName:name object:object userInfo:userInfo];
    @try {
        [self postNotification:notification];
    } @finally {
        [notification release];
    }
}

@end
