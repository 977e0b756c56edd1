// Key-value observing.
// modes: -O0
#import "../support/assertions.h"
#import "concurrent.h"
#import <XCTest/XCTest.h>
#include <dlfcn.h>
#include <objc/objc-internal.h>
#include <stdatomic.h>

enum {
    NEW = NSKeyValueObservingOptionNew,
    BOTH = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld
};

@interface Node : NSObject {
    int _hidden;
}
@property int value, manual;
@property Node *next;
@property(readonly) int total, echo, ping;  // Of this node's value and the next one's; of `total`; of itself.
@property(nonatomic) id fragile;
@property signed char tiny;
@property float single;
@property double real;
@property long double extended;
@property NSRange range;
@property CGRect rect;
@property id items;
@end

@implementation Node
- (int)total {
    return self.value + self.next.value;
}
- (int)echo {
    return self.total;
}
- (void)setFragile:(id)value {
    if (!value) [NSException raise:NSGenericException format:@"fragile"];
    _fragile = value;
}
+ (NSSet *)keyPathsForValuesAffectingTotal {
    return [NSSet setWithObjects:@"value", @"next.value", nil];
}
+ (NSSet *)keyPathsForValuesAffectingEcho {
    return [NSSet setWithObjects:@"total", @"value", nil];
}
+ (NSSet *)keyPathsForValuesAffectingPing {
    return [NSSet setWithObjects:@"ping", @"value", nil];
}
+ (BOOL)automaticallyNotifiesObserversOfManual {
    return NO;
}
@end

static Node *node(int value) {
    Node *made = [Node new];
    made.value = value;
    return made;
}

// It records each change, or runs its block instead.
@interface Watcher : NSObject
@property NSMutableArray<NSDictionary *> *changes;
@property(copy) void (^block)(NSString *path, id object, NSDictionary *change, void *context);
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    if (_block) {
        _block(path, object, change, context);
        return;
    }
    if (!_changes) _changes = [NSMutableArray array];
    [_changes addObject:change];
}

// The changes since it was last asked, as in "1>2 2>3".
- (NSString *)news {
    NSMutableArray *words = [NSMutableArray array];
    for (NSDictionary *change in _changes)
        [words addObject:[NSString stringWithFormat:@"%@>%@", change[@"old"] ?: @"", change[@"new"] ?: @""]];
    _changes = nil;
    return [words componentsJoinedByString:@" "];
}
@end

static Watcher *watch(id object, NSString *path, NSKeyValueObservingOptions options) {
    Watcher *watcher = [Watcher new];
    [object addObserver:watcher forKeyPath:path options:options context:NULL];
    return watcher;
}

@interface Lamp : NSObject
@property int level, height;
@property id name;
@property NSInteger count;
@property NSUInteger size;
@property bool on;
@property double angle;
@property CGPoint place;
@end

@implementation Lamp
@end

@interface Narcissus : Watcher
@property Node *node;
@end

@implementation Narcissus
- (void)dealloc {
    [self removeObserver:self forKeyPath:@"node.value"];
}
@end

// Its keys reach their collections by a setter, an ivar, mutators for one element and mutators for many.
@interface Store : NSObject {
    NSMutableArray *_plain, *_ones, *_groups;
    NSMutableSet *_plainSet, *_tags, *_flags;
}
@property(copy) NSArray *whole;
@property(copy) NSSet *wholeSet;
@property int calls;
@end

@implementation Store
- (instancetype)init {
    _ones = [NSMutableArray new], _groups = [NSMutableArray new];
    _tags = [NSMutableSet new], _flags = [NSMutableSet new];
    return self;
}
// clang-format off
- (void)insertObject:(id)one inOnesAtIndex:(NSUInteger)i { _calls++, [_ones insertObject:one atIndex:i]; }
- (void)removeObjectFromOnesAtIndex:(NSUInteger)i { [_ones removeObjectAtIndex:i]; }
- (void)insertGroups:(id)all atIndexes:(id)set { _calls++, [_groups insertObjects:all atIndexes:set]; }
- (void)removeGroupsAtIndexes:(id)set { [_groups removeObjectsAtIndexes:set]; }
- (void)replaceGroupsAtIndexes:(id)set withGroups:(id)all { [_groups replaceObjectsAtIndexes:set withObjects:all]; }
- (void)addTagsObject:(id)tag { _calls++, [_tags addObject:tag]; }
- (void)removeTagsObject:(id)tag { [_tags removeObject:tag]; }
- (void)addFlags:(NSSet *)flags { _calls++, [_flags unionSet:flags]; }
- (void)removeFlags:(NSSet *)flags { [_flags minusSet:flags]; }
- (void)intersectFlags:(NSSet *)flags { [_flags intersectSet:flags]; }
- (void)addCalls:(int)more { _calls += more; }
// clang-format on
@end

// It notes the observers that it is given, and passes those of "inner" on to another object.
@interface Facade : Node
@property Node *target;
@property NSMutableArray<NSString *> *log;
@end

@implementation Facade
- (int)inner {
    return _target.value;
}
- (void)addObserver:(id)observer
         forKeyPath:(NSString *)path
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
    [_log addObject:[@"+" stringByAppendingString:path]];
    if ([path isEqual:@"inner"])
        [_target addObserver:observer forKeyPath:@"value" options:options context:context];
    else
        [super addObserver:observer forKeyPath:path options:options context:context];
}
- (void)removeObserver:(id)observer forKeyPath:(NSString *)path {
    [_log addObject:[@"-" stringByAppendingString:path]];
    if ([path isEqual:@"inner"])
        [_target removeObserver:observer forKeyPath:@"value"];
    else
        [super removeObserver:observer forKeyPath:path];
}
@end

// It keeps its one observer itself, and calls it only after a change.
@interface Crier : NSObject
@property(nonatomic) int value;
@property id observer;
@end

@implementation Crier
- (void)addObserver:(id)observer
         forKeyPath:(NSString *)path
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
    _observer = observer;
}
- (void)removeObserver:(id)observer forKeyPath:(NSString *)path {
    _observer = nil;
}
- (void)setValue:(int)value {
    _value = value;
    [_observer observeValueForKeyPath:@"value" ofObject:self change:@{@"kind" : @1} context:NULL];
}
@end

