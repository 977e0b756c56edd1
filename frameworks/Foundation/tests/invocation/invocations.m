// NSMethodSignature, and what NSInvocation owns and calls.
// modes: -O0
// flags: -fno-objc-arc
#import "../support/assertions.h"
#import <Block_private.h>
#import <XCTest/XCTest.h>

static NSMethodSignature *signature_of(const char *types) {
    return [NSMethodSignature signatureWithObjCTypes:types];
}

static NSInvocation *invocation_of(const char *types) {
    return [NSInvocation invocationWithMethodSignature:signature_of(types)];
}

static NSInvocation *message(id target, SEL selector) {
    NSInvocation *invocation =
        [NSInvocation invocationWithMethodSignature:[target methodSignatureForSelector:selector]];
    invocation.target = target;
    invocation.selector = selector;
    return invocation;
}

@protocol Declared
- (double)required:(int)value;
@optional
- (oneway void)optional;
+ (float)ofTheClass;
@end

@protocol Adopting <Declared>
@end

typedef struct {
    long values[4];
} Large;

#pragma clang diagnostic ignored "-Wprotocol"
@interface Subject : NSObject <Adopting>
@end

@implementation Subject
- (id)keep:(id)object block:(int (^)(void))block text:(const char *)text {
    return [[NSObject new] autorelease];
}
- (long)spoil:(Large)large {
    volatile long *first = large.values;
    return (*first)++;
}
- (int)second:(int[3])array {
    return array[1];
}
- (__int128_t)odd:(int)odd wide:(__int128_t)value {
    return value + odd;
}
- (void)fail {
    [NSException raise:NSRangeException format:@"on purpose"];
}
@end

@interface SubSubject : Subject
@end

@implementation SubSubject
@end

// Claims to return a char. It answers -lastObject with a pointer all the same, and anything else with -2.
@interface Impostor : NSProxy
@end

@implementation Impostor
- (Class)class {
    return [NSMutableArray class];
}
@end

@interface Narrow : NSProxy
@end

@implementation Narrow
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_of("c@:");
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    SEL sent = invocation.selector;
    invocation.selector = @selector(class);
    [invocation invokeWithTarget:[Subject class]];
    if (sent != @selector(lastObject)) [invocation setReturnValue:&(signed char){-2}];
}
@end

@interface NarrowResultTests : XCTestCase
@end

@implementation NarrowResultTests
- (void)testAnIntegerResultIsItsWholeRegister {
    NSArray *narrow = (NSArray *)[[Narrow alloc] autorelease];
    XCTAssertEqual(narrow.lastObject, [Subject class]);
    XCTAssertEqual((NSInteger)narrow.count, -2);
}
@end

@interface SignatureTests : XCTestCase
@end

@implementation SignatureTests

- (void)testPartsOfAnEncoding {
    NSMethodSignature *signature = signature_of("r*40@0:8{P=dd}16o^@32");
    XCTAssertEqual(signature.numberOfArguments, 4U);
    ASSERT_STRING(signature.methodReturnType, "r*");
    ASSERT_STRING([signature getArgumentTypeAtIndex:1], ":");
    ASSERT_STRING([signature getArgumentTypeAtIndex:2], "{P=dd}");
    ASSERT_STRING([signature getArgumentTypeAtIndex:3], "o^@");
    XCTAssertEqual(signature.methodReturnLength, 8U);
    XCTAssertGreaterThanOrEqual(signature.frameLength, 40U);
    XCTAssertEqual(signature_of("v@:").methodReturnLength, 0U);
    XCTAssert(signature_of("Vv@:").isOneway && !signature.isOneway);
    ASSERT_RAISES(NSInvalidArgumentException, "index (4) out of bounds [0, 3]",
                  [signature getArgumentTypeAtIndex:4]);
}

- (void)testBlocksAndClassNames {
    NSMethodSignature *signature = signature_of("@\"NSString\"24@?0@\"<A><B>\"8@?<v@?@\"NSError\">16");
    XCTAssertEqual(signature.numberOfArguments, 3U);
    ASSERT_STRING(signature.methodReturnType, "@\"NSString\"");
    ASSERT_STRING([signature getArgumentTypeAtIndex:0], "@?");
    ASSERT_STRING([signature getArgumentTypeAtIndex:2], "@?<v@?@\"NSError\">");
}

