// Key-value coding, and NSValueTransformer.
// modes: -O0
#import "../support/assertions.h"
#import "concurrent.h"
#import <XCTest/XCTest.h>

typedef struct {
    char letters[3];
} Small;

// Name, type, a value, and the value boxed.
#define BOXED(type) [NSValue valueWithBytes:&value objCType:@encode(type)]
#define KINDS(X)                                                                                             \
    X(flag, bool, true, @YES)                                                                                \
    X(tiny, signed char, -3, @-3)                                                                            \
    X(byte, unsigned char, 250, @250)                                                                        \
    X(half, short, -300, @-300)                                                                              \
    X(unit, unsigned short, 65000, @65000)                                                                   \
    X(whole, int, INT_MIN, @INT_MIN)                                                                         \
    X(natural, unsigned, UINT_MAX, @(UINT_MAX))                                                              \
    X(wide, long, LONG_MIN, @(LONG_MIN))                                                                     \
    X(huge, unsigned long, ULONG_MAX, @(ULONG_MAX))                                                          \
    X(single, float, 0.1F, @0.1F)                                                                            \
    X(real, double, 0.1, @0.1)                                                                               \
    X(small, Small, ((Small){"ab"}), BOXED(Small))                                                           \
    X(range, NSRange, NSMakeRange(1, 2), [NSValue valueWithRange:value])                                     \
    X(point, NSPoint, NSMakePoint(1, 2), [NSValue valueWithPoint:value])                                     \
    X(rect, NSRect, NSMakeRect(1, 2, 3, 4), [NSValue valueWithRect:value])                                   \
    X(decimal, NSDecimal, @(-1.25).decimalValue, BOXED(NSDecimal))                                           \
    X(pointer, void *, (void *)"x", [NSValue valueWithPointer:value])

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PROPERTY(name, type, ...) @property(nonatomic) type name;
#define IVAR(name, type, ...) type _##name;
// NOLINTEND(bugprone-macro-parentheses)

@interface Properties : NSObject
KINDS(PROPERTY)
@property long double extended;
@property Class kind;
@end

@implementation Properties
+ (BOOL)accessInstanceVariablesDirectly {
    return NO;
}
@end

@interface Ivars : NSObject {
  @public
    KINDS(IVAR)
    id _strong;
    __weak id _weak;
    __unsafe_unretained id _unretained;
}
@end

@implementation Ivars
@end

@interface Person : NSObject
@property(copy) NSString *name;
@property int age;
@property Person *friend;
@property NSArray *pets;
@end

@implementation Person
- (BOOL)validateName:(id *)name error:(NSError **)error {
    *name = [*name uppercaseString];
    return *name != nil;
}
@end

static Person *person(NSString *name, int age) {
    Person *made = [Person new];
    made.name = name;
    made.age = age;
    return made;
}

@interface Lenient : Person
@property NSMutableDictionary *extras;
@end

@implementation Lenient
- (id)valueForUndefinedKey:(NSString *)key {
    return _extras[key];
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
    _extras[key] = value;
}
- (void)setNilValueForKey:(NSString *)key {
    [self setValue:@-1 forKey:key];
}
@end

// Its collections have accessors, and no getters.
@interface Shelf : NSObject
@end

@implementation Shelf
- (NSUInteger)countOfSquares {
    return 3;
}
- (id)objectInSquaresAtIndex:(NSUInteger)index {
    return @(index * index);
}
- (NSUInteger)countOfLetters {
    return 2;
}
- (NSArray *)lettersAtIndexes:(NSIndexSet *)indexes {
    return [@[ @"a", @"b" ] objectsAtIndexes:indexes];
}
- (NSUInteger)countOfTags {
    return 1;
}
- (NSEnumerator *)enumeratorOfTags {
    return @[ @"new" ].objectEnumerator;
}
- (id)memberOfTags:(id)tag {
    return [tag isEqual:@"new"] ? tag : nil;
}
@end

static Class class_with_ivars(NSArray<NSString *> *names) {
    static int made;
    Class cls =
        objc_allocateClassPair(NSObject.class, [NSString stringWithFormat:@"Made%d", made++].UTF8String, 0);
    for (NSString *name in names) class_addIvar(cls, name.UTF8String, sizeof(long), 3, "q");
    objc_registerClassPair(cls);
    return cls;
}

