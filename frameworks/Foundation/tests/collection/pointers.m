// NSMapTable, NSHashTable and NSPointerArray, and CoreFoundation's three collections.
// modes: -O0
#import "support/elements.h"
#import "support/subclasses.h"
#import <XCTest/XCTest.h>

#define POINTER(object) ((__bridge void *)(object))
#define OBJECT(pointer) ((__bridge id)(void *)(pointer))
#define WORD(number) ((void *)(long)(number))

static NSUInteger size_of_range(const void *item) { return sizeof(NSRange); }

static NSUInteger hash_without_case(const void *item, NSUInteger (*size)(const void *)) {
    return [OBJECT(item) lowercaseString].hash;
}

static BOOL is_equal_without_case(const void *first, const void *second, NSUInteger (*size)(const void *)) {
    return [[OBJECT(first) lowercaseString] isEqual:[OBJECT(second) lowercaseString]];
}

@interface TableTests : XCTestCase
@end

@implementation TableTests

- (void)testEntriesGoWithTheirWeakHalves {
    NSArray<NSMapTable *> *tables = @[
        NSMapTable.strongToStrongObjectsMapTable, NSMapTable.weakToStrongObjectsMapTable,
        NSMapTable.strongToWeakObjectsMapTable, NSMapTable.weakToWeakObjectsMapTable
    ];
    const char *remaining[] = {"1 2 3", "1 3", "1 2", "1"};
    for (NSUInteger i = 0; i < 4; i++) {
        NSMapTable *table = tables[i], *copy;
        @autoreleasepool {
            [table setObject:@1 forKey:@1];
            Token *key NS_VALID_UNTIL_END_OF_SCOPE = token(2), *value NS_VALID_UNTIL_END_OF_SCOPE = token(3);
            [table setObject:@2 forKey:key];
            [table setObject:value forKey:@3];
            XCTAssertEqualObjects([table objectForKey:token(2)], @2);
            copy = table.copy;
            XCTAssertEqualObjects(copy, table);
        }
        ASSERT_HOLDS(table, remaining[i]);
        ASSERT_HOLDS(copy.keyEnumerator, remaining[i]);
        ASSERT_HOLDS(table.objectEnumerator, remaining[i]);
        XCTAssertEqual(table.count, (strlen(remaining[i]) + 1) / 2);
        [table setObject:@"again" forKey:@3];
        ASSERT_TEXT([table objectForKey:@3], "again");
    }
}

- (void)testLookingDoesNotKeepAWeakKeyAlive {
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    {
        Token *member NS_VALID_UNTIL_END_OF_SCOPE = token(1);
        [table addObject:member];
        XCTAssert([table containsObject:member] && table.count == 1);
        __unsafe_unretained Token *dying = member;
        member.onDealloc = ^{
            XCTAssertEqual(table.count, 0);
            [table removeObject:dying];
        };
    }
    XCTAssertEqual(live_tokens, 0);
    XCTAssertNil(table.anyObject);
}

- (void)testTheValuesOfDeadKeysDoNotPileUp {
    @autoreleasepool {
        NSMapTable *table = [NSMapTable weakToStrongObjectsMapTable];
        for (long i = 0; i < 3000; i++) [table setObject:token(i) forKey:token(3 * i)];
        XCTAssertLessThan(live_tokens, 10);
    }
    XCTAssertEqual(live_tokens, 0);
}

- (void)testAnotherThreadMayReleaseWhatIsWeaklyHeld {
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    dispatch_group_t group = dispatch_group_create();
    for (int round = 0; round < 50; round++) {
        NSMutableArray *owner = [NSMutableArray new];
        @autoreleasepool {
            for (int i = 0; i < 100; i++) [owner addObject:[NSObject new]];
            for (id object in owner) [table addObject:object];
        }
        dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
            [owner removeAllObjects];
        });
        @autoreleasepool {
            for (id object in table) XCTAssert([table containsObject:object]);
        }
    }
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    XCTAssertEqual(table.count, 0);
}

