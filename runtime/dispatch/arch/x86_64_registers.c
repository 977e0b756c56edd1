// Which vector registers the slow path in x86_64.S must save on this processor.
#include "dispatch/messenger.h"

#include <cpuid.h>
#include <sys/platform/x86.h>

// From Intel's manual, "Managing state using the XSAVE feature set". These components cover the
// argument registers: xmm0 to xmm15, and the upper parts of their ymm and zmm forms.
enum { COMPONENT_SSE = 1, COMPONENT_AVX = 2, COMPONENT_ZMM_UPPER = 6 };
enum { XSAVE_LEAF = 0xd, SIZE_OF_XMM_ARGUMENTS = 8 * 16, SIZE_THROUGH_AVX = 832 };

// A mask for xsave, zero if there are only xmm registers; the room to save them; and whether xgetbv tells
// which components are in use.
RT_HIDDEN uint32_t rt_vector_components;
RT_HIDDEN uint64_t rt_vector_save_size = SIZE_OF_XMM_ARGUMENTS;
RT_HIDDEN bool rt_vector_use_is_known;

void rt_messenger_start_up(void) {
    if (!CPU_FEATURE_PRESENT(OSXSAVE) || !CPU_FEATURE_PRESENT(AVX)) return;
    rt_vector_use_is_known = CPU_FEATURE_ACTIVE(XGETBV_ECX_1) && CPU_FEATURE_ACTIVE(AVX);
    rt_vector_components = 1 << COMPONENT_SSE | 1 << COMPONENT_AVX;
    rt_vector_save_size = SIZE_THROUGH_AVX;
    if (!CPU_FEATURE_PRESENT(AVX512F)) return;

    unsigned size, offset, unused;
    __cpuid_count(XSAVE_LEAF, COMPONENT_ZMM_UPPER, size, offset, unused, unused);
    if (!size) return;
    rt_vector_components |= 1 << COMPONENT_ZMM_UPPER;
    rt_vector_save_size = offset + size;
}
