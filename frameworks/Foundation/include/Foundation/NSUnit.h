// Units of measurement. The units of one dimension, such as length, convert through its base unit.
#pragma once
#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// This class converts nothing, and is for subclasses.
FOUNDATION_CLASS_EXPORT
@interface NSUnitConverter : NSObject
- (double)baseUnitValueFromValue:(double)value;
- (double)valueFromBaseUnitValue:(double)value;
@end

// The value in the base unit is `coefficient * value + constant`.
FOUNDATION_CLASS_EXPORT
@interface NSUnitConverterLinear : NSUnitConverter <NSSecureCoding>
- (instancetype)initWithCoefficient:(double)coefficient;
- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant;
@property(readonly) double coefficient, constant;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnit : NSObject <NSCopying, NSSecureCoding>
- (instancetype)init NS_UNAVAILABLE;
- (instancetype)initWithSymbol:(NSString *)symbol;
@property(readonly, copy) NSString *symbol;
@end

// A direct subclass must supply +baseUnit.
FOUNDATION_CLASS_EXPORT
@interface NSDimension : NSUnit
- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter;
@property(readonly, strong) NSUnitConverter *converter;
+ (instancetype)baseUnit;
@end

// In each list of units below, the first is the base unit.
FOUNDATION_CLASS_EXPORT
@interface NSUnitAcceleration : NSDimension
@end
@interface NSUnitAcceleration (NSStandardUnits)
@property(class, readonly, copy) NSUnitAcceleration *metersPerSecondSquared, *gravity;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitAngle : NSDimension
@end
@interface NSUnitAngle (NSStandardUnits)
@property(class, readonly, copy) NSUnitAngle *degrees, *arcMinutes, *arcSeconds, *radians, *gradians,
    *revolutions;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitArea : NSDimension
@end
@interface NSUnitArea (NSStandardUnits)
@property(class, readonly, copy) NSUnitArea *squareMeters, *squareMegameters, *squareKilometers,
    *squareCentimeters, *squareMillimeters, *squareMicrometers, *squareNanometers, *squareInches, *squareFeet,
    *squareYards, *squareMiles, *acres, *ares, *hectares;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitConcentrationMass : NSDimension
+ (NSUnitConcentrationMass *)millimolesPerLiterWithGramsPerMole:(double)gramsPerMole;
@end
@interface NSUnitConcentrationMass (NSStandardUnits)
@property(class, readonly, copy) NSUnitConcentrationMass *gramsPerLiter, *milligramsPerDeciliter;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitDispersion : NSDimension
@end
@interface NSUnitDispersion (NSStandardUnits)
@property(class, readonly, copy) NSUnitDispersion *partsPerMillion;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitDuration : NSDimension
@end
@interface NSUnitDuration (NSStandardUnits)
@property(class, readonly, copy) NSUnitDuration *seconds, *hours, *minutes, *milliseconds, *microseconds,
    *nanoseconds, *picoseconds;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitElectricCharge : NSDimension
@end
@interface NSUnitElectricCharge (NSStandardUnits)
@property(class, readonly, copy) NSUnitElectricCharge *coulombs, *megaampereHours, *kiloampereHours,
    *ampereHours, *milliampereHours, *microampereHours;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitElectricCurrent : NSDimension
@end
@interface NSUnitElectricCurrent (NSStandardUnits)
@property(class, readonly, copy) NSUnitElectricCurrent *amperes, *megaamperes, *kiloamperes, *milliamperes,
    *microamperes;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitElectricPotentialDifference : NSDimension
@end
@interface NSUnitElectricPotentialDifference (NSStandardUnits)
@property(class, readonly, copy) NSUnitElectricPotentialDifference *volts, *megavolts, *kilovolts,
    *millivolts, *microvolts;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitElectricResistance : NSDimension
@end
@interface NSUnitElectricResistance (NSStandardUnits)
@property(class, readonly, copy) NSUnitElectricResistance *ohms, *megaohms, *kiloohms, *milliohms, *microohms;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitEnergy : NSDimension
@end
@interface NSUnitEnergy (NSStandardUnits)
@property(class, readonly, copy) NSUnitEnergy *joules, *kilojoules, *kilocalories, *calories, *kilowattHours;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitFrequency : NSDimension
@end
@interface NSUnitFrequency (NSStandardUnits)
@property(class, readonly, copy) NSUnitFrequency *hertz, *terahertz, *gigahertz, *megahertz, *kilohertz,
    *millihertz, *microhertz, *nanohertz, *framesPerSecond;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitFuelEfficiency : NSDimension
