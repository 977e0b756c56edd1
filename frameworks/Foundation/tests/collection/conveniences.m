// The shorter forms of the collections' methods, what a subclass without primitives is told, and attributed
// strings.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

static NSInteger compare_by_remainder(id first, id second, void *divisor) {
    return [@([first intValue] % *(int *)divisor) compare:@([second intValue] % *(int *)divisor)];
}

static NSString *spelled(NSIndexSet *set) {
    NSMutableString *text = [NSMutableString string];
    [set enumerateIndexesWithOptions:NSEnumerationReverse usingBlock:^(NSUInteger index, BOOL *stop) {
        [text insertString:@(index).stringValue atIndex:0];
    }];
    return text;
}

// An instance of a subclass that has no method of its own.
static id hollow(Class abstract) {
    NSString *name = [NSString stringWithFormat:@"Hollow%@", abstract];
    Class subclass = NSClassFromString(name);
    if (!subclass) objc_registerClassPair(subclass = objc_allocateClassPair(abstract, name.UTF8String, 0));
    return [subclass new];
}

#define ASSERT_ABSTRACT(...) ASSERT_RAISES(NSInvalidArgumentException, "abstract", (void)__VA_ARGS__)

@interface Spelled : NSObject
@end

@implementation Spelled
- (NSString *)descriptionWithLocale:(NSLocale *)locale {
    return locale.localeIdentifier;
}
@end

@interface ConvenienceTests : XCTestCase
@end

@implementation ConvenienceTests

- (void)testPrimitivesMustBeDefined {
    NSMutableArray *array = hollow(NSMutableArray.class);
    ASSERT_ABSTRACT(array.count);
    ASSERT_ABSTRACT(array[0]);
    ASSERT_ABSTRACT([array insertObject:@1 atIndex:0]);
    ASSERT_ABSTRACT([array removeObjectAtIndex:0]);
    NSMutableDictionary *dictionary = hollow(NSMutableDictionary.class);
    ASSERT_ABSTRACT(dictionary.count);
    ASSERT_ABSTRACT(dictionary[@1]);
    ASSERT_ABSTRACT(dictionary.keyEnumerator);
    ASSERT_ABSTRACT([dictionary setObject:@1 forKey:@1]);
    ASSERT_ABSTRACT([dictionary removeObjectForKey:@1]);
    NSMutableSet *set = hollow(NSMutableSet.class);
    ASSERT_ABSTRACT(set.count);
    ASSERT_ABSTRACT([set member:@1]);
    ASSERT_ABSTRACT(set.objectEnumerator);
    ASSERT_ABSTRACT([set addObject:@1]);
    ASSERT_ABSTRACT([set removeObject:@1]);
    NSMutableOrderedSet *ordered = hollow(NSMutableOrderedSet.class);
    ASSERT_ABSTRACT(ordered.count);
    ASSERT_ABSTRACT(ordered[0]);
    ASSERT_ABSTRACT([ordered indexOfObject:@1]);
    ASSERT_ABSTRACT([ordered insertObject:@1 atIndex:0]);
    ASSERT_ABSTRACT([ordered removeObjectAtIndex:0]);
    ASSERT_ABSTRACT([ordered replaceObjectAtIndex:0 withObject:@1]);
    NSMutableAttributedString *text = hollow(NSMutableAttributedString.class);
    ASSERT_ABSTRACT(text.string);
    ASSERT_ABSTRACT([text attributesAtIndex:0 effectiveRange:NULL]);
    ASSERT_ABSTRACT([text replaceCharactersInRange:NSMakeRange(0, 0) withString:@""]);
    ASSERT_ABSTRACT([text setAttributes:nil range:NSMakeRange(0, 0)]);
}

