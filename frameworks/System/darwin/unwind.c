// The compiler's unwinder can only walk the whole stack, so each step walks it again. A frame is recognized
// by the stack pointer that it had when it called the next one.
#include <libunwind.h>
#include <stdbool.h>
#include <unwind.h>

// Either `ip` or `sp` is given.
struct search {
    unw_word_t ip, sp;
    unw_context_t found;
};

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *context) {
    struct search *search = context;
    unw_word_t ip = _Unwind_GetIP(frame), sp = _Unwind_GetCFA(frame);
    if (search->found.ip) {
        search->found.caller_sp = sp;
        return _URC_END_OF_STACK;
    }
    if (search->ip ? ip == search->ip : sp == search->sp) search->found = (unw_context_t){.ip = ip, .sp = sp};
    return _URC_NO_REASON;
}

static bool find_frame(struct search search, unw_context_t *frame) {
    _Unwind_Backtrace(visit, &search);
    if (search.found.ip) *frame = search.found;
    return search.found.ip;
}

__attribute__((noinline)) int unw_getcontext(unw_context_t *context) {
    *context = (unw_context_t){0};
    find_frame((struct search){.ip = (unw_word_t)__builtin_return_address(0)}, context);
    return UNW_ESUCCESS;
}

int unw_init_local(unw_cursor_t *cursor, unw_context_t *context) {
    cursor->frame = *context;
    return UNW_ESUCCESS;
}

// On aarch64 the outermost function uses no stack, so it would be found as its own caller.
int unw_step(unw_cursor_t *cursor) {
    if (cursor->frame.caller_sp == cursor->frame.sp) return 0;
    return find_frame((struct search){.sp = cursor->frame.caller_sp}, &cursor->frame);
}

int unw_get_reg(unw_cursor_t *cursor, unw_regnum_t name, unw_word_t *value) {
    if (name != UNW_REG_IP && name != UNW_REG_SP) return UNW_EBADREG;
    *value = name == UNW_REG_IP ? cursor->frame.ip : cursor->frame.sp;
    return UNW_ESUCCESS;
}