- (void)testPersonalities {
    Token *first = token(1), *second = token(1);
    NSMapTable *by_address = [NSMapTable mapTableWithKeyOptions:NSMapTableObjectPointerPersonality
                                                   valueOptions:NSMapTableCopyIn];
    [by_address setObject:first forKey:first];
    [by_address setObject:@2 forKey:second];
    XCTAssert(by_address.count == 2 && ![by_address objectForKey:token(1)]);
    XCTAssert([[by_address objectForKey:first] isEqual:first] && [by_address objectForKey:first] != first);

    NSHashTable *opaque = [NSHashTable hashTableWithOptions:NSPointerFunctionsOpaqueMemory];
    CFIndex retains = CFGetRetainCount(POINTER(first));
    [opaque addObject:first];
    XCTAssertEqual(CFGetRetainCount(POINTER(first)), retains);
    XCTAssert([opaque containsObject:second]);

    NSMapTable *names = [NSMapTable
        mapTableWithKeyOptions:NSPointerFunctionsIntegerPersonality | NSPointerFunctionsOpaqueMemory
                  valueOptions:NSPointerFunctionsCStringPersonality | NSPointerFunctionsMallocMemory |
                               NSPointerFunctionsCopyIn];
    char name[] = "zero";
    NSMapInsert(names, 0, name);
    name[0] = 'h';
    NSMapInsert(names, WORD(-1), name);
    ASSERT_TEXT([names.copy description], "NSMapTable {\n[0] 0 -> zero\n[1] -1 -> hero\n}\n");
}

- (void)testCustomFunctions {
    NSPointerFunctions *functions = [NSPointerFunctions
        pointerFunctionsWithOptions:NSPointerFunctionsStructPersonality | NSPointerFunctionsCopyIn];
    NSHashTable *unsized = [[NSHashTable alloc] initWithPointerFunctions:functions capacity:0];
    functions.sizeFunction = size_of_range;
    NSHashTable *ranges = [[NSHashTable alloc] initWithPointerFunctions:functions capacity:0];
    NSRange range = {1, 2};
    ASSERT_RAISES(NSInvalidArgumentException, "sizeFunction", NSHashInsert(unsized, &range));
    NSHashInsert(ranges, &range);
    NSRange *kept = NSHashGet(ranges, &range);
    XCTAssert(kept && kept != &range && kept->length == 2 &&
              ranges.pointerFunctions.sizeFunction == size_of_range);

    functions = [NSPointerFunctions pointerFunctionsWithOptions:0].copy;
    functions.hashFunction = hash_without_case;
    functions.isEqualFunction = is_equal_without_case;
    NSMapTable *headers = [[NSMapTable alloc] initWithKeyPointerFunctions:functions
                                                    valuePointerFunctions:functions
                                                                 capacity:0];
    [headers setObject:@"a" forKey:@"Host"];
    [headers setObject:@"b" forKey:@"HOST"];
    XCTAssertEqualObjects(headers.dictionaryRepresentation, @{@"Host" : @"b"});
}

- (void)testNilAndMisuse {
    NSMapTable *table = [NSMapTable new];
    [table setObject:@1 forKey:nil];
    [table removeObjectForKey:nil];
    for (id key in @[ @1, @2, self ]) [table setObject:key forKey:key];
    [table setObject:nil forKey:@1];
    XCTAssert(table.count == 2 && ![table objectForKey:nil] && table.dictionaryRepresentation[self] == self);
    ASSERT_RAISES(NSGenericException, "mutated", for (id key in table)[table removeObjectForKey:key]);
    ASSERT_RAISES(NSInvalidArgumentException, "NSMapInsert(): attempt to insert NULL",
                  NSMapInsert(table, NULL, NULL));
    ASSERT_RAISES(NSInvalidArgumentException, "NSCountMapTable(): map table argument is NULL",
                  NSCountMapTable(unchecked(nil)));
    ASSERT_RAISES(
        NSInvalidArgumentException, "options 0x505",
        [NSHashTable hashTableWithOptions:NSHashTableWeakMemory | NSPointerFunctionsIntegerPersonality]);
    ASSERT_RAISES(NSInvalidArgumentException, "options 0x600",
                  [NSPointerArray pointerArrayWithOptions:6 << 8]);
}

