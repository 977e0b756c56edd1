// Points, sizes and rectangles as property lists.
#include <Foundation/Foundation.h>

static bool read_pair(CFDictionaryRef dictionary, NSString *first_key, CGFloat *first, NSString *second_key,
                      CGFloat *second) {
    NSDictionary *numbers = (__bridge id)dictionary;
    if (![numbers isKindOfClass:[NSDictionary class]] ||
        ![numbers[first_key] isKindOfClass:[NSNumber class]] ||
        ![numbers[second_key] isKindOfClass:[NSNumber class]])
        return false;
    *first = [numbers[first_key] doubleValue];
    *second = [numbers[second_key] doubleValue];
    return true;
}

CFDictionaryRef CGPointCreateDictionaryRepresentation(CGPoint point) {
    @autoreleasepool {
        return (__bridge_retained CFDictionaryRef) @{@"X" : @(point.x), @"Y" : @(point.y)};
    }
}

CFDictionaryRef CGSizeCreateDictionaryRepresentation(CGSize size) {
    @autoreleasepool {
        return (__bridge_retained CFDictionaryRef) @{@"Width" : @(size.width), @"Height" : @(size.height)};
    }
}

CFDictionaryRef CGRectCreateDictionaryRepresentation(CGRect rect) {
    @autoreleasepool {
        return (__bridge_retained CFDictionaryRef) @{
            @"X" : @(rect.origin.x),
            @"Y" : @(rect.origin.y),
            @"Width" : @(rect.size.width),
            @"Height" : @(rect.size.height)
        };
    }
}

bool CGPointMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGPoint *point) {
    return point && read_pair(dictionary, @"X", &point->x, @"Y", &point->y);
}

bool CGSizeMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGSize *size) {
    return size && read_pair(dictionary, @"Width", &size->width, @"Height", &size->height);
}

bool CGRectMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGRect *rect) {
    CGPoint origin;
    if (!rect || !CGPointMakeWithDictionaryRepresentation(dictionary, &origin) ||
        !CGSizeMakeWithDictionaryRepresentation(dictionary, &rect->size))
        return false;
    rect->origin = origin;
    return true;
}