@interface StandIn : NSProxy
@property id target;
@end

@implementation StandIn
- (id)forwardingTargetForSelector:(SEL)selector {
    return _target;
}
@end

@interface Switch : NSObject
@property BOOL isOn;
@end

@implementation Switch
@end

@interface TitledDictionary : NSDictionary
@property NSString *title;
@end

@implementation TitledDictionary
- (NSUInteger)count {
    return 0;
}
- (id)valueForKey:(NSString *)key {
    return self.title;
}
@end

@interface TitledString : NSString
@property NSString *title;
@end

@implementation TitledString
@end

// Its accessors exist only once they are asked for.
@interface Lazy : NSObject
@end

@implementation Lazy
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    return !strncmp(sel_getName(selector), "lazily", 6) &&
           class_addMethod(self, selector, imp_implementationWithBlock(^{
                               return @"resolved";
                           }), "@@:");
}
@end

// The key "k5" depends on all of "k0" to "k39", and "deep" on "deeper", "deeperer" and so on without end.
@interface Web : NSObject
@end

@implementation Web
+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
    if ([key hasPrefix:@"deep"]) return [NSSet setWithObject:[key stringByAppendingString:@"er"]];
    NSMutableSet *keys = [NSMutableSet set];
    for (int i = 0; i < 40; i++) [keys addObject:[NSString stringWithFormat:@"k%d", i]];
    return keys;
}
@end

// A key that is not one of Foundation's own strings.
@interface ValueKey : NSString
@end

@implementation ValueKey
- (NSUInteger)length {
    return 5;
}
- (unichar)characterAtIndex:(NSUInteger)index {
    return "value"[index];
}
@end

static bool is_selector(NSString *format, int number) {
    return sel_lookUpByName(
        [format stringByReplacingOccurrencesOfString:@"#" withString:@(number).stringValue].UTF8String);
}

@interface ObservingTests : XCTestCase
@end

@implementation ObservingTests

- (void)testOptions {
    Node *subject = node(1);
    Watcher *plain = watch(subject, @"value", 0), *both = watch(subject, @"value", BOTH);
    Watcher *initial = watch(subject, @"value", BOTH | NSKeyValueObservingOptionInitial);
    Watcher *prior = watch(subject, @"value", BOTH | NSKeyValueObservingOptionPrior);
    subject.value = 2;
    XCTAssertEqualObjects(plain.changes, @[ @{NSKeyValueChangeKindKey : @(NSKeyValueChangeSetting)} ]);
    XCTAssertEqualObjects(both.changes,
                          (@[ @{@"kind" : @1, NSKeyValueChangeOldKey : @1, NSKeyValueChangeNewKey : @2} ]));
    ASSERT_TEXT(initial.news, ">1 1>2");
    XCTAssertEqualObjects([prior.changes valueForKey:NSKeyValueChangeNotificationIsPriorKey],
                          (@[ @YES, NSNull.null ]));
    ASSERT_TEXT(prior.news, "1> 1>2");
}

- (void)testTheClassIsSwappedAndRestored {
    Node *subject = node(1);
    Watcher *first = watch(subject, @"value", 0), *second = watch(subject, @"real", 0);
    Class notifying = object_getClass(subject);
    ASSERT_CLASS(subject, "NSKVONotifying_Node");
    XCTAssert(class_getSuperclass(notifying) == Node.class && subject.class == Node.class);
    XCTAssert([subject isMemberOfClass:Node.class] && subject.superclass == NSObject.class);
    XCTAssert([subject.description hasPrefix:@"<Node: 0x"] && subject.observationInfo);
    for (NSString *name in @[ @"setValue:", @"class", @"dealloc", @"_isKVOA" ])
        XCTAssertNotEqual(class_getInstanceMethod(notifying, NSSelectorFromString(name)),
                          class_getInstanceMethod(Node.class, NSSelectorFromString(name)));
    [subject removeObserver:first forKeyPath:@"value"];
    XCTAssertEqual(object_getClass(subject), notifying);
    [subject removeObserver:second forKeyPath:@"real"];
    XCTAssert(object_getClass(subject) == Node.class && !subject.observationInfo);
}

- (void)testSettersOfEveryShape {
    Node *subject = node(0);
    Watcher *watcher = [Watcher new];
    for (NSString *key in @[ @"tiny", @"single", @"real", @"range", @"rect", @"extended" ])
        [subject addObserver:watcher forKeyPath:key options:NEW context:NULL];
    subject.tiny = -3;
    subject.single = 0.1F;
    subject.real = 0.1;
    subject.range = NSMakeRange(1, 2);
    subject.rect = CGRectMake(1, 2, 3, 4);
    XCTAssertEqualObjects([watcher.changes valueForKey:@"new"], (@[
                              @-3, @0.1F, @0.1, [NSValue valueWithRange:NSMakeRange(1, 2)],
                              [NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)]
                          ]));
    subject.extended = 1.0L / 3;
    XCTAssert(subject.extended == 1.0L / 3 && watcher.changes.count == 6);
}

- (void)testCodingNotifiesOnce {
    Node *subject = node(1);
    Watcher *setter = watch(subject, @"value", BOTH), *ivar = watch(subject, @"hidden", BOTH);
    [subject setValue:@2 forKey:@"value"];
    [subject setValue:@3 forKey:@"hidden"];
    ASSERT_TEXT(setter.news, "1>2");
    ASSERT_TEXT(ivar.news, "0>3");
}

- (void)testManualKeys {
    Node *subject = node(0);
    Watcher *watcher = watch(subject, @"manual", BOTH);
    ASSERT_CLASS(subject, "Node");
    subject.manual = 1;
    [subject setValue:@2 forKey:@"manual"];
    [subject didChangeValueForKey:@"manual"];
    ASSERT_TEXT(watcher.news, "");
    [subject willChangeValueForKey:@"manual"];
    subject.manual = 3;
    [subject willChangeValueForKey:@"manual"];
    subject.manual = 4;
    [subject didChangeValueForKey:@"manual"];
    [subject didChangeValueForKey:@"manual"];
    ASSERT_TEXT(watcher.news, "3>4 2>4");
}

