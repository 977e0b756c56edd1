// NSLengthFormatter, NSMassFormatter and NSEnergyFormatter, which differ only in their units.
#include "intl/formatter.h"
#include "intl/phrases.h"

// The methods that the three classes have in common.
@protocol FNDQuantityFormatter
- (NSNumberFormatter *)numberFormatter;
- (NSFormattingUnitStyle)unitStyle;
@end

struct unit {
    NSInteger code;  // The value of the class's enumeration. Metric units are below 0x100.
    char name[12];   // ICU's.
    double size;     // In meters, kilograms or joules.
};

// In each system, the units go from the smallest up. A code of 0 ends the list.
static const struct unit lengths[] = {
    {NSLengthFormatterUnitMillimeter, "millimeter", 0.001},
    {NSLengthFormatterUnitCentimeter, "centimeter", 0.01},
    {NSLengthFormatterUnitMeter, "meter", 1},
    {NSLengthFormatterUnitKilometer, "kilometer", 1000},
    {NSLengthFormatterUnitInch, "inch", 0.0254},
    {NSLengthFormatterUnitFoot, "foot", 0.3048},
    {NSLengthFormatterUnitYard, "yard", 0.9144},
    {NSLengthFormatterUnitMile, "mile", 1609.344},
    {0},
};
static const struct unit masses[] = {
    {NSMassFormatterUnitGram, "gram", 0.001},
    {NSMassFormatterUnitKilogram, "kilogram", 1},
    {NSMassFormatterUnitOunce, "ounce", 0.028349523125},
    {NSMassFormatterUnitPound, "pound", 0.45359237},
    {NSMassFormatterUnitStone, "stone", 6.35029318},
    {0},
};
static const struct unit energies[] = {
    {NSEnergyFormatterUnitJoule, "joule", 1},
    {NSEnergyFormatterUnitKilojoule, "kilojoule", 1000},
    {NSEnergyFormatterUnitCalorie, "calorie", 4.184},
    {NSEnergyFormatterUnitKilocalorie, "kilocalorie", 4184},
    {0},
};
static const struct unit food_calorie = {NSEnergyFormatterUnitKilocalorie, "foodcalorie", 4184};

static const struct unit *unit_with_code(const struct unit *units, NSInteger code) {
    while (units->code && units->code != code) units++;
    return units;
}

static NSString *system_of(id<FNDQuantityFormatter> formatter) {
    return [formatter.numberFormatter.locale objectForKey:NSLocaleMeasurementSystem];
}

// Returns the system's largest unit that gives a number of at least 1, or else its smallest. Stones are only
// for people.
static const struct unit *natural_unit(const struct unit *units, double quantity, bool is_metric) {
    const struct unit *best = NULL;
    for (; units->code && units->code != NSMassFormatterUnitStone; units++)
        if ((units->code < 0x100) == is_metric && (!best || units->size <= fabs(quantity))) best = units;
    return best;
}

static NSString *phrase(id<FNDQuantityFormatter> formatter, typeof(fnd_phrase_quantity) *write, double value,
                        const struct unit *unit) {
    NSNumberFormatter *numbers = formatter.numberFormatter;
    NSLocale *locale = numbers.locale;
    return write((struct fnd_quantity){value, unit->name, formatter.unitStyle, numbers, locale}) ?: @"";
}

