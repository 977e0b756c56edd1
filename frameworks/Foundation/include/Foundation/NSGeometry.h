// Foundation's names for the geometry of CoreGraphics. Here a rectangle with a negative width or height is
// empty, and an empty result is NSZeroRect.
#pragma once
#include <CoreGraphics/CGGeometry.h>
#include <Foundation/NSValue.h>

NS_ASSUME_NONNULL_BEGIN

#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1
typedef CGPoint NSPoint, *NSPointPointer, *NSPointArray;
typedef CGSize NSSize, *NSSizePointer, *NSSizeArray;
typedef CGRect NSRect, *NSRectPointer, *NSRectArray;

typedef struct __attribute__((objc_boxable)) NSEdgeInsets {
    CGFloat top, left, bottom, right;
} NSEdgeInsets;

typedef NS_ENUM(NSUInteger, NSRectEdge) {
    NSRectEdgeMinX = CGRectMinXEdge,
    NSRectEdgeMinY = CGRectMinYEdge,
    NSRectEdgeMaxX = CGRectMaxXEdge,
    NSRectEdgeMaxY = CGRectMaxYEdge,
    NSMinXEdge = NSRectEdgeMinX,
    NSMinYEdge = NSRectEdgeMinY,
    NSMaxXEdge = NSRectEdgeMaxX,
    NSMaxYEdge = NSRectEdgeMaxY,
};

// How NSIntegralRectWithOptions rounds. It needs exactly two options for each axis.
typedef NS_OPTIONS(unsigned long long, NSAlignmentOptions) {
    NSAlignMinXInward = 1ULL << 0,
    NSAlignMinYInward = 1ULL << 1,
    NSAlignMaxXInward = 1ULL << 2,
    NSAlignMaxYInward = 1ULL << 3,
    NSAlignWidthInward = 1ULL << 4,
    NSAlignHeightInward = 1ULL << 5,
    NSAlignMinXOutward = 1ULL << 8,
    NSAlignMinYOutward = 1ULL << 9,
    NSAlignMaxXOutward = 1ULL << 10,
    NSAlignMaxYOutward = 1ULL << 11,
    NSAlignWidthOutward = 1ULL << 12,
    NSAlignHeightOutward = 1ULL << 13,
    NSAlignMinXNearest = 1ULL << 16,
    NSAlignMinYNearest = 1ULL << 17,
    NSAlignMaxXNearest = 1ULL << 18,
    NSAlignMaxYNearest = 1ULL << 19,
    NSAlignWidthNearest = 1ULL << 20,
    NSAlignHeightNearest = 1ULL << 21,
    NSAlignRectFlipped = 1ULL << 63,  // A y that is halfway is rounded down, and not up.
    NSAlignAllEdgesInward = NSAlignMinXInward | NSAlignMinYInward | NSAlignMaxXInward | NSAlignMaxYInward,
    NSAlignAllEdgesOutward = NSAlignMinXOutward | NSAlignMinYOutward | NSAlignMaxXOutward |
                             NSAlignMaxYOutward,
    NSAlignAllEdgesNearest = NSAlignMinXNearest | NSAlignMinYNearest | NSAlignMaxXNearest |
                             NSAlignMaxYNearest,
};

FOUNDATION_EXPORT const NSPoint NSZeroPoint;
FOUNDATION_EXPORT const NSSize NSZeroSize;
FOUNDATION_EXPORT const NSRect NSZeroRect;
FOUNDATION_EXPORT const NSEdgeInsets NSEdgeInsetsZero;

NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y) { return CGPointMake(x, y); }
NS_INLINE NSSize NSMakeSize(CGFloat width, CGFloat height) { return CGSizeMake(width, height); }
NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
    return CGRectMake(x, y, width, height);
}
NS_INLINE NSEdgeInsets NSEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right) {
    NSEdgeInsets value = {top, left, bottom, right};
    return value;
}

