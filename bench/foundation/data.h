// What the Foundation cases share. A round of each does `case_size` operations in an autorelease pool.
//
// GCC compiles these for GNUstep, so they use no literals but strings, no subscripts, no blocks and no ARC.
#pragma once
#import <Foundation/Foundation.h>

#import "../support/case.h"
#import "../support/counting.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_ROUND(n)                                                                                        \
    for (void *mark; n-- && (mark = objc_autoreleasePoolPush(), true); objc_autoreleasePoolPop(mark))
#define EACH_ITEM(i) for (long i = 0; i < case_size; i++)
// NOLINTEND(bugprone-macro-parentheses)

// The body of a case that runs one statement for each item `i`.
#define EACH_OPERATION(i)                                                                                    \
    EACH_ROUND(n)                                                                                            \
        EACH_ITEM(i)

// The sum of 0, 1, 2 and so on, below `case_size`.
#define INDEX_SUM (case_size * (case_size - 1) / 2)

// Each returns `case_size` new objects that last for ever, in ascending order.
id *data_numbers(void);     // 0, 1, 2 and so on.
id *data_keys(void);        // Of 27 characters, alike in their first 20.
id *data_short_keys(void);  // Of 7 characters, which Isa tags.
id *data_wide_keys(void);   // Of 27 characters, not all ASCII.

// Puts `case_size` objects in an order that is the same on every run, and returns them.
id *data_shuffled(id *objects);
