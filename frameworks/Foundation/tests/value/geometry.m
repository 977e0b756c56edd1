// Rectangles agree with sets of unit squares, and the structs go into values and strings and come back.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define ASSERT_RECT(rect, expected) ASSERT_TEXT(NSStringFromRect(rect), expected)

static CGFloat random_extent(void) { return (CGFloat)random_below(9) - 4; }

static CGRect random_rect(void) {
    return (CGRect){{random_extent(), random_extent()}, {random_extent(), random_extent()}};
}

static bool is_between(CGFloat value, CGFloat end, CGFloat other_end) {
    return (value < end) != (value < other_end);
}

static bool covers(CGRect rect, CGPoint point) {
    return is_between(point.x, rect.origin.x, rect.origin.x + rect.size.width) &&
           is_between(point.y, rect.origin.y, rect.origin.y + rect.size.height);
}

@interface GeometryTests : XCTestCase
@end

@implementation GeometryTests

- (void)testRectanglesMatchAModel {
    for (int i = 0; i < 300; i++) {
        CGRect first = random_rect(), second = random_rect(), slice, rest;
        CGRect both = CGRectIntersection(first, second), either = CGRectUnion(first, second);
        CGRectDivide(first, &slice, &rest, random_extent(), (CGRectEdge)random_below(4));
        bool meet = false, is_inside = true;
        for (int square = 0; square < 256; square++) {
            div_t place = div(square, 16);
            CGPoint point = {place.quot - 7.5, place.rem - 7.5};
            bool in_first = covers(first, point), in_second = covers(second, point);
            XCTAssertEqual(CGRectContainsPoint(first, point), in_first);
            XCTAssertEqual(CGRectContainsPoint(both, point), in_first && in_second);
            XCTAssertEqual(covers(slice, point) + covers(rest, point), in_first);
            if (in_first || in_second) XCTAssert(covers(either, point));
            meet |= in_first && in_second;
            is_inside &= in_first || !in_second;
        }
        if (CGRectIsEmpty(first) || CGRectIsEmpty(second)) continue;
        XCTAssertEqual(CGRectIntersectsRect(first, second), meet);
        XCTAssertEqual(CGRectContainsRect(first, second), is_inside);
    }
}

- (void)testEdgesAndSpecialRectangles {
    CGRect rect = CGRectMake(4, 6, -3, -4), far = CGRectMake(9, 9, 1, 1), slice;
    XCTAssert(CGRectEqualToRect(rect, CGRectMake(1, 2, 3, 4)) && !NSEqualRects(rect, NSMakeRect(1, 2, 3, 4)));
    XCTAssert(CGRectGetMidX(rect) == 2.5 && CGRectGetMaxY(rect) == 6 && CGRectGetWidth(rect) == 3);
    XCTAssert(CGRectContainsPoint(rect, CGPointMake(1, 2)) && !CGRectContainsPoint(rect, CGPointMake(4, 2)));
    ASSERT_RECT(CGRectInset(rect, 1, -1), "{{2, 1}, {1, 6}}");
    ASSERT_RECT(CGRectIntegral(CGRectOffset(rect, 0.5, 0)), "{{1, 2}, {4, 4}}");
    CGRectDivide(rect, &slice, NULL, 1, CGRectMaxYEdge);
    ASSERT_RECT(slice, "{{1, 5}, {3, 1}}");
    XCTAssert(CGRectIsNull(CGRectInset(rect, 2, 0)) && CGRectIsNull(CGRectIntersection(rect, far)));
    XCTAssert(CGRectEqualToRect(CGRectUnion(CGRectNull, rect), rect));
    XCTAssert(CGRectIsInfinite(CGRectInfinite) && CGRectContainsRect(CGRectInfinite, rect));

    XCTAssert(NSIsEmptyRect(rect) && !NSPointInRect(NSMakePoint(2, 3), rect));
    XCTAssert(NSEqualRects(NSIntersectionRect(NSMakeRect(0, 0, 9, 9), far), NSZeroRect));
    ASSERT_RECT(NSUnionRect(rect, far), "{{9, 9}, {1, 1}}");
    ASSERT_RECT(NSInsetRect(NSOffsetRect(far, 1, 2), 1, 0), "{{11, 11}, {-1, 1}}");
}

- (void)testStrings {
    NSRect rect = NSMakeRect(0.1, -2e-9, 1.0 / 3, 4e30);
    XCTAssert(NSEqualRects(NSRectFromString(NSStringFromRect(rect)), rect));
    ASSERT_TEXT(NSStringFromSize(NSSizeFromString(@"width - 3.5")), "{3.5, 0}");
    XCTAssert(NSEqualPoints(NSPointFromString(unchecked(nil)), NSZeroPoint));
}

