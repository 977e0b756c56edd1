// Seeded registrations and disposals: each name finds exactly the class that has it now.
#include "support/model.h"

enum { NAMES = 300 };

int main(void) {
    static Class model[NAMES];
    unsigned seed = 5;
    for (int step = 0; step < 3000; step++) {
        int chosen = rand_r(&seed) % NAMES;
        if (model[chosen]) objc_disposeClassPair(model[chosen]);
        model[chosen] = model[chosen] ? Nil : make_class([NSObject class], formatted("Passing%d", chosen));
        for (int i = step % 20; i < NAMES; i += 20)
            CHECK_EQUAL(objc_getClass(formatted("Passing%d", i)), model[i]);
    }
}
