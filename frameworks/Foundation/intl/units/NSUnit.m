// Units and their converters. There are some 200 standard units. A method for each would slow the start of
// every program, so +resolveClassMethod: adds them from the table as they are used.
#include "core/coding/coding.h"
#include "core/support/misuse.h"
#include "intl/units/units.h"
#include <objc/runtime.h>
#include <stdatomic.h>

static id refuse(NSCoder *coder, id object) {
    return fnd_coding_fail(coder, @"The archive's %@ is incomplete", [object class]);
}

@implementation NSUnitConverter

- (double)baseUnitValueFromValue:(double)value {
    return value;
}

- (double)valueFromBaseUnitValue:(double)value {
    return value;
}

@end

@implementation NSUnitConverterLinear
FND_SECURE_CODING_METHODS

- (instancetype)initWithCoefficient:(double)coefficient {
    return [self initWithCoefficient:coefficient constant:0];
}

- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant {
    if (!(self = [super init])) return nil;
    _coefficient = coefficient;
    _constant = constant;
    return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if (![coder containsValueForKey:@"NS.coefficient"]) return refuse(coder, self);
    return [self initWithCoefficient:[coder decodeDoubleForKey:@"NS.coefficient"]
                            constant:[coder decodeDoubleForKey:@"NS.constant"]];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeDouble:_coefficient forKey:@"NS.coefficient"];
    [coder encodeDouble:_constant forKey:@"NS.constant"];
}

- (double)baseUnitValueFromValue:(double)value {
    double product = value * _coefficient;  // On its own line, so that aarch64 rounds it as x86-64 does.
    return product + _constant;
}

- (double)valueFromBaseUnitValue:(double)value {
    return (value - _constant) / _coefficient;
}

- (BOOL)isEqual:(id)object {
    NSUnitConverterLinear *other = object;
    return [other class] == [self class] && _coefficient == other.coefficient && _constant == other.constant;
}

- (NSUInteger)hash {
    return @(_coefficient).hash;
}

@end

// Converts between distance for each volume and volume for each distance.
@interface NSUnitConverterReciprocal : NSUnitConverterLinear
@end

@implementation NSUnitConverterReciprocal
FND_SECURE_CODING_METHODS

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithCoefficient:[coder decodeDoubleForKey:@"NS.reciprocalValue"]];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeDouble:self.coefficient forKey:@"NS.reciprocalValue"];
}

- (double)baseUnitValueFromValue:(double)value {
    return self.coefficient / value;
}

- (double)valueFromBaseUnitValue:(double)value {
    return self.coefficient / value;
}

@end

@implementation NSUnit
FND_SECURE_CODING_METHODS

- (instancetype)initWithSymbol:(NSString *)symbol {
    if ((self = [super init])) _symbol = [symbol copy] ?: @"";
    return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *symbol = fnd_coding_part(coder, [NSString class], @"NS.symbol");
    return symbol ? [self initWithSymbol:symbol] : refuse(coder, self);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodePart:self.symbol forKey:@"NS.symbol"];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)isEqual:(id)other {
    return [other class] == [self class] && [self.symbol isEqual:[other symbol]];
}

- (NSUInteger)hash {
    return self.symbol.hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %@", super.description, self.symbol];
}

@end

static const struct fnd_standard_unit *const end_of_table = fnd_standard_units + FND_STANDARD_UNIT_COUNT;

// Returns the class directly below NSDimension from which this one descends.
static Class dimension_of(Class cls) {
    while (cls && class_getSuperclass(cls) != [NSDimension class]) cls = class_getSuperclass(cls);
    return cls;
}

// Returns the row of a standard dimension's base unit, and NULL for any other class.
static const struct fnd_standard_unit *first_row(Class cls) {
    const char *name = class_getName(dimension_of(cls));
    if (strncmp(name, "NSUnit", 6) != 0) return NULL;
    for (const struct fnd_standard_unit *row = fnd_standard_units; row < end_of_table; row++)
        if (strcmp(row->dimension, name + 6) == 0) return row;
    return NULL;
}

// Returns NULL after the dimension's last row.
static const struct fnd_standard_unit *next_row(const struct fnd_standard_unit *row) {
    return row + 1 < end_of_table && strcmp(row->dimension, row[1].dimension) == 0 ? row + 1 : NULL;
}

