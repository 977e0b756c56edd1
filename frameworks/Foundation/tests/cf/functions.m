// CoreFoundation's functions for strings, data, collections and run loops, and what a raising callback
// leaves.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define OWNED(reference) [(id)(reference) autorelease]
#define WORD(number) ((const void *)(long)(number))

// The callbacks count references, and the one whose turn it is raises.
static int references, turns_left;

static void take_turn(void) {
    if (--turns_left == 0) [NSException raise:NSGenericException format:@"the callback failed"];
}

static const void *retain_or_raise(CFAllocatorRef allocator, const void *value) {
    take_turn();
    references++;
    return value;
}

static void release_counted(CFAllocatorRef allocator, const void *value) { references--; }

static CFComparisonResult compare_or_raise(const void *first, const void *second, void *context) {
    take_turn();
    return (first > second) - (first < second);
}

static void add_up(const void *value, void *sum) {
    take_turn();
    *(long *)sum += (long)value;
}

#define COUNTING_CALLBACKS .retain = retain_or_raise, .release = release_counted

static void count_call(void *count) { ++*(int *)count; }

@interface CFFunctionTests : XCTestCase
@end

@implementation CFFunctionTests

// Lets each call of a callback raise in turn, until the work gets to its end.
- (void)assertNothingLeaksFrom:(void (^)(void))work {
    int turn = 0;
    do {
        turns_left = ++turn;
        @autoreleasepool {
            @try {
                work();
            } @catch (NSException *exception) {
                XCTAssertEqualObjects(exception.reason, @"the callback failed");
            }
        }
        XCTAssertEqual(references, 0, @"at turn %d", turn);
    } while (turns_left <= 0);
    XCTAssertGreaterThan(turn, 3);
}

- (void)testRaisingCallbacksLeakNothing {
    static const void *values[] = {WORD(3), WORD(1), WORD(4), WORD(2)};
    [self assertNothingLeaksFrom:^{
        CFRelease(CFSetCreateMutableCopy(
            NULL, 0, (CFSetRef)OWNED(CFSetCreate(NULL, values, 4, &(CFSetCallBacks){COUNTING_CALLBACKS}))));
    }];
    [self assertNothingLeaksFrom:^{
        CFRelease(CFArrayCreateMutableCopy(
            NULL, 0,
            (CFArrayRef)OWNED(CFArrayCreate(NULL, values, 4, &(CFArrayCallBacks){COUNTING_CALLBACKS}))));
    }];
    [self assertNothingLeaksFrom:^{
        id made =
            OWNED(CFDictionaryCreate(NULL, values, values, 4, &(CFDictionaryKeyCallBacks){COUNTING_CALLBACKS},
                                     &(CFDictionaryValueCallBacks){COUNTING_CALLBACKS}));
        CFRelease(CFDictionaryCreateMutableCopy(NULL, 0, (CFDictionaryRef)made));
    }];
    [self assertNothingLeaksFrom:^{
        CFBinaryHeapCallBacks callbacks = {COUNTING_CALLBACKS, .compare = compare_or_raise};
        CFBinaryHeapRef heap = (CFBinaryHeapRef)OWNED(CFBinaryHeapCreate(NULL, 0, &callbacks, NULL));
        for (int i = 0; i < 4; i++) CFBinaryHeapAddValue(heap, values[i]);
        heap = (CFBinaryHeapRef)OWNED(CFBinaryHeapCreateCopy(NULL, 0, heap));
        CFBinaryHeapRemoveMinimumValue(heap);
        long sum = 0;
        CFBinaryHeapApplyFunction(heap, add_up, &sum);
        XCTAssertEqual(sum, 9);
    }];
}

