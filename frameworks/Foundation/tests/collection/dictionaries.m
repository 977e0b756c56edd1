// Dictionaries, sets and caches; and the descriptions and the nesting of all collections.
// modes: -O0
#import "support/elements.h"
#import "support/subclasses.h"
#import <XCTest/XCTest.h>

static NSSet *set_of(NSString *text) { return [NSSet setWithArray:words(text)]; }

static __unsafe_unretained id last_allocated;

// Shows whether it has been deallocated.
@interface Fragile : PlainMutableDictionary
@end

@implementation Fragile
+ (instancetype)allocWithZone:(NSZone *)zone {
    id instance = [super allocWithZone:zone];
    last_allocated = instance;
    return instance;
}

- (void)dealloc {
    last_allocated = nil;
}
@end

@interface DictionaryTests : XCTestCase
@end

@implementation DictionaryTests

- (void)testClassesAreAMacs {
    ASSERT_CLASS(@{}, "__NSDictionary0");
    ASSERT_CLASS(@{@1 : @2}, "__NSSingleEntryDictionaryI");
    ASSERT_CLASS((@{@1 : @2, @3 : @4}), "__NSDictionaryI");
    ASSERT_CLASS([NSMutableDictionary dictionaryWithCapacity:NSUIntegerMax], "__NSDictionaryM");
    ASSERT_CLASS([NSSet setWithObject:@1], "__NSSingleObjectSetI");
    ASSERT_CLASS([NSMutableSet set], "__NSSetM");
    XCTAssertEqual([NSNull new], [NSNull null].copy);
}

- (void)testReading {
    for (Class cls in @[
             [NSDictionary class], [NSMutableDictionary class], [PlainDictionary class],
             [PlainMutableDictionary class]
         ]) {
        NSDictionary *ages = [cls dictionaryWithObjectsAndKeys:@3, @"z", @1, @"m", @3, @"a", nil];
        XCTAssert([ages isKindOfClass:cls]);
        XCTAssertEqualObjects(ages, (@{@"a" : @3, @"m" : @1.0, @"z" : @3}));
        XCTAssertEqualObjects([ages.mutableCopy copy], ages);
        XCTAssertNotEqualObjects(ages, (@{@"a" : @3, @"m" : @2, @"z" : @3}));
        XCTAssertNotEqualObjects(ages, (@{@"a" : @3, @"n" : @1, @"z" : @3}));
        XCTAssertEqualObjects([cls dictionaryWithObjects:ages.allValues forKeys:ages.allKeys], ages);
        ASSERT_HOLDS(ages, "z m a");
        ASSERT_HOLDS(ages.objectEnumerator, "3 1 3");
        ASSERT_HOLDS([ages allKeysForObject:@3], "z a");
        ASSERT_HOLDS([ages objectsForKeys:words(@"m q") notFoundMarker:@"?"], "1 ?");
        ASSERT_HOLDS([ages keysSortedByValueUsingSelector:@selector(compare:)], "m z a");
        ASSERT_HOLDS([ages keysOfEntriesPassingTest:^BOOL(id key, NSNumber *age, BOOL *stop) {
                         *stop = age.intValue == 1;
                         return YES;
                     }], "z m");
        XCTAssertNil(ages[unchecked(nil)]);
    }
}

- (void)testChanging {
    for (Class cls in @[ [NSMutableDictionary class], [PlainMutableDictionary class] ]) {
        NSMutableDictionary *dictionary = [cls dictionary];
        NSMutableString *key = [@"a" mutableCopy];
        dictionary[key] = @1;
        [key appendString:@"b"];
        [dictionary addEntriesFromDictionary:@{@"c" : @2, @"a" : @3, @"d" : @{@"e" : @4}}];
        [dictionary addEntriesFromDictionary:dictionary];
        [dictionary setDictionary:dictionary];
        dictionary[@"c"] = nil;
        XCTAssertEqualObjects(dictionary, (@{@"a" : @3, @"d" : @{@"e" : @4}}));
        [dictionary setDictionary:dictionary[@"d"]];
        XCTAssertEqualObjects(dictionary, @{@"e" : @4});
        [dictionary removeObjectsForKeys:words(@"x e")];
        XCTAssertEqual(dictionary.count, 0);
    }
}

