// Collections that stand for a key's value. Each change goes to the owner's mutator, or else to its
// setter as a changed copy, or else to the collection in its ivar.
#include "collection/array.h"
#include "keyvalue/accessor.h"
#include "keyvalue/mutator.h"
#include "keyvalue/notifying.h"
#include <Foundation/NSIndexSet.h>

struct subject {
    id owner;
    NSString *key;
    Class kind;  // Of a collection that is made for the key.
};

static id value_of(struct subject subject) { return [subject.owner valueForKey:subject.key]; }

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

static id changed_copy(Class kind, id value, struct fnd_mutation mutation) {
    FND_OWNED elements = fnd_array_snapshot(value ?: @[]);
    id copy = [[[kind alloc] initWithArray:elements] autorelease];
    apply(mutation, copy);
    return copy;
}

// The setter is the original one, so that observers hear of the part that changed and not of the whole too.
static void mutate_value(struct subject subject, struct fnd_mutation mutation) {
    id owner = subject.owner;
    NSString *name = subject.key;
    const struct fnd_key *key = fnd_key_get(name);
    Class cls = fnd_notifying_original(object_getClass(owner));
    const struct fnd_accessor *accessor = fnd_accessor_setter(cls, key) ?: fnd_accessor_ivar(owner, key);
    if (!accessor || !fnd_accessor_is_object(accessor)) {
        [owner setValue:changed_copy(subject.kind, value_of(subject), mutation) forKey:name];
        return;
    }
    id value = accessor->selector ? value_of(subject) : fnd_accessor_get(accessor, owner);
    void (^body)(void) = ^{
        if (accessor->selector)
            ((void (*)(id, SEL, id))accessor->imp)(owner, accessor->selector,
                                                   changed_copy(subject.kind, value, mutation));
        else if (value)
            apply(mutation, value);
        else
            fnd_accessor_set(accessor, owner, changed_copy(subject.kind, nil, mutation));
    };
    if (fnd_notifying_is_automatic(owner, name))
        fnd_mutation_announce(owner, name, mutation, body);
    else
        body();
}

static void mutate(struct subject subject, struct fnd_mutation mutation) {
    if ([mutation.indexes ?: mutation.objects count] &&
        !fnd_mutator_send(subject.owner, subject.key, mutation))
        mutate_value(subject, mutation);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define PROXY_METHODS                                                                                        \
    - (instancetype)initWithSubject:(struct subject)subject {                                                \
        _subject = (struct subject){[subject.owner retain], [subject.key copy], subject.kind};               \
        return self;                                                                                         \
    }                                                                                                        \
    - (void)dealloc {                                                                                        \
        [_subject.owner release];                                                                            \
        [_subject.key release];                                                                              \
        [super dealloc];                                                                                     \
    }                                                                                                        \
    - (NSUInteger)count { return [value_of(_subject) count]; }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

@interface NSKeyValueMutableArray : NSMutableArray
@end

@implementation NSKeyValueMutableArray {
    struct subject _subject;
}
PROXY_METHODS

- (id)objectAtIndex:(NSUInteger)index {
    NSArray *array = value_of(_subject);
    fnd_array_check_index(FND_CALL, index, [array count]);
    return [array objectAtIndex:index];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    fnd_array_check_same_count(FND_CALL, objects, indexes);
    fnd_array_check_indexes(FND_CALL, indexes, [self count] + [objects count]);
    mutate(_subject, (struct fnd_mutation){NSKeyValueChangeInsertion, indexes, objects});
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    mutate(_subject, (struct fnd_mutation){NSKeyValueChangeRemoval, indexes, nil});
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    fnd_array_check_same_count(FND_CALL, objects, indexes);
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    mutate(_subject, (struct fnd_mutation){NSKeyValueChangeReplacement, indexes, objects});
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
    struct subject _subject;
}
PROXY_METHODS

- (id)member:(id)object {
    return [value_of(_subject) member:object];
}

- (NSEnumerator *)objectEnumerator {
    return [value_of(_subject) ?: [NSSet set] objectEnumerator];
}

- (void)unionSet:(NSSet *)other {
    mutate(_subject, (struct fnd_mutation){NSKeyValueUnionSetMutation, nil, [NSSet setWithSet:other]});
}

- (void)minusSet:(NSSet *)other {
    mutate(_subject, (struct fnd_mutation){NSKeyValueMinusSetMutation, nil, [NSSet setWithSet:other]});
}

- (void)addObject:(id)object {
    [self unionSet:[NSSet setWithObject:object]];
}

- (void)removeObject:(id)object {
    [self minusSet:[NSSet setWithObject:object]];
}

@end

@interface NSKeyValueMutableOrderedSet : NSMutableOrderedSet
@end

@implementation NSKeyValueMutableOrderedSet {
    struct subject _subject;
}
PROXY_METHODS

static NSMutableArray *as_array(struct subject subject) {
    return [[[NSKeyValueMutableArray alloc] initWithSubject:subject] autorelease];
}

- (id)objectAtIndex:(NSUInteger)index {
    return [as_array(_subject) objectAtIndex:index];
}

- (NSUInteger)indexOfObject:(id)object {
    return [value_of(_subject) ?: @[] indexOfObject:object];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    if (![self containsObject:object]) [as_array(_subject) insertObject:object atIndex:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [as_array(_subject) removeObjectAtIndex:index];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    NSUInteger present = [self indexOfObject:object];
    if (present == NSNotFound || present == index) as_array(_subject)[index] = object;
}

@end

static id proxy_for(struct fnd_call call, NSString *key, Class proxy) {
    fnd_require_argument(call, key);
    return [[[proxy alloc] initWithSubject:(struct subject){call.receiver, key, [proxy superclass]}]
        autorelease];
}

static id proxy_for_path(struct fnd_call call, NSString *keyPath, SEL for_key) {
    struct fnd_key_path path = fnd_key_path_split(keyPath);
    return path.rest
               ? [[call.receiver valueForKey:path.first] performSelector:call.selector withObject:path.rest]
               : [call.receiver performSelector:for_key withObject:path.first];
}

@implementation NSObject (NSKeyValueMutableCollections)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
    return proxy_for(FND_CALL, key, [NSKeyValueMutableArray class]);
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
    return proxy_for_path(FND_CALL, keyPath, @selector(mutableArrayValueForKey:));
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
    return proxy_for(FND_CALL, key, [NSKeyValueMutableSet class]);
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
    return proxy_for_path(FND_CALL, keyPath, @selector(mutableSetValueForKey:));
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
    return proxy_for(FND_CALL, key, [NSKeyValueMutableOrderedSet class]);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath {
    return proxy_for_path(FND_CALL, keyPath, @selector(mutableOrderedSetValueForKey:));
}

@end
