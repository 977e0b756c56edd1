// Zombies. An instance's memory is never freed; it gets a class with no methods, whose name is the old
// class's after "_NSZombie_", as on a Mac. So every message to it is forwarded, and ends the program.
#pragma once

#include "abi/class.h"

#include <stdbool.h>

bool zombies_is_class(Class cls);