- (void)testChangesMayEndInAnyOrderOrNever {
    @autoreleasepool {
        Node *subject = node(0);
        Watcher *manual = watch(subject, @"manual", BOTH), *hidden = watch(subject, @"hidden", 0);
        for (NSString *key in @[ @"manual", @"hidden", @"hidden", @"hidden" ])
            [subject willChangeValueForKey:key];
        subject.manual = 1;
        [subject didChangeValueForKey:@"manual"];
        [subject didChangeValueForKey:@"manual"];
        [subject didChangeValueForKey:@"hidden"];
        ASSERT_TEXT(manual.news, "0>1");
        ASSERT_TEXT(hidden.news, ">");
    }
}

- (void)testContextsAndOrder {
    static char first[] = "1", second[] = "2";
    Node *subject = node(0);
    NSMutableString *log = [NSMutableString string];
    Watcher *watcher = [Watcher new];
    watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
        [log appendFormat:@"%@%s ", object == subject ? path : nil, (char *)context];
    };
    [subject addObserver:watcher forKeyPath:@"value" options:0 context:first];
    [subject addObserver:watcher forKeyPath:@"value" options:0 context:second];
    subject.value = 1;
    [subject removeObserver:watcher forKeyPath:@"value" context:first];
    subject.value = 2;
    ASSERT_TEXT(log, "value2 value1 value2 ");
    ASSERT_RAISES(NSRangeException, "because it is not registered as an observer",
                  [subject removeObserver:watcher forKeyPath:@"value" context:first]);
}

- (void)testMisuse {
    Node *subject = node(0);
    ASSERT_RAISES(NSRangeException, "for the key path \"value\" from <Node 0x",
                  [subject removeObserver:self forKeyPath:@"value"]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil argument", watch(subject, nil, 0));
    ASSERT_RAISES(NSInvalidArgumentException, "is not supported", watch(@[], @"count", 0));
    ASSERT_RAISES(NSInvalidArgumentException, "is not supported", watch([NSSet set], @"count", 0));
    ASSERT_RAISES(NSUndefinedKeyException, "nose", watch(subject, @"nose.length", 0));
    XCTAssert(object_getClass(subject) == Node.class && !subject.observationInfo);
    [subject addObserver:self forKeyPath:@"value" options:0 context:NULL];
    ASSERT_RAISES(NSInternalInconsistencyException, "received but not handled", subject.value = 1);
}

- (void)testAPathFollowsItsObjects {
    Node *head = node(0), *first = node(1), *second = node(2);
    Watcher *watcher = watch(head, @"next.value", BOTH);
    head.next = first;
    first.value = 10;
    head.next = second;
    first.value = 11;
    second.value = 20;
    ASSERT_TEXT(watcher.news, "<null>>1 1>10 10>2 2>20");
    ASSERT_CLASS(first, "Node");
    [head removeObserver:watcher forKeyPath:@"next.value"];
    ASSERT_CLASS(second, "Node");
}

- (void)testDependentKeys {
    Node *subject = node(1);
    Watcher *total = watch(subject, @"total", BOTH), *echo = watch(subject, @"echo", BOTH);
    Watcher *circular = watch(subject, @"ping", 0);
    subject.value = 2;
    subject.next = node(10);
    subject.next.value = 20;
    ASSERT_TEXT(total.news, "1>2 2>12 12>22");
    ASSERT_TEXT(echo.news, "1>2 2>12 12>22");
    ASSERT_TEXT(circular.news, ">");
}

- (void)testKeysThatAllDependOnEachOtherAreEachWatchedOnce {
    Web *web = [Web new];
    Watcher *watcher = watch(web, @"k0", 0);
    [web willChangeValueForKey:@"k39"];
    [web didChangeValueForKey:@"k39"];
    ASSERT_TEXT(watcher.news, ">");
    ASSERT_RAISES(NSInvalidArgumentException, "more than 512 deep", watch(web, @"deep", 0));
}

- (void)testAKeyMayBeAnyString {
    Node *subject = node(0);
    NSMutableString *path = [NSMutableString stringWithString:@"value"];
    Watcher *first = watch(subject, [ValueKey new], NEW), *second = watch(subject, path, NEW);
    [path setString:@"changed"];
    [subject willChangeValueForKey:[ValueKey new]];
    [subject didChangeValueForKey:@"value"];
    ASSERT_TEXT(first.news, ">0");
    ASSERT_TEXT(second.news, ">0");
    [@[ subject ] removeObserver:first fromObjectsAtIndexes:[NSIndexSet indexSetWithIndex:0]
                      forKeyPath:@"value"
                         context:NULL];
    [subject removeObserver:second forKeyPath:[ValueKey new]];
    ASSERT_CLASS(subject, "Node");
}

- (void)testDictionaries {
    NSMutableDictionary *record = [NSMutableDictionary dictionary];
    Watcher *watcher = watch(record, @"a", BOTH);
    record[@"a"] = @1;
    [record setValue:@2 forKey:@"a"];
    [record setObject:@3 forKey:@4];
    [record removeObjectForKey:@"a"];
    ASSERT_TEXT(watcher.news, "<null>>1 1>2 2><null>");

    Node *subject = node(0);
    subject.items = @{};
    watcher = watch(subject, @"items.a.value", BOTH);
    ASSERT_CLASS(@{}, "__NSDictionary0");
    subject.items = @{@"a" : node(1)};
    [subject setValue:@2 forKeyPath:@"items.a.value"];
    ASSERT_TEXT(watcher.news, "<null>>1 1>2");
}

- (void)testTheElementsOfAnArray {
    NSArray<Node *> *nodes = @[ node(1), node(2), node(3) ];
    NSIndexSet *indexes = [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 2)];
    Watcher *watcher = [Watcher new];
    [nodes addObserver:watcher toObjectsAtIndexes:indexes forKeyPath:@"value" options:BOTH context:NULL];
    [nodes setValue:@0 forKey:@"value"];
    [nodes removeObserver:watcher fromObjectsAtIndexes:indexes forKeyPath:@"value"];
    [nodes setValue:@1 forKey:@"value"];
    ASSERT_TEXT(watcher.news, "2>0 3>0");
}

