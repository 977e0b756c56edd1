// Writes lengths in the locale of its number formatter. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSNumberFormatter;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSLengthFormatterUnit) {
    NSLengthFormatterUnitMillimeter = 8,
    NSLengthFormatterUnitCentimeter = 9,
    NSLengthFormatterUnitMeter = 11,
    NSLengthFormatterUnitKilometer = 14,
    NSLengthFormatterUnitInch = 0x501,
    NSLengthFormatterUnitFoot = 0x502,
    NSLengthFormatterUnitYard = 0x503,
    NSLengthFormatterUnitMile = 0x504,
};

FOUNDATION_CLASS_EXPORT
@interface NSLengthFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromValue:(double)value unit:(NSLengthFormatterUnit)unit;
- (NSString *)unitStringFromValue:(double)value unit:(NSLengthFormatterUnit)unit;
// These two choose a unit that suits the locale and the size of the value.
- (NSString *)stringFromMeters:(double)meters;
- (NSString *)unitStringFromMeters:(double)meters usedUnit:(nullable NSLengthFormatterUnit *)unit;

@property(null_resettable, copy) NSNumberFormatter *numberFormatter;
@property NSFormattingUnitStyle unitStyle;
// A height is in centimeters, or in feet and inches.
@property(getter=isForPersonHeightUse) BOOL forPersonHeightUse;
@end

NS_ASSUME_NONNULL_END
