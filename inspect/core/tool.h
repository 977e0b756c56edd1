// A tool is a folder of inspect/ that defines one of these, and a row in start.c.
#pragma once

#include "abi/observer.h"

#include <stdbool.h>

// Marks a function that the library exports, such as one that stands in for another library's.
#define INSPECT_EXPORT __attribute__((visibility("default")))

struct inspect_tool {
    const char *name;         // The command asks for it by this name.
    bool (*is_wanted)(void);  // May be NULL. Starts the tool though the command did not name it.
    // Called before any +load, while the program has one thread.
    void (*start)(struct rt_observer *observer);
};