- (void)testChangesToPartOfACollection {
    Node *subject = node(0);
    subject.items = [NSMutableArray arrayWithObjects:@"a", @"b", nil];
    Watcher *part = watch(subject, @"items", BOTH), *count = watch(subject, @"items.@count", BOTH);
    NSIndexSet *indexes = [NSIndexSet indexSetWithIndex:1];
    [subject willChange:NSKeyValueChangeRemoval valuesAtIndexes:indexes forKey:@"items"];
    [subject.items removeLastObject];
    [subject didChange:NSKeyValueChangeRemoval valuesAtIndexes:indexes forKey:@"items"];
    XCTAssertEqualObjects(part.changes, (@[ @{@"kind" : @3, @"old" : @[ @"b" ], @"indexes" : indexes} ]));
    ASSERT_TEXT(count.news, "2>1");

    subject.items = [NSMutableSet setWithObject:@"a"];
    NSSet *more = [NSSet setWithObjects:@"a", @"b", nil];
    [subject willChangeValueForKey:@"items" withSetMutation:NSKeyValueUnionSetMutation usingObjects:more];
    [subject.items unionSet:more];
    [subject didChangeValueForKey:@"items" withSetMutation:NSKeyValueUnionSetMutation usingObjects:more];
    XCTAssertEqualObjects(part.changes.lastObject, (@{@"kind" : @2, @"new" : [NSSet setWithObject:@"b"]}));
}

- (void)testMutatorsAnnounceThemselves {
    Store *store = [Store new];
    Watcher *ones = watch(store, @"ones", BOTH), *calls = watch(store, @"calls", BOTH);
    [store insertObject:@"a" inOnesAtIndex:0];
    XCTAssertEqualObjects(
        ones.changes,
        (@[ @{@"kind" : @2, @"new" : @[ @"a" ], @"indexes" : [NSIndexSet indexSetWithIndex:0]} ]));
    [store addFlags:[NSSet setWithObjects:@1, @2, nil]];
    Watcher *flags = watch(store, @"flags", BOTH);
    [store intersectFlags:[NSSet setWithObject:@1]];
    XCTAssertEqualObjects(flags.changes, (@[ @{@"kind" : @3, @"old" : [NSSet setWithObject:@2]} ]));
    [store addCalls:5];
    XCTAssert(store.calls == 7 && !calls.changes);
}

- (void)testAReplacementIsOneChangeWhateverTheMutators {
    for (NSString *key in @[ @"whole", @"plain", @"ones", @"groups" ]) {
        Store *store = [Store new];
        [[store mutableArrayValueForKey:key] addObject:@"a"];
        Watcher *watcher = watch(store, key, BOTH);
        [store mutableArrayValueForKey:key][0] = @"b";
        NSDictionary *change = @{
            @"kind" : @4,
            @"old" : @[ @"a" ],
            @"new" : @[ @"b" ],
            @"indexes" : [NSIndexSet indexSetWithIndex:0]
        };
        XCTAssertEqualObjects(watcher.changes, @[ change ], @"%@", key);
    }
}

- (void)testAnObserverGetsTheVeryPathThatItGave {
    Store *store = [Store new];
    __block NSString *heard;
    Watcher *watcher NS_VALID_UNTIL_END_OF_SCOPE = watch(store, @"calls", 0);
    watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
        heard = path;
    };
    store.calls = 1;
    XCTAssertEqual(heard, @"calls");
}

- (void)testProxiesRefuseBadChanges {
    NSMutableDictionary *holder = [@{@"store" : [Store new]} mutableCopy];
    NSMutableArray *array = [holder mutableArrayValueForKeyPath:@"store.whole"];
    XCTAssertThrowsSpecificNamed([array removeObjectAtIndex:0], NSException, NSRangeException);
    XCTAssertThrowsSpecificNamed([array insertObject:@1 atIndex:1], NSException, NSRangeException);
    XCTAssertThrowsSpecificNamed([array addObject:unchecked(nil)], NSException, NSInvalidArgumentException);
    ASSERT_RAISES(NSUndefinedKeyException, "nose",
                  [[holder mutableSetValueForKeyPath:@"store.nose"] addObject:@1]);
    [[holder mutableArrayValueForKey:@"list"] addObject:@1];
    XCTAssertEqualObjects(holder[@"list"], @[ @1 ]);
}

- (void)testAnOrderedSetProxy {
    Node *head = node(0);
    head.next = node(0);
    Watcher *watcher = watch(head.next, @"items", BOTH);
    NSMutableOrderedSet *set = [head mutableOrderedSetValueForKeyPath:@"next.items"];
    [set addObjectsFromArray:@[ @1, @2, @1 ]];
    set[0] = @2;
    set[0] = @3;
    [set removeObject:@2];
    XCTAssertEqualObjects(head.next.items, [NSOrderedSet orderedSetWithObject:@3]);
    XCTAssertEqualObjects([watcher.changes valueForKey:@"kind"], (@[ @2, @4, @3 ]));
}

