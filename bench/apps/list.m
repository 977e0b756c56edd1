// flags: -fobjc-arc
#import "list.h"

#include <stdlib.h>
#include <string.h>

#include "../support/check.h"

@implementation List {
    __strong id *_items;
    long _capacity;
}

+ (instancetype)list {
    return [[self alloc] init];
}

- (void)dealloc {
    for (long i = 0; i < _count; i++) _items[i] = nil;
    free(_items);
}

- (id)objectAtIndex:(long)index {
    CHECK(index >= 0 && index < _count);
    return _items[index];
}

- (void)addObject:(id)object {
    if (_count == _capacity) {
        _capacity = _capacity ? 2 * _capacity : 4;
        _items = (__strong id *)realloc((void *)_items, _capacity * sizeof(id));
        CHECK(_items);
    }
    memset((void *)&_items[_count], 0, sizeof(id));
    _items[_count++] = object;
}

- (void)replaceObjectAtIndex:(long)index withObject:(id)object {
    CHECK(index >= 0 && index < _count);
    _items[index] = object;
}

- (void)removeObjectAtIndex:(long)index {
    [self replaceObjectAtIndex:index withObject:nil];
    memmove((void *)&_items[index], (void *)&_items[index + 1], (--_count - index) * sizeof(id));
}
@end
