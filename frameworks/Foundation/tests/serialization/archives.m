// Keyed archives.
#include "support/every_class.h"
#include "support/trees.h"
#include "support/version1_samples.h"
#import <XCTest/XCTest.h>

@interface Node : NSObject <NSSecureCoding>
@property id value;
@property(weak) Node *parent;
@end

@implementation Node
+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_value forKey:@"value"];
    [coder encodeConditionalObject:_parent forKey:@"parent"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [super init];
    _value =
        [coder decodeObjectOfClasses:[NSSet setWithObjects:Node.class, NSArray.class, NSString.class, nil]
                              forKey:@"value"];
    _parent = [coder decodeObjectOfClass:Node.class forKey:@"parent"];
    return self;
}
@end

static Node *node(id value) {
    Node *made = [Node new];
    made.value = value;
    return made;
}

static int intruders_made;

// It inherits a promise that its own initializer never made.
@interface Intruder : Node
@end

@implementation Intruder
- (instancetype)initWithCoder:(NSCoder *)coder {
    intruders_made++;
    return [super initWithCoder:coder];
}
@end

@interface Symbol : Node
@end

@implementation Symbol
- (id)replacementObjectForCoder:(NSCoder *)coder {
    return self.value ? self : @"anonymous";
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder {
    return [@"#" stringByAppendingString:self.value];
}
@end

// A user's coder, with only the keyed primitives. It codes one object, and keeps those inside it as they are.
@interface FlatCoder : NSCoder
@property NSMutableDictionary *fields;
@end

@implementation FlatCoder
// clang-format off
- (BOOL)allowsKeyedCoding { return YES; }
- (BOOL)containsValueForKey:(NSString *)key { return _fields[key] != nil; }
- (void)encodeObject:(id)object forKey:(NSString *)key { _fields[key] = object ? @[ object ] : @[]; }
- (void)encodeConditionalObject:(id)object forKey:(NSString *)key { [self encodeObject:object forKey:key]; }
- (void)encodeBool:(BOOL)value forKey:(NSString *)key { _fields[key] = @(value); }
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key { _fields[key] = @(value); }
- (void)encodeDouble:(double)value forKey:(NSString *)key { _fields[key] = @(value); }
- (id)decodeObjectForKey:(NSString *)key { return [_fields[key] firstObject]; }
- (BOOL)decodeBoolForKey:(NSString *)key { return [_fields[key] boolValue]; }
- (int64_t)decodeInt64ForKey:(NSString *)key { return [_fields[key] longLongValue]; }
- (double)decodeDoubleForKey:(NSString *)key { return [_fields[key] doubleValue]; }
// clang-format on

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
    _fields[key] = [NSData dataWithBytes:bytes length:length];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length {
    *length = [_fields[key] length];
    return [_fields[key] bytes];
}
@end

static NSData *archived(id root) { return [NSKeyedArchiver archivedDataWithRootObject:root]; }
static id round_trip(id root) { return [NSKeyedUnarchiver unarchiveObjectWithData:archived(root)]; }

static NSError *error_unarchiving(NSData *data, NSArray *classes) {
    NSError *error;
    id root = classes ? [NSKeyedUnarchiver unarchivedObjectOfClasses:[NSSet setWithArray:classes]
                                                            fromData:data
                                                               error:&error]
                      : [NSKeyedUnarchiver unarchiveTopLevelObjectWithData:data error:&error];
    return root ? nil : error;
}

static NSKeyedUnarchiver *reader_of(void (^encode)(NSKeyedArchiver *archiver)) {
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:NO];
    encode(archiver);
    return [[NSKeyedUnarchiver alloc] initForReadingWithData:archiver.encodedData];
}

static NSDictionary *uid(NSUInteger index) {
    return @{@"CF$UID" : @(index)};
}
static NSDictionary *class_record(NSString *name) {
    return @{@"$classname" : name, @"$classes" : @[ name ]};
}

// The records are numbered from 1, and the last is the root.
static NSData *forged(NSArray *records, int version) {
    NSDictionary *archive = @{
        @"$version" : @100000,
        @"$isaVersion" : @(version),
        @"$top" : @{@"root" : uid(records.count)},
        @"$objects" : [@[ @"$null" ] arrayByAddingObjectsFromArray:records]
    };
    return [NSPropertyListSerialization dataWithPropertyList:archive format:NSPropertyListXMLFormat_v1_0
                                                     options:0
                                                       error:NULL];
}

