// Arrays and ordered sets, Foundation's own and subclasses that have only the primitives.
// modes: -O0
#import "support/elements.h"
#import "support/subclasses.h"
#import <XCTest/XCTest.h>

static NSInteger by_length(NSString *first, NSString *second, void *sign) {
    return ((NSInteger)first.length - (NSInteger)second.length) * *(int *)sign;
}

@interface ArrayTests : XCTestCase
@end

@implementation ArrayTests

- (void)testClassesAreAMacs {
    ASSERT_CLASS(@[], "__NSArray0");
    ASSERT_CLASS(@[ @1 ], "__NSSingleObjectArrayI");
    ASSERT_CLASS(words(@"a b").copy, "__NSArrayI");
    ASSERT_CLASS([NSMutableArray array], "__NSArrayM");
    ASSERT_CLASS([NSArray alloc], "__NSPlaceholderArray");
    NSArray *fixed = @[ @1, @2 ];
    XCTAssertEqual(fixed.copy, fixed);
    XCTAssertEqual([NSArray array], @[]);
    XCTAssertEqualObjects([[[fixed class] alloc] initWithArray:fixed], fixed);
    XCTAssertFalse([fixed respondsToSelector:@selector(addObject:)]);
    XCTAssertFalse([[fixed.mutableCopy copy] isKindOfClass:[NSMutableArray class]]);
}

- (void)testReading {
    for (Class cls in
         @[ [NSArray class], [NSMutableArray class], [PlainArray class], [PlainMutableArray class] ]) {
        NSArray *array = [cls arrayWithObjects:@"b", @"aa", @"b", @"ccc", nil];
        XCTAssert([array isKindOfClass:cls]);
        XCTAssertEqualObjects(array, words(@"b aa b ccc"));
        XCTAssertEqualObjects(words(@"b aa b ccc"), array);
        XCTAssertNotEqualObjects(array, words(@"b aa b c"));
        XCTAssertEqual(array.hash, words(@"b aa b ccc").hash);
        ASSERT_HOLDS((@[ array.firstObject, array[1], array.lastObject ]), "b aa ccc");
        XCTAssertNil([[cls array] firstObject] ?: [[cls array] lastObject]);
        XCTAssertEqual([array indexOfObject:@"b" inRange:NSMakeRange(1, 3)], 2);
        XCTAssertEqual([array indexOfObject:unchecked(nil)], NSNotFound);
        XCTAssertEqual([array indexOfObjectIdenticalTo:@"ccc".mutableCopy], NSNotFound);
        XCTAssert([array containsObject:@"ccc".mutableCopy]);
        ASSERT_TEXT([array firstObjectCommonWithArray:words(@"ccc aa")], "aa");
        ASSERT_HOLDS([array subarrayWithRange:NSMakeRange(1, 2)], "aa b");
        ASSERT_HOLDS([array objectsAtIndexes:indexes_of(0xa)], "aa ccc");
        ASSERT_HOLDS([[array arrayByAddingObject:@1] arrayByAddingObjectsFromArray:array],
                     "b aa b ccc 1 b aa b ccc");
        ASSERT_TEXT([array componentsJoinedByString:@"é"], "béaaébéccc");
        ASSERT_HOLDS(array.reverseObjectEnumerator, "ccc b aa b");
        ASSERT_HOLDS([array sortedArrayUsingSelector:@selector(compare:)], "aa b b ccc");
        ASSERT_HOLDS([array sortedArrayUsingFunction:by_length context:&(int){-1}], "ccc aa b b");
        NSEnumerator *enumerator = array.objectEnumerator;
        ASSERT_TEXT(enumerator.nextObject, "b");
        ASSERT_HOLDS(enumerator.allObjects, "aa b ccc");
        XCTAssertNil(enumerator.nextObject);
    }
}

