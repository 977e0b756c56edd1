// Another name for the header of UInt8, SInt32 and their family.
#pragma once
#include <MacTypes.h>