@end
@interface NSUnitFuelEfficiency (NSStandardUnits)
@property(class, readonly, copy) NSUnitFuelEfficiency *litersPer100Kilometers, *milesPerImperialGallon,
    *milesPerGallon;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitIlluminance : NSDimension
@end
@interface NSUnitIlluminance (NSStandardUnits)
@property(class, readonly, copy) NSUnitIlluminance *lux;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitInformationStorage : NSDimension
@end
@interface NSUnitInformationStorage (NSStandardUnits)
@property(class, readonly, copy) NSUnitInformationStorage *bytes, *bits, *nibbles, *kilobytes, *kilobits,
    *kibibytes, *kibibits, *megabytes, *megabits, *mebibytes, *mebibits, *gigabytes, *gigabits, *gibibytes,
    *gibibits, *terabytes, *terabits, *tebibytes, *tebibits, *petabytes, *petabits, *pebibytes, *pebibits,
    *exabytes, *exabits, *exbibytes, *exbibits, *zettabytes, *zettabits, *zebibytes, *zebibits, *yottabytes,
    *yottabits, *yobibytes, *yobibits;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitLength : NSDimension
@end
@interface NSUnitLength (NSStandardUnits)
@property(class, readonly, copy) NSUnitLength *meters, *megameters, *kilometers, *hectometers, *decameters,
    *decimeters, *centimeters, *millimeters, *micrometers, *nanometers, *picometers, *inches, *feet, *yards,
    *miles, *scandinavianMiles, *lightyears, *nauticalMiles, *fathoms, *furlongs, *astronomicalUnits,
    *parsecs;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitMass : NSDimension
@end
@interface NSUnitMass (NSStandardUnits)
@property(class, readonly, copy) NSUnitMass *kilograms, *grams, *decigrams, *centigrams, *milligrams,
    *micrograms, *nanograms, *picograms, *ounces, *poundsMass, *stones, *metricTons, *shortTons, *carats,
    *ouncesTroy, *slugs;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitPower : NSDimension
@end
@interface NSUnitPower (NSStandardUnits)
@property(class, readonly, copy) NSUnitPower *watts, *terawatts, *gigawatts, *megawatts, *kilowatts,
    *milliwatts, *microwatts, *nanowatts, *picowatts, *femtowatts, *horsepower;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitPressure : NSDimension
@end
@interface NSUnitPressure (NSStandardUnits)
@property(class, readonly, copy) NSUnitPressure *newtonsPerMetersSquared, *gigapascals, *megapascals,
    *kilopascals, *hectopascals, *inchesOfMercury, *bars, *millibars, *millimetersOfMercury,
    *poundsForcePerSquareInch;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitSpeed : NSDimension
@end
@interface NSUnitSpeed (NSStandardUnits)
@property(class, readonly, copy) NSUnitSpeed *metersPerSecond, *kilometersPerHour, *milesPerHour, *knots;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitTemperature : NSDimension
@end
@interface NSUnitTemperature (NSStandardUnits)
@property(class, readonly, copy) NSUnitTemperature *kelvin, *celsius, *fahrenheit;
@end

FOUNDATION_CLASS_EXPORT
@interface NSUnitVolume : NSDimension
@end
@interface NSUnitVolume (NSStandardUnits)
@property(class, readonly, copy) NSUnitVolume *liters, *megaliters, *kiloliters, *deciliters, *centiliters,
    *milliliters, *cubicKilometers, *cubicMeters, *cubicDecimeters, *cubicCentimeters, *cubicMillimeters,
    *cubicInches, *cubicFeet, *cubicYards, *cubicMiles, *acreFeet, *bushels, *teaspoons, *tablespoons,
    *fluidOunces, *cups, *pints, *quarts, *gallons, *imperialTeaspoons, *imperialTablespoons,
    *imperialFluidOunces, *imperialPints, *imperialQuarts, *imperialGallons, *metricCups;
@end

NS_ASSUME_NONNULL_END
