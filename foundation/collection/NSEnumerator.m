#include "collection/array.h"
#include <Foundation/NSDictionary.h>
#include <objc/objc-abi.h>

@implementation NSEnumerator

- (id)nextObject {
    fnd_misuse_abstract(FND_CALL);
}

- (NSArray *)allObjects {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object; (object = [self nextObject]);) [objects addObject:object];
    return objects;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return fnd_elements_enumerate_primitive(state, self, @selector(self), buffer);
}

@end

@interface __NSFastEnumerationEnumerator : NSEnumerator {
  @public
    id _collection;  // Nil at the end.
    bool _givesValues;
    NSFastEnumerationState _state;
    unsigned long _mutations;
    NSUInteger _next, _count;
    id _item;
}
@end

@implementation __NSFastEnumerationEnumerator

- (void)dealloc {
    [_collection release];
    [super dealloc];
}

- (id)nextObject {
    bool is_at_hand = _next < _count && _mutations == *_state.mutationsPtr && !_givesValues;
    return FND_LIKELY(is_at_hand) ? _state.itemsPtr[_next++] : [self _fetchNextObject];
}

// Asking for one object at a time keeps none that a weak collection could lose meanwhile.
- (id)_fetchNextObject {
    if (!_collection) return nil;
    if (_count > 0 && _mutations != *_state.mutationsPtr) objc_enumerationMutation(_collection);
    if (_next == _count) {
        _next = 0;
        _count = [_collection countByEnumeratingWithState:&_state objects:&_item count:1];
        if (_count == 0) {
            [_collection autorelease];
            return _collection = nil;
        }
        _mutations = *_state.mutationsPtr;
    }
    id object = _state.itemsPtr[_next++];
    return _givesValues ? [_collection objectForKey:object] : object;
}

@end

NSEnumerator *fnd_enumerator_of(id<NSFastEnumeration> collection) {
    __NSFastEnumerationEnumerator *enumerator = [[__NSFastEnumerationEnumerator new] autorelease];
    enumerator->_collection = [(id)collection retain];
    return enumerator;
}

NSEnumerator *fnd_enumerator_of_values(id collection) {
    __NSFastEnumerationEnumerator *enumerator = (id)fnd_enumerator_of(collection);
    enumerator->_givesValues = true;
    return enumerator;
}

@interface __NSTableEnumerator : NSEnumerator {
  @public
    id _collection;  // Nil at the end.
    const struct fnd_table *_table;
    bool _givesValues;
    unsigned long _position, _mutations;
}
@end

@implementation __NSTableEnumerator

- (void)dealloc {
    [_collection release];
    [super dealloc];
}

- (id)nextObject {
    if (!_collection) return nil;
    if (_position > 0 && _mutations != _table->mutations) objc_enumerationMutation(_collection);
    _mutations = _table->mutations;
    const struct fnd_entry *entry = fnd_table_next(_table, &_position);
    if (FND_LIKELY(entry)) return _givesValues ? entry->value : entry->key;
    [_collection autorelease];
    return _collection = nil;
}

@end

NSEnumerator *fnd_enumerator_of_table(id collection, const struct fnd_table *table, bool gives_values) {
    __NSTableEnumerator *enumerator = [[__NSTableEnumerator new] autorelease];
    enumerator->_collection = [collection retain];
    enumerator->_table = table;
    enumerator->_givesValues = gives_values;
    return enumerator;
}

@interface __NSArrayReverseEnumerator : NSEnumerator {
  @public
    NSArray *_array;
    NSUInteger _remaining;
}
@end

@implementation __NSArrayReverseEnumerator

- (void)dealloc {
    [_array release];
    [super dealloc];
}

// As on a Mac, removing the object that it has just given does no harm.
- (id)nextObject {
    return _remaining > 0 ? [_array objectAtIndex:--_remaining] : nil;
}

@end

NSEnumerator *fnd_array_reverse_enumerator(NSArray *array) {
    __NSArrayReverseEnumerator *enumerator = [[__NSArrayReverseEnumerator new] autorelease];
    enumerator->_array = [array retain];
    enumerator->_remaining = [array count];
    return enumerator;
}
