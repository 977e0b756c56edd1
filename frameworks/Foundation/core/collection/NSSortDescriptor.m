#include "core/collection/array.h"
#include "core/collection/sort.h"
#include "core/collection/sort_descriptor.h"
#include <Foundation/NSKeyValueCoding.h>
#include <objc/message.h>
#include <objc/runtime.h>

@implementation NSSortDescriptor

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [[[self alloc] initWithKey:key ascending:ascending] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    return [[[self alloc] initWithKey:key ascending:ascending selector:selector] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator {
    return [[[self alloc] initWithKey:key ascending:ascending comparator:comparator] autorelease];
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _ascending = YES;
    _selector = @selector(compare:);
    return self;
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [self initWithKey:key ascending:ascending selector:NULL];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    if (!(self = [super init])) return nil;
    _key = [key copy];
    _ascending = ascending != NO;
    _selector = selector ?: @selector(compare:);
    return self;
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending comparator:(NSComparator)comparator {
    self = [self initWithKey:key ascending:ascending selector:NULL];
    if (!self || !comparator) return self;
    _selector = NULL;
    _comparator = [comparator copy];
    return self;
}

- (void)dealloc {
    [_key release];
    [_comparator release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (id)reversedSortDescriptor {
    if (_comparator)
        return [[self class] sortDescriptorWithKey:_key ascending:!_ascending comparator:_comparator];
    NSSortDescriptor *reversed = [[self class] sortDescriptorWithKey:_key ascending:!_ascending
                                                            selector:_selector];
    reversed->_awaits_permission = _awaits_permission;
    return reversed;
}

- (void)allowEvaluation {
    _awaits_permission = false;
}

static NSComparisonResult compare_values(NSSortDescriptor *self, id first, id second) {
    NSComparisonResult order;
    if (!first || !second)
        order = (first != nil) - (second != nil);
    else if (self->_comparator)
        order = self->_comparator(first, second);
    else
        order = ((NSComparisonResult(*)(id, SEL, id))objc_msgSend)(first, self->_selector, second);
    return self->_ascending ? order : (order < 0) - (order > 0);
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
    if (_awaits_permission)
        fnd_misuse(FND_CALL, NSInternalInconsistencyException,
                   @"it was decoded securely, so send -allowEvaluation first");
    if (_key.length) {  // As on a Mac, an empty key stands for the object itself.
        first = [first valueForKeyPath:_key];
        second = [second valueForKeyPath:_key];
    }
    return compare_values(self, first, second);
}

// Returns the key if a sort may read it once for each object and call compare_values itself. Returns nil if
// the sort must send -compareObject:toObject:, as it must to a subclass.
static NSString *key_to_read_once(NSSortDescriptor *self) {
    return object_getClass(self) == [NSSortDescriptor class] && !self->_awaits_permission ? self->_key : nil;
}

- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSSortDescriptor class]]) return NO;
    NSSortDescriptor *other = object;
    return fnd_element_matches(other->_key, _key) && other->_ascending == _ascending &&
           other->_selector == _selector && other->_comparator == _comparator;
}

- (NSUInteger)hash {
    return [_key hash] + _ascending;
}

- (NSString *)description {
    NSString *order =
        _comparator ? [NSString stringWithFormat:@"BLOCK(%p)", _comparator] : @(sel_getName(_selector));
    return [NSString stringWithFormat:@"(%@, %s, %@)", _key, _ascending ? "ascending" : "descending", order];
}

@end

// The sort moves rows. A row has an object, and then its value for each descriptor. A value is read when a
// comparison first needs it, so a later descriptor's key is read only to break a tie.
static const char unread_mark;
#define UNREAD ((id)&unread_mark)

// `kept` keeps the value alive until the sort ends.
static inline id value_in(id *row, size_t column, NSString *key, NSMutableArray *kept) {
    if (row[column] == UNREAD && (row[column] = [row[0] valueForKeyPath:key])) [kept addObject:row[column]];
    return row[column];
}

static NSComparisonResult compare_rows(struct fnd_span descriptors, const id *keys, id *first, id *second,
                                       NSMutableArray *kept) {
    NSComparisonResult order = NSOrderedSame;
    for (size_t i = 0; i < descriptors.count && order == NSOrderedSame; i++) {
        if ([keys[i] length]) {
            id value = value_in(first, i + 1, keys[i], kept);
            order = compare_values(descriptors.items[i], value, value_in(second, i + 1, keys[i], kept));
        } else {
            order = [descriptors.items[i] compareObject:first[0] toObject:second[0]];
        }
    }
    return order;
}

static NSArray *sorted(id collection, NSArray *given) {
    FND_OWNED result = fnd_array_snapshot(collection);
    FND_OWNED snapshot = fnd_array_snapshot(given ?: @[]);
    FND_OWNED kept = [NSMutableArray new];
    struct fnd_span objects = fnd_array_object(result)->span, descriptors = fnd_array_object(snapshot)->span;
    if (objects.count < 2) return [fnd_keep(&result) autorelease];
    size_t width = 1 + descriptors.count;
    FND_LIST(scratch);
    id *keys = fnd_deque_open(&scratch, 0, descriptors.count + objects.count * (1 + width));
    id *rows = keys + descriptors.count, *cells = rows + objects.count;
    for (size_t i = 0; i < descriptors.count; i++) keys[i] = key_to_read_once(descriptors.items[i]);
    for (size_t i = 0; i < objects.count; i++) {
        rows[i] = (id)(void *)cells;
        *cells++ = objects.items[i];
        for (size_t column = 1; column < width; column++) *cells++ = UNREAD;
    }
    fnd_sort_with_block(rows, objects.count, ^(id first, id second) {
        return compare_rows(descriptors, keys, (id *)(void *)first, (id *)(void *)second, kept);
    });
    for (size_t i = 0; i < objects.count; i++) ((id *)objects.items)[i] = *(id *)(void *)rows[i];
    return [fnd_keep(&result) autorelease];
}

@implementation NSArray (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return sorted(self, descriptors);
}
@end

@implementation NSSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return sorted(self, descriptors);
}
@end

@implementation NSOrderedSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return sorted(self, descriptors);
}
@end

@implementation NSMutableArray (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
    [self setArray:sorted(self, descriptors)];
}
@end

@implementation NSMutableOrderedSet (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
    struct fnd_span objects = fnd_array_object(sorted(self, descriptors))->span;
    [self replaceObjectsInRange:NSMakeRange(0, [self count]) withObjects:objects.items count:objects.count];
}
@end
