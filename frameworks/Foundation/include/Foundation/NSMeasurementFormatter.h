// Writes measurements. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>
#include <Foundation/NSMeasurement.h>

@class NSLocale, NSNumberFormatter;

NS_ASSUME_NONNULL_BEGIN

// Without an option, a measurement is converted to the unit that is usual in the locale.
typedef NS_OPTIONS(NSUInteger, NSMeasurementFormatterUnitOptions) {
    NSMeasurementFormatterUnitOptionsProvidedUnit = 1 << 0,
    NSMeasurementFormatterUnitOptionsNaturalScale = 1 << 1,  // 1,500 m becomes 1.5 km.
    NSMeasurementFormatterUnitOptionsTemperatureWithoutUnit = 1 << 2,
};

FOUNDATION_CLASS_EXPORT
@interface NSMeasurementFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement;
- (NSString *)stringFromUnit:(NSUnit *)unit;

@property NSMeasurementFormatterUnitOptions unitOptions;
@property NSFormattingUnitStyle unitStyle;
@property(null_resettable, copy) NSLocale *locale;
// This writes the number, in the measurement formatter's locale.
@property(null_resettable, copy) NSNumberFormatter *numberFormatter;
@end

NS_ASSUME_NONNULL_END