- (void)testTheEncodingIsCopied {
    char types[] = "i@:S";
    NSMethodSignature *signature = signature_of(types);
    memset(types, 'd', 4);
    ASSERT_STRING([signature getArgumentTypeAtIndex:2], "S");
}

- (void)testEquality {
    XCTAssertEqualObjects(signature_of("v24@0:8r*16"), signature_of("v@:*"));
    XCTAssertEqual(signature_of("v24@0:8r*16").hash, signature_of("v@:*").hash);
    XCTAssertEqualObjects(signature_of("@\"NSString\"@:"), signature_of("@@:"));
    XCTAssertNotEqualObjects(signature_of("v@:i"), signature_of("v@:I"));
    XCTAssertNotEqualObjects(signature_of("v@:i"), signature_of("v@:"));
    XCTAssertNotEqualObjects(signature_of("v@:"), @"v@:");
}

- (void)testDebugDescriptionTellsOfAStructReturn {
#if defined(__x86_64__)
    NSString *large = @"is special struct return? YES";
#else
    NSString *large = @"is special struct return? NO";
#endif
    XCTAssert([signature_of("{L=qqq}@:").debugDescription containsString:large]);
    XCTAssert([signature_of("{R=QQ}@:").debugDescription containsString:@"is special struct return? NO"]);
    XCTAssert([signature_of("D@:").debugDescription containsString:@"is special struct return? NO"]);
}

- (void)testSignaturesComeFromMethodsAndProtocols {
    Subject *subject = [[SubSubject new] autorelease];
    XCTAssertEqualObjects([subject methodSignatureForSelector:@selector(hash)], signature_of("Q@:"));
    XCTAssertEqualObjects([subject methodSignatureForSelector:@selector(required:)], signature_of("d@:i"));
    XCTAssert([SubSubject instanceMethodSignatureForSelector:@selector(optional)].isOneway);
    XCTAssertEqualObjects([SubSubject methodSignatureForSelector:@selector(ofTheClass)], signature_of("f@:"));
    XCTAssertNil([subject methodSignatureForSelector:@selector(ofTheClass)]);
    XCTAssertNil([subject methodSignatureForSelector:(SEL)unchecked(nil)]);
}

- (void)testBadEncodingsAreRefused {
    XCTAssertNil(signature_of(""));
    ASSERT_RAISES(NSInvalidArgumentException, "nil argument", signature_of(NULL));
    const char *malformed[] = {"v@:{P=dd", "v@:[3", "v@:^", "%", "v@:@\"Open", "v@:{B=b3}"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
        ASSERT_RAISES(NSInvalidArgumentException, "unsupported type encoding", signature_of(malformed[i]));
    ASSERT_RAISES(NSInvalidArgumentException, "1 MiB", signature_of("v@:{H=[2000000c]}"));
    XCTAssertEqual(signature_of("v@:^{B=b3}").numberOfArguments, 3U);

    char many[1027] = {0};
    XCTAssertEqual(signature_of(memset(many, 'i', 1025)).numberOfArguments, 1024U);
    ASSERT_RAISES(NSInvalidArgumentException, "1024 arguments", signature_of(memset(many, 'i', 1026)));
    ASSERT_RAISES(NSInvalidArgumentException, "too deep", signature_of(memset(many, '^', 1025)));
}

- (void)testRandomTextIsASignatureOrAnException {
    const char *parts[] = {"v", "@",   ":", "?",   "i", "c",  "d",  "f", "D",  "t", "j", "A",  "^",   "r",
                           "8", "{a=", "}", "(u=", ")", "[2", "[0", "]", "\"", "<", ">", "b1", "{e=}"};
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        char types[64] = "";
        for (size_t left = 1 + random_below(7); left; left--) strlcat(types, RANDOM_ITEM(parts), 64);
        @try {
            accepted += [invocation_of(types).debugDescription containsString:@"return value"];
        } @catch (NSException *exception) {
            XCTAssertEqualObjects(exception.name, NSInvalidArgumentException, @"%s", types);
        }
    }
    XCTAssert(accepted > 100 && accepted < 2900);
}

