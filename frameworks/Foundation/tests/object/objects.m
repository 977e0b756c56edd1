// What Foundation adds to every object: descriptions, names, pool objects, and an exception for a message
// that has no method.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>
#include <pthread.h>

extern const char *_NSPrintForDebugger(id object);

struct large {
    long words[8];
};

@interface NSObject (Missing)
- (void)bark;
- (struct large)measure:(double)scale;
@end

@protocol 会叫
@end

@interface 猫 : NSObject <会叫>
@end
@implementation 猫
@end

static int deaths;

@interface Cat : NSObject
@end
@implementation Cat
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

@interface Fussy : NSObject
@end
@implementation Fussy
- (NSString *)debugDescription {
    @throw [NSException exceptionWithName:@"Shy" reason:@"go away" userInfo:nil];
}
- (void)doesNotRecognizeSelector:(SEL)selector {
    [NSException raise:@"Fussy" format:@"never %@", NSStringFromSelector(selector)];
}
@end

#define FORMATTED(...) ([NSString stringWithFormat:__VA_ARGS__].UTF8String)

static void *use_shared(void *shared) {
    NSException *exception = shared;
    for (int i = 0; i < 200; i++) {
        @autoreleasepool {
            NSString *string = exception.reason;
            XCTAssertEqual([[[string copy] autorelease] hash], @"a string that lives on the héap".hash);
            ASSERT_STRING(FORMATTED(@"%@ %@ %@", @0.5, @YES, [string substringToIndex:1]), "0.5 1 a");
            ASSERT_RAISES(@"Shared", "héap", [exception raise]);
        }
    }
    return NULL;
}

@interface ObjectTests : XCTestCase
@end

@implementation ObjectTests

- (void)testDescriptions {
    Cat *tom = [[Cat new] autorelease];
    ASSERT_TEXT(tom.description, FORMATTED(@"<Cat: %p>", tom));
    XCTAssertEqualObjects(tom.debugDescription, tom.description);
    ASSERT_STRING(FORMATTED(@"%@ %@", [Cat debugDescription], object_getClass([Cat class])), "Cat Cat");
    id protocol = @protocol(NSCopying), block = ^{
    };
    ASSERT_TEXT([protocol description], FORMATTED(@"<Protocol: %p>", protocol));
    ASSERT_TEXT([block description], FORMATTED(@"<__NSGlobalBlock__: %p>", block));
    ASSERT_STRING(_NSPrintForDebugger(block),
                  FORMATTED(@"%@\n signature: \"v8@?0\"\n invoke   : %p", block, ((void **)block)[2]));
}

- (void)testDescriptionsForDebuggers {
    ASSERT_STRING(_NSPrintForDebugger(nil), "nil");
    ASSERT_STRING(_NSPrintForDebugger(@"你好"), "你好");
    ASSERT_STRING(_NSPrintForDebugger(@42), "42");
    Fussy *fussy = [[Fussy new] autorelease];
    ASSERT_STRING(_NSPrintForDebugger(fussy), FORMATTED(@"<Fussy: %p> raised Shy: go away", fussy));

    Class root = objc_allocateClassPair(Nil, "Bare", 0);
    objc_registerClassPair(root);
    ASSERT_STRING(_NSPrintForDebugger((id)&root), FORMATTED(@"<Bare: %p>", (void *)&root));
}

- (void)testNamesRoundTripInAnyScript {
    ASSERT_TEXT(NSStringFromClass([猫 class]), "猫");
    XCTAssertEqual(NSClassFromString(@"猫"), [猫 class]);
    XCTAssertEqual(NSClassFromString(NSStringFromClass([NSObject class])), [NSObject class]);
    ASSERT_TEXT(NSStringFromProtocol(@protocol(会叫)), "会叫");
    XCTAssertEqual(NSProtocolFromString(@"会叫"), @protocol(会叫));
    ASSERT_TEXT(NSStringFromSelector(@selector(isEqual:)), "isEqual:");
    XCTAssert(NSSelectorFromString(@"isEqual:") == @selector(isEqual:));
    NSString *fresh = [NSString stringWithFormat:@"%900d", 1];
    XCTAssertEqualObjects(NSStringFromSelector(NSSelectorFromString(fresh)), fresh);

    XCTAssert(!NSClassFromString(@"Unicorn") && !NSProtocolFromString(@"Unicorn"));
    XCTAssertNil(NSClassFromString(@"NSObject\0!"));
    id none = unchecked(nil);
    XCTAssert(!NSStringFromClass(none) && !NSStringFromSelector((SEL)(void *)none));
    XCTAssert(!NSStringFromProtocol(none) && !NSProtocolFromString(none));
    XCTAssert(!NSClassFromString(none) && !NSSelectorFromString(none));
}