// An archive whose root is of that class and has those fields. It is record 2.
static NSError *error_forging(NSString *name, NSDictionary *fields) {
    NSMutableDictionary *record = [fields mutableCopy];
    record[@"$class"] = uid(1);
    return error_unarchiving(forged(@[ class_record(name), record ], 1), nil);
}

static NSData *stored_archive(NSString *name) {
    NSString *folder =
        [[@__FILE__ stringByDeletingLastPathComponent] stringByAppendingPathComponent:@"support"];
    return [NSData dataWithContentsOfFile:[folder stringByAppendingPathComponent:name]];
}

@interface Graphs : XCTestCase <NSKeyedArchiverDelegate, NSKeyedUnarchiverDelegate>
@property NSMutableArray *events;
@end

@implementation Graphs

- (void)testFoundationsClassesComeBackSecurely {
    for (id object in every_class()) {
        NSError *error;
        NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES
                                                             error:&error];
        id read = [NSKeyedUnarchiver unarchivedObjectOfClass:[object classForCoder] fromData:data
                                                       error:&error];
        XCTAssertEqualObjects(read, object, @"%@", error);
        XCTAssertEqualObjects([read classForCoder], [object classForCoder]);
    }
}

- (void)testAStoredArchiveOpens {
    NSKeyedUnarchiver *coder =
        [[NSKeyedUnarchiver alloc] initForReadingWithData:stored_archive(@"version1.archive")];
    NSArray *stored = [coder decodeObjectForKey:NSKeyedArchiveRootObjectKey], *expected = every_class();
    XCTAssertEqual(stored.count, 42UL);
    for (NSUInteger i = 0; i < stored.count; i++) {
        XCTAssertEqualObjects(stored[i], expected[i]);
        XCTAssertEqualObjects([stored[i] classForCoder], [expected[i] classForCoder]);
    }
    Node *parent = [coder decodeObjectForKey:@"$node"];
    XCTAssertEqual([(Node *)parent.value parent], parent);
    XCTAssertEqualObjects([[coder decodeObjectForKey:@"exception"] reason], @"why");
    XCTAssertEqualObjects([[coder decodeObjectForKey:@"notification"] object], @1);
    ASSERT_TEXT([[coder decodeObjectForKey:@"formatter"] stringFromNumber:@1.5], "1,50");
    NSRange range;
    [coder decodeValueOfObjCType:@encode(NSRange) at:&range size:sizeof range];
    XCTAssert(NSEqualRanges(range, NSMakeRange(3, 4)));
}

static void check_formatter_samples(NSArray *formatters) {
    NSDateFormatter *date = formatters[0];
    NSDate *start = [NSDate dateWithTimeIntervalSince1970:0];
    ASSERT_TEXT([date stringFromDate:start], "2513 First early");
    XCTAssertEqualObjects(
        (@[ date.PMSymbol, @(date.lenient), @(date.dateStyle), date.defaultDate ]),
        (@[ @"late", @YES, @(NSDateFormatterLongStyle), [NSDate dateWithTimeIntervalSinceReferenceDate:1] ]));
    NSNumberFormatter *number = formatters[1];
    XCTAssertEqualObjects((@[ [number stringFromNumber:@2], @(number.lenient), number.maximum ]),
                          (@[ @"2.0", @YES, @9.5 ]));
    ASSERT_TEXT([formatters[2] stringFromDate:start], "09:00:00+09:00");
    ASSERT_TEXT([formatters[3] stringFromDate:start], "");
    ASSERT_TEXT([formatters[4] stringFromNumber:@12], "12");
    ASSERT_TEXT([formatters[5] stringFromDate:start], "1970-01-01T00:00:00Z");
    XCTAssertEqualObjects([formatters[6] class], NSFormatter.class);
}

