// NSArray's primitives, creation, identity and derived arrays.
#include "collection/array.h"
#include "collection/description.h"
#include "collection/nesting.h"
#include "string/cluster.h"
#include <Foundation/NSIndexSet.h>

FND_DECLARE_CLASS(NSArray);

static bool is_equal(struct fnd_call call, NSArray *other) {
    NSArray *array = call.receiver;
    if (array == other) return true;
    if (!other || [array count] != [other count]) return false;
    FND_NEST(call);
    NSUInteger index = 0;
    for (id object in array)
        if (!fnd_element_matches([other objectAtIndex:index++], object)) return false;
    return true;
}

@implementation NSArray

+ (instancetype)allocWithZone:(NSZone *)zone {
    return fnd_array_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)count {
    fnd_misuse_abstract(FND_CALL);
}

- (id)objectAtIndex:(NSUInteger)index {
    fnd_misuse_abstract(FND_CALL);
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if (count > 0) fnd_misuse_abstract(FND_CALL);
    return [super init];
}

+ (instancetype)array {
    return [[[self alloc] init] autorelease];
}

+ (instancetype)arrayWithObject:(id)object {
    return [[[self alloc] initWithObjects:&object count:1] autorelease];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)arrayWithObjects:(id)first, ... {
    FND_ARGUMENTS(objects, first);
    return [self arrayWithObjects:objects.items count:objects.count];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
    return [[[self alloc] initWithArray:array] autorelease];
}

- (instancetype)initWithObjects:(id)first, ... {
    FND_ARGUMENTS(objects, first);
    return [self initWithObjects:objects.items count:objects.count];
}

- (instancetype)initWithArray:(NSArray *)array {
    return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)shouldCopy {
    fnd_collection_check_kind(FND_CALL, array, FND_CLASS(NSArray));
    FND_LIST(list);
    struct fnd_span objects = shouldCopy ? fnd_elements_gather(&list, array) : fnd_array_span(array, &list);
    if (shouldCopy) fnd_elements_copy(&list);
    return [self initWithObjects:objects.items count:objects.count];
}

- (id)copyWithZone:(NSZone *)zone {
    return fnd_array_snapshot(self);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    FND_OBJECTS(objects, self);
    return fnd_array_create_mutable(objects);
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}

- (id)firstObject {
    return [self count] > 0 ? [self objectAtIndex:0] : nil;
}

- (id)lastObject {
    NSUInteger count = [self count];
    return count > 0 ? [self objectAtIndex:count - 1] : nil;
}

- (void)getObjects:(id[])objects range:(NSRange)range {
    fnd_array_check_range(FND_CALL, range, [self count]);
    for (NSUInteger i = 0; i < range.length; i++) objects[i] = [self objectAtIndex:range.location + i];
}

- (void)getObjects:(id[])objects {
    [self getObjects:objects range:NSMakeRange(0, [self count])];
}

// All that can be seen of a change to a subclass is a new count, so that stands for its mutations.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->extra[0] = [self count];
    state->mutationsPtr = &state->extra[0];
    state->itemsPtr = buffer;
    if (state->state >= state->extra[0]) return 0;
    buffer[0] = [self objectAtIndex:state->state++];
    return 1;
}

- (NSEnumerator *)objectEnumerator {
    return fnd_enumerator_of(self);
}

- (NSEnumerator *)reverseObjectEnumerator {
    return fnd_array_reverse_enumerator(self);
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:FND_CLASS(NSArray)] && is_equal(FND_CALL, other);
}

- (BOOL)isEqualToArray:(NSArray *)other {
    return is_equal(FND_CALL, other);
}

- (NSUInteger)hash {
    return [self count];
}

- (NSArray *)arrayByAddingObject:(id)object {
    fnd_array_check_object(FND_CALL, object);
    FND_LIST(list);
    fnd_elements_gather(&list, self);
    *fnd_deque_append(&list) = object;
    return fnd_array_autoreleased(fnd_deque_span(&list));
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other {
    fnd_collection_check_kind(FND_CALL, other, FND_CLASS(NSArray));
    FND_LIST(list);
    fnd_elements_gather(&list, self);
    return fnd_array_autoreleased(fnd_elements_gather(&list, other));
}

- (NSArray *)subarrayWithRange:(NSRange)range {
    fnd_array_check_range(FND_CALL, range, [self count]);
    FND_LIST(list);
    [self getObjects:fnd_deque_open(&list, 0, range.length) range:range];
    return fnd_array_autoreleased(fnd_deque_span(&list));
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    FND_LIST(list);
    struct fnd_deque *found = &list;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        [self getObjects:fnd_deque_open(found, found->count, range.length) range:range];
    }];
    return fnd_array_autoreleased(fnd_deque_span(&list));
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
    FND_SCRATCH(result);
    bool is_first = true;
    for (id object in self) {
        if (!is_first && separator) fnd_description_append(&result, separator);
        fnd_description_append(&result, [object description]);
        is_first = false;
    }
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

- (NSString *)description {
    return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)debugDescription {
    return [NSString stringWithFormat:@"<%s %p>(\n%@\n)\n", class_getName([self class]), self,
                                      [self componentsJoinedByString:@",\n"]];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return fnd_description_of(FND_CALL, FND_SHAPE_ARRAY, locale, level);
}

@end