// An observer that replays what it hears keeps a true copy.
- (void)testRandomChangesThroughAnArrayProxy {
    for (NSString *key in @[ @"whole", @"plain", @"ones", @"groups" ]) {
        Store *store = [Store new];
        NSMutableArray *model = [NSMutableArray array], *mirror = [NSMutableArray array];
        Watcher *watcher = watch(store, key, BOTH);
        watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
            NSIndexSet *indexes = change[@"indexes"];
            if (change[@"old"]) XCTAssertEqualObjects([mirror objectsAtIndexes:indexes], change[@"old"]);
            if (change[@"old"]) [mirror removeObjectsAtIndexes:indexes];
            if (change[@"new"]) [mirror insertObjects:change[@"new"] atIndexes:indexes];
        };
        for (int step = 0; step < 200; step++) {
            size_t action = model.count < 2 ? 0 : random_below(6), index = random_below(model.count ?: 1);
            NSArray *pair = @[ @(random_below(9)), @(random_below(9)) ];
            for (NSMutableArray *array in @[ model, [store mutableArrayValueForKey:key] ]) {
                if (action == 0) [array addObjectsFromArray:pair];
                if (action == 1) [array insertObject:pair[0] atIndex:index];
                if (action == 2) array[index] = pair[0];
                if (action == 3) [array removeObject:pair[0]];
                if (action == 4) [array removeObjectsInRange:NSMakeRange(index / 2, 2)];
                if (action == 5) [array sortUsingSelector:@selector(compare:)];
            }
            XCTAssertEqualObjects([store valueForKey:key], model, @"%@", key);
            XCTAssertEqualObjects(mirror, model, @"%@", key);
        }
        XCTAssertEqual(store.calls > 0, [key hasSuffix:@"s"]);
    }
}

- (void)testRandomChangesThroughASetProxy {
    for (NSString *key in @[ @"wholeSet", @"plainSet", @"tags", @"flags" ]) {
        Store *store = [Store new];
        NSMutableSet *model = [NSMutableSet set], *mirror = [NSMutableSet set];
        Watcher *watcher = watch(store, key, BOTH);
        watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
            XCTAssert([change[@"old"] ?: [NSSet set] isSubsetOfSet:mirror] &&
                      ![change[@"new"] intersectsSet:mirror]);
            [mirror minusSet:change[@"old"] ?: [NSSet set]];
            [mirror unionSet:change[@"new"] ?: [NSSet set]];
        };
        for (int step = 0; step < 200; step++) {
            size_t action = step ? random_below(6) : 0;
            NSSet *some = [NSSet setWithObjects:@(random_below(5)), @(random_below(5)), nil];
            for (NSMutableSet *set in @[ model, [store mutableSetValueForKey:key] ]) {
                if (action == 0) [set unionSet:some];
                if (action == 1) [set addObject:some.anyObject];
                if (action == 2) [set removeObject:some.anyObject];
                if (action == 3) [set minusSet:some];
                if (action == 4) [set intersectSet:some];
                if (action == 5) [set setSet:some];
            }
            XCTAssertEqualObjects([store mutableSetValueForKey:key], model, @"%@", key);
            XCTAssertEqualObjects(mirror, model, @"%@", key);
        }
        XCTAssertEqual(store.calls > 0, [key hasSuffix:@"s"]);
    }
}

- (void)testAnObserverMayChangeThings {
    Node *subject = node(0);
    Watcher *removed = watch(subject, @"value", NEW), *kept = watch(subject, @"value", BOTH);
    Watcher *meddler = watch(subject, @"value", 0);
    __weak Watcher *itself = meddler;
    meddler.block = ^(NSString *path, Node *object, NSDictionary *change, void *context) {
        [object removeObserver:removed forKeyPath:path];
        [object removeObserver:itself forKeyPath:path];
        object.value = 2;
    };
    subject.value = 1;
    ASSERT_TEXT(removed.news, "");
    ASSERT_TEXT(kept.news, "1>2 0>2");
}

- (void)testExceptionsLeaveObservationWhole {
    Node *subject = node(0);
    Watcher *watcher = watch(subject, @"fragile", BOTH | NSKeyValueObservingOptionPrior);
    ASSERT_RAISES(NSGenericException, "fragile", subject.fragile = nil);
    [subject didChangeValueForKey:@"fragile"];
    ASSERT_TEXT(watcher.news, "<null>>");
    watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
        [NSException raise:NSGenericException format:@"observer"];
    };
    ASSERT_RAISES(NSGenericException, "observer", subject.fragile = @1);
    watcher.block = nil;
    subject.fragile = @2;
    ASSERT_TEXT(watcher.news, "<null>> <null>>2");
}

- (void)testNothingIsKeptAlive {
    Node *survivor = node(0);
    __weak id subject, watcher, narcissus;
    @autoreleasepool {
        Node *head = node(0);
        subject = head;
        head.next = survivor;
        Watcher *strong = watch(head, @"next.value", BOTH);
        [survivor addObserver:watcher = strong forKeyPath:@"real" options:0 context:NULL];
        Narcissus *own = [Narcissus new];
        narcissus = own;
        own.node = survivor;
        [own addObserver:own forKeyPath:@"node.value" options:BOTH context:NULL];
        survivor.value = 1;
        ASSERT_TEXT(own.news, "0>1");
        ASSERT_TEXT(strong.news, "0>1");
    }
    XCTAssert(!subject && !watcher && !narcissus);
    XCTAssertNoThrow(survivor.value = 2);
    XCTAssertNoThrow(survivor.real = 2);
}

- (void)testAnObserverThatDiesEndsItsObservations {
    Node *head = node(0);
    head.next = node(1);
    Watcher *survivor = watch(head, @"value", BOTH);
    __unsafe_unretained id dead;
    @autoreleasepool {
        Watcher *mortal = watch(head, @"next.value", BOTH);
        [head addObserver:dead = mortal forKeyPath:@"value" options:0 context:NULL];
    }
    ASSERT_CLASS(head.next, "Node");
    head.value = 2;
    ASSERT_TEXT(survivor.news, "0>2");
    [head removeObserver:survivor forKeyPath:@"value"];
    XCTAssert(object_getClass(head) == Node.class && !head.observationInfo);
    // A Mac still has the observation, so a program may remove it by the old address.
    XCTAssertNoThrow([head removeObserver:dead forKeyPath:@"value"]);
}

- (void)testTheClassNeverShowsWhileObserversComeAndGo {
    static atomic_int wrong;
    Node *subject = node(0);
    Class (*unobserved)(id, SEL) = (void *)[subject methodForSelector:@selector(class)];
    Watcher *watcher = watch(subject, @"value", 0);
    XCTAssertEqual(unobserved(subject, @selector(class)), Node.class,
                   @"a message that was already under way");
    [subject removeObserver:watcher forKeyPath:@"value"];
    in_parallel(^(int thread) {
        for (int round = 0; round < 1000; round++) {
            @autoreleasepool {
                if (thread == 0) {
                    [subject addObserver:watcher forKeyPath:@"value" options:0 context:NULL];
                    [subject removeObserver:watcher forKeyPath:@"value"];
                }
                wrong += subject.class != Node.class || subject.superclass != NSObject.class ||
                         ![subject isMemberOfClass:Node.class];
            }
        }
    });
    XCTAssertEqual(wrong, 0);
}

