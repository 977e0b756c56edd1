// Searching an array, and walking it with a block.
#include "collection/array.h"
#include <Foundation/NSIndexSet.h>
#include <objc/message.h>

typedef void (^visitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^predicate)(id object, NSUInteger index, BOOL *stop);

// Nil if users' code has meanwhile made the array too short.
static inline id object_if_any(NSArray *array, bool is_stored, NSUInteger index) {
    if (!is_stored) return index < [array count] ? [array objectAtIndex:index] : nil;
    struct fnd_span span = fnd_array_object(array)->span;
    return index < span.count ? span.items[index] : nil;
}

static NSUInteger index_of(struct fnd_call call, id sought, NSRange range, bool by_identity) {
    NSArray *array = call.receiver;
    fnd_array_check_range(call, range, [array count]);
    bool is_stored = fnd_array_is_stored(array);
    for (NSUInteger index = range.location; sought && index < NSMaxRange(range); index++) {
        id object = object_if_any(array, is_stored, index);
        if (by_identity ? object == sought : fnd_element_matches(object, sought)) return index;
    }
    return NSNotFound;
}

static void walk_range(NSArray *array, NSRange range, NSEnumerationOptions options, visitor visit,
                       BOOL *stop) {
    bool is_stored = fnd_array_is_stored(array), backwards = options & NSEnumerationReverse;
    NSUInteger index = backwards ? NSMaxRange(range) - 1 : range.location, step = backwards ? -1 : 1;
    for (NSUInteger left = range.length; left > 0 && !*stop; left--, index += step) {
        id object = object_if_any(array, is_stored, index);
        if (FND_LIKELY(object)) visit(object, index, stop);
    }
}

// Without `indexes`, it walks the whole array.
static void walk(struct fnd_call call, NSIndexSet *indexes, NSEnumerationOptions options, visitor visit) {
    FND_OWNED array = [call.receiver retain];
    BOOL stopped = NO;
    if (!indexes) return walk_range(array, NSMakeRange(0, [array count]), options, visit, &stopped);
    [indexes enumerateRangesWithOptions:options usingBlock:^(NSRange range, BOOL *stop) {
        walk_range(array, range, options, visit, stop);
    }];
}

static NSUInteger first_passing(struct fnd_call call, NSIndexSet *indexes, NSEnumerationOptions options,
                                predicate test) {
    fnd_collection_check_block(call, test);
    __block NSUInteger found = NSNotFound;
    walk(call, indexes, options, ^(id object, NSUInteger index, BOOL *stop) {
        if (!test(object, index, stop)) return;
        found = index;
        *stop = YES;
    });
    return found;
}

static NSIndexSet *all_passing(struct fnd_call call, NSIndexSet *indexes, NSEnumerationOptions options,
                               predicate test) {
    fnd_collection_check_block(call, test);
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    walk(call, indexes, options, ^(id object, NSUInteger index, BOOL *stop) {
        if (test(object, index, stop)) [found addIndex:index];
    });
    return found;
}

@implementation NSArray (NSArraySearching)

- (BOOL)containsObject:(id)object {
    return index_of(FND_CALL, object, NSMakeRange(0, [self count]), false) != NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object {
    return index_of(FND_CALL, object, NSMakeRange(0, [self count]), false);
}

- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range {
    return index_of(FND_CALL, object, range, false);
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
    return index_of(FND_CALL, object, NSMakeRange(0, [self count]), true);
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range {
    return index_of(FND_CALL, object, range, true);
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
    for (id object in self)
        if ([other containsObject:object]) return object;
    return nil;
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NS_NOESCAPE NSComparator)comparator {
    fnd_array_check_object(FND_CALL, object);
    fnd_collection_check_block(FND_CALL, comparator);
    fnd_array_check_range(FND_CALL, range, [self count]);
    bool wants_last = options & NSBinarySearchingLastEqual, was_found = false;
    if (wants_last && options & NSBinarySearchingFirstEqual)
        fnd_misuse(
            FND_CALL, NSInvalidArgumentException,
            @"both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot be specified");
    NSUInteger low = range.location, high = NSMaxRange(range);
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        NSComparisonResult order = comparator([self objectAtIndex:middle], object);
        was_found |= order == NSOrderedSame;
        if (order < 0 || (order == NSOrderedSame && wants_last))
            low = middle + 1;
        else
            high = middle;
    }
    if (options & NSBinarySearchingInsertionIndex) return low;
    return was_found ? low - wants_last : NSNotFound;
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE visitor)block {
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(NS_NOESCAPE visitor)block {
    fnd_collection_check_block(FND_CALL, block);
    walk(FND_CALL, nil, options, block);
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(NS_NOESCAPE visitor)block {
    fnd_collection_check_block(FND_CALL, block);
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    walk(FND_CALL, indexes, options, block);
}

- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE predicate)test {
    return first_passing(FND_CALL, nil, 0, test);
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE predicate)test {
    return first_passing(FND_CALL, nil, options, test);
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(NS_NOESCAPE predicate)test {
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    return first_passing(FND_CALL, indexes, options, test);
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(NS_NOESCAPE predicate)test {
    return all_passing(FND_CALL, nil, 0, test);
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(NS_NOESCAPE predicate)test {
    return all_passing(FND_CALL, nil, options, test);
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(NS_NOESCAPE predicate)test {
    fnd_array_check_indexes(FND_CALL, indexes, [self count]);
    return all_passing(FND_CALL, indexes, options, test);
}

- (void)makeObjectsPerformSelector:(SEL)selector {
    [self makeObjectsPerformSelector:selector withObject:nil];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
    fnd_require_argument(FND_CALL, selector);
    walk(FND_CALL, nil, 0, ^(id object, NSUInteger index, BOOL *stop) {
        ((void (*)(id, SEL, id))objc_msgSend)(object, selector, argument);
    });
}

@end