- (void)testValues {
    NSRect rect = NSMakeRect(1, 2, 3, 4.5);
    NSValue *value = [NSValue valueWithRect:rect];
    ASSERT_STRING(value.objCType, "{CGRect={CGPoint=dd}{CGSize=dd}}");
    XCTAssert(NSEqualRects(value.rectValue, rect) && [value isEqual:@(rect)] && value.hash == @(rect).hash);
    ASSERT_TEXT(value.description, "NSRect: {{1, 2}, {3, 4.5}}");
    ASSERT_TEXT([NSValue valueWithPoint:rect.origin].description, "NSPoint: {1, 2}");
    ASSERT_TEXT([NSValue valueWithSize:rect.size].description, "NSSize: {3, 4.5}");
    ASSERT_TEXT([NSValue valueWithEdgeInsets:NSEdgeInsetsMake(1, 2, 3, 4)].description,
                "NSEdgeInsets: {1, 2, 3, 4}");
    XCTAssertNotEqualObjects([NSValue valueWithPoint:NSZeroPoint], [NSValue valueWithSize:NSZeroSize]);
    XCTAssertThrows(value.pointValue);
}

- (void)testStringsKeepInfinitiesInPlace {
    NSRect rect = NSRectFromString(NSStringFromRect(NSMakeRect(INFINITY, -INFINITY, NAN, 4)));
    XCTAssert(rect.origin.x == INFINITY && rect.origin.y == -INFINITY && isnan(rect.size.width));
    XCTAssertEqual(rect.size.height, 4);
    ASSERT_TEXT(NSStringFromSize(NSSizeFromString(@"info: nanowidth=1e2; height=3")), "{100, 3}");
}

- (void)testFoundationRectanglesTreatEmptyAsNothing {
    NSRect outer = NSMakeRect(0, 0, 10, 10), inner = NSMakeRect(0.5, 1.5, 2, 2),
           empty = NSMakeRect(1, 1, 0, 5);
    XCTAssert(NSContainsRect(outer, inner) && !NSContainsRect(inner, outer) && !NSContainsRect(outer, empty));
    ASSERT_TEXT(NSStringFromRect(NSIntegralRect(inner)), "{{0, 1}, {3, 3}}");
    XCTAssert(NSEqualRects(NSIntegralRect(empty), NSZeroRect) &&
              NSEqualRects(NSUnionRect(inner, empty), inner));
    XCTAssert(NSEdgeInsetsEqual(NSEdgeInsetsMake(0, 0, 0, 0), NSEdgeInsetsZero));
    XCTAssertFalse(NSEdgeInsetsEqual(NSEdgeInsetsMake(0, 0, 0, 1), NSEdgeInsetsZero));
}

- (void)testAligningAndDividing {
    NSRect rect = NSMakeRect(0.25, 1.5, 3.5, 2), slice, rest;
    ASSERT_RECT(NSIntegralRectWithOptions(rect, NSAlignAllEdgesInward), "{{1, 2}, {2, 1}}");
    ASSERT_RECT(NSIntegralRectWithOptions(rect, NSAlignAllEdgesOutward), "{{0, 1}, {4, 3}}");
    ASSERT_RECT(NSIntegralRectWithOptions(rect, NSAlignAllEdgesNearest), "{{0, 2}, {4, 2}}");
    ASSERT_RECT(NSIntegralRectWithOptions(rect, NSAlignAllEdgesNearest | NSAlignRectFlipped),
                "{{0, 1}, {4, 2}}");
    ASSERT_RECT(NSIntegralRectWithOptions(rect, NSAlignMaxXOutward | NSAlignWidthInward | NSAlignMinYOutward |
                                                    NSAlignHeightNearest),
                "{{1, 1}, {3, 2}}");
    XCTAssertThrows(NSIntegralRectWithOptions(rect, NSAlignAllEdgesInward | NSAlignWidthInward));
    NSDivideRect(rect, &slice, &rest, 1, NSMaxXEdge);
    ASSERT_RECT(slice, "{{2.75, 1.5}, {1, 2}}");
    ASSERT_RECT(rest, "{{0.25, 1.5}, {2.5, 2}}");
    XCTAssert(NSMouseInRect(rect.origin, rect, YES) && !NSMouseInRect(rect.origin, rect, NO));
    XCTAssert(NSMouseInRect(NSMakePoint(1, 3.5), rect, NO) && !NSMouseInRect(NSMakePoint(1, 3.5), rect, YES));
}

- (void)testDictionaries {
    CGRect rect = CGRectMake(1, 2, -3, 4.5), copy = CGRectZero;
    CFDictionaryRef whole = CFAutorelease(CGRectCreateDictionaryRepresentation(rect));
    CFDictionaryRef origin = CFAutorelease(CGPointCreateDictionaryRepresentation(rect.origin));
    XCTAssertEqualObjects(CFBridgingRelease(CGSizeCreateDictionaryRepresentation(rect.size)),
                          (@{@"Width" : @-3, @"Height" : @4.5}));
    XCTAssert(!CGRectMakeWithDictionaryRepresentation(origin, &copy) && NSEqualRects(copy, CGRectZero));
    XCTAssert(CGPointMakeWithDictionaryRepresentation(origin, &copy.origin) && copy.origin.y == 2);
    XCTAssert(CGRectMakeWithDictionaryRepresentation(whole, &copy) && NSEqualRects(copy, rect));
}

@end
