// A collection that changes inside for...in goes to the handler or, with none, stops the program.
#include "support/model.h"

struct state {
    unsigned long state;
    id *items;
    unsigned long *mutations;
    unsigned long extra[5];
};

@interface Pair : NSObject {
  @public
    unsigned long mutations;
}
@end
@implementation Pair
- (NSUInteger)countByEnumeratingWithState:(struct state *)state objects:(id *)buffer count:(NSUInteger)count {
    buffer[0] = buffer[1] = self;
    state->items = buffer;
    state->mutations = &mutations;
    return state->state++ ? 0 : 2;
}
@end

static Pair *pair;

static void mutate_while_enumerating(void) {
    for (Pair *item in pair) item->mutations++;
}

static void report(id collection) {
    CHECK_EQUAL(collection, pair);
    puts("mutated");
}

int main(void) {
    pair = [Pair new];
    CHECK_FATAL("mutation detected during", mutate_while_enumerating());
    objc_setEnumerationMutationHandler(report);
    mutate_while_enumerating();      // expect: mutated
    objc_enumerationMutation(pair);  // expect: mutated
    objc_setEnumerationMutationHandler(NULL);
    CHECK_FATAL("mutation detected during", objc_enumerationMutation(pair));
    [pair release];
}
