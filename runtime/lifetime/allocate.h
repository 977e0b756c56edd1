// Making instances. Each is a zeroed block from malloc with no header, so that sanitizers and preloaded
// allocators see it, and programs may free it themselves.
#pragma once

#include "abi/class.h"

// An instance of a realized class whose C++ ivars are not constructed; nil if there is no memory.
id rt_allocate_unconstructed(Class cls, size_t extra_bytes);

// The isa of a new instance of a realized class.
uintptr_t rt_allocate_isa(Class cls);
