// Converts between numbers and text, using a locale's conventions. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSError, NSLocale, NSNumber;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
    NSNumberFormatterNoStyle,
    NSNumberFormatterDecimalStyle,
    NSNumberFormatterCurrencyStyle,
    NSNumberFormatterPercentStyle,
    NSNumberFormatterScientificStyle,
    NSNumberFormatterSpellOutStyle,
    NSNumberFormatterOrdinalStyle,
    NSNumberFormatterCurrencyISOCodeStyle = 8,
    NSNumberFormatterCurrencyPluralStyle,
    NSNumberFormatterCurrencyAccountingStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
    NSNumberFormatterRoundCeiling,
    NSNumberFormatterRoundFloor,
    NSNumberFormatterRoundDown,
    NSNumberFormatterRoundUp,
    NSNumberFormatterRoundHalfEven,
    NSNumberFormatterRoundHalfDown,
    NSNumberFormatterRoundHalfUp,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
    NSNumberFormatterPadBeforePrefix,
    NSNumberFormatterPadAfterPrefix,
    NSNumberFormatterPadBeforeSuffix,
    NSNumberFormatterPadAfterSuffix,
};

// The two values have the same effect.
typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
    NSNumberFormatterBehaviorDefault = 0,
    NSNumberFormatterBehavior10_4 = 1040,
};

FOUNDATION_CLASS_EXPORT
@interface NSNumberFormatter : NSFormatter
- (nullable NSString *)stringFromNumber:(NSNumber *)number;
// Returns nil unless the whole string, apart from white space at its ends, is a number between the minimum
// and the maximum.
- (nullable NSNumber *)numberFromString:(NSString *)string;
// With a range, this reads a value from the start of that range, and shortens the range to the text that it
// read.
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;
+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style;

// The style and the locale give the default value of each property below.
@property NSNumberFormatterStyle numberStyle;
@property(null_resettable, copy) NSLocale *locale;
@property NSNumberFormatterBehavior formatterBehavior;
@property(class) NSNumberFormatterBehavior defaultFormatterBehavior;
@property NSFormattingContext formattingContext;
// A pattern of Unicode's UTS #35, such as "#,##0.00".
@property(null_resettable, copy) NSString *positiveFormat;
@property(null_resettable, copy) NSString *negativeFormat;

// A digit count or a width above 999 is treated as 999.
@property NSUInteger minimumIntegerDigits, maximumIntegerDigits;
@property NSUInteger minimumFractionDigits, maximumFractionDigits;
@property NSUInteger minimumSignificantDigits, maximumSignificantDigits;
@property NSUInteger groupingSize, secondaryGroupingSize, formatWidth;
@property BOOL usesSignificantDigits, usesGroupingSeparator, alwaysShowsDecimalSeparator;
@property NSNumberFormatterRoundingMode roundingMode;
@property NSNumberFormatterPadPosition paddingPosition;
@property(null_resettable, copy) NSNumber *roundingIncrement;
@property(nullable, copy) NSNumber *multiplier;

@property(null_resettable, copy) NSString *positivePrefix, *positiveSuffix, *negativePrefix, *negativeSuffix;
@property(null_resettable, copy) NSString *paddingCharacter, *currencyCode, *currencySymbol;
@property(null_resettable, copy) NSString *decimalSeparator, *groupingSeparator;
@property(null_resettable, copy) NSString *currencyDecimalSeparator, *currencyGroupingSeparator;
@property(null_resettable, copy) NSString *percentSymbol, *minusSign, *plusSign, *exponentSymbol,
    *notANumberSymbol;
@property(null_resettable, copy) NSString *perMillSymbol, *internationalCurrencySymbol;
@property(copy) NSString *positiveInfinitySymbol, *negativeInfinitySymbol;
@property(nullable, copy) NSString *zeroSymbol;
@property(copy) NSString *nilSymbol;

// This affects only parsing.
@property(getter=isLenient) BOOL lenient;
@property BOOL allowsFloats, generatesDecimalNumbers;
@property(nullable, copy) NSNumber *minimum, *maximum;

// Old names of usesGroupingSeparator and groupingSeparator.
- (BOOL)hasThousandSeparators;
- (void)setHasThousandSeparators:(BOOL)value;
- (NSString *)thousandSeparator;
- (void)setThousandSeparator:(nullable NSString *)value;
// The old form of the formats: "positive", "positive;negative" or "positive;zero;negative".
- (NSString *)format;
- (void)setFormat:(NSString *)format;
@end

NS_ASSUME_NONNULL_END
