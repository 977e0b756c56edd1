// An exception keeps its fields and the stack of its first throw; a thread can handle failed assertions.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

@interface Refusal : NSException
@end
@implementation Refusal
@end

@interface Countdown : NSObject <NSFastEnumeration> {
  @public
    unsigned long changes;
}
@end

@implementation Countdown
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->mutationsPtr = &changes;
    state->itemsPtr = buffer;
    buffer[0] = @(3 - state->state);
    return state->state++ < 3;
}
@end

@interface LenientHandler : NSAssertionHandler
@property(assign) NSInteger line;
@end

@implementation LenientHandler
- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
    self.line = line;
}
@end

@interface ExceptionTests : XCTestCase
@end

@implementation ExceptionTests

- (void)testCarriesItsFields {
    NSMutableString *reason = [NSMutableString stringWithString:@"because"];
    NSMutableDictionary *info = [NSMutableDictionary dictionaryWithObject:@42 forKey:@"code"];
    NSException *exception = [NSException exceptionWithName:@"Name" reason:reason userInfo:info];
    [reason setString:@"changed"];
    [info removeAllObjects];
    ASSERT_TEXT(exception.description, "because");
    XCTAssertEqualObjects(exception.userInfo, @{@"code" : @42});
    ASSERT_RAISES(@"Name", "because", [exception raise]);
    ASSERT_RAISES(@"Name", "because", @throw exception);
    ASSERT_TEXT([NSException exceptionWithName:@"Name" reason:nil userInfo:nil].description, "Name");

    XCTAssertThrowsSpecificNamed([Refusal raise:NSRangeException format:@"none"], Refusal, NSRangeException);
    ASSERT_RAISES(NSRangeException, "3 of them",
                  [Refusal raise:NSRangeException format:@"%d of %@", 3, @"them"]);
}

- (void)testMutationDuringEnumeration {
    Countdown *countdown = [[Countdown new] autorelease];
    NSMutableString *seen = [NSMutableString string];
    for (NSNumber *number in countdown) [seen appendString:number.stringValue];
    ASSERT_TEXT(seen, "321");
    ASSERT_RAISES(NSGenericException, "was mutated while being enumerated",
                  for (__unused id item in countdown) countdown->changes++);
}

- (void)testAThreadMayHaveItsOwnAssertionHandler {
    LenientHandler *handler = [[LenientHandler new] autorelease];
    NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = handler;
    NSAssert(false, @"ignored");
    XCTAssertEqual(handler.line, __LINE__ - 1);
    [NSThread.currentThread.threadDictionary removeObjectForKey:NSAssertionHandlerKey];
    ASSERT_RAISES(NSInternalInconsistencyException, "heard", NSAssert(false, @"heard"));
}

- (void)testCallStackIsThatOfTheFirstThrow {
    NSException *exception = [NSException exceptionWithName:@"Name" reason:nil userInfo:nil];
    XCTAssertNil(exception.callStackSymbols);
    XCTAssertNil(exception.callStackReturnAddresses);
    XCTAssertThrows([exception raise]);
    NSArray *addresses = exception.callStackReturnAddresses, *symbols = exception.callStackSymbols;
    XCTAssertEqual(addresses.count, symbols.count);
    XCTAssert([[symbols componentsJoinedByString:@"\n"]
        containsString:@"-[ExceptionTests testCallStackIsThatOfTheFirstThrow] + "]);
    XCTAssertThrows([exception raise]);
    XCTAssertEqualObjects(exception.callStackReturnAddresses, addresses);
}

// Programs read the second frame to learn who called them.
- (void)checkThatTheCallerIs:(NSString *)caller {
    NSArray<NSString *> *symbols = NSThread.callStackSymbols;
    XCTAssert([symbols[0] hasPrefix:@"0 "] && [symbols[0] containsString:NSStringFromSelector(_cmd)]);
    XCTAssert([symbols[1] containsString:caller]);
    XCTAssertEqualObjects(NSThread.callStackReturnAddresses[1], @((uintptr_t)__builtin_return_address(0)));
}

- (void)testAThreadsCallStackStartsAtTheMethodThatAsks {
    NSString *name = [NSStringFromSelector(_cmd) copy];
    [self checkThatTheCallerIs:name];
    [name release];
}

- (NSUInteger)countFramesOfAThrowAtDepth:(int)depth {
    volatile NSUInteger count = 0;  // It keeps the recursion from becoming a tail call.
    if (depth > 0) {
        count = [self countFramesOfAThrowAtDepth:depth - 1];
        return count;
    }
    @try {
        [NSException raise:@"Name" format:@"deep"];
    } @catch (NSException *exception) {
        count = exception.callStackSymbols.count;
    }
    return count;
}

- (void)testADeepCallStackIsKeptWhole {
    XCTAssertEqual([self countFramesOfAThrowAtDepth:300], [self countFramesOfAThrowAtDepth:0] + 300);
    XCTAssertEqual([self countFramesOfAThrowAtDepth:2000], 1024U);
}

- (void)testACopyHasTheSameFields {
    NSException *copy = [[[NSException exceptionWithName:@"Name" reason:@"why"
                                                userInfo:nil] copy] autorelease];
    ASSERT_RAISES(@"Name", "why", [copy raise]);
}

@end