- (void)testWalkingWithBlocks {
    NSArray *numbers = @[ @10, @11, @12, @13, @14 ];
    BOOL (^is_odd)(id, NSUInteger, BOOL *) = ^BOOL(NSNumber *number, NSUInteger index, BOOL *stop) {
        return number.intValue % 2;
    };
    for (NSArray *array in
         @[ numbers, [PlainArray arrayWithArray:numbers], [NSOrderedSet orderedSetWithArray:numbers] ]) {
        NSMutableArray *seen = [NSMutableArray array];
        [array enumerateObjectsAtIndexes:indexes_of(0x1b) options:NSEnumerationReverse
                              usingBlock:^(id object, NSUInteger index, BOOL *stop) {
                                  [seen addObjectsFromArray:@[ @(index), object ]];
                                  *stop = index == 1;
                              }];
        ASSERT_HOLDS(seen, "4 14 3 13 1 11");
        XCTAssertEqual([array indexOfObjectPassingTest:is_odd], 1);
        XCTAssertEqual([array indexOfObjectWithOptions:NSEnumerationReverse passingTest:is_odd], 3);
        XCTAssertEqual([array indexOfObjectAtIndexes:indexes_of(5) options:0 passingTest:is_odd], NSNotFound);
        XCTAssertEqualObjects([array indexesOfObjectsPassingTest:is_odd], indexes_of(0xa));
        XCTAssertEqualObjects([array indexesOfObjectsAtIndexes:indexes_of(0xc) options:0 passingTest:is_odd],
                              indexes_of(8));
    }
    NSArray *lists = @[ [NSMutableArray array], [NSMutableSet set] ];
    [lists makeObjectsPerformSelector:@selector(addObject:) withObject:@1];
    XCTAssertEqualObjects(lists, (@[ @[ @1 ], [NSSet setWithObject:@1] ]));
}

- (void)testBinarySearch {
    NSArray *array = @[ @1, @3, @3, @3, @5 ];
    NSUInteger (^search)(id, NSBinarySearchingOptions) = ^(id object, NSBinarySearchingOptions options) {
        return [array indexOfObject:object inSortedRange:NSMakeRange(0, 5) options:options
                    usingComparator:ASCENDING];
    };
    XCTAssertEqual(search(@3, NSBinarySearchingFirstEqual), 1);
    XCTAssertEqual(search(@3, NSBinarySearchingLastEqual), 3);
    XCTAssertEqual(search(@3, NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex), 4);
    XCTAssertEqual(search(@4, 0), NSNotFound);
    XCTAssertEqual(search(@6, NSBinarySearchingInsertionIndex), 5);
    ASSERT_RAISES(NSInvalidArgumentException, "both",
                  search(@3, NSBinarySearchingFirstEqual | NSBinarySearchingLastEqual));
}

- (void)testAnArrayMayBeItsOwnArgument {
    for (Class cls in @[ [NSMutableArray class], [PlainMutableArray class] ]) {
        NSMutableArray *array = [cls arrayWithArray:words(@"a b")];
        [array addObjectsFromArray:array];
        [array setArray:array];
        [array replaceObjectsInRange:NSMakeRange(1, 2) withObjectsFromArray:array range:NSMakeRange(0, 3)];
        ASSERT_HOLDS(array, "a a b a b");
        [array insertObjects:array atIndexes:indexes_of(0x1f)];
        ASSERT_HOLDS(array, "a a b a b a a b a b");
        [array removeObjectsInArray:array];
        ASSERT_HOLDS(array, "");
    }
}

