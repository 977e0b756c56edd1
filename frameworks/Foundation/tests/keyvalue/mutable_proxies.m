// What a mutable proxy sends to its owner, and what the owner's observers hear.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

// It notes the mutators that it is sent. "both" and "tags" have every mutator, and the other keys have few.
@interface Owner : NSObject {
    NSMutableArray *_both, *_ones, *_legacy;
    NSMutableSet *_few, *_half;
    NSMutableOrderedSet *_ordered, *_orderedOnes;
}
@property(nonatomic) NSMutableSet *tags;
@property(copy) NSOrderedSet *orderedWhole;
@property NSMutableArray<NSString *> *calls;
@property NSMutableArray<NSDictionary *> *changes;
@end

#define NOTED(statement)                                                                                     \
    {                                                                                                        \
        [_calls addObject:NSStringFromSelector(_cmd)];                                                       \
        statement;                                                                                           \
    }

@implementation Owner
- (instancetype)init {
    _both = [NSMutableArray new], _ones = [NSMutableArray new], _legacy = [NSMutableArray new];
    _tags = [NSMutableSet new], _few = [NSMutableSet new], _half = [NSMutableSet new];
    _ordered = [NSMutableOrderedSet new], _orderedOnes = [NSMutableOrderedSet new];
    _calls = [NSMutableArray new], _changes = [NSMutableArray new];
    return self;
}
// clang-format off
- (void)insertObject:(id)one inBothAtIndex:(NSUInteger)i NOTED([_both insertObject:one atIndex:i])
- (void)insertBoth:(id)all atIndexes:(id)set NOTED([_both insertObjects:all atIndexes:set])
- (void)removeObjectFromBothAtIndex:(NSUInteger)i NOTED([_both removeObjectAtIndex:i])
- (void)removeBothAtIndexes:(id)set NOTED([_both removeObjectsAtIndexes:set])
- (void)replaceObjectInBothAtIndex:(NSUInteger)i withObject:(id)one NOTED(_both[i] = one)
- (void)replaceBothAtIndexes:(id)set withBoth:(id)all NOTED([_both replaceObjectsAtIndexes:set withObjects:all])
- (void)insertObject:(id)one inOnesAtIndex:(NSUInteger)i NOTED([_ones insertObject:one atIndex:i])
- (void)removeObjectFromOnesAtIndex:(NSUInteger)i NOTED([_ones removeObjectAtIndex:i])
- (void)insertObject:(id)one inLegacyAtIndex:(int)i NOTED([_legacy insertObject:one atIndex:i])
- (void)removeObjectFromLegacyAtIndex:(unsigned)i NOTED([_legacy removeObjectAtIndex:i])
- (void)insertObject:(id)one inOrderedOnesAtIndex:(NSUInteger)i NOTED([_orderedOnes insertObject:one atIndex:i])
- (void)removeObjectFromOrderedOnesAtIndex:(NSUInteger)i NOTED([_orderedOnes removeObjectAtIndex:i])
- (void)replaceObjectInOrderedOnesAtIndex:(NSUInteger)i withObject:(id)one NOTED(_orderedOnes[i] = one)
- (void)addTagsObject:(id)tag NOTED([_tags addObject:tag])
- (void)removeTagsObject:(id)tag NOTED([_tags removeObject:tag])
- (void)addTags:(NSSet *)tags NOTED([_tags unionSet:tags])
- (void)removeTags:(NSSet *)tags NOTED([_tags minusSet:tags])
- (void)intersectTags:(NSSet *)tags NOTED([_tags intersectSet:tags])
- (void)setTags:(NSMutableSet *)tags NOTED([_tags setSet:tags])
- (void)addFewObject:(id)one NOTED([_few addObject:one])
- (void)removeFewObject:(id)one NOTED([_few removeObject:one])
- (void)addHalfObject:(id)one NOTED([_half addObject:one])
// clang-format on

- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    [_changes addObject:change];
}

- (NSString *)takeCalls {
    NSString *text = [_calls componentsJoinedByString:@" "];
    [_calls removeAllObjects];
    return text;
}

static NSString *sorted(id collection) {
    NSMutableArray *elements = [NSMutableArray array];
    for (id element in collection) [elements addObject:element];
    return [[elements sortedArrayUsingSelector:@selector(compare:)] componentsJoinedByString:@""];
}

// As in "insert >ab, replace a>c".
- (NSString *)takeChanges {
    NSArray *kinds = @[ @"", @"set", @"insert", @"remove", @"replace" ];
    NSMutableArray *words = [NSMutableArray array];
    for (NSDictionary *change in _changes)
        [words addObject:[NSString stringWithFormat:@"%@ %@>%@", kinds [[change [@"kind"] intValue]],
                                                    sorted(change[@"old"]), sorted(change[@"new"])]];
    [_changes removeAllObjects];
    return [words componentsJoinedByString:@", "];
}
@end

