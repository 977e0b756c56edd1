// An array and a set that stand for a key's value. Each change goes to the owner's mutator, or else to its
// setter as a changed copy, or else to the collection in its ivar.
#include "collection/array.h"
#include "keyvalue/accessor.h"
#include "keyvalue/mutator.h"
#include "keyvalue/notifying.h"
#include <Foundation/NSIndexSet.h>

static void apply(struct fnd_mutation mutation, id collection) {
    if (!mutation.indexes && mutation.kind == NSKeyValueUnionSetMutation)
        [collection unionSet:mutation.objects];
    else if (!mutation.indexes)
        [collection minusSet:mutation.objects];
    else if (mutation.kind == NSKeyValueChangeInsertion)
        [collection insertObjects:mutation.objects atIndexes:mutation.indexes];
    else if (mutation.kind == NSKeyValueChangeRemoval)
        [collection removeObjectsAtIndexes:mutation.indexes];
    else
        [collection replaceObjectsAtIndexes:mutation.indexes withObjects:mutation.objects];
}

static id changed_copy(id value, struct fnd_mutation mutation) {
    id copy = mutation.indexes ? [NSMutableArray arrayWithArray:value] : (id)[NSMutableSet setWithSet:value];
    apply(mutation, copy);
    return copy;
}

// The setter is the original one, so that observers hear of the part that changed and not of the whole too.
static void mutate_value(id owner, NSString *name, struct fnd_mutation mutation) {
    const struct fnd_key *key = fnd_key_get(name);
    Class cls = fnd_notifying_original(object_getClass(owner));
    const struct fnd_accessor *accessor = fnd_accessor_setter(cls, key) ?: fnd_accessor_ivar(owner, key);
    if (!accessor || !fnd_accessor_is_object(accessor)) {
        [owner setValue:changed_copy([owner valueForKey:name], mutation) forKey:name];
        return;
    }
    id value = accessor->selector ? [owner valueForKey:name] : fnd_accessor_get(accessor, owner);
    void (^body)(void) = ^{
        if (accessor->selector)
            ((void (*)(id, SEL, id))accessor->imp)(owner, accessor->selector, changed_copy(value, mutation));
        else if (value)
            apply(mutation, value);
        else
            fnd_accessor_set(accessor, owner, changed_copy(nil, mutation));
    };
    if (fnd_notifying_is_automatic(owner, name))
        fnd_mutation_announce(owner, name, mutation, body);
    else
        body();
}

static void mutate(id owner, NSString *key, struct fnd_mutation mutation) {
    if ([mutation.indexes ?: mutation.objects count] && !fnd_mutator_send(owner, key, mutation))
        mutate_value(owner, key, mutation);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define PROXY_METHODS                                                                                        \
    - (instancetype)initWithOwner:(id)owner key:(NSString *)key {                                            \
        _owner = [owner retain];                                                                             \
        _key = [key copy];                                                                                   \
        return self;                                                                                         \
    }                                                                                                        \
    - (void)dealloc {                                                                                        \
        [_owner release];                                                                                    \
        [_key release];                                                                                      \
        [super dealloc];                                                                                     \
    }                                                                                                        \
    - (NSUInteger)count { return [[_owner valueForKey:_key] count]; }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

@interface NSKeyValueMutableArray : NSMutableArray
@end

@implementation NSKeyValueMutableArray {
    id _owner;
    NSString *_key;
}
PROXY_METHODS

- (id)objectAtIndex:(NSUInteger)index {
    NSArray *array = [_owner valueForKey:_key];
    fnd_array_check_index(FND_CALL, index, [array count]);
    return [array objectAtIndex:index];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    fnd_array_check_same_count(FND_CALL, objects, indexes);
    fnd_array_check_indexes(FND_CALL, indexes, [self count] + [objects count]);
    mutate(_owner, _key, (struct fnd_mutation){NSKeyValueChangeInsertion, indexes, objects});
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    mutate(_owner, _key, (struct fnd_mutation){NSKeyValueChangeRemoval, indexes, nil});
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    fnd_array_check_same_count(FND_CALL, objects, indexes);
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    struct fnd_mutation replacement = {NSKeyValueChangeReplacement, indexes, objects};
    if (fnd_mutator_send(_owner, _key, replacement)) return;
    if (fnd_mutator_send(_owner, _key, (struct fnd_mutation){NSKeyValueChangeRemoval, indexes, nil}))
        [self insertObjects:objects atIndexes:indexes];
    else
        mutate_value(_owner, _key, replacement);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    [self insertObjects:@[ object ] atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [self removeObjectsInRange:NSMakeRange(index, 1)];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    [self replaceObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index] withObjects:@[ object ]];
}

- (void)removeObjectsInRange:(NSRange)range {
    fnd_array_check_range(FND_CALL, range, [self count]);
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
    FND_OWNED objects = fnd_array_snapshot(other);
    [self removeObjectsInRange:range];
    range.length = [objects count];
    [self insertObjects:objects atIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

// Observers hear only of the objects that go, and not of those between them.
- (void)removeObject:(id)sought inRange:(NSRange)range {
    fnd_array_check_range(FND_CALL, range, [self count]);
    [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger index,
                                                                         BOOL *stop) {
              return NSLocationInRange(index, range) && fnd_element_matches(object, sought);
          }]];
}

@end

@interface NSKeyValueMutableSet : NSMutableSet
@end

@implementation NSKeyValueMutableSet {
    id _owner;
    NSString *_key;
}
PROXY_METHODS

- (id)member:(id)object {
    return [[_owner valueForKey:_key] member:object];
}

- (NSEnumerator *)objectEnumerator {
    return [[_owner valueForKey:_key] ?: [NSSet set] objectEnumerator];
}

- (void)unionSet:(NSSet *)other {
    mutate(_owner, _key, (struct fnd_mutation){NSKeyValueUnionSetMutation, nil, [NSSet setWithSet:other]});
}

- (void)minusSet:(NSSet *)other {
    mutate(_owner, _key, (struct fnd_mutation){NSKeyValueMinusSetMutation, nil, [NSSet setWithSet:other]});
}

- (void)addObject:(id)object {
    [self unionSet:[NSSet setWithObject:object]];
}

- (void)removeObject:(id)object {
    [self minusSet:[NSSet setWithObject:object]];
}

@end

@implementation NSObject (NSKeyValueMutableCollections)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
    fnd_require_argument(FND_CALL, key);
    return [[[NSKeyValueMutableArray alloc] initWithOwner:self key:key] autorelease];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
    fnd_require_argument(FND_CALL, key);
    return [[[NSKeyValueMutableSet alloc] initWithOwner:self key:key] autorelease];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
    struct fnd_key_path path = fnd_key_path_split(keyPath);
    return path.rest ? [[self valueForKey:path.first] mutableArrayValueForKeyPath:path.rest]
                     : [self mutableArrayValueForKey:path.first];
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
    struct fnd_key_path path = fnd_key_path_split(keyPath);
    return path.rest ? [[self valueForKey:path.first] mutableSetValueForKeyPath:path.rest]
                     : [self mutableSetValueForKey:path.first];
}

@end
