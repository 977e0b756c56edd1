// What the Foundation cases share. A round of each does `case_size` operations in an autorelease pool.
//
// GCC compiles these for GNUstep, so they use no literals but strings, no subscripts, no blocks and no ARC.
#pragma once
#import <Foundation/Foundation.h>

#import "../support/case.h"
#import "../support/counting.h"

// Runs the statements `n` times, each time in a pool.
#define ROUNDS(...)                                                                                          \
    while (n--) {                                                                                            \
        void *mark = objc_autoreleasePoolPush();                                                             \
        __VA_ARGS__;                                                                                         \
        objc_autoreleasePoolPop(mark);                                                                       \
    }

#define EACH(i) for (long i = 0; i < case_size; i++)  // NOLINT(bugprone-macro-parentheses)

// The sum of 0, 1, 2 and so on, below `case_size`.
#define INDEX_SUM (case_size * (case_size - 1) / 2)

// Each returns `case_size` new objects that last for ever.
id *data_numbers(void);  // 0, 1, 2 and so on.
id *data_keys(void);     // In ascending order, alike in their first 20 characters, too long to be tagged.

// Puts `case_size` objects in an order that is the same on every run, and returns them.
id *data_shuffled(id *objects);