static long *ivar_in(id object, NSString *name) {
    return (__bridge void *)object +
           ivar_getOffset(class_getInstanceVariable([object class], name.UTF8String));
}

static void add_method(Class cls, NSString *name, const char *types, id block) {
    class_replaceMethod(cls, NSSelectorFromString(name), imp_implementationWithBlock(block), types);
}

@interface CodingTests : XCTestCase
@end

@implementation CodingTests

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-suspicious-memory-comparison)
#define ROUND_TRIP(name, type, example, boxed)                                                               \
    {                                                                                                        \
        type value = example;                                                                                \
        for (id object in @[ properties, ivars ]) {                                                          \
            [object setValue:boxed forKey:@ #name];                                                          \
            XCTAssertEqualObjects([object valueForKey:@ #name], boxed);                                      \
        }                                                                                                    \
        type got = properties.name;                                                                          \
        XCTAssert(!memcmp(&got, &value, sizeof value) && !memcmp(&ivars->_##name, &value, sizeof value));    \
    }

- (void)testEveryTypeIsBoxed {
    Properties *properties = [Properties new];
    Ivars *ivars = [Ivars new];
    KINDS(ROUND_TRIP)
    XCTAssertEqual([properties valueForKey:@"flag"], @YES);
    ASSERT_STRING([[properties valueForKey:@"single"] objCType], "f");
    XCTAssertEqual(ivars->_tiny, -3, @"a later store must not spill");
}
// NOLINTEND(bugprone-macro-parentheses, bugprone-suspicious-memory-comparison)

- (void)testValuesAreConverted {
    Properties *object = [Properties new];
    [object setValuesForKeysWithDictionary:@{
        @"whole" : @"12",
        @"real" : @"2.5",
        @"tiny" : @"YES",
        @"flag" : @256,
        @"wide" : @3.9,
        @"extended" : @0.5,
        @"kind" : Person.class
    }];
    XCTAssert(object.whole == 12 && object.real == 2.5 && object.tiny == 1 && object.flag &&
              object.wide == 3);
    XCTAssertEqual([object valueForKey:@"kind"], Person.class);
    long double extended;
    [[object valueForKey:@"extended"] getValue:&extended];
    XCTAssert(extended == 0.5L);
    XCTAssertThrowsSpecificNamed([object setValue:[NSValue valueWithRect:NSZeroRect] forKey:@"point"],
                                 NSException, NSInvalidArgumentException);
}

- (void)testIvarsKeepTheirOwnership {
    Ivars *ivars = [Ivars new];
    __weak id strong, unretained;
    @autoreleasepool {
        NSArray *objects = @[ [NSObject new], [NSObject new], [NSObject new] ];
        [ivars setValue:strong = objects[0] forKey:@"strong"];
        [ivars setValue:objects[1] forKey:@"weak"];
        [ivars setValue:unretained = objects[2] forKey:@"unretained"];
        XCTAssertEqual([ivars valueForKey:@"weak"], objects[1]);
    }
    XCTAssert(strong && !unretained && ![ivars valueForKey:@"weak"]);
    @autoreleasepool {
        [ivars setValue:nil forKey:@"strong"];
    }
    XCTAssertNil(strong);
}

// Each method that is added comes earlier in the search than all before it, and must win at once.
- (void)testTheOrderOfMethods {
    id object = [class_with_ivars(@[ @"_key" ]) new];
    XCTAssertEqualObjects([object valueForKey:@"key"], @0);
    for (NSString *name in @[ @"_key", @"_getKey", @"isKey", @"key", @"getKey" ]) {
        add_method([object class], name, "@@:", ^{
            return name;
        });
        XCTAssertEqualObjects([object valueForKey:@"key"], name);
    }
    for (NSString *name in @[ @"setIsKey:", @"_setKey:", @"setKey:" ]) {
        add_method([object class], name, "v@:@", ^(id receiver, NSMutableString *log) {
            [log appendString:name];
        });
        NSMutableString *log = [NSMutableString string];
        [object setValue:log forKey:@"key"];
        XCTAssertEqualObjects(log, name);
    }
}

- (void)testTheOrderOfIvars {
    NSArray *order = @[ @"_key", @"_isKey", @"key", @"isKey" ];
    for (unsigned subset = 1; subset < 16; subset++) {
        NSMutableArray *names = [NSMutableArray array];
        for (int i = 3; i >= 0; i--)
            if (subset >> i & 1) [names addObject:order[i]];
        id object = [class_with_ivars(names) new];
        [object setValue:@7 forKey:@"key"];
        XCTAssertEqual((*ivar_in(object, names.lastObject))++, 7);
        XCTAssertEqualObjects([object valueForKey:@"key"], @8);
    }
}

- (void)testADisposedClassIsForgotten {
    for (int round = 0; round < 20; round++) {
        Class cls = class_with_ivars(round % 2 ? @[ @"key", @"other" ] : @[ @"other", @"key" ]);
        @autoreleasepool {
            id object = [cls new];
            *ivar_in(object, @"key") = round;
            XCTAssertEqualObjects([object valueForKey:@"key"], @(round));
        }
        objc_disposeClassPair(cls);
    }
}

- (void)testBadKeysRaise {
    Person *ann = person(@"Ann", 30);
    for (NSString *key in @[ @"nose", @"", @"name.length", @"isEqual:", @"name\0x", @"名" ]) {
        ASSERT_RAISES(@"NSUnknownKeyException", "valueForUndefinedKey:]: this class is not key value coding-",
                      [ann valueForKey:key]);
        ASSERT_RAISES(NSUndefinedKeyException, "setValue:forUndefinedKey:]", [ann setValue:@1 forKey:key]);
    }
    ASSERT_RAISES(NSUndefinedKeyException, "for the key _real.", [[Properties new] valueForKey:@"_real"]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil key", [ann valueForKey:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil key", [ann setValue:@1 forKeyPath:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "could not set nil as the value for the key age.",
                  [ann setValue:nil forKey:@"age"]);
}

- (void)testHooks {
    Lenient *object = [Lenient new];
    object.extras = [NSMutableDictionary dictionary];
    [object setValuesForKeysWithDictionary:@{@"nose" : @"long", @"age" : NSNull.null, @"name" : NSNull.null}];
    XCTAssertEqualObjects(([object dictionaryWithValuesForKeys:@[ @"nose", @"age", @"name" ]]),
                          (@{@"nose" : @"long", @"age" : @-1, @"name" : NSNull.null}));
}

- (void)testValidation {
    Person *ann = person(@"Ann", 30);
    ann.friend = person(@"Bob", 40);
    id value = @"cy", none = nil;
    XCTAssert([ann validateValue:&value forKeyPath:@"friend.name" error:NULL]);
    XCTAssertEqualObjects(value, @"CY");
    XCTAssertFalse([ann validateValue:&none forKey:@"name" error:NULL]);
    XCTAssert([ann validateValue:&none forKey:@"age" error:NULL]);
}

- (void)testPaths {
    Person *ann = person(@"Ann", 30);
    [ann setValue:@1 forKeyPath:@"friend.age"];
    XCTAssertNil([ann valueForKeyPath:@"friend.name.length"]);
    ann.friend = person(@"Bob", 40);
    [ann setValue:@"Robert" forKeyPath:@"friend.name"];
    XCTAssertEqualObjects([ann valueForKeyPath:@"friend.name.length"], @6);
    XCTAssertEqualObjects([Person valueForKeyPath:@"superclass.description"], @"NSObject");

    NSMutableString *path = [NSMutableString stringWithString:@"age"];
    for (int keys = 1; keys < 512; keys++) [path insertString:@"self." atIndex:0];
    XCTAssertEqualObjects([ann valueForKeyPath:path], @30);
    [path appendString:@".self"];
    ASSERT_RAISES(NSInvalidArgumentException, "more than 512 keys", [ann valueForKeyPath:path]);
}

- (void)testCollectionsPassKeysOn {
    NSArray *people = @[ person(@"Ann", 30), person(nil, 30) ];
    NSSet *set = [NSSet setWithArray:people];
    XCTAssertEqualObjects([people valueForKeyPath:@"name.length"], (@[ @3, NSNull.null ]));
    XCTAssertEqualObjects([set valueForKey:@"name"], [NSSet setWithObject:@"Ann"]);
    [people setValue:@5 forKey:@"age"];
    XCTAssertEqualObjects([set valueForKey:@"age"], [NSSet setWithObject:@5]);
    [set setValue:@6 forKey:@"age"];
    XCTAssertEqualObjects([people valueForKey:@"age"], (@[ @6, @6 ]));
    NSOrderedSet *ordered = [NSOrderedSet orderedSetWithArray:people];
    XCTAssertEqualObjects([ordered valueForKey:@"age"], [NSOrderedSet orderedSetWithObject:@6]);
    XCTAssertEqualObjects([ordered valueForKeyPath:@"@sum.age"], @12);
    XCTAssertEqual([people valueForKey:@"@lastObject"], people[1]);

    NSMutableDictionary *record = [@{@"count" : @9, @"inner" : [NSMutableDictionary dictionary]} mutableCopy];
    [record setValue:@1 forKeyPath:@"inner.x"];
    XCTAssertEqualObjects([record valueForKey:@"count"], @9);
    XCTAssertEqualObjects([record valueForKey:@"@count"], @2);
    [record setValue:nil forKey:@"count"];
    XCTAssertEqualObjects(record, @{@"inner" : @{@"x" : @1}});
    XCTAssertEqualObjects([record valueForKeyPath:@"inner.@allValues.@max.self"], @1);
    ASSERT_RAISES(NSUndefinedKeyException, "for the key x.", [@{} setValue:@1 forKey:@"x"]);
}

- (void)testCollectionsMadeOfAccessors {
    Shelf *shelf = [Shelf new];
    XCTAssertEqualObjects([shelf valueForKey:@"squares"], (@[ @0, @1, @4 ]));
    XCTAssertEqualObjects([shelf valueForKey:@"letters"], (@[ @"a", @"b" ]));
    XCTAssertEqualObjects([shelf valueForKey:@"tags"], [NSSet setWithObject:@"new"]);
    XCTAssertEqualObjects([shelf valueForKeyPath:@"squares.@sum.self"], @5);
}

- (void)testOperators {
    Person *ann = person(@"Ann", 30);
    ann.pets = @[ person(@"Rex", 3), person(@"Tom", 4), person(@"Rex", 8), person(nil, 3) ];
    NSDictionary *answers = @{
        @"@count" : @4,
        @"@sum.age" : @18,
        @"@avg.age" : @4.5,
        @"@min.name" : @"Rex",
        @"@max.age" : @8,
        @"name.@max.self" : @"Tom",
        @"@unionOfObjects.name" : @[ @"Rex", @"Tom", @"Rex" ],
        @"@distinctUnionOfObjects.age" : @[ @3, @4, @8 ],
    };
    for (NSString *path in answers)
        XCTAssertEqualObjects([ann valueForKeyPath:[@"pets." stringByAppendingString:path]], answers[path]);

    NSArray *arrays = @[ @[ @1, @2 ], @[ @2 ] ];
    NSSet *sets = [NSSet setWithObjects:[NSSet setWithArray:arrays[0]], [NSSet setWithArray:arrays[1]], nil];
    XCTAssertEqualObjects([arrays valueForKeyPath:@"@unionOfArrays.self"], (@[ @1, @2, @2 ]));
    XCTAssertEqualObjects([arrays valueForKeyPath:@"@distinctUnionOfArrays.self"], arrays[0]);
    XCTAssertEqualObjects([sets valueForKeyPath:@"@distinctUnionOfSets.self"],
                          [NSSet setWithArray:arrays[0]]);
    XCTAssertEqualObjects([arrays valueForKeyPath:@"@sum.@count"], @3);
    XCTAssertEqualObjects([@[] valueForKeyPath:@"@sum.self"], @0);
    XCTAssert(![@[] valueForKeyPath:@"@avg.self"] && ![@[] valueForKeyPath:@"@max.self"]);
    ASSERT_RAISES(NSInvalidArgumentException, "does not implement the median operation",
                  [arrays valueForKeyPath:@"@median.self"]);
}

- (void)testSumsAreDecimal {
    NSArray *prices = @[ [NSDecimalNumber decimalNumberWithString:@"0.1"], @"0.2", @(ULONG_MAX) ];
    NSNumber *sum = [prices valueForKeyPath:@"@sum.self"];
    XCTAssert([sum isKindOfClass:NSDecimalNumber.class]);
    XCTAssertEqualObjects(sum.stringValue, @"18446744073709551615.3");
    XCTAssertEqualObjects(([@[ @1e300, @1e300 ] valueForKeyPath:@"@sum.self"]), @2e300);
    XCTAssertEqualObjects(([@[ @1e-300, @1e-300 ] valueForKeyPath:@"@avg.self"]), @1e-300);
    XCTAssertEqualObjects(([@[ @1, @(INFINITY) ] valueForKeyPath:@"@avg.self"]), @(INFINITY));
}

- (void)testOperatorsMatchLoops {
    for (int round = 0; round < 100; round++) {
        NSMutableArray *people = [NSMutableArray array];
        long sum = 0, least = LONG_MAX, most = LONG_MIN;
        for (size_t left = 1 + random_below(20); left; left--) {
            int age = (int)random_integer();
            [people addObject:person(nil, age)];
            sum += age;
            least = MIN(least, age);
            most = MAX(most, age);
        }
        id collection = round % 2 ? people : [NSSet setWithArray:people];
        XCTAssertEqualObjects([collection valueForKeyPath:@"@sum.age"], @(sum));
        XCTAssertEqualObjects([collection valueForKeyPath:@"@min.age"], @(least));
        XCTAssertEqualObjects([collection valueForKeyPath:@"@max.age"], @(most));
        XCTAssertEqualWithAccuracy([[collection valueForKeyPath:@"@avg.age"] doubleValue],
                                   (double)sum / (double)people.count, 1e-5);
    }
}

- (void)testThreadsMeetNewKeysTogether {
    NSMutableArray *names = [NSMutableArray array];
    for (int i = 0; i < 200; i++) [names addObject:[NSString stringWithFormat:@"sharedBetweenThreads%d", i]];
    Class cls = class_with_ivars(names);
    in_parallel(^(int thread) {
        @autoreleasepool {
            id object = [cls new];
            for (NSString *name in names) {
                [object setValue:@(thread) forKey:name];
                CHECK(*ivar_in(object, name) == thread && [[object valueForKey:name] intValue] == thread);
            }
        }
    });
}

@end

@interface Doubler : NSValueTransformer
@end

@implementation Doubler
- (id)transformedValue:(NSNumber *)value {
    return @(2 * value.intValue);
}
@end

@interface TransformerTests : XCTestCase
@end

@implementation TransformerTests

- (void)testTheStandardOnes {
    NSValueTransformer *negate = [NSValueTransformer valueTransformerForName:NSNegateBooleanTransformerName];
    NSValueTransformer *is_nil = [NSValueTransformer valueTransformerForName:NSIsNilTransformerName];
    NSValueTransformer *is_set = [NSValueTransformer valueTransformerForName:NSIsNotNilTransformerName];
    XCTAssert([negate transformedValue:@YES] == (id) @NO && [negate reverseTransformedValue:@0] == (id) @YES);
    XCTAssert([is_nil transformedValue:nil] == (id) @YES && [is_set transformedValue:nil] == (id) @NO);
    XCTAssertEqual([negate.class transformedValueClass], NSNumber.class);
    ASSERT_RAISES(NSGenericException, "not reversible", [is_nil reverseTransformedValue:@YES]);
}

- (void)testTheRegister {
    NSValueTransformer *doubler = [NSValueTransformer valueTransformerForName:@"Doubler"];
    XCTAssertEqualObjects([doubler transformedValue:@2], @4);
    [NSValueTransformer setValueTransformer:doubler forName:@"twice"];
    XCTAssertEqual([NSValueTransformer valueTransformerForName:@"twice"], doubler);
    XCTAssert([NSValueTransformer.valueTransformerNames containsObject:@"twice"]);
    [NSValueTransformer setValueTransformer:nil forName:@"twice"];
    XCTAssertNil([NSValueTransformer valueTransformerForName:@"twice"]);
    XCTAssertNil([NSValueTransformer valueTransformerForName:@"NSObject"]);
}

@end