static void check_unkeyed_samples(NSKeyedUnarchiver *coder) {
    int numbers[2];
    [coder decodeArrayOfObjCType:"i" count:2 at:numbers];
    XCTAssert(numbers[0] == 5 && numbers[1] == -6);
    void *objects[2];
    [coder decodeArrayOfObjCType:"@" count:2 at:objects];
    XCTAssertEqualObjects((__bridge_transfer id)objects[0], @"a");
    XCTAssert(!objects[1]);
    char *text;
    bool flag;
    Class cls;
    SEL selector;
    uint64_t large;
    float real;
    [coder decodeValuesOfObjCTypes:"*B#:Qf", &text, &flag, &cls, &selector, &large, &real];
    ASSERT_STRING(text, "text");
    XCTAssert(flag && cls == NSDate.class && selector == @selector(count) && large == UINT64_MAX &&
              real == 0.1F);
    NSUInteger length;
    const void *bytes = [coder decodeBytesWithReturnedLength:&length];
    XCTAssertEqualObjects([NSData dataWithBytes:bytes length:length], BYTES("ab"));
    XCTAssertEqualObjects([coder decodeDataObject], BYTES("\0"));
}

- (void)testSamplesOfVersion1AndOfTodayOpenAlike {
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:NO];
    encode_samples(archiver);
    for (NSData *data in @[ stored_archive(@"version1_samples.archive"), archiver.encodedData ]) {
        NSKeyedUnarchiver *coder = [[NSKeyedUnarchiver alloc] initForReadingWithData:data];
        [coder setClass:NSOrderedSet.class forClassName:@"Sequence"];
        NSArray *stored = [coder decodeObjectForKey:@"comparable"], *expected = comparable_samples();
        XCTAssertEqual(stored.count, expected.count);
        for (NSUInteger i = 0; i < stored.count; i++) {
            XCTAssertEqualObjects(stored[i], expected[i]);
            XCTAssertEqualObjects([stored[i] classForCoder], [expected[i] classForCoder]);
        }
        XCTAssertEqualObjects([[coder decodeObjectForKey:@"renamed"] array], (@[ @2, @1 ]));
        XCTAssertEqualObjects([[coder decodeObjectForKey:@"weak"][0] objectForKey:@"kept"], [NSNull null]);
        check_formatter_samples([coder decodeObjectForKey:@"formatters"]);
        check_unkeyed_samples(coder);
    }
}

- (void)testAStoredArchiveOpensSecurely {
    NSMutableSet *classes = [NSMutableSet set];
    for (id object in every_class()) [classes addObject:[object classForCoder]];
    NSError *error;
    NSArray *stored = [NSKeyedUnarchiver unarchivedObjectOfClasses:classes
                                                          fromData:stored_archive(@"version1.archive")
                                                             error:&error];
    XCTAssertEqualObjects(stored, [every_class() subarrayWithRange:NSMakeRange(0, 42)], @"%@", error);
}

// It holds every_class() as it was then, and the formatters' samples.
- (void)testAStoredArchiveOfVersion2Opens {
    NSArray *stored = [NSKeyedUnarchiver unarchiveObjectWithData:stored_archive(@"version2.archive")];
    XCTAssertEqualObjects(stored[0], [every_class() subarrayWithRange:NSMakeRange(0, 46)]);
    check_formatter_samples([stored[1] arrayByAddingObject:[NSFormatter new]]);
    XCTAssertEqual([stored[2] statusCode], 200);
    XCTAssertEqual([stored[3] scale], NSDecimalNoScale);
}

- (void)testFoundationsClassesWorkWithAUsersCoder {
    NSArray *texts = @[ @"", @"\uFEFFmarked", [NSString stringWithFormat:@"half %C", (unichar)0xdc80] ];
    for (id object in [every_class() arrayByAddingObjectsFromArray:texts]) {
        FlatCoder *coder = [FlatCoder new];
        coder.fields = [NSMutableDictionary dictionary];
        [object encodeWithCoder:coder];
        XCTAssertEqualObjects([[[object classForCoder] alloc] initWithCoder:coder], object);
    }
}

// The first release coded an ordered set with the same fields as an array.
- (void)testAnOrderedSetThatAUsersCoderStoredWithTheFirstReleaseIsWhole {
    FlatCoder *coder = [FlatCoder new];
    coder.fields = [NSMutableDictionary dictionary];
    [@[ @"b", @"a" ] encodeWithCoder:coder];
    XCTAssertEqualObjects([[NSOrderedSet alloc] initWithCoder:coder].array, (@[ @"b", @"a" ]));
}

- (void)testMutabilityIsKept {
    NSArray *read =
        round_trip(@[ [@"a" mutableCopy], [@[] mutableCopy], [BYTES("b") mutableCopy], @[ @1 ], @YES ]);
    [read[0] appendString:@"b"];
    [read[1] addObject:@1];
    [read[2] setLength:0];
    XCTAssertEqualObjects(read, (@[ @"ab", @[ @1 ], BYTES(""), @[ @1 ], @YES ]));
    XCTAssertFalse([read[3] isKindOfClass:NSMutableArray.class]);
    XCTAssertEqual(read[4], @YES);
}