@end

@interface InvocationTests : XCTestCase
@end

@implementation InvocationTests {
    Subject *_subject;
}

- (void)setUp {
    _subject = [Subject new];
}

- (void)tearDown {
    [_subject release];
}

- (void)testItStartsAsZeros {
    NSInvocation *invocation = invocation_of("d@:q");
    long argument = 1;
    double result = 1;
    [invocation getArgument:&argument atIndex:2];
    [invocation getReturnValue:&result];
    XCTAssert(!argument && result == 0 && !invocation.target && !invocation.selector);
    XCTAssertFalse(invocation.argumentsRetained);
    XCTAssertEqualObjects(invocation.methodSignature, signature_of("d@:q"));
}

- (void)testOnlyAValuesOwnBytesAreCopied {
    NSInvocation *invocation = invocation_of("c@:s");
    char bytes[] = "abcd";
    [invocation getArgument:bytes + 1 atIndex:2];
    XCTAssert(!memcmp(bytes, "a\0\0d", 4));
    [invocation setReturnValue:"xy"];
    [invocation getArgument:bytes atIndex:-1];
    XCTAssert(!memcmp(bytes, "x\0\0d", 4));
}

- (void)testMisuse {
    NSInvocation *invocation = invocation_of("v@:i");
    int value = 0;
    ASSERT_RAISES(NSInvalidArgumentException, "index (3) out of bounds [-1, 2]",
                  [invocation setArgument:&value atIndex:3]);
    ASSERT_RAISES(NSInvalidArgumentException, "index (-2)", [invocation getArgument:&value atIndex:-2]);
    ASSERT_RAISES(NSInvalidArgumentException, "NULL", [invocation getArgument:unchecked(nil) atIndex:2]);
    ASSERT_RAISES(NSInvalidArgumentException, "selector is NULL", [invocation invokeWithTarget:_subject]);
    ASSERT_RAISES(NSInvalidArgumentException, "cannot be nil", invocation_of(""));
    ASSERT_RAISES(NSInvalidArgumentException, "not a method signature",
                  [NSInvocation invocationWithMethodSignature:unchecked(@"v@:")]);
    ASSERT_RAISES(NSInvalidArgumentException, "not a block", [invocation_of("v@?") invokeWithTarget:self]);
    ASSERT_RAISES(NSInvalidArgumentException, "out of bounds", [invocation_of("v") invoke]);
}

- (void)testANilTargetGivesZeros {
    NSInvocation *invocation = invocation_of("{L=qqqq}@:");
    Large result = {{1, 2, 3, 4}};
    [invocation setReturnValue:&result];
    [invocation invoke];
    [invocation getReturnValue:&result];
    XCTAssert(!result.values[0] && !result.values[3]);
}

- (void)testTheCalleeCannotChangeAnArgument {
    NSInvocation *invocation = message(_subject, @selector(spoil:));
    [invocation setArgument:&(Large) {
        { 5 }
    } atIndex:2];
    for (int round = 0; round < 2; round++) {
        long result;
        [invocation invoke];
        [invocation getReturnValue:&result];
        XCTAssertEqual(result, 5);
    }
}

- (void)testAnArrayIsPassedAsAPointer {
    NSInvocation *invocation = message(_subject, @selector(second:));
    int array[] = {1, 2, 3}, *pointer = array, result;
    [invocation setArgument:&pointer atIndex:2];
    [invocation invoke];
    [invocation getReturnValue:&result];
    XCTAssertEqual(result, 2);
}

- (void)testAWideIntegerAfterAnOddRegister {
    NSInvocation *invocation = message(_subject, @selector(odd:wide:));
    __int128_t wide = (__int128_t)3 << 100, result;
    [invocation setArgument:&(int){1} atIndex:2];
    [invocation setArgument:&wide atIndex:3];
    [invocation invoke];
    [invocation getReturnValue:&result];
    XCTAssert(result == wide + 1);
}

