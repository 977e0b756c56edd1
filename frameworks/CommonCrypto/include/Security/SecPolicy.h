// Isa has no trust policies. Some code includes this header and uses nothing from it.
#pragma once
#include <Security/SecBase.h>
