// The cases are compiled as one file, which is much quicker than compiling each.
// flags: -fobjc-arc
#include "connections.h"
#include "http.h"
#include "protocols.h"
#include "sessions.h"
#include "values.h"
