// The masks by which debuggers, and programs that decode an isa by hand, learn its layout.
#include "abi/isa.h"

const uintptr_t objc_debug_isa_class_mask = RT_ISA_CLASS_MASK;
const uintptr_t objc_debug_isa_magic_mask = RT_ISA_MAGIC_MASK;
const uintptr_t objc_debug_isa_magic_value = RT_ISA_MAGIC_VALUE;
const uintptr_t objc_debug_class_rw_data_mask = RT_ISA_CLASS_MASK;

// Only Apple's 32-bit watches keep a class index in the isa.
const uintptr_t objc_debug_indexed_isa_magic_mask = 0;
const uintptr_t objc_debug_indexed_isa_magic_value = 0;
const uintptr_t objc_debug_indexed_isa_index_mask = 0;
const uintptr_t objc_debug_indexed_isa_index_shift = 0;