- (void)testMisuseRaisesInAMacsWords {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    id none = unchecked(nil);
    ASSERT_RAISES(NSInvalidArgumentException,
                  "*** -[__NSDictionaryM setObject:forKey:]: object cannot be nil (key: k)",
                  [dictionary setObject:none forKey:@"k"]);
    ASSERT_RAISES(NSInvalidArgumentException, "key cannot be nil", dictionary[none] = @1);
    ASSERT_RAISES(NSInvalidArgumentException, "key cannot be nil", [dictionary removeObjectForKey:none]);
    ASSERT_RAISES(NSInvalidArgumentException,
                  "initWithObjects:forKeys:count:]: attempt to insert nil object from objects[0]",
                  (void)@{@1 : none});
    ASSERT_RAISES(NSInvalidArgumentException, "copyWithZone:]: unrecognized", dictionary[(id)self] = @1);
    ASSERT_RAISES(NSInvalidArgumentException, "count of objects (0) differs from count of keys (1)",
                  [NSDictionary dictionaryWithObjects:@[] forKeys:@[ @1 ]]);
    ASSERT_RAISES(NSInvalidArgumentException, "second object of each pair",
                  [NSDictionary dictionaryWithObjectsAndKeys:@1, nil]);
    ASSERT_RAISES(NSInvalidArgumentException, "object cannot be nil", [[NSMutableSet set] addObject:none]);
    ASSERT_RAISES(NSInvalidArgumentException, "set argument is not an NSSet",
                  [[NSMutableSet set] unionSet:(id) @[]]);
    XCTAssertEqual(dictionary.count, 0);
}

- (void)testARefusedSubclassIsNotDeallocatedBeforeItsInitializerHasRun {
    ASSERT_RAISES(NSInvalidArgumentException, "each pair", [Fragile dictionaryWithObjectsAndKeys:@1, nil]);
    XCTAssert(last_allocated != nil);
    CFRelease((__bridge CFTypeRef)last_allocated);
}

- (void)testChangingDuringEnumeration {
    NSMutableDictionary *dictionary = [@{@1 : @1, @2 : @2, @3 : @3} mutableCopy];
    ASSERT_RAISES(NSGenericException, "Collection <__NSDictionaryM: 0x",
                  for (id key in dictionary) dictionary[key] = @0);
    [dictionary enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) {
        dictionary[@2] = nil;
        dictionary[key] = @9;
    }];
    XCTAssertEqualObjects(dictionary, (@{@1 : @9, @3 : @9}));
    ASSERT_RAISES(NSGenericException, "mutated",
                  [dictionary enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) {
                      dictionary[@4] = @4;
                  }]);
    NSMutableSet *set = [set_of(@"a b c") mutableCopy];
    ASSERT_RAISES(NSGenericException, "mutated", for (id member in set)[set removeObject:member]);
    [set enumerateObjectsUsingBlock:^(id member, BOOL *stop) {
        [set removeObject:member];
    }];
    XCTAssertEqual(set.count, 0);
}

- (void)testAValuesDeallocMayUseTheDictionary {
    NSMutableDictionary *dictionary = [NSMutableDictionary new];
    __weak NSMutableDictionary *weak = dictionary;
    for (int way = 0; way < 3; way++) {
        @autoreleasepool {
            Token *value = token(1);
            value.onDealloc = ^{
                for (int i = 0; i < 50; i++) weak[@(i)] = @(way);
            };
            [dictionary setDictionary:@{@0 : value}];
        }
        if (way == 2)
            [dictionary removeAllObjects];
        else
            dictionary[@0] = way ? @"new" : nil;
        XCTAssert(dictionary.count == 50 && [dictionary[@0] isEqual:@(way)]);
    }
}

