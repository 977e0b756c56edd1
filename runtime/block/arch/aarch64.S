// Block IMPs on aarch64; see block/trampoline.c. A block takes itself where a method takes self, and self
// where a method takes _cmd, so no other argument moves. Only x16 and x17 are changed besides.
#include "abi/assembly.h"

// clang-format off

    .section .rodata
    .p2align 4
    .globl  rt_trampoline_template
    .hidden rt_trampoline_template
rt_trampoline_template:
    adr     x16, . + RT_TRAMPOLINE_DISTANCE
    ldr     x17, [x16, #8]
    br      x17
    brk     #1

    .text
FUNCTION rt_trampoline_entry, hidden
    mov     x1, x0
    ldr     x0, [x16]
    ldr     x17, [x0, #RT_BLOCK_INVOKE]
    br      x17
END rt_trampoline_entry
