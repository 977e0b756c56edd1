#include "core/coding/coding.h"
#include "core/support/misuse.h"

// Returns nil for a unit that has no dimension.
static NSDimension *base_of(NSUnit *unit) {
    return [unit isKindOfClass:[NSDimension class]] ? [[unit class] baseUnit] : nil;
}

static double value_in(struct fnd_call call, NSMeasurement<NSDimension *> *measurement, NSDimension *unit) {
    if (![measurement canBeConvertedToUnit:unit])
        fnd_misuse(call, NSInvalidArgumentException,
                   @"Cannot convert measurements of differing unit types! %@ and %@",
                   [measurement.unit class], [unit class]);
    if ([measurement.unit isEqual:unit]) return measurement.doubleValue;
    return [unit.converter
        valueFromBaseUnitValue:[measurement.unit.converter baseUnitValueFromValue:measurement.doubleValue]];
}

static NSMeasurement *combine(struct fnd_call call, NSMeasurement *first, NSMeasurement *second,
                              double sign) {
    fnd_require_argument(call, (__bridge void *)second);
    id unit = [first.unit isEqual:second.unit] ? first.unit : base_of(first.unit) ?: first.unit;
    double value = value_in(call, first, unit) + sign * value_in(call, second, unit);
    return [[NSMeasurement alloc] initWithDoubleValue:value unit:unit];
}

@implementation NSMeasurement
FND_SECURE_CODING_METHODS

- (instancetype)initWithDoubleValue:(double)value unit:(NSUnit *)unit {
    if (![unit isKindOfClass:[NSUnit class]])
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"Must pass in an NSUnit object!");
    if (!(self = [super init])) return nil;
    _doubleValue = value;
    _unit = [unit copy];
    return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSUnit *unit = fnd_coding_part(coder, [NSUnit class], @"NS.unit");
    if (!unit) return fnd_coding_fail(coder, @"The archive's NSMeasurement has no unit");
    return [self initWithDoubleValue:[coder decodeDoubleForKey:@"NS.value"] unit:unit];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeDouble:self.doubleValue forKey:@"NS.value"];
    [coder _encodePart:self.unit forKey:@"NS.unit"];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)canBeConvertedToUnit:(NSUnit *)unit {
    return [self.unit isEqual:unit] || [base_of(self.unit) isEqual:base_of(unit)];
}

- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit {
    double value = value_in(FND_CALL, self, (id)unit);
    return [[NSMeasurement alloc] initWithDoubleValue:value unit:unit];
}

- (NSMeasurement *)measurementByAddingMeasurement:(NSMeasurement *)other {
    return combine(FND_CALL, self, other, 1);
}

- (NSMeasurement *)measurementBySubtractingMeasurement:(NSMeasurement *)other {
    return combine(FND_CALL, self, other, -1);
}

- (BOOL)isEqual:(id)object {
    NSMeasurement *other = object;
    return [other isKindOfClass:[NSMeasurement class]] && self.doubleValue == other.doubleValue &&
           [self.unit isEqual:other.unit];
}

- (NSUInteger)hash {
    return @(self.doubleValue).hash ^ self.unit.hash;
}

- (NSString *)description {
    return [NSString
        stringWithFormat:@"%@ value: %f unit: %@", super.description, self.doubleValue, self.unit.symbol];
}

@end
