#include "keyvalue/watch.h"
#include "keyvalue/change.h"
#include "keyvalue/notifying.h"
#include "string/cluster.h"
#include <stdlib.h>

// The flag that the runtime has for its Foundation: objc_removeAssociatedObjects spares the association.
static const objc_AssociationPolicy registry_policy = OBJC_ASSOCIATION_RETAIN_NONATOMIC | 1 << 16;

pthread_mutex_t fnd_watch_lock = PTHREAD_MUTEX_INITIALIZER;

NSKeyValueObservationInfo *fnd_watch_registry(id object) {
    return objc_getAssociatedObject(object, &registry_policy);
}

void fnd_watch_release(struct fnd_watch *watch) {
    while (watch && atomic_fetch_sub_explicit(&watch->references, 1, memory_order_acq_rel) == 1) {
        struct fnd_watch *parent = watch->parent;
        if (!parent) {
            objc_destroyWeak(&watch->observation->weak_observer);
            [watch->observation->path release];
        }
        objc_destroyWeak(&watch->weak_object);
        [watch->rest release];
        free(watch);
        watch = parent;
    }
}

static void release_at_exit(struct fnd_watch **watch) { fnd_watch_release(*watch); }

id fnd_watch_copy_object(struct fnd_watch *watch, id alive) {
    return watch->object == alive ? [alive retain] : objc_loadWeakRetained(&watch->weak_object);
}

// Registries. The lock is held.

static void enter_registry(struct fnd_watch *watch, Class notifying) {
    NSKeyValueObservationInfo *registry = fnd_watch_registry(watch->object);
    if (!registry) {
        registry = fnd_memory_instance([NSKeyValueObservationInfo class], 0);
        registry->_object = watch->object;
        objc_setAssociatedObject(watch->object, &registry_policy, registry, registry_policy);
        [registry release];
    }
    if (notifying && object_getClass(watch->object) == class_getSuperclass(notifying))
        object_setClass(watch->object, notifying);
    if (notifying) registry->_notifyingClass = notifying;
    fnd_watch_retain(watch);
    watch->registry = registry;
    watch->older = registry->_newest;
    if (watch->older) watch->older->newer = watch;
    registry->_newest = watch;
}

// An object that someone has since given yet another class keeps that.
static void leave_registry(struct fnd_watch *watch) {
    NSKeyValueObservationInfo *registry = watch->registry;
    *(watch->newer ? &watch->newer->older : &registry->_newest) = watch->older;
    if (watch->older) watch->older->newer = watch->newer;
    if (!registry->_newest && object_getClass(watch->object) == registry->_notifyingClass)
        object_setClass(watch->object, class_getSuperclass(registry->_notifyingClass));
    watch->registry = nil;
    fnd_watch_release(watch);
}

static void end(struct fnd_watch *watch);

// Ends a list of siblings, and gives up the list's references.
static void end_all(struct fnd_watch *first) {
    for (struct fnd_watch *watch = first, *sibling; watch; watch = sibling) {
        sibling = watch->sibling;
        end(watch);
        fnd_watch_release(watch);
    }
}

static void end(struct fnd_watch *watch) {
    if (!watch->registry) return;
    if (!watch->parent) watch->observation->has_ended = true;
    end_all(watch->next);
    end_all(watch->dependencies);
    watch->next = watch->dependencies = NULL;
    leave_registry(watch);
}

@implementation NSKeyValueObservationInfo

- (void)dealloc {
    pthread_mutex_lock(&fnd_watch_lock);
    _notifyingClass = Nil;
    while (_newest) end(_newest);  // NOLINT(clang-analyzer-unix.Malloc)
    pthread_mutex_unlock(&fnd_watch_lock);
    fnd_change_discard_all(_pending);
    [super dealloc];
}

@end

// Growing the tree. A watch takes its place before any below it is made, so an exception from user code
// leaves a tree that is whole.

static struct fnd_watch *create(size_t size, id object, NSString *path) {
    struct fnd_key_path parts = fnd_key_path_split(path);
    const struct fnd_key *key = fnd_key_get(parts.first);
    struct fnd_watch *watch = memset(fnd_memory_resize(NULL, size), 0, size);
    *watch = (struct fnd_watch){.references = 1, .object = object, .key = key, .rest = [parts.rest retain]};
    objc_initWeakOrNil(&watch->weak_object, object);
    return watch;
}

// False if the parent has ended, or has read its value again.
static bool take_place(struct fnd_watch *watch, size_t reading) {
    Class notifying = fnd_notifying_prepare(watch->object, watch->key);
    struct fnd_watch *parent = watch->parent;
    FND_LOCK(&fnd_watch_lock);
    if (parent && (!parent->registry || (!watch->is_dependency && parent->readings != reading))) return false;
    enter_registry(watch, notifying);
    if (!parent) return true;
    fnd_watch_retain(watch);
    if (watch->is_dependency) {
        watch->sibling = parent->dependencies;
        parent->dependencies = watch;
    } else {
        end_all(parent->next);
        parent->next = watch;
    }
    return true;
}

