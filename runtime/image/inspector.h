// Bringing in libisa-inspect; abi/observer.h is the contract with it.
#pragma once

#include "support/compiler.h"

// Opens the library and lets it fill in rt_observer. Warns if it cannot.
RT_RUNS_USER_CODE void rt_inspector_attach(void);