static NSHashTable *table_of(NSString *text) {
    NSHashTable *table = [NSHashTable new];
    for (id word in words(text)) [table addObject:word];
    return table;
}

- (void)testHashTablesAsSets {
    NSHashTable *table = table_of(@"a b a");
    [table addObject:nil];
    XCTAssertEqualObjects(table, table_of(@"b a"));
    XCTAssert([table isSubsetOfHashTable:table_of(@"c b a")] && ![table isSubsetOfHashTable:table_of(@"a")]);
    XCTAssert([table intersectsHashTable:table_of(@"c b")] && ![table intersectsHashTable:table_of(@"c")]);
    [table unionHashTable:table_of(@"c d a")];
    [table minusHashTable:table_of(@"b")];
    [table intersectHashTable:table_of(@"d a x")];
    XCTAssertEqualObjects(table.setRepresentation, [NSSet setWithArray:words(@"a d")]);
    ASSERT_TEXT(table.description, "NSHashTable {\n[0] a\n[1] d\n}\n");
    [table minusHashTable:table];
    ASSERT_HOLDS(table.allObjects, "");
}

- (void)testMapFunctions {
    NSMapTable *table = NSCreateMapTable(NSIntegerMapKeyCallBacks, NSObjectMapValueCallBacks, 0);
    NSMapInsert(table, 0, POINTER(token(1)));
    NSMapInsert(table, 0, POINTER(token(2)));
    NSMapInsertKnownAbsent(table, WORD(5), NULL);
    XCTAssertEqual(NSMapInsertIfAbsent(table, WORD(5), POINTER(@1)), WORD(5));
    ASSERT_RAISES(NSInvalidArgumentException, "5 is already in the table",
                  NSMapInsertKnownAbsent(table, WORD(5), NULL));
    ASSERT_RAISES(NSInvalidArgumentException, "notAKeyMarker",
                  NSMapInsert(table, NSNotAnIntegerMapKey, NULL));
    XCTAssertEqual(live_tokens, 1);
    void *key, *value;
    XCTAssert(NSMapMember(table, WORD(5), &key, &value) && key == WORD(5) && !value &&
              !NSMapGet(table, WORD(6)));
    XCTAssert(NSCompareMapTables(table, NSCopyMapTableWithZone(table, NULL)));
    NSMapEnumerator walk = NSEnumerateMapTable(table);
    XCTAssert(NSNextMapEnumeratorPair(&walk, &key, &value) && !key && [OBJECT(value) isEqual:token(2)]);
    XCTAssert(NSNextMapEnumeratorPair(&walk, &key, NULL) && key == WORD(5) &&
              !NSNextMapEnumeratorPair(&walk, &key, &value));
    NSEndMapTableEnumeration(&walk);
    NSMapRemove(table, 0);
    XCTAssert(NSCountMapTable(table) == 1 && live_tokens == 0);
    NSFreeMapTable(table);
}

- (void)testHashFunctions {
    NSHashTable *table = NSCreateHashTable(NSObjectHashCallBacks, 0);
    Token *first = token(1), *second = token(1);
    XCTAssert(!NSHashInsertIfAbsent(table, POINTER(first)));
    XCTAssertEqual(NSHashInsertIfAbsent(table, POINTER(second)), POINTER(first));
    NSHashInsert(table, POINTER(second));
    NSHashEnumerator walk = NSEnumerateHashTable(table);
    XCTAssert(NSNextHashEnumeratorItem(&walk) == POINTER(second) && !NSNextHashEnumeratorItem(&walk));
    NSHashRemove(table, POINTER(first));
    XCTAssertEqual(NSCountHashTable(table), 0);

    NSHashTable *owner = NSCreateHashTable(NSOwnedPointerHashCallBacks, 0);
    char *text = strdup("kept");
    NSHashInsert(owner, text);
    NSHashInsert(owner, text);
    ASSERT_STRING((char *)NSHashGet(owner, text), "kept");
    NSResetHashTable(owner);
}

