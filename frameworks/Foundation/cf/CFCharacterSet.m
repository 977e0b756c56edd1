#include "cf/conventions.h"
#include "cf/type_id.h"
#include <Foundation/Foundation.h>

// The standard sets are never freed.
static NSCharacterSet *predefined(CFCharacterSetPredefinedSet identifier) {
    switch (identifier) {
    case kCFCharacterSetControl: return NSCharacterSet.controlCharacterSet;
    case kCFCharacterSetWhitespace: return NSCharacterSet.whitespaceCharacterSet;
    case kCFCharacterSetWhitespaceAndNewline: return NSCharacterSet.whitespaceAndNewlineCharacterSet;
    case kCFCharacterSetDecimalDigit: return NSCharacterSet.decimalDigitCharacterSet;
    case kCFCharacterSetLetter: return NSCharacterSet.letterCharacterSet;
    case kCFCharacterSetLowercaseLetter: return NSCharacterSet.lowercaseLetterCharacterSet;
    case kCFCharacterSetUppercaseLetter: return NSCharacterSet.uppercaseLetterCharacterSet;
    case kCFCharacterSetNonBase: return NSCharacterSet.nonBaseCharacterSet;
    case kCFCharacterSetDecomposable: return NSCharacterSet.decomposableCharacterSet;
    case kCFCharacterSetAlphaNumeric: return NSCharacterSet.alphanumericCharacterSet;
    case kCFCharacterSetPunctuation: return NSCharacterSet.punctuationCharacterSet;
    case kCFCharacterSetIllegal: return NSCharacterSet.illegalCharacterSet;
    case kCFCharacterSetCapitalizedLetter: return NSCharacterSet.capitalizedLetterCharacterSet;
    case kCFCharacterSetSymbol: return NSCharacterSet.symbolCharacterSet;
    case kCFCharacterSetNewline: return NSCharacterSet.newlineCharacterSet;
    }
    return nil;
}

CFTypeID CFCharacterSetGetTypeID(void) { return FND_TYPE_ID_CHARACTER_SET; }

CFCharacterSetRef CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet identifier) {
    @autoreleasepool {
        return (CFCharacterSetRef)predefined(identifier);
    }
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInRange(CFAllocatorRef allocator, CFRange range) {
    return FND_CF_OWNED([NSCharacterSet characterSetWithRange:fnd_range_from_cf(range)]);
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInString(CFAllocatorRef allocator, CFStringRef string) {
    return FND_CF_OWNED([NSCharacterSet characterSetWithCharactersInString:(NSString *)string]);
}

CFCharacterSetRef CFCharacterSetCreateWithBitmapRepresentation(CFAllocatorRef allocator, CFDataRef bitmap) {
    return FND_CF_OWNED([NSCharacterSet characterSetWithBitmapRepresentation:(NSData *)bitmap]);
}

CFCharacterSetRef CFCharacterSetCreateInvertedSet(CFAllocatorRef allocator, CFCharacterSetRef set) {
    return FND_CF_OWNED([(NSCharacterSet *)set invertedSet]);
}

CFCharacterSetRef CFCharacterSetCreateCopy(CFAllocatorRef allocator, CFCharacterSetRef set) {
    @autoreleasepool {
        return (CFCharacterSetRef)[(NSCharacterSet *)set copy];
    }
}

CFMutableCharacterSetRef CFCharacterSetCreateMutable(CFAllocatorRef allocator) {
    return (CFMutableCharacterSetRef)[NSMutableCharacterSet new];
}

CFMutableCharacterSetRef CFCharacterSetCreateMutableCopy(CFAllocatorRef allocator, CFCharacterSetRef set) {
    @autoreleasepool {
        return (CFMutableCharacterSetRef)[(NSCharacterSet *)set mutableCopy];
    }
}

CFDataRef CFCharacterSetCreateBitmapRepresentation(CFAllocatorRef allocator, CFCharacterSetRef set) {
    return FND_CF_OWNED([(NSCharacterSet *)set bitmapRepresentation]);
}

Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef set, UniChar character) {
    return [(NSCharacterSet *)set characterIsMember:character];
}

Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef set, UTF32Char character) {
    return [(NSCharacterSet *)set longCharacterIsMember:character];
}

Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef set, CFCharacterSetRef other) {
    @autoreleasepool {
        return [(NSCharacterSet *)set isSupersetOfSet:(NSCharacterSet *)other];
    }
}

Boolean CFCharacterSetHasMemberInPlane(CFCharacterSetRef set, CFIndex plane) {
    @autoreleasepool {
        return plane >= 0 && plane <= 16 && [(NSCharacterSet *)set hasMemberInPlane:(uint8_t)plane];
    }
}

void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef set, CFRange range) {
    [(NSMutableCharacterSet *)set addCharactersInRange:fnd_range_from_cf(range)];
}

void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef set, CFStringRef string) {
    @autoreleasepool {
        [(NSMutableCharacterSet *)set addCharactersInString:(NSString *)string];
    }
}

void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef set, CFRange range) {
    [(NSMutableCharacterSet *)set removeCharactersInRange:fnd_range_from_cf(range)];
}

void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef set, CFStringRef string) {
    @autoreleasepool {
        [(NSMutableCharacterSet *)set removeCharactersInString:(NSString *)string];
    }
}

void CFCharacterSetUnion(CFMutableCharacterSetRef set, CFCharacterSetRef other) {
    @autoreleasepool {
        [(NSMutableCharacterSet *)set formUnionWithCharacterSet:(NSCharacterSet *)other];
    }
}

void CFCharacterSetIntersect(CFMutableCharacterSetRef set, CFCharacterSetRef other) {
    @autoreleasepool {
        [(NSMutableCharacterSet *)set formIntersectionWithCharacterSet:(NSCharacterSet *)other];
    }
}

void CFCharacterSetInvert(CFMutableCharacterSetRef set) { [(NSMutableCharacterSet *)set invert]; }