- (void)testArrays {
    NSMutableArray *array = [@[ @5, @4, @3, @9 ] mutableCopy];
    [array sortUsingFunction:compare_by_remainder context:&(int){3}];
    ASSERT_ITEMS(array, "3|9|4|5");
    [array sortWithOptions:NSSortStable | NSSortConcurrent usingComparator:^(NSNumber *a, NSNumber *b) {
        return [b compare:a];
    }];
    NSIndexSet *odd = [array indexesOfObjectsWithOptions:NSEnumerationReverse
                                             passingTest:^BOOL(id object, NSUInteger index, BOOL *stop) {
                                                 *stop = index == 1;
                                                 return [object intValue] % 2;
                                             }];
    [array replaceObjectsAtIndexes:odd withObjects:@[ @"x", @"y" ]];
    XCTAssert(([array isEqualToArray:@[ @9, @"x", @4, @"y" ]]));
    XCTAssertNil([array firstObjectCommonWithArray:@[ @5 ]]);

    NSMutableArray *one = [NSMutableArray arrayWithObject:@1], *twin = one.mutableCopy;
    [array setArray:@[ one, twin, one ]];
    XCTAssertEqual([array indexOfObjectIdenticalTo:one inRange:NSMakeRange(1, 2)], 2);
    [array removeObjectIdenticalTo:one];
    [array makeObjectsPerformSelector:@selector(removeAllObjects)];
    XCTAssert(array.count == 1 && twin.count == 0 && one.count == 1);
    [[NSSet setWithObject:one] makeObjectsPerformSelector:@selector(removeAllObjects)];
    XCTAssertEqual(one.count, 0);
}

- (void)testDictionariesAndSets {
    NSDictionary *dictionary = [[NSDictionary alloc] initWithObjectsAndKeys:@1, @"a", nil];
    XCTAssert([dictionary isEqualToDictionary:[NSDictionary dictionaryWithDictionary:dictionary]]);
    XCTAssertEqual(dictionary.hash, 1);
    __unsafe_unretained id object, key;
    [dictionary getObjects:&object andKeys:&key];
    XCTAssert([object isEqual:@1] && [key isEqual:@"a"]);

    NSMutableSet *set = [NSMutableSet setWithCapacity:NSUIntegerMax];
    [set unionSet:[[NSSet alloc] initWithObjects:@1, @2, @1, nil]];
    NSCountedSet *counted = [[NSCountedSet setWithSet:set] mutableCopy];
    XCTAssert([set isEqual:counted] && [counted isEqual:set]);
    [counted addObject:@1];
    XCTAssert(![set isEqual:counted] && ![counted isEqual:set]);
    [counted removeAllObjects];
    [counted addObject:[Spelled new]];
    XCTAssert(
        [[counted descriptionWithLocale:[NSLocale localeWithLocaleIdentifier:@"fr"]] hasSuffix:@"(fr [1])"]);
}

- (void)testOrderedSetsCopyTheirItemsWhenAsked {
    NSMutableString *item = @"a".mutableCopy;
    NSOrderedSet *sharing = [[NSOrderedSet alloc] initWithObject:item];
    NSArray<NSOrderedSet *> *copies = @[
        [[NSOrderedSet alloc] initWithArray:sharing.array copyItems:YES],
        [[NSOrderedSet alloc] initWithOrderedSet:sharing copyItems:YES],
        [NSOrderedSet orderedSetWithSet:sharing.set copyItems:YES]
    ];
    for (NSOrderedSet *copy in copies) XCTAssert([copy isEqualToOrderedSet:sharing] && copy[0] != item);
    XCTAssertEqual([NSOrderedSet orderedSetWithOrderedSet:sharing][0], item);

    NSMutableOrderedSet *set = [[NSMutableOrderedSet alloc] initWithObjects:@3, @1, @3, @2, nil];
    [set intersectSet:[NSSet setWithArray:@[ @2, @3, @4 ]]];
    ASSERT_ITEMS(set.array, "3|2");
}

