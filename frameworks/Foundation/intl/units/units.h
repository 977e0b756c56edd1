// What the formatters need of units.
#pragma once
#include "intl/phrases.h"
#include "intl/units/table.h"

// Returns the table's row for a standard unit, and NULL for any other.
const struct fnd_standard_unit *fnd_unit_row(NSUnit *unit);

// Returns FND_UNIT_METRIC or FND_UNIT_US. The United Kingdom measures distances and speeds in miles.
unsigned fnd_unit_system(NSLocale *locale, NSUnit *unit);

// Converts a measurement to a system's usual unit or, if `is_natural`, to its largest unit that gives a
// number of at least 1. If the system has no such unit, the measurement is returned as it is.
NSMeasurement *fnd_unit_convert_to_system(NSMeasurement *measurement, unsigned system, bool is_natural);
