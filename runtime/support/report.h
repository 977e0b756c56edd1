// Diagnostics. Every line goes to standard error after "objc[<pid>]: ", and a message is one write,
// so that threads do not mix their lines.
//
// An expected miss returns what the API documents and says nothing. Misuse is rt_fatal in every
// build. A fault of our own is RT_ASSERT.
#pragma once

#include "support/compiler.h"
#include "support/options.h"

#define RT_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

RT_COLD void rt_log(const char *format, ...) RT_PRINTF(1);

// The one exit for fatal errors: a breakpoint on rt_halt catches them all.
RT_COLD _Noreturn void rt_halt(void);
RT_COLD _Noreturn void rt_fatal(const char *format, ...) RT_PRINTF(1);

// Logs if `option` is on, and halts as well if it is set to "fatal".
#define rt_report(option, ...)                                                                               \
    do {                                                                                                     \
        if (RT_UNLIKELY(rt_option(option))) {                                                                \
            rt_log(__VA_ARGS__);                                                                             \
            if (rt_options[RT_OPTION_##option] == RT_OPTION_FATAL) rt_halt();                                \
        }                                                                                                    \
    } while (0)

#define RT_ASSERT(condition, assumption)                                                                     \
    (RT_LIKELY(condition) ? (void)0 : rt_fatal("a fault in Isa: %s assumed that %s", __func__, assumption))
