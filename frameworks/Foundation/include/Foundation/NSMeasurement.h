// A number with a unit.
#pragma once
#include <Foundation/NSUnit.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSMeasurement<UnitType : NSUnit *> : NSObject <NSCopying, NSSecureCoding>
- (instancetype)init NS_UNAVAILABLE;
- (instancetype)initWithDoubleValue:(double)value unit:(UnitType)unit;
@property(readonly, copy) UnitType unit;
@property(readonly) double doubleValue;

// Units of different dimensions raise NSInvalidArgumentException in the last three methods. The sum or the
// difference of two different units is in their base unit.
- (BOOL)canBeConvertedToUnit:(NSUnit *)unit;
- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit;
- (NSMeasurement<UnitType> *)measurementByAddingMeasurement:(NSMeasurement<UnitType> *)other;
- (NSMeasurement<UnitType> *)measurementBySubtractingMeasurement:(NSMeasurement<UnitType> *)other;
@end

NS_ASSUME_NONNULL_END