// Writes a quantity such as "5 ft, 10 in". The value is in the smaller unit.
static NSString *mixed_phrase(id<FNDQuantityFormatter> formatter, double value, const struct unit *larger,
                              const struct unit *smaller) {
    // The value is rounded first, so that the rest cannot become a whole larger unit.
    double ratio = round(larger->size / smaller->size),
           scale = pow(10, (double)MIN(formatter.numberFormatter.maximumFractionDigits, 9));
    value = round(value * scale) / scale;
    double whole = trunc(value / ratio);
    if (whole == 0 || !isfinite(whole)) return phrase(formatter, fnd_phrase_quantity, value, smaller);
    NSArray *parts = @[
        phrase(formatter, fnd_phrase_quantity, whole, larger),
        phrase(formatter, fnd_phrase_quantity, fabs(value - whole * ratio), smaller)
    ];
    return fnd_phrase_parts(parts, formatter.unitStyle, formatter.numberFormatter.locale);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
// `unit_with` finds a unit by its code, and `unit_for` chooses the unit for a quantity.
#define QUANTITY_METHODS(Name, Base, unit_with, unit_for)                                                   \
    FND_WRITING_FORMATTER(Name)                                                                             \
    FND_SCALAR_SETTING(NSFormattingUnitStyle, unitStyle, setUnitStyle,                                      \
                       (FND_STORED_SETTING ?: @(NSFormattingUnitStyleMedium)))                              \
    FND_OBJECT_SETTING(NSNumberFormatter *, numberFormatter, setNumberFormatter,                            \
                       FND_STORED_SETTING ?: fnd_formatter_numbers(self))                                   \
    - (NSString *)stringFromValue:(double)value unit:(Name##Unit)code {                                     \
        return phrase((id)self, fnd_phrase_quantity, value, unit_with);                                     \
    }                                                                                                       \
    - (NSString *)unitStringFromValue:(double)value unit:(Name##Unit)code {                                 \
        return phrase((id)self, fnd_phrase_unit, value, unit_with);                                         \
    }                                                                                                       \
    - (NSString *)unitStringFrom##Base:(double)quantity usedUnit:(Name##Unit *)code {                       \
        const struct unit *unit = unit_for(self, quantity);                                                 \
        if (code) *code = unit->code;                                                                       \
        return [self unitStringFromValue:quantity / unit->size unit:unit->code];                            \
    }                                                                                                       \
    - (NSString *)stringForObjectValue:(id)object {                                                         \
        return [object isKindOfClass:[NSNumber class]] ? [self stringFrom##Base:[object doubleValue]] : nil; \
    }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

static const struct unit *length_unit(NSLengthFormatter *self, double meters) {
    bool is_metric = [system_of((id)self) isEqual:@"Metric"];
    if (!self.forPersonHeightUse) return natural_unit(lengths, meters, is_metric);
    return unit_with_code(lengths, is_metric ? NSLengthFormatterUnitCentimeter : NSLengthFormatterUnitFoot);
}

@implementation NSLengthFormatter
QUANTITY_METHODS(NSLengthFormatter, Meters, unit_with_code(lengths, code), length_unit)
FND_SCALAR_SETTING(BOOL, isForPersonHeightUse, setForPersonHeightUse, FND_STORED_SETTING)

- (NSString *)stringFromMeters:(double)meters {
    const struct unit *unit = length_unit(self, meters),
                      *inch = unit_with_code(lengths, NSLengthFormatterUnitInch);
    if (self.forPersonHeightUse && unit->code == NSLengthFormatterUnitFoot)
        return mixed_phrase((id)self, meters / inch->size, unit, inch);
    return [self stringFromValue:meters / unit->size unit:unit->code];
}

@end

static const struct unit *mass_unit(NSMassFormatter *self, double kilograms) {
    NSString *system = system_of((id)self);
    if (self.forPersonMassUse && [system isEqual:@"U.K."])
        return unit_with_code(masses, NSMassFormatterUnitStone);
    return natural_unit(masses, self.forPersonMassUse ? INFINITY : kilograms, ![system isEqual:@"U.S."]);
}

@implementation NSMassFormatter
QUANTITY_METHODS(NSMassFormatter, Kilograms, unit_with_code(masses, code), mass_unit)
FND_SCALAR_SETTING(BOOL, isForPersonMassUse, setForPersonMassUse, FND_STORED_SETTING)

- (NSString *)stringFromKilograms:(double)kilograms {
    const struct unit *unit = mass_unit(self, kilograms),
                      *pound = unit_with_code(masses, NSMassFormatterUnitPound);
    if (unit->code == NSMassFormatterUnitStone)
        return mixed_phrase((id)self, kilograms / pound->size, unit, pound);
    return [self stringFromValue:kilograms / unit->size unit:unit->code];
}

@end

static const struct unit *energy_unit(NSEnergyFormatter *self, double joules) {
    return natural_unit(energies, joules, [system_of((id)self) isEqual:@"Metric"]);
}

static const struct unit *energy_unit_with_code(NSEnergyFormatter *self, NSInteger code) {
    return self.forFoodEnergyUse && code == food_calorie.code ? &food_calorie
                                                              : unit_with_code(energies, code);
}

@implementation NSEnergyFormatter
QUANTITY_METHODS(NSEnergyFormatter, Joules, energy_unit_with_code(self, code), energy_unit)
FND_SCALAR_SETTING(BOOL, isForFoodEnergyUse, setForFoodEnergyUse, FND_STORED_SETTING)

- (NSString *)stringFromJoules:(double)joules {
    const struct unit *unit = energy_unit(self, joules);
    return [self stringFromValue:joules / unit->size unit:unit->code];
}

@end