static Owner *observing(NSString *key) {
    Owner *owner = [Owner new];
    [owner addObserver:owner forKeyPath:key
               options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
               context:NULL];
    return owner;
}

static NSArray *array_of(NSString *letters) {
    NSMutableArray *array = [NSMutableArray array];
    for (NSUInteger i = 0; i < letters.length; i++)
        [array addObject:[letters substringWithRange:NSMakeRange(i, 1)]];
    return array;
}

static NSSet *set_of(NSString *letters) { return [NSSet setWithArray:array_of(letters)]; }

static NSIndexSet *range_of(NSUInteger location, NSUInteger length) {
    return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(location, length)];
}

// Makes one of an ordered set's changes. The numbers decide everything, so two equal sets stay equal.
static void change_ordered_set(NSMutableOrderedSet *set, size_t action, NSUInteger index, NSArray *pair) {
    NSOrderedSet *other = [NSOrderedSet orderedSetWithArray:pair];
    const id objects[] = {pair[0], pair[1]};
    switch (action) {
    case 0: return [set addObjectsFromArray:pair];
    case 1: return [set insertObjects:pair atIndexes:range_of(index, 2)];
    case 2: return [set insertObject:pair[0] atIndex:index];
    case 3: return [set replaceObjectAtIndex:index withObject:pair[0]];
    case 4: return [set replaceObjectsAtIndexes:range_of(index, 2) withObjects:pair];
    case 5: return [set replaceObjectsInRange:NSMakeRange(index, 1) withObjects:objects count:2];
    case 6: return [set moveObjectsAtIndexes:range_of(index, 2) toIndex:0];
    case 7: return [set exchangeObjectAtIndex:0 withObjectAtIndex:index];
    case 8:
        return [set sortUsingComparator:^(NSNumber *a, NSNumber *b) {
            return [a compare:b];
        }];
    case 9: return [set unionOrderedSet:other];
    case 10: return [set unionSet:[NSSet setWithObject:pair[0]]];
    case 11: return [set addObjects:objects count:2];
    case 12: return [set minusOrderedSet:other];
    case 13: return [set minusSet:other.set];
    case 14: return [set removeObjectsInArray:pair];
    case 15: return [set removeObjectsInRange:NSMakeRange(index, 2)];
    case 16: return [set intersectOrderedSet:other];
    case 17: return [set intersectSet:other.set];
    case 18: return [set filterUsingPredicate:[NSPredicate predicateWithFormat:@"SELF != %@", pair[0]]];
    default: return [set removeAllObjects];
    }
}

@interface ProxyTests : XCTestCase
@end

@implementation ProxyTests

- (void)testAnArrayChoosesTheMutatorThatIsLikeItsOwnMethod {
    Owner *owner = [Owner new];
    NSMutableArray *array = [owner mutableArrayValueForKey:@"both"];
    [array addObject:@"a"];
    [array insertObjects:@[ @"b" ] atIndexes:range_of(0, 1)];
    ASSERT_TEXT(owner.takeCalls, "insertObject:inBothAtIndex: insertBoth:atIndexes:");
    array[0] = @"c";
    [array replaceObjectsAtIndexes:range_of(0, 1) withObjects:@[ @"d" ]];
    ASSERT_TEXT(owner.takeCalls, "replaceObjectInBothAtIndex:withObject: replaceBothAtIndexes:withBoth:");
    [array removeLastObject];
    [array removeObjectsAtIndexes:range_of(0, 1)];
    ASSERT_TEXT(owner.takeCalls, "removeObjectFromBothAtIndex: removeBothAtIndexes:");
}

- (void)testASetChoosesTheMutatorThatIsLikeItsOwnMethod {
    Owner *owner = [Owner new];
    NSMutableSet *set = [owner mutableSetValueForKey:@"tags"];
    [set addObject:@"a"], [set unionSet:set_of(@"b")], [set addObjectsFromArray:array_of(@"cd")];
    ASSERT_TEXT(owner.takeCalls, "addTagsObject: addTags: addTags:");
    [set removeObject:@"a"], [set minusSet:set_of(@"b")], [set intersectSet:set_of(@"c")];
    ASSERT_TEXT(owner.takeCalls, "removeTagsObject: removeTags: intersectTags:");
    [set setSet:set_of(@"xy")], [set removeAllObjects];
    ASSERT_TEXT(owner.takeCalls, "setTags: setTags:");
}

- (void)testMutatorsAreUsedOnlyIfTheyCanBothAddAndRemove {
    Owner *owner = [Owner new];
    [[owner mutableSetValueForKey:@"half"] addObject:@"a"];
    ASSERT_TEXT(owner.takeCalls, "");
    XCTAssertEqualObjects([owner valueForKey:@"half"], set_of(@"a"));
}