- (void)testPointerArrays {
    NSPointerArray *weak = [NSPointerArray weakObjectsPointerArray],
                   *strong = [NSPointerArray strongObjectsPointerArray];
    @autoreleasepool {
        for (id object in @[ token(1), token(2), token(3) ]) {
            [weak addPointer:POINTER(object)];
            [strong insertPointer:POINTER(object) atIndex:0];
        }
        strong.count = 4;
        ASSERT_HOLDS(strong, "3 2 1 (null)");
        XCTAssertEqualObjects(strong.copy, strong);
        [strong replacePointerAtIndex:1 withPointer:NULL];
    }
    @autoreleasepool {
        ASSERT_HOLDS(weak, "1 (null) 3");
        ASSERT_HOLDS(weak.allObjects, "1 3");
        XCTAssert(weak.count == 3 && ![weak pointerAtIndex:1]);
        [weak compact];
        [strong compact];
        ASSERT_HOLDS(weak, "1 3");
        XCTAssertNotEqualObjects(weak, strong);
        ASSERT_RAISES(NSRangeException, "index 2 beyond bounds", [weak pointerAtIndex:2]);
        ASSERT_RAISES(NSRangeException, "beyond bounds", [strong insertPointer:POINTER(self) atIndex:3]);
        ASSERT_RAISES(NSMallocException, "limit", strong.count = NSUIntegerMax);
        ASSERT_RAISES(NSGenericException, "mutated",
                      for (id object in weak)[weak addPointer:POINTER(object)]);
        [strong removePointerAtIndex:0];
        strong.count = 0;
    }
    XCTAssertEqual(live_tokens, 0);
}

@end

static long
    held;  // By the callbacks below, whose values are numbers that are equal if their last digits are.

// clang-format off
static const void *hold(CFAllocatorRef allocator, const void *value) { held++; return value; }
static void let_go(CFAllocatorRef allocator, const void *value) { held--; }
static CFStringRef spell(const void *value) { return CFBridgingRetain(@((long)value).description); }
static Boolean end_alike(const void *first, const void *second) { return (long)first % 10 == (long)second % 10; }
static CFHashCode last_digit(const void *value) { return (long)value % 10; }
static void add_up(const void *value, void *sum) { *(long *)sum += (long)value; }
static void add_products(const void *key, const void *value, void *sum) { *(long *)sum += (long)key * (long)value; }
static void invert(const void *key, const void *value, void *result) { CFDictionarySetValue(result, value, key); }
static CFComparisonResult by_word(const void *first, const void *second, void *context) {
    return (first > second) - (first < second);
}
static CFComparisonResult by_object(const void *first, const void *second, void *context) {
    return (CFComparisonResult)[(NSNumber *)OBJECT(first) compare:OBJECT(second)];
}
// clang-format on

@interface BridgingTests : XCTestCase
@end

@implementation BridgingTests

- (void)testArraysWithCustomCallbacks {
    CFArrayCallBacks callbacks = {0, hold, let_go, spell, end_alike};
    CFArrayRef fixed = CFArrayCreate(NULL, (const void *[]){WORD(21), 0, WORD(11)}, 3, &callbacks);
    CFMutableArrayRef array = CFArrayCreateMutableCopy(NULL, 0, fixed);
    XCTAssert(held == 6 && CFEqual(array, fixed) && CFGetTypeID(array) == CFArrayGetTypeID());
    CFArrayAppendArray(array, array, CFRangeMake(0, 2));
    CFArraySetValueAtIndex(array, 5, WORD(4));
    CFArraySetValueAtIndex(array, 1, WORD(8));
    CFRange all = CFRangeMake(0, CFArrayGetCount(array));
    XCTAssertEqual(CFArrayGetCountOfValue(array, all, WORD(1)), 3);
    XCTAssertEqual(CFArrayGetFirstIndexOfValue(array, CFRangeMake(1, 5), WORD(1)), 2);
    XCTAssertEqual(CFArrayGetLastIndexOfValue(array, all, WORD(1)), 3);
    XCTAssertFalse(CFArrayContainsValue(array, all, WORD(7)) || CFEqual(array, fixed));
    CFArraySortValues(array, all, by_word, NULL);
    XCTAssertEqual(CFArrayBSearchValues(array, all, WORD(12), by_word, NULL), 4);
    long sum = 0;
    CFArrayApplyFunction(array, CFRangeMake(1, 3), add_up, &sum);
    XCTAssertEqual(sum, 4 + 8 + 11);
    CFArrayReplaceValues(array, CFRangeMake(1, 3), NULL, 0);
    CFArrayExchangeValuesAtIndices(array, 0, 2);
    CFArrayRemoveValueAtIndex(array, 0);
    ASSERT_TEXT(CFBridgingRelease(CFCopyDescription(array)), "CFArray (\n[0] 21\n[1] 0\n)\n");
    ASSERT_RAISES(NSRangeException, "beyond bounds", CFArrayGetValueAtIndex(array, -1));
    ASSERT_RAISES(NSRangeException, "beyond bounds", CFArrayInsertValueAtIndex(array, 3, 0));
    ASSERT_RAISES(NSInternalInconsistencyException, "mutating method sent to immutable object",
                  CFArrayRemoveAllValues((CFMutableArrayRef)fixed));
    CFRelease(array);
    CFRelease(fixed);
    XCTAssertEqual(held, 0);
}