- (void)testMisuseRaisesInAMacsWords {
    NSMutableArray *array = [words(@"a b") mutableCopy];
    id none = unchecked(nil);
    ASSERT_RAISES(NSRangeException, "*** -[__NSArrayM objectAtIndex:]: index 2 beyond bounds [0 .. 1]",
                  (void)[array objectAtIndex:2]);
    ASSERT_RAISES(NSRangeException, "[__NSArray0 objectAtIndex:]: index 0 beyond bounds for empty array",
                  (void)@[][0]);
    ASSERT_RAISES(NSRangeException, "[__NSSingleObjectArrayI objectAtIndex:]: index 1", (void)@[ @1 ][1]);
    ASSERT_RAISES(NSRangeException, "[__NSArrayI objectAtIndexedSubscript:]: index 2",
                  (void)(@[ @1, @2 ])[2]);
    ASSERT_RAISES(NSRangeException, "range {1, 18446744073709551615} extends beyond bounds [0 .. 1]",
                  [array subarrayWithRange:NSMakeRange(1, -1)]);
    ASSERT_RAISES(NSRangeException, "index 3 beyond", [array insertObject:@1 atIndex:3]);
    ASSERT_RAISES(NSRangeException, "{2, 1} extends", [array removeObjectAtIndex:2]);
    ASSERT_RAISES(NSRangeException, "index 2 in index set", [array removeObjectsAtIndexes:indexes_of(5)]);
    ASSERT_RAISES(NSInvalidArgumentException, "*** -[__NSArrayM insertObject:atIndex:]: object cannot be nil",
                  [array addObject:none]);
    ASSERT_RAISES(NSInvalidArgumentException, "object cannot be nil", array[0] = none);
    ASSERT_RAISES(
        NSInvalidArgumentException,
        "*** -[__NSPlaceholderArray initWithObjects:count:]: attempt to insert nil object from objects[1]",
        (void)@[ @1, none ]);
    ASSERT_RAISES(NSInvalidArgumentException, "array argument is not an NSArray",
                  [array addObjectsFromArray:(id) @"text"]);
    ASSERT_RAISES(NSInvalidArgumentException, "count of array (1) differs from count of index set (2)",
                  [array insertObjects:@[ @1 ] atIndexes:indexes_of(3)]);
    ASSERT_RAISES(NSInvalidArgumentException, "unrecognized selector", [(id) @[ @1 ] addObject:@2]);
    ASSERT_RAISES(NSInvalidArgumentException, "only defined for abstract class",
                  [[NSEnumerator new] nextObject]);
    ASSERT_HOLDS(array, "a b");
}

- (void)testChangingDuringEnumeration {
    for (Class cls in @[ [NSMutableArray class], [PlainMutableArray class], [NSMutableOrderedSet class] ]) {
        NSMutableArray *array = [[cls alloc] initWithArray:words(@"a b c d")];
        ASSERT_RAISES(NSGenericException, "was mutated while being enumerated",
                      for (id word in array)[array removeObject:word]);
        for (id word in array) {
            [array removeObject:word];
            break;
        }
        ASSERT_HOLDS(array, "c d");
        for (id word in array.reverseObjectEnumerator) [array removeObject:word];
        ASSERT_HOLDS(array, "");
        [array addObjectsFromArray:words(@"a b c d")];
        [array enumerateObjectsUsingBlock:^(id word, NSUInteger index, BOOL *stop) {
            [array removeObjectAtIndex:index];
        }];
        ASSERT_HOLDS(array, "b d");
        NSEnumerator *enumerator = array.objectEnumerator;
        [enumerator nextObject];
        [array addObject:@"e"];
        if (cls != [PlainMutableArray class])
            ASSERT_RAISES(NSGenericException, "mutated", [enumerator nextObject]);
    }
}

- (void)testAComparisonThatRaisesLosesNothing {
    NSMutableArray *array = [@[ @3, @2, @1, [NSNull null], @0 ] mutableCopy];
    ASSERT_RAISES(NSInvalidArgumentException, "NSNull", [array sortUsingSelector:@selector(compare:)]);
    ASSERT_HOLDS(array, "3 2 1 <null> 0");
}

- (void)testAnElementsDeallocMayUseTheCollection {
    for (Class cls in @[ [NSMutableArray class], [NSMutableOrderedSet class] ]) {
        NSMutableArray *array = [cls new];
        __weak NSMutableArray *weak = array;
        void (^refill)(void) = ^{
            @autoreleasepool {
                [weak removeAllObjects];
                Token *element = token(1);
                element.onDealloc = ^{
                    [weak addObject:@"after"];
                };
                [weak addObjectsFromArray:@[ element, @2 ]];
            }
        };
        refill();
        [array removeObjectAtIndex:0];
        ASSERT_HOLDS(array, "2 after");
        refill();
        array[0] = @0;
        ASSERT_HOLDS(array, "0 2 after");
        refill();
        [array removeObjectsInRange:NSMakeRange(0, 2)];
        ASSERT_HOLDS(array, "after");
        refill();
        [array removeAllObjects];
        ASSERT_HOLDS(array, "after");
    }
}

- (void)testCopyingItems {
    NSArray *source = @[ token(1) ];
    NSArray *copied = [[NSArray alloc] initWithArray:source copyItems:YES];
    XCTAssert([copied isEqual:source] && copied[0] != source[0]);
    NSOrderedSet *ordered = [NSOrderedSet orderedSetWithArray:source range:NSMakeRange(0, 1) copyItems:YES];
    XCTAssert([ordered containsObject:source[0]] && ordered[0] != source[0]);
}