- (void)testClassesWithoutEquality {
    NSException *exception = round_trip([NSException exceptionWithName:@"Name" reason:@"why"
                                                              userInfo:@{@"a" : @1}]);
    XCTAssertEqualObjects((@[ exception.name, exception.reason, exception.userInfo ]),
                          (@[ @"Name", @"why", @{@"a" : @1} ]));
    NSNotification *note = round_trip([NSNotification notificationWithName:@"Name" object:@2
                                                                  userInfo:@{@"a" : @1}]);
    XCTAssertEqualObjects((@[ note.name, note.object, note.userInfo ]), (@[ @"Name", @2, @{@"a" : @1} ]));
}

- (void)testScalars {
    NSKeyedUnarchiver *coder = reader_of(^(NSKeyedArchiver *archiver) {
        [archiver encodeBool:YES forKey:@"bool"];
        [archiver encodeInt64:INT64_MIN forKey:@"$class"];
        [archiver encodeFloat:0.1F forKey:@"float"];
        [archiver encodeBytes:(const uint8_t *)"ab" length:2 forKey:@"bytes"];
        [archiver encodeRect:NSMakeRect(1, 2, 3, 0.1) forKey:@"rect"];
        [archiver encodeRect:CGRectNull forKey:@"null"];
        [archiver encodePoint:NSMakePoint(1, 2) forKey:@"point"];
        [archiver encodeSize:NSMakeSize(3, 4) forKey:@"size"];
        [archiver encodeObject:@"x=5; y=6" forKey:@"loose"];
        [archiver encodeObject:nil forKey:@"nil"];
    });
    XCTAssert([coder decodeBoolForKey:@"bool"]);
    XCTAssertEqual([coder decodeIntegerForKey:@"$class"], INT64_MIN);
    XCTAssertEqual([coder decodeFloatForKey:@"float"], 0.1F);
    NSUInteger length;
    const uint8_t *bytes = [coder decodeBytesForKey:@"bytes" returnedLength:&length];
    XCTAssertEqualObjects([NSData dataWithBytes:bytes length:length], BYTES("ab"));
    XCTAssert(NSEqualRects([coder decodeRectForKey:@"rect"], NSMakeRect(1, 2, 3, 0.1)));
    XCTAssert([coder containsValueForKey:@"nil"] && ![coder containsValueForKey:@"absent"]);
    XCTAssertNil([coder decodeObjectForKey:@"nil"]);
    XCTAssertEqual([coder decodeDoubleForKey:@"absent"], 0.0);
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "32-bit", [coder decodeIntForKey:@"$class"]);
    XCTAssert(CGRectIsNull([coder decodeRectForKey:@"null"]));
    XCTAssert(NSEqualPoints([coder decodePointForKey:@"point"], NSMakePoint(1, 2)));
    XCTAssert(NSEqualSizes([coder decodeSizeForKey:@"size"], NSMakeSize(3, 4)));
    XCTAssert(NSEqualPoints([coder decodePointForKey:@"loose"], NSMakePoint(5, 6)));
    XCTAssert(NSEqualRects([coder decodeRectForKey:@"absent"], NSZeroRect));
    XCTAssertNil([coder decodeObjectForKey:@"bool"]);
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "not an object", [coder decodeObjectForKey:@"bytes"]);
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "not an integer",
                  [coder decodeIntegerForKey:@"rect"]);
    [coder finishDecoding];
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "finished", [coder decodeBoolForKey:@"bool"]);
}

- (void)testValuesWithoutKeys {
    struct mixed {
        char letter;
        double reals[2];
        SEL selector;
        const char *text;
    } in = {-3, {1.5, 2}, @selector(count), "text"}, out;
    NSKeyedUnarchiver *coder = reader_of(^(NSKeyedArchiver *archiver) {
        [archiver encodeValueOfObjCType:@encode(struct mixed) at:&in];
        [archiver encodeObject:@[ @1 ]];
        [archiver encodeConditionalObject:@[ @2 ]];
        [archiver encodeObject:@"text"];
        ASSERT_RAISES(NSInvalidArgumentException, "cannot encode",
                      [archiver encodeValueOfObjCType:"^v" at:&in]);
    });
    [coder decodeValueOfObjCType:@encode(struct mixed) at:&out size:sizeof out];
    XCTAssert(out.letter == -3 && out.reals[1] == 2 && out.selector == @selector(count));
    ASSERT_STRING(out.text, "text");
    XCTAssertEqualObjects([coder decodeObject], @[ @1 ]);
    XCTAssertNil([coder decodeObject]);
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "not data", [coder decodeDataObject]);
    ASSERT_RAISES(NSInvalidArgumentException, "has 4 bytes",
                  [coder decodeValueOfObjCType:"i" at:&out size:8]);
}

