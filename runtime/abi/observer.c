#include "abi/observer.h"

#include <stdlib.h>

// A call through this costs what a call to free through the GOT would.
struct rt_observer rt_observer = {.free_instance = free};
