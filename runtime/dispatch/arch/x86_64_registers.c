// Which vector registers the slow path in x86_64.S must save on this processor.
#include "dispatch/messenger.h"

#include <cpuid.h>
#include <sys/platform/x86.h>

// From Intel's manual, "Managing state using the XSAVE feature set". These components cover the
// argument registers: xmm0 to xmm15, and the upper parts of their ymm and zmm forms.
enum { COMPONENT_SSE = 1, COMPONENT_AVX = 2, COMPONENT_ZMM_UPPER = 6 };
enum { XSAVE_LEAF = 0xd, FXSAVE_SIZE = 512, SIZE_THROUGH_AVX = 832 };

// A mask for xsave, or zero to use fxsave; and the room that it needs.
RT_HIDDEN uint32_t rt_vector_components;
RT_HIDDEN uint64_t rt_vector_save_size = FXSAVE_SIZE;

void rt_messenger_start_up(void) {
    if (!CPU_FEATURE_PRESENT(OSXSAVE)) return;
    rt_vector_components = 1 << COMPONENT_SSE | 1 << COMPONENT_AVX;
    rt_vector_save_size = SIZE_THROUGH_AVX;
    if (!CPU_FEATURE_PRESENT(AVX512F)) return;

    unsigned size, offset, unused;
    __cpuid_count(XSAVE_LEAF, COMPONENT_ZMM_UPPER, size, offset, unused, unused);
    if (!size) return;
    rt_vector_components |= 1 << COMPONENT_ZMM_UPPER;
    rt_vector_save_size = offset + size;
}