- (void)testReadingStrings {
    CFStringRef text =
        (CFStringRef)OWNED(CFStringCreateWithFormat(NULL, NULL, CFSTR("%d.5 %@"), -12, @"Ünits"));
    XCTAssertEqual(CFStringGetIntValue(text), -12);
    XCTAssertEqual(CFStringGetDoubleValue(text), -12.5);
    XCTAssert(CFStringHasPrefix(text, CFSTR("-1")) && !CFStringHasSuffix(text, CFSTR("-1")));
    ASSERT_TEXT(OWNED(CFStringCreateWithSubstring(NULL, text, CFRangeMake(6, 2))), "Ün");
    XCTAssertEqualObjects(OWNED(CFStringCreateCopy(NULL, text)), (id)text);
    CFRange found = {0};
    XCTAssertFalse(CFStringFindWithOptions(text, CFSTR("NIT"), CFRangeMake(0, 11), 0, &found));
    XCTAssert(
        CFStringFindWithOptions(text, CFSTR("NIT"), CFRangeMake(0, 11), kCFCompareCaseInsensitive, &found));
    XCTAssert(found.location == 7 && found.length == 3);
    ASSERT_TEXT(OWNED(CFStringCreateByCombiningStrings(NULL, (CFArrayRef) @[ @"a", @"b" ], CFSTR("+"))),
                "a+b");
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("no-such")), kCFStringEncodingInvalidId);
}

- (void)testEditingStrings {
    CFMutableStringRef text = (CFMutableStringRef)OWNED(CFStringCreateMutable(NULL, 0));
    CFStringAppendCharacters(text, u"BIG cat", 7);
    CFStringInsert(text, 0, CFSTR("a "));
    CFStringReplace(text, CFRangeMake(6, 1), CFSTR("R"));
    CFStringLowercase(text, NULL);
    ASSERT_TEXT((id)text, "a big rat");
    CFStringDelete(text, CFRangeMake(0, 2));
    CFStringCapitalize(text, NULL);
    ASSERT_TEXT((id)text, "Big Rat");
    XCTAssertFalse(CFStringTransform(text, NULL, CFSTR("No-Such"), false));

    const char *forms[] = {[kCFStringNormalizationFormD] = "e\u0301\ufb01",
                           [kCFStringNormalizationFormKD] = "e\u0301fi",
                           [kCFStringNormalizationFormC] = "\u00e9\ufb01",
                           [kCFStringNormalizationFormKC] = "\u00e9fi"};
    for (CFStringNormalizationForm form = 0; form < 4; form++) {
        CFStringReplaceAll(text, (CFStringRef) @"\u00e9\ufb01");
        CFStringNormalize(text, form);
        ASSERT_TEXT((id)text, forms[form]);
    }
}

- (void)testDataAndUUIDs {
    CFDataRef data = (CFDataRef)OWNED(CFDataCreate(NULL, (const UInt8 *)"abc", 3));
    CFMutableDataRef changed = (CFMutableDataRef)OWNED(CFDataCreateMutableCopy(NULL, 0, data));
    CFDataRef before = (CFDataRef)OWNED(CFDataCreateCopy(NULL, changed));
    CFDataGetMutableBytePtr(changed)[1] = 'X';
    CFDataSetLength(changed, 4);
    char bytes[] = "???";
    CFDataGetBytes(changed, CFRangeMake(1, 3), (UInt8 *)bytes);
    ASSERT_STRING(bytes, "Xc");
    XCTAssert(CFEqual(before, data));

    id uuid = OWNED(CFUUIDCreateFromString(NULL, CFSTR("0a000000-0000-0000-0000-0000000000ff")));
    XCTAssertEqual(CFUUIDGetUUIDBytes((CFUUIDRef)uuid).byte15, 0xff);
}

- (void)testDictionaries {
    const void *keys[] = {@"b", @"a"}, *values[] = {@2, @1};
    CFDictionaryRef made = (CFDictionaryRef)OWNED(CFDictionaryCreate(
        NULL, keys, values, 2, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks));
    XCTAssertEqual(CFGetTypeID(made), CFDictionaryGetTypeID());
    XCTAssert(CFDictionaryGetCountOfKey(made, @"a") == 1 && CFDictionaryGetCountOfKey(made, @"c") == 0);
    ASSERT_TEXT([(id)made description], "{\n    a = 1;\n    b = 2;\n}");
    XCTAssertEqual([(id)made keyEnumerator].allObjects.count, 2);
    for (id copy in
         @[ OWNED([(id)made mutableCopy]), [NSMutableDictionary dictionaryWithDictionary:(id)made] ]) {
        CFDictionaryRemoveValue((CFMutableDictionaryRef)copy, @"a");
        XCTAssertEqualObjects(copy, @{@"b" : @2});
        CFDictionaryRemoveAllValues((CFMutableDictionaryRef)copy);
        XCTAssertEqual(CFDictionaryGetCount((CFDictionaryRef)copy), 0);
    }
}