- (void)testDictionariesWithCustomCallbacks {
    CFDictionaryKeyCallBacks callbacks = {0, hold, let_go, spell, end_alike, last_digit};
    CFMutableDictionaryRef dictionary = CFDictionaryCreateMutable(NULL, 0, &callbacks, NULL);
    CFDictionarySetValue(dictionary, 0, 0);
    CFDictionaryAddValue(dictionary, WORD(2), WORD(5));
    CFDictionaryAddValue(dictionary, WORD(12), WORD(6));
    CFDictionaryReplaceValue(dictionary, WORD(3), WORD(7));
    XCTAssertEqual(CFDictionaryGetValue(dictionary, WORD(22)), WORD(5));
    CFDictionaryReplaceValue(dictionary, WORD(32), WORD(8));
    const void *value = WORD(1), *keys[2];
    XCTAssert(CFDictionaryGetValueIfPresent(dictionary, WORD(10), &value) && !value);
    XCTAssert(!CFDictionaryContainsKey(dictionary, WORD(3)) &&
              CFDictionaryContainsValue(dictionary, WORD(8)));
    CFDictionaryGetKeysAndValues(dictionary, keys, NULL);
    long sum = 0;
    CFDictionaryApplyFunction(dictionary, add_products, &sum);
    XCTAssert(sum == 16 && keys[1] == WORD(2));
    CFDictionaryRef copy = CFDictionaryCreateCopy(NULL, dictionary);
    XCTAssert(CFEqual(copy, dictionary) && held == 4);
    CFDictionaryRemoveValue(dictionary, 0);
    XCTAssertFalse(CFEqual(copy, dictionary));
    ASSERT_TEXT([OBJECT(dictionary) description], "CFDictionary {\n[0] 2 -> 0x8\n}\n");
    ASSERT_RAISES(NSInternalInconsistencyException, "immutable",
                  CFDictionarySetValue((CFMutableDictionaryRef)copy, 0, 0));
    CFRelease(copy);
    CFRelease(dictionary);
    XCTAssertEqual(held, 0);
}

- (void)testSetsWithCustomCallbacks {
    CFSetCallBacks callbacks = {0, hold, let_go, spell, end_alike, last_digit};
    CFSetRef fixed = CFSetCreate(NULL, (const void *[]){0, WORD(1), WORD(11)}, 3, &callbacks);
    CFMutableSetRef set = CFSetCreateMutableCopy(NULL, 0, fixed);
    XCTAssert(CFSetGetCount(set) == 2 && CFSetContainsValue(set, WORD(20)) &&
              CFSetGetValue(set, WORD(21)) == WORD(1));
    CFSetReplaceValue(set, WORD(31));
    CFSetReplaceValue(set, WORD(2));
    CFSetSetValue(set, WORD(4));
    CFSetRemoveValue(set, WORD(10));
    long sum = 0;
    CFSetApplyFunction(set, add_up, &sum);
    XCTAssert(sum == 35 && !CFEqual(set, fixed) && held == 4);
    CFRelease(set);
    CFRelease(fixed);
    XCTAssertEqual(held, 0);
}

