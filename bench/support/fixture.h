// The objects that a case works on. Each thread makes its own, unless the mode is to share them.
#pragma once
#include <stdbool.h>

#import "portable.h"

#if defined(ON_GCC)
#define UNRETAINED
#else
#define UNRETAINED __unsafe_unretained
#endif

@interface Plain : Root {
    id value;
}
@property(retain) id value;
+ (long)classOne;
- (long)one;
- (long)two;
@end

typedef struct {
    UNRETAINED Plain *object;  // Its value is `first`, before and after every round.
    UNRETAINED Plain *first;
    UNRETAINED Plain *second;
    bool shared;
    void *volatile lock_holder;
} Fixture;

// Also pushes the outer autorelease pool that every real thread has.
Fixture fixture_new(void);

// The sum of the objects' retain counts, which no case may change once it has run its first round.
unsigned long fixture_references(const Fixture *fixture);

// Whether `got` is a right answer for a thread that has just stored `first` or `second`.
static inline bool fixture_read_back(const Fixture *fixture, UNRETAINED id got, UNRETAINED id stored) {
    return got == stored || (fixture->shared && (got == fixture->first || got == fixture->second));
}