@end

@interface OrderedSetTests : XCTestCase
@end

@implementation OrderedSetTests

- (void)testReading {
    for (Class cls in
         @[ [NSOrderedSet class], [NSMutableOrderedSet class], [PlainMutableOrderedSet class] ]) {
        NSOrderedSet *set = [cls orderedSetWithObjects:@"c", @"a", @"c", @"b", nil];
        ASSERT_HOLDS(set, "c a b");
        ASSERT_HOLDS(set.reversedOrderedSet, "b a c");
        ASSERT_HOLDS([cls orderedSetWithOrderedSet:set range:NSMakeRange(1, 1) copyItems:NO], "a");
        ASSERT_HOLDS([cls orderedSetWithSet:set.set], "c a b");
        ASSERT_HOLDS([cls orderedSet], "");
        ASSERT_HOLDS([set sortedArrayUsingComparator:ASCENDING], "a b c");
        XCTAssertEqual([set indexOfObject:@"b"], 2);
        XCTAssertEqual([set indexOfObject:@"z"], NSNotFound);
        XCTAssertEqualObjects(set, set.copy);
        XCTAssertEqualObjects(set.mutableCopy, set);
        XCTAssertNotEqualObjects(set, set.reversedOrderedSet);
        XCTAssertNotEqualObjects(set, set.array);
        XCTAssertEqualObjects(set.array, words(@"c a b"));
        XCTAssertEqualObjects(set.set, [NSSet setWithArray:words(@"a b c")]);
        NSOrderedSet *part = [NSOrderedSet orderedSetWithObject:@"a"];
        XCTAssert([part isSubsetOfOrderedSet:set] && ![set isSubsetOfOrderedSet:part]);
        XCTAssert([set intersectsOrderedSet:part] && ![set intersectsSet:[NSSet setWithObject:@"z"]]);
    }
    ASSERT_CLASS([NSOrderedSet orderedSet], "__NSOrderedSetI");
    ASSERT_CLASS([NSMutableOrderedSet orderedSetWithCapacity:NSUIntegerMax], "__NSOrderedSetM");
}

- (void)testChanging {
    for (Class cls in @[ [NSMutableOrderedSet class], [PlainMutableOrderedSet class] ]) {
        NSMutableOrderedSet *set = [cls orderedSetWithArray:words(@"a b c d e")];
        NSArray *view = set.array, *snapshot = view.copy;
        [set moveObjectsAtIndexes:indexes_of(5) toIndex:3];
        ASSERT_HOLDS(set, "b d e a c");
        set[0] = @"c";
        set[5] = @"f";
        ASSERT_HOLDS(set, "b d e a c f");
        [set replaceObjectsAtIndexes:indexes_of(3) withObjects:words(@"d b")];
        [set insertObjects:words(@"f x y") atIndexes:indexes_of(0x103)];
        ASSERT_HOLDS(set, "d x b e a c f y");
        [set sortRange:NSMakeRange(1, 4) options:0 usingComparator:ASCENDING];
        ASSERT_HOLDS(set, "d a b e x c f y");
        [set intersectOrderedSet:[NSOrderedSet orderedSetWithArray:words(@"y a d e")]];
        [set minusSet:[NSSet setWithObject:@"e"]];
        [set unionOrderedSet:set];
        [set unionSet:[NSSet setWithObjects:@"a", @"z", nil]];
        ASSERT_HOLDS(view, "d a y z");
        ASSERT_HOLDS(snapshot, "a b c d e");
        [set minusOrderedSet:set];
        ASSERT_HOLDS(set, "");
    }
}

- (void)testMisuse {
    NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
    ASSERT_RAISES(NSRangeException,
                  "*** -[__NSOrderedSetM objectAtIndex:]: index 0 beyond bounds for empty ordered set",
                  (void)set[0]);
    [set addObject:@1];
    ASSERT_RAISES(NSRangeException, "index 2 beyond bounds [0 .. 0]", [set insertObject:@2 atIndex:2]);
    ASSERT_RAISES(NSRangeException, "index 1 beyond", [set moveObjectsAtIndexes:indexes_of(1) toIndex:1]);
    ASSERT_RAISES(NSRangeException, "{1, 1}",
                  [NSOrderedSet orderedSetWithOrderedSet:set range:NSMakeRange(1, 1) copyItems:NO]);
    ASSERT_RAISES(NSInvalidArgumentException, "object cannot be nil", [set addObject:unchecked(nil)]);
    ASSERT_HOLDS(set, "1");
}

