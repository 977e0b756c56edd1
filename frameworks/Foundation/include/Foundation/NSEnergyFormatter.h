// Writes amounts of energy in the locale of its number formatter. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSNumberFormatter;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSEnergyFormatterUnit) {
    NSEnergyFormatterUnitJoule = 11,
    NSEnergyFormatterUnitKilojoule = 14,
    NSEnergyFormatterUnitCalorie = 0x701,
    NSEnergyFormatterUnitKilocalorie = 0x702,
};

FOUNDATION_CLASS_EXPORT
@interface NSEnergyFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromValue:(double)value unit:(NSEnergyFormatterUnit)unit;
- (NSString *)unitStringFromValue:(double)value unit:(NSEnergyFormatterUnit)unit;
// These two choose a unit that suits the locale and the size of the value.
- (NSString *)stringFromJoules:(double)joules;
- (NSString *)unitStringFromJoules:(double)joules usedUnit:(nullable NSEnergyFormatterUnit *)unit;

@property(null_resettable, copy) NSNumberFormatter *numberFormatter;
@property NSFormattingUnitStyle unitStyle;
// The kilocalories of food are written as Calories.
@property(getter=isForFoodEnergyUse) BOOL forFoodEnergyUse;
@end

NS_ASSUME_NONNULL_END
