// Ivar layouts: which words of a class's own ivars hold strong references, and which weak.
//
// A layout is a zero-terminated string of bytes. Each high nibble skips words and each low nibble marks
// words, counting from the class's instanceStart rounded up to a word. NULL marks none.
#pragma once

#include "abi/class.h"

#include <objc/objc-internal.h>

// How the word at `offset` is stored, going by what the compiler recorded for `owner`.
objc_ivar_memory_management_t rt_layout_ownership(Class owner, ptrdiff_t offset);

// Calls `visit` with the offset of each of the class's own ivar words that is known to be strong or weak.
typedef void rt_layout_visitor(size_t offset, objc_ivar_memory_management_t ownership, void *context);
void rt_layout_each_reference(Class owner, rt_layout_visitor *visit, void *context);