- (void)testRemovalAmongManyFindsTheNewestThatMatches {
    static char contexts[3];
    NSString *const paths[] = {@"value", @"real", @"next.value"};
    Node *subject = node(0);
    subject.next = node(0);
    NSMutableArray<NSArray *> *model = [NSMutableArray array], *heard = [NSMutableArray array];
    NSArray<Watcher *> *watchers = @[ [Watcher new], [Watcher new], [Watcher new] ];
    for (int i = 0; i < 3; i++) {
        watchers[i].block = ^(NSString *path, id object, NSDictionary *change, void *context) {
            [heard addObject:@[ @(i), path, @((char *)context - contexts) ]];
        };
    }
    for (int step = 0; step < 600; step++) {
        size_t who = random_below(3), context = random_below(3), action = random_below(4);
        NSString *path = RANDOM_ITEM(paths);
        NSArray *entry = @[ @(who), path, @(context) ];
        NSUInteger index = [model indexOfObjectPassingTest:^BOOL(NSArray *each, NSUInteger at, BOOL *stop) {
            return [each[0] isEqual:entry[0]] && [each[1] isEqual:path] &&
                   (action == 2 || [each[2] isEqual:entry[2]]);
        }];
        if (action < 2) {
            [subject addObserver:watchers[who] forKeyPath:path options:0 context:contexts + context];
            [model insertObject:entry atIndex:0];
        } else if (index != NSNotFound) {
            if (action == 2) [subject removeObserver:watchers[who] forKeyPath:path];
            if (action == 3)
                [subject removeObserver:watchers[who] forKeyPath:path context:contexts + context];
            [model removeObjectAtIndex:index];
        }
        [heard removeAllObjects];
        [subject setValue:@(step) forKeyPath:path];
        XCTAssertEqualObjects(heard,
                              [model objectsAtIndexes:[model indexesOfObjectsPassingTest:^BOOL(
                                                                 NSArray *each, NSUInteger at, BOOL *stop) {
                                         return [each[1] isEqual:path];
                                     }]]);
    }
}

- (void)testAnObjectInTheMiddleIsAskedForTheRestOfThePath {
    NSMutableArray *log = [NSMutableArray array];
    Node *head = node(0), *target = node(5);
    Watcher *own, *inner;
    @autoreleasepool {
        Facade *facade = [Facade new];
        facade.log = log, facade.target = target, head.next = facade;
        own = watch(head, @"next.value", BOTH | NSKeyValueObservingOptionPrior),
        inner = watch(head, @"next.inner", BOTH);
        facade.value = 1;
        target.value = 6;
    }
    ASSERT_TEXT(own.news, "0> 0>1");
    ASSERT_TEXT(inner.news, "5>6");
    [head removeObserver:inner forKeyPath:@"next.inner"];
    ASSERT_CLASS(target, "Node");
    head.next = node(2);
    ASSERT_TEXT(own.news, "1> 1>2");
    ASSERT_ITEMS(log, "+value|+inner|-inner|-value");
}

- (void)testRemovalWithAContextReachesAnOverrideOfTheOtherRemoval {
    static char first, second;
    Facade *facade = [Facade new];
    facade.log = [NSMutableArray array];
    __block void *heard = NULL;
    Watcher *watcher = [Watcher new];
    watcher.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
        heard = context;
    };
    [facade addObserver:watcher forKeyPath:@"value" options:0 context:&first];
    [facade addObserver:watcher forKeyPath:@"value" options:0 context:&second];
    [facade removeObserver:watcher forKeyPath:@"value" context:&first];
    facade.value = 1;
    XCTAssertEqual(heard, &second);
    [facade removeObserver:watcher forKeyPath:@"value"];
    ASSERT_ITEMS(facade.log, "+value|+value|-value|-value");
}

- (void)testPathsThroughAProxyAndThroughAnObjectThatCallsItsObserversItself {
    Node *head = node(0), *target = node(1);
    StandIn *proxy = [StandIn alloc];
    proxy.target = target, head.items = proxy;
    Watcher *watcher = watch(head, @"items.value", NEW);
    target.value = 2;
    Crier *crier = [Crier new];
    head.items = crier;
    target.value = 3;
    crier.value = 4;
    ASSERT_TEXT(watcher.news, ">2 >0 >4");
    [head removeObserver:watcher forKeyPath:@"items.value"];
    XCTAssertNil(crier.observer);
}

- (void)testAPathThroughACollectionIsRefused {
    Node *head = node(0);
    NSArray *nodes = @[ node(1) ];
    for (id collection in @[ nodes, [NSSet setWithArray:nodes], [NSOrderedSet orderedSetWithArray:nodes] ]) {
        head.items = collection;
        for (NSString *path in @[ @"items.value", @"items.count", @"items.@sum.value" ])
            ASSERT_RAISES(NSInvalidArgumentException, "is not supported", watch(head, path, 0));
        XCTAssert(object_getClass(head) == Node.class && !head.observationInfo);
    }
    head.items = nil;
    Watcher *watcher = watch(head, @"items.value", 0);
    ASSERT_RAISES(NSInvalidArgumentException, "Key path: value", head.items = nodes);
    [head removeObserver:watcher forKeyPath:@"items.value"];
}

- (void)testEveryChangeToADictionaryIsHeard {
    NSMutableDictionary *record = [@{@"a" : @1, @"b" : @2, @3 : @3} mutableCopy];
    Watcher *a = watch(record, @"a", BOTH), *b = watch(record, @"b", BOTH);
    [record setDictionary:@{@"a" : @4}];
    [record addEntriesFromDictionary:@{@"b" : @5}];
    [record removeObjectsForKeys:@[ @"a" ]];
    CFDictionarySetValue((__bridge CFMutableDictionaryRef)record, @"a", (__bridge void *)@6);
    [record removeAllObjects];
    ASSERT_TEXT(a.news, "1>4 4><null> <null>>6 6><null>");
    ASSERT_TEXT(b.news, "2><null> <null>>5 5><null>");
    XCTAssertEqual(record.count, 0U);
}

