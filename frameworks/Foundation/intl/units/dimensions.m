// The standard dimensions. NSDimension adds the class method of each standard unit when it is first used.
#include <Foundation/Foundation.h>

// clang-format off
@implementation NSUnitAcceleration @end
@implementation NSUnitAngle @end
@implementation NSUnitArea @end
@implementation NSUnitDispersion @end
@implementation NSUnitDuration @end
@implementation NSUnitElectricCharge @end
@implementation NSUnitElectricCurrent @end
@implementation NSUnitElectricPotentialDifference @end
@implementation NSUnitElectricResistance @end
@implementation NSUnitEnergy @end
@implementation NSUnitFrequency @end
@implementation NSUnitFuelEfficiency @end
@implementation NSUnitIlluminance @end
@implementation NSUnitInformationStorage @end
@implementation NSUnitLength @end
@implementation NSUnitMass @end
@implementation NSUnitPower @end
@implementation NSUnitPressure @end
@implementation NSUnitSpeed @end
@implementation NSUnitTemperature @end
@implementation NSUnitVolume @end
// clang-format on

@implementation NSUnitConcentrationMass

+ (NSUnitConcentrationMass *)millimolesPerLiterWithGramsPerMole:(double)gramsPerMole {
    NSUnitConverter *converter = [[NSUnitConverterLinear alloc] initWithCoefficient:gramsPerMole / 1000];
    return [[self alloc] initWithSymbol:@"mmol/L" converter:converter];
}

@end