- (void)testEachChangeToASetIsHeardOnceWithItsKind {
    for (NSString *key in @[ @"tags", @"few", @"half" ]) {
        Owner *owner = observing(key);
        NSMutableSet *set = [owner mutableSetValueForKey:key];
        [set unionSet:set_of(@"abcd")], [set addObjectsFromArray:array_of(@"aef")];
        ASSERT_TEXT(owner.takeChanges, "insert >abcd, insert >ef");
        [set minusSet:set_of(@"abz")], [set intersectSet:set_of(@"cdz")], [set setSet:set_of(@"dxyz")];
        ASSERT_TEXT(owner.takeChanges, "remove ab>, remove ef>, replace c>xyz");
        [set filterUsingPredicate:[NSPredicate predicateWithFormat:@"SELF < 'y'"]], [set removeAllObjects];
        ASSERT_TEXT(owner.takeChanges, "remove yz>, remove dx>");
        XCTAssertEqual(set.count, 0U);
    }
}

- (void)testEachChangeToAnArrayNamesOnlyWhatComesOrGoes {
    for (NSString *key in @[ @"both", @"ones", @"legacy" ]) {
        Owner *owner = observing(key);
        NSMutableArray *array = [owner mutableArrayValueForKey:key];
        [array addObjectsFromArray:array_of(@"abcdefg")];
        [array removeObjectsInArray:array_of(@"ac")], [array removeObjectIdenticalTo:array[1]];
        [array filterUsingPredicate:[NSPredicate predicateWithFormat:@"SELF IN {'e', 'f'}"]];
        ASSERT_TEXT(owner.takeChanges, "insert >abcdefg, remove ac>, remove d>, remove bg>");
        [array setArray:array_of(@"zyx")], [array sortUsingSelector:@selector(compare:)];
        ASSERT_TEXT(owner.takeChanges, "replace ef>yz, insert >x, replace xyz>xyz");
        [array insertObjects:array atIndexes:range_of(1, 3)];
        ASSERT_ITEMS(array, "x|x|y|z|y|z");
        [array removeAllObjects];
        ASSERT_TEXT(owner.takeChanges, "insert >xyz, remove xxyyzz>");
    }
}

- (void)testAMutatorWhoseIndexIsAnIntAnnouncesItself {
    Owner *owner = observing(@"legacy");
    [owner insertObject:@"a" inLegacyAtIndex:0];
    [owner removeObjectFromLegacyAtIndex:0];
    ASSERT_TEXT(owner.takeChanges, "insert >a, remove a>");
}

- (void)testEachChangeToAnOrderedSetIsHeardOnceWithItsKind {
    for (NSString *key in @[ @"ordered", @"orderedOnes", @"orderedWhole" ]) {
        Owner *owner = observing(key);
        NSMutableOrderedSet *set = [owner mutableOrderedSetValueForKey:key];
        [set addObjectsFromArray:array_of(@"abcde")], [set insertObjects:array_of(@"xay")
                                                               atIndexes:range_of(0, 3)];
        [set replaceObjectsAtIndexes:range_of(0, 2) withObjects:array_of(@"pq")];
        ASSERT_TEXT(owner.takeChanges, "insert >abcde, insert >xy, replace ax>pq");
        [set minusSet:set_of(@"pd")], [set removeAllObjects];
        ASSERT_TEXT(owner.takeChanges, "remove dp>, remove bceqy>");
    }
}

// The proxy does what a real ordered set does, and an observer that replays what it hears keeps a true copy.
- (void)testRandomChangesThroughAnOrderedSetProxy {
    for (NSString *key in @[ @"ordered", @"orderedOnes", @"orderedWhole" ]) {
        Owner *owner = observing(key);
        NSMutableOrderedSet *model = [NSMutableOrderedSet orderedSet];
        NSMutableArray *mirror = [NSMutableArray array];
        for (int step = 0; step < 300; step++) {
            size_t action = model.count < 3 ? 0 : random_below(20),
                   index = action ? random_below(model.count - 1) : 0;
            NSArray *pair = @[ @(random_below(12)), @(random_below(12)) ];
            change_ordered_set(model, action, index, pair);
            change_ordered_set([owner mutableOrderedSetValueForKey:key], action, index, pair);
            for (NSDictionary *change in owner.changes) {
                if (change[@"old"]) [mirror removeObjectsAtIndexes:change[@"indexes"]];
                if (change[@"new"]) [mirror insertObjects:change[@"new"] atIndexes:change[@"indexes"]];
            }
            [owner.changes removeAllObjects];
            XCTAssertEqualObjects([owner valueForKey:key], model, @"%@, action %zu", key, action);
            XCTAssertEqualObjects(mirror, model.array, @"%@, action %zu", key, action);
        }
    }
}

@end
