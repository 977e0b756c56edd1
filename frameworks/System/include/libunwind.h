// Walking up the stack of the current thread. A cursor is valid until the function that called unw_getcontext
// returns.
#pragma once
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uintptr_t unw_word_t;
typedef int unw_regnum_t;

// The members are private.
typedef struct unw_context_t {
    unw_word_t ip, sp, caller_sp;
} unw_context_t;

typedef struct unw_cursor_t {
    unw_context_t frame;
} unw_cursor_t;

enum { UNW_ESUCCESS = 0, UNW_EBADREG = -6542 };

// These are the only registers that can be read.
enum { UNW_REG_IP = -1, UNW_REG_SP = -2 };

// The symbols have other names, so that they do not replace those of a libunwind that the program links.
int unw_getcontext(unw_context_t *context) __asm__("isa_unw_getcontext");
int unw_init_local(unw_cursor_t *cursor, unw_context_t *context) __asm__("isa_unw_init_local");
// Moves to the caller and returns 1, or returns 0 if there is no caller.
int unw_step(unw_cursor_t *cursor) __asm__("isa_unw_step");
int unw_get_reg(unw_cursor_t *cursor, unw_regnum_t name, unw_word_t *value) __asm__("isa_unw_get_reg");

#ifdef __cplusplus
}
#endif
