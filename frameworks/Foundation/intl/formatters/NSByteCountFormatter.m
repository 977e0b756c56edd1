// A unit is identified here by its power: 0 for bytes, 1 for kilobytes, and so on.
#include "intl/formatter.h"
#include "intl/phrases.h"

enum { LARGEST_POWER = 8 };

@implementation NSByteCountFormatter
FND_WRITING_FORMATTER(NSByteCountFormatter)

static bool allows(NSByteCountFormatter *self, int power) {
    NSByteCountFormatterUnits allowed =
        self.allowedUnits & NSByteCountFormatterUseAll ?: NSByteCountFormatterUseAll;
    return power == LARGEST_POWER ? allowed >> power : allowed >> power & 1;
}

static double size_of(NSByteCountFormatter *self, int power) {
    bool is_binary = self.countStyle == NSByteCountFormatterCountStyleMemory ||
                     self.countStyle == NSByteCountFormatterCountStyleBinary;
    return pow(is_binary ? 1024 : 1000, power);
}

static NSUInteger fraction_digits(NSByteCountFormatter *self, double value, int power) {
    if (power == 0) return 0;
    if (self.adaptive) return MIN(power - 1, 2);
    return fabs(value) < 10 ? 2 : fabs(value) < 100;
}

// Returns the largest allowed unit that the count reaches once it is rounded, or else the smallest allowed.
static int power_for(NSByteCountFormatter *self, double count) {
    int best = -1;
    for (int power = 0; power <= LARGEST_POWER; power++) {
        if (!allows(self, power)) continue;
        double value = fabs(count) / size_of(self, MAX(best, 0)),
               scale = pow(10, (double)fraction_digits(self, value, MAX(best, 0)));
        if (best >= 0 && !(round(value * scale) / scale >= size_of(self, power - best))) break;
        best = power;
    }
    return best;
}

// ICU has no short names beyond the petabyte. Where it writes "kB", a Mac writes "KB".
static NSString *unit_name(double value, int power, NSNumberFormatter *numbers) {
    static const char names[][9] = {"byte", "kilobyte", "megabyte", "gigabyte", "terabyte", "petabyte"};
    if (power >= (int)(sizeof names / sizeof *names))
        return [NSString stringWithFormat:@"%cB", "EZY"[power - 6]];
    NSFormattingUnitStyle style = power == 0 ? NSFormattingUnitStyleLong : NSFormattingUnitStyleMedium;
    NSString *name =
        fnd_phrase_unit((struct fnd_quantity){value, names[power], style, numbers, NSLocale.currentLocale});
    return [name isEqual:@"kB"] ? @"KB" : name;
}

static NSString *word_for_zero(NSByteCountFormatter *self) {
    NSString *word = [NSNumberFormatter localizedStringFromNumber:@0
                                                      numberStyle:NSNumberFormatterSpellOutStyle];
    return self.formattingContext == NSFormattingContextMiddleOfSentence ? word
                                                                         : word.localizedCapitalizedString;
}

static NSString *describe(NSByteCountFormatter *self, NSNumber *count) {
    bool is_word = count.doubleValue == 0 && self.allowsNonnumericFormatting && self.includesUnit &&
                   self.includesCount && (allows(self, 0) || allows(self, 1));
    int power = is_word && allows(self, 1) ? 1 : power_for(self, count.doubleValue);
    double value = count.doubleValue / size_of(self, power);
    NSNumberFormatter *numbers = fnd_phrase_decimal_formatter(nil);
    numbers.roundingMode = NSNumberFormatterRoundHalfUp;
    numbers.maximumFractionDigits = fraction_digits(self, value, power);
    if (self.zeroPadsFractionDigits) numbers.minimumFractionDigits = numbers.maximumFractionDigits;
    NSString *number = is_word ? word_for_zero(self) : [numbers stringFromNumber:power ? @(value) : count];
    NSString *unit = unit_name(value, power, numbers);
    if (!self.includesUnit || !self.includesCount)
        return self.includesCount ? number : self.includesUnit ? unit : @"";
    NSString *text = [NSString stringWithFormat:@"%@ %@", number, unit];
    if (!self.includesActualByteCount || power == 0 || is_word) return text;
    numbers.maximumFractionDigits = 0;
    return [text stringByAppendingFormat:@" (%@ %@)", [numbers stringFromNumber:count],
                                         unit_name(count.doubleValue, 0, numbers)];
}

- (NSString *)stringFromByteCount:(long long)count {
    return describe(self, @(count));
}

- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement {
    return describe(
        self, @([measurement measurementByConvertingToUnit:NSUnitInformationStorage.bytes].doubleValue));
}

+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style {
    NSByteCountFormatter *formatter = [self new];
    formatter.countStyle = style;
    return [formatter stringFromByteCount:count];
}

+ (NSString *)stringFromMeasurement:(NSMeasurement *)measurement
                         countStyle:(NSByteCountFormatterCountStyle)style {
    NSByteCountFormatter *formatter = [self new];
    formatter.countStyle = style;
    return [formatter stringFromMeasurement:measurement];
}

- (NSString *)stringForObjectValue:(id)object {
    if ([object isKindOfClass:[NSMeasurement class]]) return [self stringFromMeasurement:object];
    return [object isKindOfClass:[NSNumber class]] ? [self stringFromByteCount:[object longLongValue]] : nil;
}

// clang-format off
FND_SCALAR_SETTING(NSByteCountFormatterUnits, allowedUnits, setAllowedUnits, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSByteCountFormatterCountStyle, countStyle, setCountStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, allowsNonnumericFormatting, setAllowsNonnumericFormatting,
                   (FND_STORED_SETTING ?: @YES))
FND_SCALAR_SETTING(BOOL, includesUnit, setIncludesUnit, (FND_STORED_SETTING ?: @YES))
FND_SCALAR_SETTING(BOOL, includesCount, setIncludesCount, (FND_STORED_SETTING ?: @YES))
FND_SCALAR_SETTING(BOOL, isAdaptive, setAdaptive, (FND_STORED_SETTING ?: @YES))
FND_SCALAR_SETTING(BOOL, includesActualByteCount, setIncludesActualByteCount, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, zeroPadsFractionDigits, setZeroPadsFractionDigits, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, FND_STORED_SETTING)
// clang-format on

@end