- (void)testSets {
    for (Class cls in @[ [NSMutableSet class], [PlainMutableSet class] ]) {
        NSMutableSet *set = [cls setWithObjects:@"c", @"a", @"c", nil];
        XCTAssertEqualObjects(set, set_of(@"a c"));
        XCTAssertNotEqualObjects(set_of(@"a b"), set);
        XCTAssert([set isSubsetOfSet:set_of(@"a b c")] && ![set isSubsetOfSet:set_of(@"a")]);
        XCTAssert([set intersectsSet:set_of(@"a")] && ![set intersectsSet:set_of(@"x y z")]);
        ASSERT_HOLDS([[set setByAddingObject:@"d"] setByAddingObjectsFromArray:words(@"a e")], "c a d e");
        ASSERT_HOLDS([set objectsPassingTest:^BOOL(id member, BOOL *stop) {
                         return [member isEqual:@"a"];
                     }], "a");
        [set unionSet:set_of(@"a b d")];
        [set unionSet:set];
        [set minusSet:set_of(@"c")];
        [set intersectSet:set_of(@"d a x")];
        [set setSet:set];
        ASSERT_HOLDS(set.allObjects, "a d");
        ASSERT_TEXT(set.anyObject, "a");
        Token *first = token(1);
        [set addObjectsFromArray:@[ first, token(1) ]];
        XCTAssertEqual([set member:token(1)], first);
        [set removeAllObjects];
        XCTAssertNil(set.anyObject);
    }
}

- (void)testCountedSets {
    NSCountedSet *counted = [NSCountedSet setWithArray:words(@"a b a a")], *copy = counted.copy;
    [counted removeObject:@"a"];
    [counted removeObject:@"b"];
    XCTAssert(counted.count == 1 && [counted countForObject:@"a"] == 2 && [counted countForObject:@"b"] == 0);
    XCTAssertEqual([copy countForObject:@"a"], 3);
    XCTAssertEqualObjects([[NSCountedSet alloc] initWithSet:copy], copy);
    XCTAssertNotEqualObjects(counted, [NSCountedSet setWithObject:@"a"]);
    XCTAssert([copy.description hasSuffix:@"> (a [3], b [1])"]);
}

@end

@interface NestingTests : XCTestCase
@end

@implementation NestingTests

- (void)testDescriptions {
    ASSERT_TEXT(@[].description, "(\n)");
    ASSERT_TEXT(@{}.description, "{\n}");
    ASSERT_TEXT(
        (@[ @"a1", @"a b", @"", @"é\n\"", @-1.5, [NSNull null] ].description),
        "(\n    a1,\n    \"a b\",\n    \"\",\n    \"\\U00e9\\n\\\"\",\n    \"-1.5\",\n    \"<null>\"\n)");
    ASSERT_TEXT((@{@"b" : @[ @1 ], @"a" : @{@"c" : @2}}.description),
                "{\n    a =     {\n        c = 2;\n    };\n    b =     (\n        1\n    );\n}");
    ASSERT_TEXT(set_of(@"b a").description, "{(\n    b,\n    a\n)}");
    ASSERT_TEXT([NSOrderedSet orderedSetWithArray:words(@"b a")].description, "{(\n    b,\n    a\n)}");
    ASSERT_TEXT([PlainArray arrayWithObject:[PlainDictionary dictionary]].description,
                "(\n        {\n    }\n)");
}

// Each puts an object in a new collection.
static NSArray<id (^)(id)> *wrappers(void) {
    return @[
        ^id(id inner) {
            return @[ inner ];
        },
        ^id(id inner) {
            return [NSMutableDictionary dictionaryWithObject:inner forKey:@1];
        },
        ^id(id inner) {
            return [NSSet setWithObject:inner];
        },
        ^id(id inner) {
            return [NSOrderedSet orderedSetWithObject:inner];
        },
        ^id(id inner) {
            NSMapTable *table = [NSMapTable new];
            [table setObject:inner forKey:@1];
            return table;
        },
        ^id(id inner) {
            const void *value = (__bridge void *)inner;
            return CFBridgingRelease(CFArrayCreate(NULL, &value, 1, &kCFTypeArrayCallBacks));
        },
    ];
}

static id nested(id (^wrap)(id), int depth) {
    id result = token(1);
    @autoreleasepool {
        while (depth--) result = wrap(result);
    }
    return result;
}

- (void)testDeepNestingIsRefusedAndCanBeFreed {
    for (id (^wrap)(id) in wrappers()) {
        @autoreleasepool {
            XCTAssert([nested(wrap, 512) isEqual:nested(wrap, 512)]);
            XCTAssert([[nested(wrap, 100) description] containsString:@"1"]);
            id deep = nested(wrap, 50000);
            ASSERT_RAISES(NSInvalidArgumentException, "nested more than 512 deep", [deep description]);
            ASSERT_RAISES(NSInvalidArgumentException, "nested more than 512 deep",
                          [deep isEqual:nested(wrap, 600)]);
        }
        XCTAssertEqual(live_tokens, 0);
    }
}