- (void)testRetainingArguments {
    id object = [[NSObject new] autorelease], other = [[NSObject new] autorelease];
    @autoreleasepool {
        NSInvocation *invocation = message(_subject, @selector(keep:block:text:));
        int captured = 7;
        int (^block)(void) = ^{
            return captured;
        }, (^kept_block)(void);
        char buffer[] = "text", *text = buffer;
        [invocation setArgument:&object atIndex:2];
        [invocation setArgument:&block atIndex:3];
        [invocation setArgument:&text atIndex:4];
        XCTAssertEqual([object retainCount], 1U);

        [invocation retainArguments];
        [invocation retainArguments];
        XCTAssert(invocation.argumentsRetained && [object retainCount] == 2 && [_subject retainCount] == 2);
        buffer[0] = 'n';
        [invocation getArgument:&text atIndex:4];
        ASSERT_STRING(text, "text");
        [invocation getArgument:&kept_block atIndex:3];
        ASSERT_CLASS(kept_block, "__NSMallocBlock__");

        id result;
        @autoreleasepool {
            [invocation setArgument:&other atIndex:2];
            [invocation invoke];
        }
        [invocation getReturnValue:&result];
        XCTAssert([result retainCount] == 1 && [other retainCount] == 2);
    }
    XCTAssert([object retainCount] == 1 && [other retainCount] == 1 && [_subject retainCount] == 1);
}

- (void)testABlockAsTheTarget {
    double scale = 2;
    id block = ^CGRect(NSString *text, float x, CGRect rect) {
        rect.origin.x = scale * x + (double)text.length;
        return rect;
    };
    NSInvocation *invocation = invocation_of(_Block_signature(block));
    CGRect rect = CGRectMake(0, 1, 2, 3);
    [invocation setArgument:&(id){@"abc"} atIndex:1];
    [invocation setArgument:&(float){1.5F} atIndex:2];
    [invocation setArgument:&rect atIndex:3];
    [invocation invokeWithTarget:block];
    [invocation getReturnValue:&rect];
    XCTAssert(CGRectEqualToRect(rect, CGRectMake(6, 1, 2, 3)));
}

- (void)testBlocksThatLookLikeMethods {
    __block SEL seen = NULL;
    id takes_selector = ^(SEL selector) {
        seen = selector;
    };
    NSInvocation *invocation = invocation_of(_Block_signature(takes_selector));
    [invocation setArgument:&(SEL) { @selector(count) } atIndex:1];
    [invocation invokeWithTarget:takes_selector];
    XCTAssertEqual(seen, @selector(count));

    [invocation_of("v@") invokeWithTarget:^{
        seen = NULL;
    }];
    XCTAssertEqual(seen, NULL);

    Class cls;
    invocation = message(takes_selector, @selector(class));
    [invocation invoke];
    [invocation getReturnValue:&cls];
    XCTAssertEqual(cls, [takes_selector class]);
}

- (void)testInvokingAnIMP {
    NSInvocation *invocation = message(@"text", @selector(description));
    id result;
    [invocation invokeUsingIMP:[NSObject instanceMethodForSelector:@selector(class)]];
    [invocation getReturnValue:&result];
    XCTAssertEqual(result, [@"text" class]);
}

- (void)testExceptionsPassThrough {
    ASSERT_RAISES(NSRangeException, "on purpose", [message(_subject, @selector(fail)) invoke]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[Subject required:]: unrecognized selector",
                  [message(_subject, @selector(required:)) invoke]);
}

- (void)testDebugDescription {
    NSString *text = message(_subject, @selector(second:)).debugDescription;
    XCTAssert([text containsString:@"selector: {:} second:\nargument 2: {[3i]} 0x0\n"], @"%@", text);
}

- (void)testAProxysSuperclassFollowsItsClass {
    XCTAssertEqual([[[Impostor alloc] autorelease] superclass], [NSArray class]);
}

@end
