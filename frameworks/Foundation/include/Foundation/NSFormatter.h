// The abstract class of objects that turn values into text and back. A subclass supplies both methods.
#pragma once
#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>

@class NSAttributedString, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

// Where the text will stand, which decides whether it starts with a capital letter. The dynamic context is
// the same as the unknown one.
typedef NS_ENUM(NSInteger, NSFormattingContext) {
    NSFormattingContextUnknown,
    NSFormattingContextDynamic,
    NSFormattingContextStandalone,
    NSFormattingContextListItem,
    NSFormattingContextBeginningOfSentence,
    NSFormattingContextMiddleOfSentence,
};

typedef NS_ENUM(NSInteger, NSFormattingUnitStyle) {
    NSFormattingUnitStyleShort = 1,  // 3m
    NSFormattingUnitStyleMedium,     // 3 m
    NSFormattingUnitStyleLong,       // 3 meters
};

FOUNDATION_CLASS_EXPORT
@interface NSFormatter : NSObject <NSCopying>
- (nullable NSString *)stringForObjectValue:(nullable id)object;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
      errorDescription:(out NSString *_Nullable *_Nullable)description;

// These methods are for subclasses to override. Here there is no attributed string, the editing string is the
// ordinary one, and every partial string is valid.
- (nullable NSAttributedString *)attributedStringForObjectValue:(id)object
                                          withDefaultAttributes:
                                              (nullable NSDictionary<NSString *, id> *)attributes;
- (nullable NSString *)editingStringForObjectValue:(id)object;
- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString *_Nullable *_Nullable)replacement
            errorDescription:(NSString *_Nullable *_Nullable)description;
@end

NS_ASSUME_NONNULL_END