- (void)testAMemberWhoseHashHasChangedCanBeRemovedByIndex {
    NSMutableOrderedSet *set =
        [NSMutableOrderedSet orderedSetWithObjects:token(1), token(20), token(40), nil];
    ((Token *)set[1]).value = 90;
    [set exchangeObjectAtIndex:1 withObjectAtIndex:0];
    [set removeObjectAtIndex:0];
    ASSERT_HOLDS(set, "1 40");
    XCTAssertEqual([set indexOfObject:token(40)], 1);
}

@end

@interface Shuffler : NSSortDescriptor
@end

@implementation Shuffler
- (NSComparisonResult)compareObject:(NSNumber *)first toObject:(NSNumber *)second {
    return [@(first.intValue % 2) compare:@(second.intValue % 2)];
}
@end

@interface Runner : NSObject
@property int place, placeReads, nameReads;
@end

@implementation Runner

- (NSNumber *)countedPlace {
    _placeReads++;
    return _place ? @(_place) : nil;
}

- (NSString *)countedName {
    _nameReads++;
    return @"same";
}

@end

@interface SortDescriptorTests : XCTestCase
@end

@implementation SortDescriptorTests

- (void)testAKeyIsReadOnceAndOnlyIfNeeded {
    NSMutableArray<Runner *> *runners = [NSMutableArray array];
    for (NSNumber *place in @[ @4, @2, @0, @5, @2, @1 ]) {
        [runners addObject:[Runner new]];
        runners.lastObject.place = place.intValue;
    }
    Runner *earlier = runners[1];
    [runners sortUsingDescriptors:@[
        [NSSortDescriptor sortDescriptorWithKey:@"countedPlace" ascending:NO],
        [NSSortDescriptor sortDescriptorWithKey:@"countedName" ascending:YES]
    ]];
    ASSERT_ITEMS([runners valueForKey:@"place"], "5|4|2|2|1|0");
    ASSERT_ITEMS([runners valueForKey:@"placeReads"], "1|1|1|1|1|1");
    ASSERT_ITEMS([runners valueForKey:@"nameReads"], "0|0|1|1|0|0");
    XCTAssertEqual(runners[2], earlier);
}

- (void)testLaterDescriptorsBreakTies {
    NSArray *descriptors = @[
        [NSSortDescriptor sortDescriptorWithKey:@"description.length" ascending:NO],
        [NSSortDescriptor sortDescriptorWithKey:nil ascending:YES comparator:ASCENDING]
    ];
    NSArray *source = words(@"b cc a bb");
    for (id collection in @[ source, [NSSet setWithArray:source], [NSOrderedSet orderedSetWithArray:source] ])
        ASSERT_HOLDS([collection sortedArrayUsingDescriptors:descriptors], "bb cc a b");
    for (id collection in @[ source.mutableCopy, [NSMutableOrderedSet orderedSetWithArray:source] ]) {
        [collection sortUsingDescriptors:@[]];
        ASSERT_HOLDS(collection, "b cc a bb");
        [collection sortUsingDescriptors:@[ [descriptors[1] reversedSortDescriptor] ]];
        ASSERT_HOLDS(collection, "cc bb b a");
    }
    ASSERT_HOLDS(([@[ @3, @2, @1, @4 ] sortedArrayUsingDescriptors:@[ [Shuffler new] ]]), "2 4 3 1");
}

- (void)testNilIsLeast {
    NSSortDescriptor *by_age = [NSSortDescriptor sortDescriptorWithKey:@"age" ascending:YES];
    XCTAssertEqual([by_age compareObject:@{} toObject:@{@"age" : @-1}], NSOrderedAscending);
    XCTAssertEqual([by_age compareObject:@{} toObject:@{}], NSOrderedSame);
    XCTAssertEqual([by_age.reversedSortDescriptor compareObject:@{} toObject:@{@"age" : @-1}],
                   NSOrderedDescending);
}