- (void)testACollectionThatContainsItself {
    NSMutableArray *array = [NSMutableArray array];
    [array addObject:@{@"back" : array}];
    XCTAssert([array isEqual:array]);
    ASSERT_RAISES(NSInvalidArgumentException, "contains itself", (void)array.description);
    ASSERT_RAISES(NSInvalidArgumentException, "contains itself", (void)array.debugDescription);
    [array removeAllObjects];
}

@end

@interface Purgeable : NSObject <NSDiscardableContent>
@property(getter=isContentDiscarded) BOOL contentDiscarded;
@end

// clang-format off
@implementation Purgeable
- (BOOL)beginContentAccess { return !_contentDiscarded; }
- (void)endContentAccess {}
- (void)discardContentIfPossible { _contentDiscarded = YES; }
@end
// clang-format on

@interface CacheTests : XCTestCase <NSCacheDelegate>
@end

@implementation CacheTests {
    NSCache *_cache;
    NSMutableArray *_evicted;
}

- (void)setUp {
    _cache = [NSCache new];
    _cache.delegate = self;
    _evicted = [NSMutableArray array];
}

- (void)cache:(NSCache *)cache willEvictObject:(id)object {
    XCTAssertNil([cache objectForKey:@"absent"]);
    [_evicted addObject:object];
}

- (void)testTheLeastRecentlyUsedGoesFirst {
    _cache.countLimit = 3;
    for (id word in words(@"a b c")) [_cache setObject:word forKey:word];
    ASSERT_TEXT([_cache objectForKey:@"a"], "a");
    [_cache setObject:@"d" forKey:@"d"];
    XCTAssertNil([_cache objectForKey:@"b"]);
    _cache.countLimit = 1;
    [_cache setObject:@"d" forKey:@"d"];
    ASSERT_HOLDS(_evicted, "b c a");
    [_cache setObject:@"e" forKey:@"d"];
    [_cache removeAllObjects];
    ASSERT_HOLDS(_evicted, "b c a d e");
}

- (void)testCosts {
    [_cache setObject:@"huge" forKey:@0 cost:NSUIntegerMax];
    [_cache setObject:@"a" forKey:@1 cost:6];
    _cache.totalCostLimit = 10;
    [_cache setObject:@"a" forKey:@1 cost:4];
    [_cache setObject:@"b" forKey:@2 cost:6];
    ASSERT_HOLDS(_evicted, "huge");
    [_cache setObject:@"c" forKey:@3 cost:11];
    ASSERT_HOLDS(_evicted, "huge a b c");
}

- (void)testKeysAreRetainedAndNotCopied {
    @autoreleasepool {
        NSCache *cache = [NSCache new];
        [cache setObject:token(1) forKey:token(2)];
        [cache setObject:@1 forKey:self];
        [cache setObject:@1 forKey:unchecked(nil)];
        XCTAssertEqual(live_tokens, 2);
        XCTAssertNil([cache objectForKey:unchecked(nil)]);
    }
    XCTAssertEqual(live_tokens, 0);
    ASSERT_RAISES(NSInvalidArgumentException, "attempt to insert nil value (key: k)",
                  [_cache setObject:unchecked(nil) forKey:@"k"]);
}

- (void)testDiscardableContent {
    Purgeable *content = [Purgeable new];
    [_cache setObject:content forKey:@1];
    [_cache removeObjectForKey:@1];
    XCTAssert(content.contentDiscarded);
    [_cache setObject:content forKey:@1];
    _cache.evictsObjectsWithDiscardedContent = NO;
    XCTAssertEqual([_cache objectForKey:@1], content);
    _cache.evictsObjectsWithDiscardedContent = YES;
    XCTAssertNil([_cache objectForKey:@1]);
}

- (void)testThreadsMayShareACache {
    NSCache *cache = [NSCache new];
    cache.countLimit = 8;
    dispatch_apply(4, dispatch_get_global_queue(0, 0), ^(size_t thread) {
        for (size_t i = 0; i < 2000; i++) {
            NSNumber *key = @((i * 7 + thread) % 16);
            NSArray *found = [cache objectForKey:key];
            if (found) XCTAssertEqualObjects(found[0], key);
            [cache setObject:@[ key ] forKey:key];
            if (i % 100 == 0) [cache removeAllObjects];
        }
    });
}

@end