- (void)testPoolObjectsNestWithPoolBlocks {
    deaths = 0;
    NSAutoreleasePool *outer = [NSAutoreleasePool new];
    [[Cat new] autorelease];
    NSAutoreleasePool *inner = [[NSAutoreleasePool alloc] init];
    [NSAutoreleasePool addObject:[Cat new]];
    [inner addObject:[Cat new]];
    [inner release];
    XCTAssertEqual(deaths, 2);

    @autoreleasepool {
        NSAutoreleasePool *abandoned = [NSAutoreleasePool new];
        objc_setAssociatedObject(abandoned, &deaths, [[Cat new] autorelease], OBJC_ASSOCIATION_RETAIN);
    }
    XCTAssertEqual(deaths, 3);

    ASSERT_RAISES(NSInvalidArgumentException, "Cannot retain an autorelease pool", [outer retain]);
    ASSERT_RAISES(NSInvalidArgumentException, "Cannot autorelease an autorelease pool", [outer autorelease]);
    [outer drain];
    XCTAssertEqual(deaths, 4);
}

- (void)testThreadsShareImmutableObjectsFromTheirFirstUse {
    NSString *reason = [NSString stringWithUTF8String:"a string that lives on the héap"];
    NSException *exception = [NSException exceptionWithName:@"Shared" reason:reason userInfo:nil];
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, use_shared, exception);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

- (void)testUnrecognizedSelectorRaisesWhateverItReturns {
    Cat *tom = [[Cat new] autorelease];
    const char *instance = FORMATTED(@"-[Cat bark]: unrecognized selector sent to instance %p", tom);
    const char *cls = FORMATTED(@"+[Cat bark]: unrecognized selector sent to class %p", [Cat class]);
    for (int is_cached = 0; is_cached < 2; is_cached++) {
        ASSERT_RAISES(NSInvalidArgumentException, instance, [tom bark]);
        ASSERT_RAISES(NSInvalidArgumentException, cls, [(id)[Cat class] bark]);
        ASSERT_RAISES(NSInvalidArgumentException, "-[Cat measure:]", [tom measure:1.5]);
    }
    ASSERT_RAISES(NSInvalidArgumentException, "-[Cat copyWithZone:]", [tom copy]);
    ASSERT_RAISES(@"Fussy", "never bark", [[[Fussy new] autorelease] bark]);
}

- (void)testTheCountsOfObjectsThatAreNeverFreed {
    NSNumber *number = [NSNumber numberWithInt:100];
    NSString *tagged = [NSString stringWithFormat:@"ab%d", 1];
    XCTAssertEqual(number.retainCount, (NSUInteger)NSIntegerMax);
    for (id object in @[ tagged, @"constant", @[], @{}, @YES, [NSDate date], [NSNull null], [Cat class] ])
        XCTAssertEqual([object retainCount], NSUIntegerMax, @"%@", object);
    XCTAssertEqual([NSNumber numberWithDouble:3.14].retainCount, 1);
    XCTAssertEqual(CFGetRetainCount(number), 9223372036854775807);
    XCTAssertEqual(CFGetRetainCount(tagged), 9223372036854775807);
    XCTAssertEqual(CFGetRetainCount(@"constant"), 1152921504606846975);
}

- (void)testClassName {
    ASSERT_TEXT([[猫 new] autorelease].className, "猫");
    ASSERT_TEXT([Cat className], "Cat");
}

@end