static void branch(struct fnd_watch *watch);

static void add_below(struct fnd_watch *parent, bool is_dependency, id object, NSString *path,
                      size_t reading) {
    __attribute__((cleanup(release_at_exit))) struct fnd_watch *watch = create(sizeof *watch, object, path);
    fnd_watch_retain(parent);
    watch->parent = parent;
    watch->observation = parent->observation;
    watch->is_dependency = is_dependency;
    if (take_place(watch, reading)) branch(watch);
}

// Changes to the elements of a collection are not changes to the path.
static bool can_watch(id object) {
    if (!object || _objc_isTaggedPointer(object)) return false;
    return class_respondsToSelector(object_getClass(object), @selector(willChangeValueForKey:)) &&
           ![object isKindOfClass:[NSArray class]] && ![object isKindOfClass:[NSSet class]] &&
           ![object isKindOfClass:[NSOrderedSet class]];
}

static void follow(struct fnd_watch *watch, id alive) {
    if (!watch->rest) return;
    FND_OWNED object = fnd_watch_copy_object(watch, alive);
    pthread_mutex_lock(&fnd_watch_lock);
    size_t reading = ++watch->readings;
    pthread_mutex_unlock(&fnd_watch_lock);

    FND_OWNED value = [[object valueForKey:watch->key->string] retain];
    if (can_watch(value)) {
        add_below(watch, false, value, watch->rest, reading);
        return;
    }
    FND_LOCK(&fnd_watch_lock);
    if (watch->readings != reading) return;
    end_all(watch->next);
    watch->next = NULL;
}

// Keys may depend on each other in a circle.
static bool repeats_an_ancestor(const struct fnd_watch *watch) {
    size_t depth = 0;
    for (const struct fnd_watch *above = watch->parent; above; above = above->parent) {
        if (above->object == watch->object && above->key == watch->key) return true;
        if (++depth == FND_KEY_MAX_PATH_LENGTH)
            fnd_raise(NSInvalidArgumentException, @"*** the key path %@ depends on keys more than %d deep",
                      watch->observation->path, FND_KEY_MAX_PATH_LENGTH);
    }
    return false;
}

static void branch(struct fnd_watch *watch) {
    if (!repeats_an_ancestor(watch))
        for (NSString *path in
             [[watch->object class] keyPathsForValuesAffectingValueForKey:watch->key->string])
            add_below(watch, true, watch->object, path, 0);
    follow(watch, watch->object);
}

void fnd_watch_follow_change(struct fnd_watch *watch, id alive) {
    follow(watch, alive);
    for (; watch->parent; watch = watch->parent)
        if (watch->is_dependency) follow(watch->parent, alive);
}

static void abandon_at_exit(struct fnd_watch **root) {
    if (!*root) return;
    FND_LOCK(&fnd_watch_lock);
    end_all(*root);
}

struct fnd_observation *fnd_watch_begin(id object, id observer, NSString *path,
                                        NSKeyValueObservingOptions options, void *context) {
    __attribute__((cleanup(abandon_at_exit))) struct fnd_watch *root =
        create(sizeof(struct fnd_observation), object, path);
    struct fnd_observation *observation = root->observation = (struct fnd_observation *)root;
    FND_BORROW(text, path);
    observation->path = fnd_string_is_stored(path) ? [path copy] : fnd_string_create(text);
    observation->observer = observer;
    observation->is_observer_weak =
        observer != object && objc_initWeakOrNil(&observation->weak_observer, observer);
    observation->options = options;
    observation->context = context;
    if (!_objc_isTaggedPointer(object) && take_place(root, 0)) branch(root);
    root = NULL;
    return observation;
}

bool fnd_watch_end(id object, id observer, NSString *path, void *const *context) {
    NSKeyValueObservationInfo *registry = fnd_watch_registry(object);
    if (!registry) return _objc_isTaggedPointer(object);
    FND_BORROW(text, path);
    FND_OWNED own_path = fnd_string_create(text);  // A subclass's methods could not run under the lock.
    FND_LOCK(&fnd_watch_lock);
    for (struct fnd_watch *watch = registry->_newest; watch; watch = watch->older) {
        struct fnd_observation *observation = watch->observation;
        if (watch->parent || observation->observer != observer ||
            (context && observation->context != *context))
            continue;
        if (![observation->path isEqualToString:own_path]) continue;
        end(watch);
        return true;
    }
    return false;
}
