// Writes masses in the locale of its number formatter. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSNumberFormatter;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSMassFormatterUnit) {
    NSMassFormatterUnitGram = 11,
    NSMassFormatterUnitKilogram = 14,
    NSMassFormatterUnitOunce = 0x601,
    NSMassFormatterUnitPound = 0x602,
    NSMassFormatterUnitStone = 0x603,
};

FOUNDATION_CLASS_EXPORT
@interface NSMassFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromValue:(double)value unit:(NSMassFormatterUnit)unit;
- (NSString *)unitStringFromValue:(double)value unit:(NSMassFormatterUnit)unit;
// These two choose a unit that suits the locale and the size of the value.
- (NSString *)stringFromKilograms:(double)kilograms;
- (NSString *)unitStringFromKilograms:(double)kilograms usedUnit:(nullable NSMassFormatterUnit *)unit;

@property(null_resettable, copy) NSNumberFormatter *numberFormatter;
@property NSFormattingUnitStyle unitStyle;
// A person's mass is in kilograms or pounds or, in the United Kingdom, in stones and pounds.
@property(getter=isForPersonMassUse) BOOL forPersonMassUse;
@end

NS_ASSUME_NONNULL_END