NS_INLINE CGFloat NSMinX(NSRect rect) { return rect.origin.x; }
NS_INLINE CGFloat NSMinY(NSRect rect) { return rect.origin.y; }
NS_INLINE CGFloat NSWidth(NSRect rect) { return rect.size.width; }
NS_INLINE CGFloat NSHeight(NSRect rect) { return rect.size.height; }
NS_INLINE CGFloat NSMidX(NSRect rect) { return NSMinX(rect) + NSWidth(rect) / 2; }
NS_INLINE CGFloat NSMidY(NSRect rect) { return NSMinY(rect) + NSHeight(rect) / 2; }
NS_INLINE CGFloat NSMaxX(NSRect rect) { return NSMinX(rect) + NSWidth(rect); }
NS_INLINE CGFloat NSMaxY(NSRect rect) { return NSMinY(rect) + NSHeight(rect); }

NS_INLINE NSPoint NSPointFromCGPoint(CGPoint value) { return value; }
NS_INLINE CGPoint NSPointToCGPoint(NSPoint value) { return value; }
NS_INLINE NSSize NSSizeFromCGSize(CGSize value) { return value; }
NS_INLINE CGSize NSSizeToCGSize(NSSize value) { return value; }
NS_INLINE NSRect NSRectFromCGRect(CGRect value) { return value; }
NS_INLINE CGRect NSRectToCGRect(NSRect value) { return value; }

FOUNDATION_EXPORT BOOL NSEqualPoints(NSPoint first, NSPoint second);
FOUNDATION_EXPORT BOOL NSEqualSizes(NSSize first, NSSize second);
FOUNDATION_EXPORT BOOL NSEqualRects(NSRect first, NSRect second);
FOUNDATION_EXPORT BOOL NSEdgeInsetsEqual(NSEdgeInsets first, NSEdgeInsets second);
FOUNDATION_EXPORT BOOL NSIsEmptyRect(NSRect rect);
FOUNDATION_EXPORT BOOL NSPointInRect(NSPoint point, NSRect rect);
// A rectangle contains its upper edge. That is the one with the smaller y only if the coordinates are
// flipped.
FOUNDATION_EXPORT BOOL NSMouseInRect(NSPoint point, NSRect rect, BOOL isFlipped);
FOUNDATION_EXPORT BOOL NSContainsRect(NSRect outer, NSRect inner);
FOUNDATION_EXPORT BOOL NSIntersectsRect(NSRect first, NSRect second);

FOUNDATION_EXPORT NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSIntegralRect(NSRect rect);
FOUNDATION_EXPORT NSRect NSIntegralRectWithOptions(NSRect rect, NSAlignmentOptions options);
FOUNDATION_EXPORT void NSDivideRect(NSRect rect, NSRect *slice, NSRect *remainder, CGFloat amount,
                                    NSRectEdge edge);
FOUNDATION_EXPORT NSRect NSUnionRect(NSRect first, NSRect second);
FOUNDATION_EXPORT NSRect NSIntersectionRect(NSRect first, NSRect second);

// The format is "{{1, 2}, {3.5, 4}}". The functions that parse a string take its numbers in order, and use 0
// for a missing number.
FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint point);
FOUNDATION_EXPORT NSPoint NSPointFromString(NSString *string);
FOUNDATION_EXPORT NSString *NSStringFromSize(NSSize size);
FOUNDATION_EXPORT NSSize NSSizeFromString(NSString *string);
FOUNDATION_EXPORT NSString *NSStringFromRect(NSRect rect);
FOUNDATION_EXPORT NSRect NSRectFromString(NSString *string);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)value;
@property(readonly) NSPoint pointValue;
+ (NSValue *)valueWithSize:(NSSize)value;
@property(readonly) NSSize sizeValue;
+ (NSValue *)valueWithRect:(NSRect)value;
@property(readonly) NSRect rectValue;
+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)value;
@property(readonly) NSEdgeInsets edgeInsetsValue;
@end

NS_ASSUME_NONNULL_END