- (void)testItIsAValue {
    NSSortDescriptor *by_age = [NSSortDescriptor sortDescriptorWithKey:@"age" ascending:YES];
    ASSERT_TEXT(by_age.description, "(age, ascending, compare:)");
    XCTAssertEqualObjects([by_age.reversedSortDescriptor reversedSortDescriptor], by_age);
    XCTAssertNotEqualObjects(by_age.reversedSortDescriptor, by_age);
    XCTAssertNotEqualObjects([NSSortDescriptor sortDescriptorWithKey:nil ascending:YES], by_age);
    XCTAssertEqualObjects(
        ([@[ @2, @1 ] sortedArrayUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@""
                                                                                   ascending:YES] ]]),
        (@[ @1, @2 ]));
    XCTAssertNotEqualObjects([NSSortDescriptor sortDescriptorWithKey:@"age" ascending:YES
                                                            selector:@selector(self)],
                             by_age);
}

@end

@interface IndexTests : XCTestCase
@end

@implementation IndexTests

- (void)testIndexSetsAtTheirLimit {
    NSMutableIndexSet *set = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(0, NSNotFound)];
    [set removeIndex:5];
    XCTAssertEqual(set.count, NSNotFound - 1);
    XCTAssertEqual(set.lastIndex, NSNotFound - 1);
    XCTAssertEqual([set indexGreaterThanIndex:NSUIntegerMax], NSNotFound);
    XCTAssertFalse([set containsIndex:NSUIntegerMax]);
    ASSERT_RAISES(NSRangeException, "exceeds maximum index value of NSNotFound - 1",
                  [set addIndex:NSNotFound]);
    ASSERT_RAISES(NSRangeException, "beyond maximum index", [set shiftIndexesStartingAtIndex:0 by:1]);
}

- (void)testWalkingAnIndexSet {
    NSIndexSet *set = indexes_of(0x1ce);
    XCTAssert([set.description hasSuffix:@">[number of indexes: 6 (in 2 ranges), indexes: (1-3 6-8)]"]);
    NSUInteger buffer[3];
    NSRange range = {2, 100};
    XCTAssertEqual([set getIndexes:buffer maxCount:3 inIndexRange:&range], 3);
    XCTAssert(buffer[0] == 2 && buffer[2] == 6 && NSEqualRanges(range, NSMakeRange(7, 95)));
    NSMutableArray *runs = [NSMutableArray array];
    [set enumerateRangesInRange:NSMakeRange(2, 6) options:NSEnumerationReverse
                     usingBlock:^(NSRange run, BOOL *stop) {
                         [runs addObject:NSStringFromRange(run)];
                     }];
    ASSERT_HOLDS(runs, "{6, 2} {2, 2}");
    BOOL (^is_odd)(NSUInteger, BOOL *) = ^BOOL(NSUInteger index, BOOL *stop) {
        return index % 2;
    };
    XCTAssertEqualObjects([set indexesPassingTest:is_odd], indexes_of(0x8a));
    XCTAssertEqual([set indexWithOptions:NSEnumerationReverse passingTest:is_odd], 7);
}

- (void)testIndexPaths {
    NSIndexPath *root = [NSIndexPath new],
                *path = [[NSIndexPath indexPathWithIndex:1] indexPathByAddingIndex:7];
    XCTAssertEqualObjects(path, ([NSIndexPath indexPathWithIndexes:(NSUInteger[]){1, 7} length:2]));
    XCTAssertEqual(path.hash, [path.indexPathByRemovingLastIndex indexPathByAddingIndex:7].hash);
    XCTAssertEqualObjects(root.indexPathByRemovingLastIndex, root);
    XCTAssert([path indexAtPosition:1] == 7 && [path indexAtPosition:2] == NSNotFound);
    XCTAssert([path.description hasSuffix:@"> {length = 2, path = 1 - 7}"]);
    NSArray *sorted =
        @[ root, path.indexPathByRemovingLastIndex, path, [NSIndexPath indexPathWithIndex:NSUIntegerMax] ];
    XCTAssertEqualObjects(
        [sorted.reverseObjectEnumerator.allObjects sortedArrayUsingSelector:@selector(compare:)], sorted);
    NSUInteger index;
    [path getIndexes:&index range:NSMakeRange(1, 1)];
    XCTAssertEqual(index, 7);
    ASSERT_RAISES(NSRangeException, "{2, 1}", [path getIndexes:&index range:NSMakeRange(2, 1)]);
}

@end
