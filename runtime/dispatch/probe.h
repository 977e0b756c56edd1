// This architecture's probe, for assembly files.
#pragma once

#if defined(__x86_64__)
#include "dispatch/arch/x86_64_probe.h"
#else
#include "dispatch/arch/aarch64_probe.h"
#endif
