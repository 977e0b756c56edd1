// Seeded random changes, made to each collection and to a plain C array. The two must agree after every
// change, and no element may outlive the collection.
// modes: -O0
#import "support/elements.h"
#import "support/subclasses.h"
#import <XCTest/XCTest.h>

enum { STEPS = 1500, CAPACITY = 400, MOST_AT_ONCE = 90 };

struct model {
    long items[CAPACITY + MOST_AT_ONCE];
    size_t count;
    bool is_unique;
};

static size_t find(const struct model *model, long item) {
    for (size_t i = 0; i < model->count; i++)
        if (model->items[i] == item) return i;
    return NSNotFound;
}

static bool insert(struct model *model, size_t index, long item) {
    if (model->is_unique && find(model, item) != NSNotFound) return false;
    for (size_t i = model->count++; i > index; i--) model->items[i] = model->items[i - 1];
    model->items[index] = item;
    return true;
}

static void remove_where(struct model *model, bool (^is_removed)(long item, size_t index)) {
    size_t kept = 0;
    for (size_t i = 0; i < model->count; i++)
        if (!is_removed(model->items[i], i)) model->items[kept++] = model->items[i];
    model->count = kept;
}

static void remove_range(struct model *model, NSRange range) {
    remove_where(model, ^bool(long item, size_t index) {
        return NSLocationInRange(index, range);
    });
}

static bool agrees(id collection, const struct model *model) {
    size_t index = 0;
    for (Token *element in collection)
        if (index == model->count || element.value != model->items[index++]) return false;
    return index == model->count && [collection count] == model->count;
}

static long random_item(void) { return random_below(CAPACITY); }

static NSRange random_range(size_t count) {
    size_t location = random_below(count + 1), length = random_below(count - location + 1);
    return NSMakeRange(location, random_below(4) ? MIN(length, 3UL) : length);
}

static NSArray<Token *> *random_tokens(void) {
    NSMutableArray *tokens = [NSMutableArray array];
    for (size_t left = random_below(random_below(4) ? 4 : MOST_AT_ONCE); left > 0; left--)
        [tokens addObject:token(random_item())];
    return tokens;
}

static NSIndexSet *random_indexes(size_t count, size_t limit) {
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (size_t i = 0; i < limit; i++)
        if (random_below(limit - i) < count - indexes.count) [indexes addIndex:i];
    return indexes;
}

static void add_at_random(NSMutableArray *array, struct model *model) {
    NSArray<Token *> *tokens = random_tokens();
    size_t places[] = {0, model->count, random_below(model->count + 1)}, index = RANDOM_ITEM(places);
    NSRange range = random_range(model->count);
    switch (random_below(4)) {
    case 0:
        for (Token *element in tokens) {
            [array insertObject:element atIndex:index];
            insert(model, index, element.value);
        }
        break;
    case 1:
        [array addObjectsFromArray:tokens];
        for (Token *element in tokens) insert(model, model->count, element.value);
        break;
    case 2: {
        NSIndexSet *indexes = random_indexes(tokens.count, model->count + tokens.count);
        [array insertObjects:tokens atIndexes:indexes];
        index = indexes.firstIndex;
        for (Token *element in tokens) {
            insert(model, MIN(index, model->count), element.value);
            index = [indexes indexGreaterThanIndex:index];
        }
        break;
    }
    default: {
        __unsafe_unretained id objects[MOST_AT_ONCE];
        [tokens getObjects:objects];
        if (model->is_unique)
            [(id)array replaceObjectsInRange:range withObjects:objects count:tokens.count];
        else
            [array replaceObjectsInRange:range withObjectsFromArray:tokens];
        remove_range(model, range);
        for (Token *element in tokens) range.location += insert(model, range.location, element.value);
    }
    }
}

