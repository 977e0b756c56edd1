// A thread's call stack, recorded cheaply and named only if someone is to read it.
#pragma once
#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>
#include <execinfo.h>

enum { FND_BACKTRACE_MAX_FRAMES = 64 };

// Return addresses, innermost first.
struct fnd_backtrace {
    int count;
    void *addresses[FND_BACKTRACE_MAX_FRAMES];
};

static inline void fnd_backtrace_record(struct fnd_backtrace *trace) {
    trace->count = backtrace(trace->addresses, FND_BACKTRACE_MAX_FRAMES);
}

NSArray<NSNumber *> *fnd_backtrace_addresses(const struct fnd_backtrace *trace);

// A line for each frame, in a Mac's columns. It visits every method of every realized class.
NSArray<NSString *> *fnd_backtrace_symbols(const struct fnd_backtrace *trace);
