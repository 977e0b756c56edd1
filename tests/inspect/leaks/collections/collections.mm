// flags: -fobjc-arc
#include "../support/cases.h"

#include <map>
#include <vector>

@interface Item : NSObject
@property id owner;
@end
@implementation Item
@end

// An array in a block from malloc, which like most does not clear the slots that it no longer uses.
@interface Bag : NSObject
@end
@implementation Bag {
    void **_items;
    size_t _count;
}
- (void)add:(id)item {
    _items = (void **)realloc(_items, ++_count * sizeof *_items);
    _items[_count - 1] = (__bridge_retained void *)item;
}
- (void)removeLast {
    (void)(__bridge_transfer id)_items[--_count];
}
- (void)dealloc {
    while (_count) [self removeLast];
    free(_items);
}
@end

@interface Library : NSObject {
  @public
    std::vector<id> shelf;
    std::map<int, id> catalogue;
    std::vector<__weak id> readers;
}
@end
@implementation Library
@end

// Its elements follow its ivars.
@interface Tuple : NSObject
@end
@implementation Tuple
@end

id global_variable;

static Item *item_of(id owner) {
    Item *item = [Item new];
    item.owner = owner;
    return item;
}

CASE(bag) {
    Bag *bag = [Bag new];
    for (int i = 0; i < 100; i++) [bag add:item_of(i == 50 ? bag : nil)];
}

CASE(global_bag) {
    global_variable = [Bag new];
    [global_variable add:item_of(global_variable)];
}

CASE(stale_slot) {
    Item *item = [Item new];
    item.owner = item;
    global_variable = [Bag new];
    [global_variable add:item];
    [global_variable removeLast];
}

CASE(nested) {
    Bag *outer = [Bag new], *inner = [Bag new];
    [outer add:inner];
    [inner add:^{
        return outer;
    }];
}

CASE(standard_containers) {
    Library *library = [Library new];
    library->shelf.push_back(library);
    for (int i = 0; i < 100; i++) library->catalogue[i] = item_of(i == 77 ? library : nil);
}

CASE(weak_elements) {
    Library *library = [Library new];
    library->readers.push_back(library);
    library->catalogue[0] = [Item new];
    (void)(__bridge_retained void *)library;
}

CASE(extra_bytes) {
    id tuple = class_createInstance([Tuple class], 2 * sizeof(id));
    ((void **)(__bridge void *)tuple)[2] = (__bridge_retained void *)item_of(tuple);
}