static void remove_at_random(NSMutableArray *array, struct model *model) {
    size_t places[] = {0, model->count - 1, random_below(model->count)}, place = RANDOM_ITEM(places);
    NSRange range = random_range(model->count);
    NSIndexSet *indexes = random_indexes(range.length, model->count);
    NSArray *tokens = random_tokens();
    long sought = model->items[place];
    switch (random_below(5)) {
    case 0: [array removeObjectAtIndex:place]; return remove_range(model, NSMakeRange(place, 1));
    case 1: [array removeObjectsInRange:range]; return remove_range(model, range);
    case 2:
        [array removeObject:token(sought)];
        return remove_where(model, ^bool(long item, size_t index) {
            return item == sought;
        });
    case 3:
        [array removeObjectsAtIndexes:indexes];
        return remove_where(model, ^bool(long item, size_t index) {
            return [indexes containsIndex:index];
        });
    default:
        [array removeObjectsInArray:tokens];
        return remove_where(model, ^bool(long item, size_t index) {
            return [tokens containsObject:token(item)];
        });
    }
}

// By last digit, so that the sort has ties to keep in order.
static void sort(NSMutableArray *array, struct model *model) {
    [array sortUsingComparator:^(Token *first, Token *second) {
        return [@(first.value % 10) compare:@(second.value % 10)];
    }];
    struct model unsorted = *model;
    model->count = 0;
    for (long digit = 0; digit < 10; digit++)
        for (size_t i = 0; i < unsorted.count; i++)
            if (unsorted.items[i] % 10 == digit) model->items[model->count++] = unsorted.items[i];
}

static void rearrange_at_random(NSMutableArray *array, struct model *model) {
    size_t first = random_below(model->count), second = random_below(model->count);
    long item = model->items[first], fresh = random_item();
    if (random_below(10) == 0) return sort(array, model);
    [array exchangeObjectAtIndex:first withObjectAtIndex:second];
    model->items[first] = model->items[second];
    model->items[second] = item;
    array[first] = token(fresh);
    if (!model->is_unique || find(model, fresh) == NSNotFound) model->items[first] = fresh;
}

// A dictionary or a map table whose values are their keys' negatives, or a set or a hash table.
static void change_keys_at_random(id collection, struct model *model, bool grows) {
    bool has_values = [collection respondsToSelector:@selector(objectForKey:)];
    long item = random_item();
    if (random_below(500) == 0) {
        [collection removeAllObjects];
        model->count = 0;
    } else if (random_below(4) ? grows : !grows) {
        if (has_values)
            [(NSMapTable *)collection setObject:token(-item) forKey:token(item)];
        else
            [collection addObject:token(item)];
        insert(model, model->count, item);
    } else {
        long victim = model->count > 0 && random_below(4) ? model->items[random_below(model->count)] : item;
        if (has_values)
            [collection removeObjectForKey:token(victim)];
        else
            [collection removeObject:token(victim)];
        remove_where(model, ^bool(long held, size_t index) {
            return held == victim;
        });
    }
}

@interface ModelTests : XCTestCase
@end

@implementation ModelTests

- (void)tearDown {
    XCTAssertEqual(live_tokens, 0);
}

- (void)checkIndexed:(NSMutableArray *)array {
    struct model model = {.is_unique = [array isKindOfClass:[NSOrderedSet class]]};
    for (int step = 0; step < STEPS; step++) {
        @autoreleasepool {
            size_t choice = random_below(5);
            if (model.count == 0 || (choice < 2 && model.count < CAPACITY))
                add_at_random(array, &model);
            else if (choice < 4)
                remove_at_random(array, &model);
            else
                rearrange_at_random(array, &model);
            long sought = random_item();
            if (!agrees(array, &model) || [array indexOfObject:token(sought)] != find(&model, sought)) {
                XCTFail(@"%@ at step %d", [array class], step);
                break;
            }
        }
    }
    [array removeAllObjects];
}

- (void)testArrays {
    [self checkIndexed:[NSMutableArray new]];
    [self checkIndexed:[PlainMutableArray new]];
    [self checkIndexed:CFBridgingRelease(CFArrayCreateMutable(NULL, 0, &kCFTypeArrayCallBacks))];
}

- (void)testOrderedSets {
    [self checkIndexed:(id)[NSMutableOrderedSet new]];
    [self checkIndexed:(id)[PlainMutableOrderedSet new]];
}

