// What we use of the C++ runtime, from the Itanium C++ ABI. Objective-C exceptions are C++ exceptions:
// in Objective-C++ even plain C++ functions use our personality, and their tables mix both kinds of
// type, so anything else would mean writing C++'s matching again.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct _Unwind_Exception;
struct _Unwind_Context;

void *__cxa_allocate_exception(size_t size);
void *__cxa_begin_catch(void *record);
void __cxa_end_catch(void);
const void *__cxa_current_exception_type(void);
int __gxx_personality_v0(int version, int actions, uint64_t exception_class,
                         struct _Unwind_Exception *exception, struct _Unwind_Context *context);

// These never return. They are not declared so, because then the compiler would not tail-call them, and
// each frame on the stack makes a throw slower.
void rt_cxx_throw(void *exception, const void *type, void (*destructor)(void *)) __asm__("__cxa_throw");
void rt_cxx_rethrow(void) __asm__("__cxa_rethrow");

typedef void (*rt_cxx_terminate_handler)(void);
rt_cxx_terminate_handler
rt_cxx_set_terminate(rt_cxx_terminate_handler handler) __asm__("_ZSt13set_terminatePFvvE");
_Noreturn void rt_cxx_terminate(void) __asm__("_ZSt9terminatev");

// typeid(std::type_info).
extern const char rt_cxx_type_info_type[] __asm__("_ZTISt9type_info");