static const struct fnd_standard_unit *row_named(Class cls, SEL property) {
    const struct fnd_standard_unit *row = first_row(cls);
    while (row && strcmp(row->property, sel_getName(property)) != 0) row = next_row(row);
    return row;
}

// Each standard unit is one object, which is never freed.
static NSDimension *unit_of_row(Class cls, const struct fnd_standard_unit *row) {
    static _Atomic(const void *) units[FND_STANDARD_UNIT_COUNT];
    const void *known = units[row - fnd_standard_units];
    if (known) return (__bridge id)known;
    Class converter =
        row->flags & FND_UNIT_RECIPROCAL ? [NSUnitConverterReciprocal class] : [NSUnitConverterLinear class];
    const void *made = CFBridgingRetain([[dimension_of(cls) alloc]
        initWithSymbol:@(row->symbol)
             converter:[[converter alloc] initWithCoefficient:row->coefficient constant:row->constant]]);
    if (atomic_compare_exchange_strong(&units[row - fnd_standard_units], &known, made))
        return (__bridge id)made;
    CFBridgingRelease(made);
    return (__bridge id)known;
}

static id standard_unit(Class self, SEL property) { return unit_of_row(self, row_named(self, property)); }

@implementation NSDimension
FND_SECURE_CODING_METHODS

+ (BOOL)resolveClassMethod:(SEL)selector {
    if (!row_named(self, selector)) return [super resolveClassMethod:selector];
    class_addMethod(object_getClass(dimension_of(self)), selector, (IMP)standard_unit, "@16@0:8");
    return YES;
}

+ (instancetype)baseUnit {
    const struct fnd_standard_unit *row = first_row(self);
    if (!row) fnd_misuse_abstract(FND_CALL);
    return unit_of_row(self, row);
}

- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter {
    if ((self = [super initWithSymbol:symbol])) _converter = converter;
    return self;
}

- (instancetype)initWithSymbol:(NSString *)symbol {
    return [self initWithSymbol:symbol converter:[[NSUnitConverterLinear alloc] initWithCoefficient:1]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *symbol = fnd_coding_part(coder, [NSString class], @"NS.symbol");
    NSUnitConverter *converter = fnd_coding_part(coder, [NSUnitConverter class], @"NS.converter");
    return symbol && converter ? [self initWithSymbol:symbol converter:converter] : refuse(coder, self);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [super encodeWithCoder:coder];
    [coder _encodePart:self.converter forKey:@"NS.converter"];
}

- (BOOL)isEqual:(id)other {
    return [super isEqual:other] && [self.converter isEqual:[other converter]];
}

@end

const struct fnd_standard_unit *fnd_unit_row(NSUnit *unit) {
    const struct fnd_standard_unit *row = first_row([unit class]);
    while (row && ![unit isEqual:unit_of_row([unit class], row)]) row = next_row(row);
    return row;
}

unsigned fnd_unit_system(NSLocale *locale, NSUnit *unit) {
    NSString *name = [locale objectForKey:NSLocaleMeasurementSystem];
    bool is_travel = [unit isKindOfClass:[NSUnitLength class]] || [unit isKindOfClass:[NSUnitSpeed class]];
    return [name isEqual:@"U.S."] || ([name isEqual:@"U.K."] && is_travel) ? FND_UNIT_US : FND_UNIT_METRIC;
}

// Whether `size` suits a quantity better than `best` does. All three are in the base unit.
static bool suits_better(double size, double best, double quantity) {
    return best > quantity ? size < best : size > best && size <= quantity;
}

NSMeasurement *fnd_unit_convert_to_system(NSMeasurement *measurement, unsigned system, bool is_natural) {
    NSDimension *unit = (NSDimension *)measurement.unit;
    const struct fnd_standard_unit *best = NULL, *row = first_row([unit class]);
    // Without the margin, rounding could leave exactly three feet short of a yard.
    double quantity =
        row ? fabs([unit.converter baseUnitValueFromValue:measurement.doubleValue]) * (1 + 1e-12) : 0;
    for (; row; row = next_row(row)) {
        if (!(row->flags & system) || (!is_natural && !(row->flags & FND_UNIT_USUAL))) continue;
        if (!best || suits_better(row->coefficient, best->coefficient, quantity)) best = row;
    }
    return best ? [measurement measurementByConvertingToUnit:unit_of_row([unit class], best)] : measurement;
}