- (void)checkKeyed:(id)collection {
    struct model model = {.is_unique = true};
    bool has_values = [collection respondsToSelector:@selector(objectForKey:)];
    for (int step = 0; step < 2 * STEPS; step++) {
        @autoreleasepool {
            change_keys_at_random(collection, &model, step / 400 % 2 == 0);
            long sought = random_item();
            id copy = step % 50 ? collection : [collection copy];
            Token *found = has_values ? [copy objectForKey:token(sought)] : [copy member:token(sought)];
            bool finds = find(&model, sought) == NSNotFound
                             ? !found
                             : [found isEqual:token(has_values ? -sought : sought)];
            if (!finds || !agrees(copy, &model)) {
                XCTFail(@"%@ at step %d", [collection class], step);
                break;
            }
        }
    }
    [collection removeAllObjects];
}

- (void)testDictionaries {
    [self checkKeyed:[NSMutableDictionary new]];
    [self checkKeyed:[NSMapTable new]];
    [self checkKeyed:CFBridgingRelease(CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks,
                                                                 &kCFTypeDictionaryValueCallBacks))];
}

- (void)testSets {
    [self checkKeyed:[NSMutableSet new]];
    [self checkKeyed:[NSHashTable new]];
    [self checkKeyed:CFBridgingRelease(CFSetCreateMutable(NULL, 0, &kCFTypeSetCallBacks))];
}

// Members leave only by dying.
- (void)testWeakTables {
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    NSMapTable *map = [NSMapTable strongToWeakObjectsMapTable];
    NSMutableDictionary *owner = [NSMutableDictionary new];
    struct model model = {.is_unique = true};
    for (int step = 0; step < STEPS; step++) {
        long item = random_below(60);
        @autoreleasepool {
            if (insert(&model, model.count, item)) {
                [table addObject:owner[@(item)] = token(item)];
                [map setObject:owner[@(item)] forKey:@(item)];
            } else {
                owner[@(item)] = nil;
                remove_range(&model, NSMakeRange(find(&model, item), 1));
            }
        }
        @autoreleasepool {
            XCTAssert(agrees(table, &model) && agrees(map.objectEnumerator.allObjects, &model), @"step %d",
                      step);
        }
    }
    [owner removeAllObjects];
}

static uint64_t bits_of(NSRange range) { return ((1ULL << range.length) - 1) << range.location; }

- (void)testIndexSets {
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    uint64_t bits = 0;
    for (int step = 0; step < STEPS; step++) {
        NSRange range = random_range(48);
        uint64_t others = random_bits() & random_bits() >> 16, below = (1ULL << range.location) - 1;
        size_t distance = random_below(8);
        switch (random_below(6)) {
        case 0: [set addIndexesInRange:range], bits |= bits_of(range); break;
        case 1: [set removeIndexesInRange:range], bits &= ~bits_of(range); break;
        case 2: [set addIndexes:indexes_of(others)], bits |= others; break;
        case 3: [set removeIndexes:indexes_of(others)], bits &= ~others; break;
        case 4:
            [set shiftIndexesStartingAtIndex:range.location by:-distance];
            bits = (bits & below >> distance) | (bits & ~below) >> distance;
            break;
        default:
            [set shiftIndexesStartingAtIndex:range.location by:distance];
            [set removeIndexesInRange:NSMakeRange(48, NSUIntegerMax)];
            bits = ((bits & below) | (bits & ~below) << distance) & bits_of(NSMakeRange(0, 48));
        }
        __block uint64_t seen = 0;
        [set enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
            seen |= 1ULL << index;
        }];
        XCTAssertEqual(seen, bits);
        XCTAssertEqual(set.count, __builtin_popcountll(bits));
        range = random_range(48);
        below = (1ULL << range.location) - 1;
        XCTAssertEqual([set countOfIndexesInRange:range], __builtin_popcountll(bits & bits_of(range)));
        XCTAssertEqual([set containsIndexesInRange:range], range.length > 0 && !(bits_of(range) & ~bits));
        XCTAssertEqual([set indexGreaterThanOrEqualToIndex:range.location],
                       bits & ~below ? __builtin_ctzll(bits & ~below) : NSNotFound);
        XCTAssertEqual([set indexLessThanIndex:range.location],
                       bits & below ? 63 - __builtin_clzll(bits & below) : NSNotFound);
    }
}

@end