- (void)testATemplatesNameIsNotTakenForMembers {
    const char *type = "{Box<x=dd}>=c}";
    char in = 7, out;
    NSKeyedUnarchiver *coder = reader_of(^(NSKeyedArchiver *archiver) {
        [archiver encodeValueOfObjCType:type at:&in];
    });
    [coder decodeValueOfObjCType:type at:&out];
    XCTAssertEqual(out, in);
    XCTAssertEqualObjects(round_trip([NSValue value:&in withObjCType:type]), [NSValue value:&in
                                                                                 withObjCType:type]);
}

- (void)testSharingAndConditionalObjects {
    Node *child = node(@"leaf"), *parent = node(@[ child, child ]);
    child.parent = parent;
    Node *read = round_trip(parent);
    XCTAssertEqual(read.value[0], read.value[1]);
    XCTAssertEqual([(Node *)read.value[0] parent], read);
    NSArray *child_first = round_trip(@[ child, parent ]);
    XCTAssertEqual([(Node *)child_first[0] parent], child_first[1]);
    NSKeyedUnarchiver *alone = [[NSKeyedUnarchiver alloc] initForReadingWithData:archived(child)];
    XCTAssertNil([[alone decodeObjectForKey:NSKeyedArchiveRootObjectKey] parent]);
}

- (void)testAWeakMemberIsLeftOutOnlyIfItCannotBeArchived {
    Node *kept = node(@"kept");
    NSObject *left_out = [NSObject new];
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    [table addObject:kept];
    [table addObject:left_out];
    NSArray *read = round_trip(@[ table, kept ]);
    XCTAssertEqualObjects([read[0] allObjects], @[ read[1] ]);
    NSString *immortal = @"a";
    Intruder *insecure = [Intruder new];
    [table removeAllObjects];
    [table addObject:immortal];
    [table addObject:insecure];
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:table requiringSecureCoding:YES error:NULL];
    XCTAssertEqualObjects([[NSKeyedUnarchiver unarchiveObjectWithData:data] allObjects], @[ immortal ]);
    ASSERT_RAISES(NSInvalidArgumentException, "cannot encode",
                  archived([NSHashTable hashTableWithOptions:NSPointerFunctionsOpaqueMemory]));
}

- (void)testACycleThroughACollection {
    Node *member = node(nil);
    member.value = @[ member ];
    NSArray *read = round_trip(member.value);
    XCTAssertEqual([(Node *)read[0] value], read);
    member.value = nil;
    [read[0] setValue:nil];
}

- (void)testCyclesThroughOtherCollections {
    Node *member = node(nil);
    for (id collection in @[ @{@"a" : member}, [[NSCountedSet alloc] initWithArray:@[ member, member ]] ]) {
        member.value = collection;
        id read = round_trip(collection);
        Node *copy = [[read objectEnumerator] nextObject];
        XCTAssertEqual(copy.value, read);
        XCTAssertEqual([read isKindOfClass:NSSet.class] ? [read countForObject:copy] : 2 * [read count], 2UL);
        copy.value = nil;
    }
    member.value = nil;
}

- (void)testReplacements {
    Symbol *symbol = [Symbol new];
    symbol.value = @"a";
    XCTAssertEqualObjects(round_trip(@[ symbol, symbol, [Symbol new] ]), (@[ @"#a", @"#a", @"anonymous" ]));
}

- (Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray *)names {
    XCTAssertEqualObjects(names, (@[ @"Renamed", @"NSObject" ]));
    return Symbol.class;
}