- (void)testTheyAreFoundationsCollections {
    @autoreleasepool {
        NSMutableArray *array = CFBridgingRelease(CFArrayCreateMutable(NULL, 0, &kCFTypeArrayCallBacks));
        [array addObjectsFromArray:@[ token(2), token(1) ]];
        [array sortUsingSelector:@selector(compare:)];
        XCTAssertEqualObjects(array, (@[ token(1), token(2) ]));
        ASSERT_TEXT(array.description, "(\n    1,\n    2\n)");
        XCTAssertEqualObjects([[array class] arrayWithArray:array], array);

        NSMutableDictionary *dictionary = CFBridgingRelease(CFDictionaryCreateMutable(
            NULL, 0, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks));
        CFDictionarySetValue(POINTER(dictionary), POINTER(array[0]), POINTER(@"kept"));
        dictionary[array[1]] = @"copied";
        XCTAssert(dictionary.allKeys[0] == array[0] && dictionary.allKeys[1] != array[1]);
        XCTAssertEqualObjects((@{token(1) : @"kept", token(2) : @"copied"}), dictionary);
        ASSERT_CLASS(dictionary, "__NSCFDictionary");

        NSMutableSet *set = CFBridgingRelease(CFSetCreateMutable(NULL, 0, &kCFCopyStringSetCallBacks));
        NSMutableString *text = [@"a" mutableCopy];
        [set addObject:text];
        [text appendString:@"b"];
        XCTAssertEqualObjects(set, [NSSet setWithObject:@"a"]);
    }
    XCTAssertEqual(live_tokens, 0);
}

- (void)testNullCallbacksOwnNothing {
    NSMutableArray *array = CFBridgingRelease(CFArrayCreateMutable(NULL, 0, NULL));
    NSMutableSet *set = CFBridgingRelease(CFSetCreateMutable(NULL, 0, NULL));
    @autoreleasepool {
        Token *element NS_VALID_UNTIL_END_OF_SCOPE = token(1);
        [array addObjectsFromArray:@[ element, self ]];
        [set addObject:element];
        XCTAssert([set containsObject:element] && ![set containsObject:token(1)]);
        __unsafe_unretained Token *dying = element;
        element.onDealloc = ^{
            [array removeObject:dying];
            [set removeObject:dying];
        };
    }
    XCTAssert(live_tokens == 0 && array.count == 1 && set.count == 0);
}

- (void)testTheFunctionsTakeFoundationsCollections {
    for (Class cls in @[ [NSMutableArray class], [PlainMutableArray class] ]) {
        NSMutableArray *array = [cls arrayWithObjects:@3, @1, nil];
        CFArrayAppendValue(POINTER(array), POINTER(@2));
        CFArraySortValues(POINTER(array), CFRangeMake(0, 3), by_object, NULL);
        CFArrayExchangeValuesAtIndices(POINTER(array), 0, 1);
        ASSERT_HOLDS(array, "2 1 3");
        XCTAssertEqual(CFArrayGetFirstIndexOfValue(POINTER(array), CFRangeMake(0, 3), POINTER(@3.0)), 2);
    }
    NSMutableDictionary *inverse = [PlainMutableDictionary dictionary];
    CFDictionaryApplyFunction(POINTER((@{@1 : @"a", @2 : @"b"})), invert, POINTER(inverse));
    CFDictionaryAddValue(POINTER(inverse), POINTER(@"a"), POINTER(@9));
    CFDictionaryReplaceValue(POINTER(inverse), POINTER(@"b"), POINTER(@9));
    NSMutableDictionary *copy = CFBridgingRelease(CFDictionaryCreateMutableCopy(NULL, 0, POINTER(inverse)));
    XCTAssertEqualObjects(copy, (@{@"a" : @1, @"b" : @9}));
    NSMutableSet *set = [NSMutableSet setWithObject:token(1)];
    Token *other = token(1);
    CFSetAddValue(POINTER(set), POINTER(other));
    XCTAssertNotEqual(set.anyObject, other);
    CFSetSetValue(POINTER(set), POINTER(other));
    XCTAssertEqual(CFSetGetValue(POINTER(set), POINTER(token(1))), POINTER(other));
}

@end