- (void)testIndexSets {
    NSMutableIndexSet *set = [[NSIndexSet indexSetWithIndex:2] mutableCopy];
    [set addIndexes:[[NSIndexSet alloc] initWithIndex:5]];
    [set addIndex:7];
    XCTAssert([set indexLessThanOrEqualToIndex:5] == 5 && [set indexLessThanOrEqualToIndex:1] == NSNotFound);
    XCTAssert([set intersectsIndexesInRange:NSMakeRange(3, 3)] &&
              ![set intersectsIndexesInRange:NSMakeRange(3, 2)]);
    BOOL (^is_odd)(NSUInteger, BOOL *) = ^BOOL(NSUInteger index, BOOL *stop) {
        return index % 2;
    };
    XCTAssertEqual([set indexPassingTest:is_odd], 5);
    ASSERT_TEXT(spelled([set indexesWithOptions:NSEnumerationReverse passingTest:is_odd]), "57");

    // These sets have the same count and the same ends.
    NSMutableSet *hashes = [NSMutableSet set];
    for (NSUInteger middle = 1; middle <= 100; middle++) {
        [set removeAllIndexes];
        [set addIndex:0];
        [set addIndex:middle];
        [set addIndex:101];
        XCTAssertEqual(set.hash, [set.copy hash]);
        [hashes addObject:@(set.hash)];
    }
    XCTAssertEqual(hashes.count, 100);
}

- (void)testTableFunctions {
    NSMapTable *map = NSCreateMapTableWithZone(NSObjectMapKeyCallBacks, NSObjectMapValueCallBacks, 0, NULL);
    NSMapInsert(map, @"key", @"value");
    ASSERT_ITEMS(NSAllMapTableKeys(map), "key");
    ASSERT_ITEMS(NSAllMapTableValues(map), "value");
    XCTAssert([NSStringFromMapTable(map) containsString:@"key -> value"]);
    NSMapTable *copy = map.mutableCopy;
    NSResetMapTable(map);
    XCTAssert(map.count == 0 && copy.count == 1);

    NSHashTable *table = NSCreateHashTableWithZone(NSObjectHashCallBacks, 0, NULL);
    NSHashInsertKnownAbsent(table, @"member");
    ASSERT_RAISES(NSInvalidArgumentException, "already", NSHashInsertKnownAbsent(table, @"member"));
    ASSERT_ITEMS(NSAllHashTableObjects(table), "member");
    ASSERT_ITEMS([table.mutableCopy objectEnumerator].allObjects, "member");
    XCTAssert([NSStringFromHashTable(table) containsString:@"member"]);
    XCTAssert(NSCompareHashTables(table, NSCopyHashTableWithZone(table, NULL)));

    NSPointerFunctions *functions = NSMapTable.weakToStrongObjectsMapTable.keyPointerFunctions;
    NSPointerArray *weak = [NSPointerArray pointerArrayWithPointerFunctions:functions];
    @autoreleasepool {
        [weak addPointer:(__bridge void *)[NSObject new]];
    }
    XCTAssert(weak.count == 1 && ![weak pointerAtIndex:0]);
}

- (void)testAttributedStrings {
    NSAttributedString *bold = [[NSAttributedString alloc] initWithString:@"cat"
                                                               attributes:@{@"bold" : @YES}];
    NSMutableAttributedString *text = bold.mutableCopy;
    XCTAssert([text isEqual:bold.copy] && text.hash == bold.hash);
    [text insertAttributedString:[[NSAttributedString alloc] initWithString:@"a "] atIndex:0];
    [text addAttribute:@"size" value:@9 range:NSMakeRange(4, 1)];
    NSRange range;
    XCTAssertEqualObjects([text attribute:@"bold" atIndex:4 longestEffectiveRange:&range
                                            inRange:NSMakeRange(0, 5)],
                          @YES);
    ASSERT_RANGE(range, 2, 3);
    XCTAssertEqualObjects([text attributesAtIndex:3 longestEffectiveRange:&range inRange:NSMakeRange(3, 2)],
                          @{@"bold" : @YES});
    ASSERT_RANGE(range, 3, 1);
    ASSERT_TEXT(text.mutableString.uppercaseString, "A CAT");
    XCTAssertEqual([text.mutableString characterAtIndex:2], 'c');
    XCTAssertEqual([NSAttributedString new].length, 0);
}

@end