- (void)testRenamedClasses {
    NSKeyedUnarchiver * (^reader)(void) = ^{
        return reader_of(^(NSKeyedArchiver *archiver) {
            archiver.outputFormat = NSPropertyListXMLFormat_v1_0;
            [archiver setClassName:@"Renamed" forClass:Node.class];
            [archiver encodeObject:node(@"a") forKey:@"node"];
        });
    };
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "class (Renamed)",
                  [reader() decodeObjectForKey:@"node"]);
    NSKeyedUnarchiver *mapped = reader(), *delegating = reader();
    [mapped setClass:Node.class forClassName:@"Renamed"];
    XCTAssertEqualObjects([[mapped decodeObjectForKey:@"node"] value], @"a");
    delegating.delegate = self;
    XCTAssertEqualObjects([delegating decodeObjectForKey:@"node"], @"#a");
}

- (void)testNamesForAllCoders {
    [NSKeyedArchiver setClassName:@"Everywhere" forClass:Node.class];
    NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
    XCTAssert([NSKeyedArchiver archiveRootObject:node(@"a") toFile:path]);
    [NSKeyedArchiver setClassName:nil forClass:Node.class];
    [NSKeyedUnarchiver setClass:Symbol.class forClassName:@"Everywhere"];
    XCTAssertEqualObjects([NSKeyedUnarchiver unarchiveObjectWithFile:path], @"#a");
    [NSKeyedUnarchiver setClass:Nil forClassName:@"Everywhere"];
    ASSERT_RAISES(NSInvalidUnarchiveOperationException, "class (Everywhere)",
                  [NSKeyedUnarchiver unarchiveObjectWithFile:path]);
    [NSFileManager.defaultManager removeItemAtPath:path error:NULL];
}

