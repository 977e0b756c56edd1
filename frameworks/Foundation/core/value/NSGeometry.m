#include "base/c_locale.h"
#include "core/support/misuse.h"
#include "core/value/cluster.h"
#include <Foundation/NSGeometry.h>
#include <Foundation/NSString.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const NSPoint NSZeroPoint;
const NSSize NSZeroSize;
const NSRect NSZeroRect;
const NSEdgeInsets NSEdgeInsetsZero;

BOOL NSEqualPoints(NSPoint first, NSPoint second) { return CGPointEqualToPoint(first, second); }

BOOL NSEqualSizes(NSSize first, NSSize second) { return CGSizeEqualToSize(first, second); }

BOOL NSEqualRects(NSRect first, NSRect second) {
    return NSEqualPoints(first.origin, second.origin) && NSEqualSizes(first.size, second.size);
}

BOOL NSEdgeInsetsEqual(NSEdgeInsets first, NSEdgeInsets second) {
    return first.top == second.top && first.left == second.left && first.bottom == second.bottom &&
           first.right == second.right;
}

BOOL NSIsEmptyRect(NSRect rect) { return !(NSWidth(rect) > 0 && NSHeight(rect) > 0); }

BOOL NSPointInRect(NSPoint point, NSRect rect) {
    return !NSIsEmptyRect(rect) && CGRectContainsPoint(rect, point);
}

BOOL NSMouseInRect(NSPoint point, NSRect rect, BOOL isFlipped) {
    if (isFlipped) return NSPointInRect(point, rect);
    return point.x >= NSMinX(rect) && point.x < NSMaxX(rect) && point.y > NSMinY(rect) &&
           point.y <= NSMaxY(rect);
}

BOOL NSContainsRect(NSRect outer, NSRect inner) {
    return !NSIsEmptyRect(outer) && !NSIsEmptyRect(inner) && CGRectContainsRect(outer, inner);
}

BOOL NSIntersectsRect(NSRect first, NSRect second) {
    return !NSIsEmptyRect(first) && !NSIsEmptyRect(second) && CGRectIntersectsRect(first, second);
}

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return NSMakeRect(NSMinX(rect) + dx, NSMinY(rect) + dy, NSWidth(rect) - 2 * dx, NSHeight(rect) - 2 * dy);
}

NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return NSMakeRect(NSMinX(rect) + dx, NSMinY(rect) + dy, NSWidth(rect), NSHeight(rect));
}

NSRect NSIntegralRect(NSRect rect) { return NSIsEmptyRect(rect) ? NSZeroRect : CGRectIntegral(rect); }

// Aligns one axis. The options are shifted so that they have the names of the x axis.
static void align(CGFloat *origin, CGFloat *extent, NSAlignmentOptions options, bool rounds_half_down) {
    enum { MINIMUM, MAXIMUM, EXTENT };
    CGFloat values[] = {*origin, *origin + *extent, *extent};
    int count = 0, derived = -1;
    for (int part = MINIMUM; part <= EXTENT; part++) {
        NSAlignmentOptions chosen =
            options >> 2 * part & (NSAlignMinXInward | NSAlignMinXOutward | NSAlignMinXNearest);
        count += __builtin_popcountll(chosen);
        CGFloat value = values[part];
        if (!chosen)
            derived = derived < 0 ? part : EXTENT + 1;
        else if (chosen == NSAlignMinXNearest)
            values[part] = rounds_half_down && part != EXTENT ? ceil(value - 0.5) : floor(value + 0.5);
        else
            values[part] = (chosen == NSAlignMinXInward) == (part == MINIMUM) ? ceil(value) : floor(value);
    }
    if (count != 2 || derived > EXTENT)
        fnd_raise(NSInvalidArgumentException, @"NSIntegralRectWithOptions: each axis needs one option for "
                                              @"each of two of its minimum, its maximum and its extent");
    *extent = derived == EXTENT ? fmax(values[MAXIMUM] - values[MINIMUM], 0) : values[EXTENT];
    *origin = derived == MINIMUM ? values[MAXIMUM] - *extent : values[MINIMUM];
}

NSRect NSIntegralRectWithOptions(NSRect rect, NSAlignmentOptions options) {
    rect.size = NSMakeSize(fmax(NSWidth(rect), 0), fmax(NSHeight(rect), 0));
    align(&rect.origin.x, &rect.size.width, options, false);
    align(&rect.origin.y, &rect.size.height, options >> 1, options & NSAlignRectFlipped);
    return rect;
}

void NSDivideRect(NSRect rect, NSRect *slice, NSRect *remainder, CGFloat amount, NSRectEdge edge) {
    CGRectDivide(NSIsEmptyRect(rect) ? NSZeroRect : rect, slice, remainder, amount, (CGRectEdge)edge);
}

NSRect NSUnionRect(NSRect first, NSRect second) {
    if (NSIsEmptyRect(first)) return NSIsEmptyRect(second) ? NSZeroRect : second;
    return NSIsEmptyRect(second) ? first : CGRectUnion(first, second);
}

NSRect NSIntersectionRect(NSRect first, NSRect second) {
    return NSIntersectsRect(first, second) ? CGRectIntersection(first, second) : NSZeroRect;
}

// Seventeen digits are enough to read back exactly the same double.
static NSString *describe_pair(CGFloat first, CGFloat second) {
    return [NSString stringWithFormat:@"{%.17g, %.17g}", first, second];
}

NSString *NSStringFromPoint(NSPoint point) { return describe_pair(point.x, point.y); }

NSString *NSStringFromSize(NSSize size) { return describe_pair(size.width, size.height); }

NSString *NSStringFromRect(NSRect rect) {
    return
        [NSString stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}

// Skips to what may be the next number. The words "inf" and "nan" count, because describe_pair writes them.
static const char *find_number(const char *text) {
    while (*(text += strcspn(text, "0123456789+-." LETTERS))) {
        size_t length = strspn(text, LETTERS);
        if (!length || (length == 3 && (!strncmp(text, "inf", length) || !strncmp(text, "nan", length))))
            break;
        text += length;
    }
    return text;
}

NSRect NSRectFromString(NSString *string) {
    CGFloat numbers[4] = {0};
    const char *text = [string UTF8String] ?: "";
    for (int count = 0; count < 4 && *(text = find_number(text));) {
        char *end;
        numbers[count] = strtod_l(text, &end, fnd_c_locale());
        count += end != text;
        text = end == text ? text + 1 : end;
    }
    return NSMakeRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

NSPoint NSPointFromString(NSString *string) { return NSRectFromString(string).origin; }

NSSize NSSizeFromString(NSString *string) {
    NSPoint pair = NSPointFromString(string);
    return NSMakeSize(pair.x, pair.y);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define STRUCT_METHODS(Name, getter)                                    \
    + (NSValue *)valueWith##Name:(NS##Name)value {                      \
        return FND_VALUE_BOX(value);                                    \
    }                                                                   \
    - (NS##Name)getter {                                                \
        NS##Name value;                                                 \
        [self getValue:&value size:sizeof value];                       \
        return value;                                                   \
    }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

@implementation NSValue (NSValueGeometryExtensions)
STRUCT_METHODS(Point, pointValue)
STRUCT_METHODS(Size, sizeValue)
STRUCT_METHODS(Rect, rectValue)
STRUCT_METHODS(EdgeInsets, edgeInsetsValue)
@end
