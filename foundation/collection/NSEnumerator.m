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

// Asking for one object at a time keeps none that a weak collection could lose meanwhile.
- (id)nextObject {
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