- (void)testSetsAndArrays {
    const void *values[] = {@"a", @"b", @"a"}, *member = NULL;
    id made = OWNED(CFSetCreate(NULL, values, 3, &kCFTypeSetCallBacks));
    XCTAssertEqual(CFGetTypeID(made), CFSetGetTypeID());
    for (id set in @[ OWNED([made mutableCopy]), [NSMutableSet setWithSet:made] ]) {
        CFSetRemoveValue((CFMutableSetRef)set, @"a");
        CFSetRef copy = (CFSetRef)OWNED(CFSetCreateCopy(NULL, (CFSetRef)set));
        CFSetRemoveAllValues((CFMutableSetRef)set);
        XCTAssert([set count] == 0 && CFSetGetCountOfValue(copy, @"b") == 1);
        CFSetGetValues(copy, &member);
        XCTAssertEqualObjects((id)member, @"b");
        XCTAssertEqualObjects([(id)copy anyObject], @"b");
        ASSERT_TEXT([(id)copy description], "{(\n    b\n)}");
    }

    CFMutableArrayRef array = (CFMutableArrayRef)OWNED(CFArrayCreateMutable(NULL, 0, NULL));
    CFArrayAppendValue(array, WORD(7));
    CFArrayRef copy = (CFArrayRef)OWNED(CFArrayCreateCopy(NULL, array));
    CFArraySetValueAtIndex(array, 0, WORD(8));
    XCTAssertEqual(CFArrayGetValueAtIndex(copy, 0), WORD(7));
    XCTAssertEqual(CFArrayGetLastIndexOfValue(copy, CFRangeMake(0, 1), WORD(8)), kCFNotFound);
}

- (void)testRunLoopsForgetWhatIsRemoved {
    CFRunLoopRef loop = CFRunLoopGetCurrent();
    CFRunLoopMode mode = CFSTR("removal");
    int calls = 0;
    __block NSString *current = nil;
    CFRunLoopSourceRef source = (CFRunLoopSourceRef)OWNED(
        CFRunLoopSourceCreate(NULL, 0, &(CFRunLoopSourceContext){.info = &calls, .perform = count_call}));
    CFRunLoopObserverRef observer = (CFRunLoopObserverRef)OWNED(CFRunLoopObserverCreateWithHandler(
        NULL, kCFRunLoopEntry, true, 0, ^(CFRunLoopObserverRef unused, CFRunLoopActivity activity) {
            current = (NSString *)CFRunLoopCopyCurrentMode(loop);
        }));
    CFRunLoopTimerRef timer = (CFRunLoopTimerRef)OWNED(
        CFRunLoopTimerCreateWithHandler(NULL, 0, 0, 0, 0, ^(CFRunLoopTimerRef unused) {
            XCTFail(@"a timer that was removed has fired");
        }));
    CFRunLoopAddSource(loop, source, mode);
    CFRunLoopAddObserver(loop, observer, mode);
    CFRunLoopAddTimer(loop, timer, mode);
    CFRunLoopRemoveTimer(loop, timer, mode);
    CFRunLoopSourceSignal(source);
    CFRunLoopWakeUp(loop);
    XCTAssertEqual(CFRunLoopRunInMode(mode, 100, true), kCFRunLoopRunHandledSource);
    XCTAssertEqual(calls, 1);
    XCTAssertEqualObjects(OWNED(current), (id)mode);

    XCTAssert(CFRunLoopContainsSource(loop, source, mode));
    CFRunLoopRemoveSource(loop, source, mode);
    CFRunLoopRemoveObserver(loop, observer, mode);
    XCTAssertEqual(CFRunLoopRunInMode(mode, 100, true), kCFRunLoopRunFinished);
    XCTAssert(CFRunLoopObserverIsValid(observer) && CFRunLoopTimerIsValid(timer));
    CFRunLoopObserverInvalidate(observer);
    CFRunLoopTimerInvalidate(timer);
    XCTAssert(!CFRunLoopObserverIsValid(observer) && !CFRunLoopTimerIsValid(timer));
}

@end