- (void)testSubclassesOfValuesAnnounceTheirProperties {
    for (id subject in @[ [TitledDictionary new], [TitledString new] ]) {
        Watcher *watcher = watch(subject, @"title", BOTH);
        [subject setTitle:@"new"];
        ASSERT_TEXT(watcher.news, "<null>>new");
    }
}

- (void)testKeysThatShareASetterAreEachAnnounced {
    Switch *subject = [Switch new];
    Watcher *on = watch(subject, @"on", BOTH), *is_on = watch(subject, @"isOn", BOTH),
            *again = watch(subject, @"on", BOTH);
    subject.isOn = YES;
    for (Watcher *watcher in @[ on, is_on, again ]) ASSERT_TEXT(watcher.news, "0>1");
}

// A selector is never freed, so it shows whether a key has left something behind.
- (void)testEndlessKeysLeaveNothingBehind {
    enum { LAST = 1100 };
    NSMutableDictionary *record = [NSMutableDictionary dictionary];
    Watcher *watcher = [Watcher new];
    for (int i = 0; i <= LAST; i++) {
        @autoreleasepool {
            NSString *key = [NSString stringWithFormat:@"madeUp%d", i];
            [record addObserver:watcher forKeyPath:key options:NEW context:NULL];
            record[key] = @(i);
            [record removeObserver:watcher forKeyPath:key];
        }
    }
    XCTAssertEqual(watcher.changes.count, LAST + 1U);
    Node *subject = node(0);
    ASSERT_RAISES(NSUndefinedKeyException, "madeUp1100", [subject valueForKey:@"madeUp1100"]);
    ASSERT_RAISES(NSUndefinedKeyException, "madeUp1100", [subject setValue:@1 forKey:@"madeUp1100"]);
    for (NSString *name in
         @[ @"madeUp#", @"setMadeUp#:", @"addMadeUp#Object:", @"keyPathsForValuesAffectingMadeUp#" ])
        XCTAssertFalse(is_selector(name, LAST), @"%@", name);

    // Keys that do mean something still work when they are first met after that.
    XCTAssertEqualObjects([[Lazy new] valueForKey:@"lazilyMade"], @"resolved");
    Class cls = objc_allocateClassPair(NSObject.class, "LateComer", 0);
    class_addIvar(cls, "_lateIvar", sizeof(int), 2, "i");
    objc_registerClassPair(cls);
    id late = [cls new];
    [late addObserver:watcher forKeyPath:@"lateIvar" options:NEW context:NULL];
    [late setValue:@7 forKey:@"lateIvar"];
    XCTAssertEqualObjects(watcher.changes.lastObject[@"new"], @7);
}

- (void)testObservationOutlivesRemovingAssociations {
    Node *subject = node(0);
    Watcher *watcher = watch(subject, @"value", BOTH);
    objc_removeAssociatedObjects(subject);
    subject.value = 1;
    ASSERT_TEXT(watcher.news, "0>1");
}

- (void)testHooksAboveAndBelowTheNotifyingClass {
    Class below = objc_allocateClassPair(Node.class, "BelowNode", 0);
    objc_registerClassPair(below);
    class_addMethod(below, @selector(class), imp_implementationWithBlock(^{
                        return Node.class;
                    }), "#@:");
    Node *subject = [below new];
    Watcher *watcher = watch(subject, @"value", BOTH);
    XCTAssertEqual(subject.class, below, @"as on a Mac, it sees through another's disguise");
    class_addMethod(object_getClass(below), @selector(class),
                    class_getMethodImplementation(below, @selector(class)), "#@:");
    XCTAssertEqual(subject.class, Node.class, @"unless that covers +class too");
    void (*original)(id, SEL, int) = (void *)[Node instanceMethodForSelector:@selector(setValue:)];
    class_addMethod(below, @selector(setValue:), imp_implementationWithBlock(^(id object, int value) {
                        original(object, @selector(setValue:), 2 * value);
                    }), "v@:i");
    subject.value = 1;

    Class above = objc_allocateClassPair(object_getClass(subject), "AboveNode", 0);
    objc_registerClassPair(above);
    object_setClass(subject, above);
    [subject addObserver:watcher forKeyPath:@"real" options:BOTH context:NULL];
    subject.value = 2;
    subject.real = 0.5;
    ASSERT_TEXT(watcher.news, "0>2 2>4 0>0.5");
    [subject removeObserver:watcher forKeyPath:@"value"];
    [subject removeObserver:watcher forKeyPath:@"real"];
    XCTAssertEqual(object_getClass(subject), above);
}

// Whatever is relinked or set, each observer last heard the value that its path now has. The links may form
// circles.
- (void)testObserversKeepUpWithARandomGraph {
    enum { NODES = 5, WATCHERS = 8 };
    NSString *const paths[] = {@"value", @"next.value", @"next.next.value", @"total", @"next.echo"};
    Node *nodes[NODES], *roots[WATCHERS] = {0};
    Watcher *watchers[WATCHERS] = {0};
    NSString *watched[WATCHERS] = {0};
    for (int i = 0; i < NODES; i++) nodes[i] = node(0);
    for (int step = 1; step < 1500; step++) {
        size_t slot = random_below(WATCHERS), action = random_below(5);
        Node *chosen = RANDOM_ITEM(nodes);
        if (action == 0) {
            [roots[slot] removeObserver:watchers[slot] forKeyPath:watched[slot]];
            watchers[slot] = watch(roots[slot] = chosen, watched[slot] = RANDOM_ITEM(paths),
                                   BOTH | NSKeyValueObservingOptionInitial);
        } else if (action < 3) {
            chosen.next = random_below(5) ? RANDOM_ITEM(nodes) : nil;
        } else {
            chosen.value = step;
        }
        for (int i = 0; i < WATCHERS; i++) {
            if (!roots[i]) continue;
            NSMutableArray<NSDictionary *> *changes = watchers[i].changes;
            XCTAssertEqualObjects(changes.lastObject[@"new"],
                                  [roots[i] valueForKeyPath:watched[i]] ?: NSNull.null);
            XCTAssertLessThanOrEqual(changes.count, 2U);
            if (changes.count < 2) continue;
            XCTAssertEqualObjects(changes[1][@"old"], changes[0][@"new"]);
            [changes removeObjectAtIndex:0];
        }
    }
    for (int i = 0; i < WATCHERS; i++) [roots[i] removeObserver:watchers[i] forKeyPath:watched[i]];
    for (int i = 0; i < NODES; i++) {
        ASSERT_CLASS(nodes[i], "Node");
        nodes[i].next = nil;
    }
}

