// Block IMPs on x86-64; see block/trampoline.c. A block takes itself where a method takes self, and self
// where a method takes _cmd, so no other argument moves. Only r10 is changed besides.
#include "abi/assembly.h"

// clang-format off

    .section .rodata
    .p2align 4
    .globl  rt_trampoline_template
    .hidden rt_trampoline_template
rt_trampoline_template:
0:  leaq    0b + RT_TRAMPOLINE_DISTANCE(%rip), %r10
    jmp     *8(%r10)
    .p2align 4, 0xcc

    .text
.macro ENTRY name, self, cmd
FUNCTION \name, hidden
    movq    \self, \cmd
    movq    (%r10), \self
    jmp     *RT_BLOCK_INVOKE(\self)
END \name
.endm

ENTRY rt_trampoline_entry, %rdi, %rsi
ENTRY rt_trampoline_entry_stret, %rsi, %rdx
