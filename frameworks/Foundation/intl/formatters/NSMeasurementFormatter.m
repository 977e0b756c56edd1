#include "intl/formatter.h"
#include "intl/units/units.h"

@implementation NSMeasurementFormatter
FND_WRITING_FORMATTER(NSMeasurementFormatter)

static bool omits_unit(NSMeasurementFormatter *self, NSUnit *unit) {
    return self.unitOptions & NSMeasurementFormatterUnitOptionsTemperatureWithoutUnit &&
           [unit isKindOfClass:[NSUnitTemperature class]];
}

static NSMeasurement *converted(NSMeasurementFormatter *self, NSMeasurement *measurement) {
    bool is_natural = self.unitOptions & NSMeasurementFormatterUnitOptionsNaturalScale;
    if (omits_unit(self, measurement.unit)) return measurement;
    if (!(self.unitOptions & NSMeasurementFormatterUnitOptionsProvidedUnit))
        return fnd_unit_convert_to_system(measurement, fnd_unit_system(self.locale, measurement.unit),
                                          is_natural);
    const struct fnd_standard_unit *row = is_natural ? fnd_unit_row(measurement.unit) : NULL;
    return row ? fnd_unit_convert_to_system(measurement, row->flags & (FND_UNIT_METRIC | FND_UNIT_US), true)
               : measurement;
}

// Returns nil if ICU has no name for the unit.
static NSString *phrase(NSMeasurementFormatter *self, typeof(fnd_phrase_quantity) *write, double value,
                        NSUnit *unit, NSNumberFormatter *numbers) {
    const struct fnd_standard_unit *row = fnd_unit_row(unit);
    const char *name = omits_unit(self, unit) ? "temperature-generic" : row ? row->icu_name : "";
    NSLocale *locale = self.locale;
    return *name ? write((struct fnd_quantity){value, name, self.unitStyle, numbers, locale}) : nil;
}

- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement {
    if (!measurement) return nil;
    NSMeasurement *shown = converted(self, measurement);
    NSNumberFormatter *numbers = [self.numberFormatter copy];
    if (fnd_formatter_setting(self, @"locale")) numbers.locale = self.locale;
    return phrase(self, fnd_phrase_quantity, shown.doubleValue, shown.unit, numbers)
               ?: [NSString stringWithFormat:@"%@ %@", [numbers stringFromNumber:@(shown.doubleValue)],
                                             shown.unit.symbol];
}

// A unit on its own is in the plural.
- (NSString *)stringFromUnit:(NSUnit *)unit {
    return phrase(self, fnd_phrase_unit, 100, unit, fnd_phrase_decimal_formatter(self.locale)) ?: unit.symbol;
}

- (NSString *)stringForObjectValue:(id)object {
    if ([object isKindOfClass:[NSUnit class]]) return [self stringFromUnit:object];
    return [object isKindOfClass:[NSMeasurement class]] ? [self stringFromMeasurement:object] : nil;
}

// clang-format off
FND_SCALAR_SETTING(NSMeasurementFormatterUnitOptions, unitOptions, setUnitOptions, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSFormattingUnitStyle, unitStyle, setUnitStyle,
                   (FND_STORED_SETTING ?: @(NSFormattingUnitStyleMedium)))
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: NSLocale.currentLocale)
FND_OBJECT_SETTING(NSNumberFormatter *, numberFormatter, setNumberFormatter,
                   FND_STORED_SETTING ?: fnd_formatter_numbers(self))
// clang-format on

@end