- (void)testThreadsChangeAndObserveTogether {
    enum { ROUNDS = 300 };
    static atomic_int heard;
    Node *shared = node(0);
    Watcher *steady = watch(shared, @"value", BOTH);
    steady.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
        heard++;
    };
    in_parallel(^(int thread) {
        Watcher *passing = [Watcher new];
        passing.block = ^(NSString *path, id object, NSDictionary *change, void *context) {
            CHECK(change[@"old"] && change[@"new"]);
        };
        for (int round = 0; round < ROUNDS; round++) {
            @autoreleasepool {
                Node *mortal = node(0);
                mortal.next = shared;
                [mortal addObserver:passing forKeyPath:@"next.total" options:BOTH context:NULL];
                [shared addObserver:passing forKeyPath:@"next.value" options:BOTH context:NULL];
                shared.value = round;
                shared.next = node(round);
                shared.next.value = thread;
                [shared removeObserver:passing forKeyPath:@"next.value"];
            }
        }
    });
    XCTAssertEqual(heard, RACE_THREADS * ROUNDS);
    [shared removeObserver:steady forKeyPath:@"value"];
    ASSERT_CLASS(shared, "Node");
}

- (void)testTheSubclassHasTheMethodsOfAMacs {
    Lamp *lamp = [Lamp new];
    NSDictionary *types = @{
        @"level" : @"Int",
        @"height" : @"Int",
        @"name" : @"Object",
        @"count" : @"LongLong",
        @"size" : @"UnsignedLongLong",
        @"on" : @"Bool",
        @"angle" : @"Double",
        @"place" : @"Point"
    };
    NSMutableArray *watchers = [NSMutableArray array];
    for (NSString *key in types) {
        [watchers addObject:watch(lamp, key, NEW)];
        SEL setter = NSSelectorFromString([NSString stringWithFormat:@"set%@:", key.capitalizedString]);
        Dl_info symbol = {0};
        dladdr((void *)[lamp methodForSelector:setter], &symbol);
        NSString *expected = [NSString stringWithFormat:@"_NSSet%@ValueAndNotify", types[key]];
        ASSERT_TEXT(expected, symbol.dli_sname ?: "");
    }
    unsigned count;
    Method *methods = class_copyMethodList(object_getClass(lamp), &count);
    XCTAssertEqual(count, types.count + 3);
    ASSERT_STRING(sel_getName(method_getName(methods[count - 3])), "class");
    ASSERT_STRING(sel_getName(method_getName(methods[count - 2])), "dealloc");
    ASSERT_STRING(sel_getName(method_getName(methods[count - 1])), "_isKVOA");
    free(methods);
}

- (void)testASharedSetterFindsItsKeyUnderAnotherSelector {
    Lamp *lamp = [Lamp new];
    Watcher *level = watch(lamp, @"level", NEW), *height = watch(lamp, @"height", NEW);
    Method method = class_getInstanceMethod(object_getClass(lamp), @selector(setLevel:));
    void (*setter)(id, SEL, int) = (void *)method_getImplementation(method);
    setter(lamp, sel_registerName("alias_setHeight:"), 1);
    setter(lamp, sel_registerName("mySetLevel:"), 2);
    ASSERT_RAISES(NSInvalidArgumentException, "several observed setters",
                  setter(lamp, sel_registerName("hook:"), 0));
    method_setImplementation(method, imp_implementationWithBlock(^(id object, int value) {
                                 setter(object, sel_registerName("hook:"), value + 1);
                             }));
    lamp.level = 2;
    method_setImplementation(method, (IMP)setter);
    ASSERT_TEXT(level.news, ">2 >3");
    ASSERT_TEXT(height.news, ">1");

    Lamp *unobserved = [Lamp new];
    setter(unobserved, @selector(setHeight:), 9);
    XCTAssertEqual(unobserved.height, 9);
    ASSERT_RAISES(NSInvalidArgumentException, "not a setter",
                  setter([NSObject new], @selector(setHeight:), 0));
}

- (void)testObservationInfoListsTheObservers {
    Node *subject = node(0);
    Watcher *first = watch(subject, @"echo", NEW), *second = [Watcher new];
    [subject addObserver:second forKeyPath:@"next.value"
                 options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionPrior
                 context:(void *)0x2a];
    NSString *pattern =
        [NSString stringWithFormat:
                      @"^<NSKeyValueObservationInfo %p> \\(\n"
                      @"<NSKeyValueObservance 0x\\w+: Observer: %p, Key path: echo, Options: <New: YES, Old: "
                      @"NO, Prior: NO> Context: 0x0, Property: 0x\\w+>\n"
                      @"<NSKeyValueObservance 0x\\w+: Observer: %p, Key path: next.value, Options: <New: NO, "
                      @"Old: YES, Prior: YES> Context: 0x2a, Property: 0x\\w+>\n\\)$",
                      subject.observationInfo, first, second];
    NSString *text = [(__bridge id)subject.observationInfo description];
    XCTAssert([text rangeOfString:pattern options:NSRegularExpressionSearch].length, @"%@", text);
    [subject removeObserver:first forKeyPath:@"echo"];
    [subject removeObserver:second forKeyPath:@"next.value"];
}

@end
