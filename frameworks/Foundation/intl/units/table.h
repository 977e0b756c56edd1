// The standard units, such as NSUnitLength.meters.
#pragma once

enum {
    // A formatter may choose these units in a metric locale, or in the United States, to suit a value's size.
    FND_UNIT_METRIC = 1,
    FND_UNIT_US = 2,
    FND_UNIT_USUAL = 4,       // The unit that it chooses there if the size does not matter.
    FND_UNIT_RECIPROCAL = 8,  // The value in the base unit is the coefficient divided by the value.
};

// The names are arrays and not pointers, so that the table needs no relocations when a program starts.
struct fnd_standard_unit {
    char dimension[28];  // The class's name without "NSUnit".
    char property[25];
    char symbol[11];
    char icu_name[28];  // Empty if ICU has no such unit.
    unsigned flags;
    double coefficient, constant;
};

// The units of a dimension are together, with the base unit first.
enum { FND_STANDARD_UNIT_COUNT = 203 };
extern const struct fnd_standard_unit fnd_standard_units[FND_STANDARD_UNIT_COUNT];