// clang-format off
- (id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object { return [object isEqual:@1] ? @2 : object; }
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(id)object { [_events addObject:object]; }
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver { [_events addObject:@"will finish"]; }
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver { [_events addObject:@"did finish"]; }
- (id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(id)object { [_events addObject:object]; return object; }
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver { [_events addObject:@"will finish"]; }
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver { [_events addObject:@"did finish"]; }
// clang-format on

- (void)testDelegatesHearOfEachObject {
    _events = [NSMutableArray array];
    NSKeyedUnarchiver *coder = reader_of(^(NSKeyedArchiver *archiver) {
        archiver.delegate = self;
        [archiver encodeRootObject:@[ @1 ]];
        [archiver finishEncoding];
        ASSERT_RAISES(NSInvalidArchiveOperationException, "finished", [archiver encodeInt:1 forKey:@"late"]);
    });
    XCTAssertEqualObjects(_events, (@[ @2, @[ @1 ], @"will finish", @"did finish" ]));
    [_events removeAllObjects];
    coder.delegate = self;
    XCTAssertEqualObjects([coder decodeTopLevelObjectAndReturnError:NULL], @[ @2 ]);
    [coder finishDecoding];
    XCTAssertEqualObjects(_events, (@[ @[ @2 ], @"will finish", @"did finish" ]));
}

- (void)testTheAbstractCoder {
    NSCoder *coder = [NSCoder new];
    XCTAssert(!coder.allowsKeyedCoding && !coder.requiresSecureCoding && !coder.allowedClasses &&
              !coder.error);
    XCTAssertEqual(coder.decodingFailurePolicy, NSDecodingFailurePolicyRaiseException);
    // clang-format off
    for (void (^call)(void) in @[
             ^{ [coder encodeObject:@1 forKey:@"a"]; }, ^{ [coder encodeConditionalObject:@1 forKey:@"a"]; },
             ^{ [coder encodeBool:YES forKey:@"a"]; }, ^{ [coder encodeInt:1 forKey:@"a"]; },
             ^{ [coder encodeFloat:1 forKey:@"a"]; }, ^{ [coder encodeBytes:NULL length:0 forKey:@"a"]; },
             ^{ [coder containsValueForKey:@"a"]; }, ^{ [coder decodePropertyListForKey:@"a"]; },
             ^{ [coder decodeBoolForKey:@"a"]; }, ^{ [coder decodeIntForKey:@"a"]; },
             ^{ [coder decodeFloatForKey:@"a"]; }, ^{ [coder decodeBytesForKey:@"a" returnedLength:NULL]; },
             ^{ [coder encodeConditionalObject:@1]; }, ^{ [coder encodeBytes:"a" length:1]; },
             ^{ [coder decodeObject]; }, ^{ [coder decodeDataObject]; } ])
        ASSERT_RAISES(NSInvalidArgumentException, "NSCoder", call());
    // clang-format on
}

- (void)testRandomTreesComeBack {
    for (int i = 0; i < 200; i++) @autoreleasepool {
            id tree = random_tree(i % 2 ? FOR_JSON : FOR_BINARY, 3);
            XCTAssertEqualObjects(round_trip(tree), tree);
        }
}

@end

@interface Refusals : XCTestCase
@end

@implementation Refusals

- (void)testSecureCodingRefusesOtherClasses {
    XCTAssertNil(error_unarchiving(archived(@[ node(@"a") ]), @[ NSArray.class, Node.class ]));
    ASSERT_ERROR(error_unarchiving(archived(@[ node(@"a") ]), @[ NSArray.class ]), 4864,
                 "unexpected class 'Node'");
    ASSERT_ERROR(error_unarchiving(archived(@"text"), @[ NSNumber.class ]), 4864,
                 "unexpected class 'NSString'");
    ASSERT_ERROR(error_unarchiving(archived(node(@1)), @[ Node.class ]), 4864, "unexpected class 'NSNumber'");
    NSDate *date = [NSDate date];
    ASSERT_ERROR(
        error_unarchiving(archived(@[ date, node(date) ]), @[ NSArray.class, NSDate.class, Node.class ]),
        4864, "class 'NSDate'");
    NSError *error;
    XCTAssertNil([NSKeyedUnarchiver unarchivedArrayOfObjectsOfClass:NSDate.class fromData:archived(@[ @1 ])
                                                              error:&error]);
    ASSERT_ERROR(error, 4864, "not an array of NSDate");
}

- (void)testARefusedClassIsNeverInitialized {
    NSData *data = archived([Intruder new]);
    ASSERT_ERROR(error_unarchiving(data, @[ NSString.class ]), 4864, "unexpected class 'Intruder'");
    ASSERT_ERROR(error_unarchiving(data, @[ Node.class ]), 4864, "does not override +supportsSecureCoding");
    XCTAssertEqual(intruders_made, 0);
}

- (void)testASecureSortDescriptorNeedsPermission {
    NSData *data = archived([NSSortDescriptor sortDescriptorWithKey:@"length" ascending:YES]);
    NSSortDescriptor *read = [NSKeyedUnarchiver unarchivedObjectOfClass:NSSortDescriptor.class fromData:data
                                                                  error:NULL];
    ASSERT_RAISES(NSInternalInconsistencyException, "allowEvaluation",
                  [read.reversedSortDescriptor compareObject:@"a" toObject:@"bb"]);
    [read allowEvaluation];
    XCTAssertEqual([read compareObject:@"a" toObject:@"bb"], NSOrderedAscending);
}

- (void)testWhatCannotBeArchived {
    NSError *error;
    XCTAssertNil([NSKeyedArchiver archivedDataWithRootObject:@[ [NSObject new] ] requiringSecureCoding:YES
                                                       error:&error]);
    ASSERT_ERROR(error, 4866, "'NSObject' does not adopt NSSecureCoding");
    ASSERT_RAISES(NSInvalidArgumentException, "encodeWithCoder:", archived([NSObject new]));
    ASSERT_RAISES(NSInvalidArgumentException, "cannot encode", archived([NSValue valueWithPointer:&error]));
    NSError *chain;
    for (int i = 0; i < 512; i++)
        chain = [NSError errorWithDomain:@"D" code:i userInfo:chain ? @{@"cause" : chain} : nil];
    XCTAssertEqual([round_trip(chain) code], 511);
    ASSERT_RAISES(NSInvalidArchiveOperationException, "512 levels",
                  archived([NSError errorWithDomain:@"D" code:0 userInfo:@{@"cause" : chain}]));
}

- (void)testWhatIsNoArchive {
    XCTAssertNil([NSKeyedUnarchiver unarchiveObjectWithData:BYTES("junk")]);
    ASSERT_ERROR(error_unarchiving(BYTES("<array/>"), nil), 4864, "not a keyed archive");
    ASSERT_ERROR(error_unarchiving(forged(@[ @"a" ], 3), nil), 4864, "needs a later Isa");
    ASSERT_ERROR(error_unarchiving(archived(nil), nil), 4865, "no such value");
}

- (void)testForgedRecords {
    ASSERT_ERROR(error_forging(@"NSObject", @{}), 4864, "does not adopt NSCoding");
    ASSERT_ERROR(error_forging(@"__NSArrayM", @{@"NS.objects" : @[]}), 4864, "cannot decode object of class");
    ASSERT_ERROR(error_forging(@"NSArray", @{@"NS.objects" : @[ uid(9) ]}), 4864, "refers to no object");
    ASSERT_ERROR(error_forging(@"NSArray", @{@"NS.objects" : @[ uid(0) ]}), 4864, "is nil");
    ASSERT_ERROR(error_forging(@"NSSet", @{@"NS.objects" : @[ uid(2) ]}), 4864, "contains itself");
    ASSERT_ERROR(error_forging(@"NSError", @{@"NSDomain" : uid(2)}), 4864, "part of itself");
    ASSERT_ERROR(error_forging(@"NSOrderedSet", @{@"NS.objects" : @1}), 4864, "NS.objects");
    ASSERT_ERROR(error_forging(@"NSString", @{@"NS.string" : @1}), 4864, "not a string");
    NSDictionary *invalid = @{
        @"NSDictionary" : @[ @{@"NS.keys" : @[]} ],
        @"NSDate" : @[ @{} ],
        @"NSCountedSet" : @[ @{@"NS.objects" : @1} ],
        @"NSDecimalNumber" : @[ @{@"NS.decimal" : @1} ],
        @"NSIndexPath" : @[ @{@"NS.indexes" : BYTES("short")} ],
        @"NSAttributedString" : @[ @{@"NS.lengths" : BYTES("")} ],
        @"NSISO8601DateFormatter" : @[ @{@"NS.attributes" : uid(1)} ],
        @"NSTimeZone" : @[ @{} ],
        @"NSIndexSet" : @[
            @{@"NS.ranges" : BYTES("short")},
            @{@"NS.ranges" : BYTES("\1\0\0\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff")}
        ],
        @"NSMapTable" : @[
            @{@"NS.keys" : @[], @"NS.objects" : @[], @"NS.keysOptions" : @(NSPointerFunctionsMallocMemory)}
        ],
        @"NSNumber" : @[ @{@"NS.type" : @"[1c]", @"NS.bytes" : BYTES("a")} ],
        @"NSValue" : @[
            @{@"NS.type" : @"{a=@}", @"NS.bytes" : BYTES("12345678")},
            @{@"NS.type" : @"[99999999999q]", @"NS.bytes" : BYTES("12345678")},
            @{@"NS.type" : @"{", @"NS.bytes" : BYTES("")}
        ],
    };
    for (NSString *name in invalid)
        for (NSDictionary *fields in invalid[name])
            ASSERT_ERROR(error_forging(name, fields), 4864, "missing or invalid");
}

// Listed from the inside out, no value is decoded deep inside another.
- (void)testNestingOfValuesIsLimitedInAnyOrder {
    NSMutableArray *records =
                       [@[ class_record(@"NSArray"), class_record(@"NSNotification"), @"leaf" ] mutableCopy],
                   *all = [NSMutableArray array];
    for (NSUInteger i = 3; i < 1000; i++) {
        [records addObject:@{@"$class" : uid(2), @"NS.name" : uid(3), @"NS.object" : uid(i)}];
        [all addObject:uid(i)];
    }
    ASSERT_ERROR(error_unarchiving(forged(records, 1), nil), 4864, "512 levels");
    [records addObject:@{@"$class" : uid(1), @"NS.objects" : all}];
    ASSERT_ERROR(error_unarchiving(forged(records, 1), nil), 4864, "512 levels");
}

- (void)testSharingIsKeptButNeverExpanded {
    NSArray *read = round_trip(nested(100, 2));
    XCTAssertEqual(read.count, 2UL);
    XCTAssertEqual(read[0], read[1]);
    ASSERT_ERROR(error_unarchiving(archived([NSSet setWithObject:nested(50, 2)]), nil), 4864, "expand");
}

- (void)testDamageGivesAValueOrAnError {
    NSArray *wholes = @[
        archived([every_class() arrayByAddingObject:node(@[ @"a" ])]), stored_archive(@"version1.archive")
    ];
    NSMutableArray *classes = [NSMutableArray arrayWithObject:Node.class];
    for (id object in every_class()) [classes addObject:[object classForCoder]];
    for (int i = 0; i < 400; i++) @autoreleasepool {
            NSError *error = error_unarchiving(damaged(wholes[i % 2]), classes);
            XCTAssert(!error || error.code == 4864 || error.code == 4865, @"%@", error);
        }
}

@end
