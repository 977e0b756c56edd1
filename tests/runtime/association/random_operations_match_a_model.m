// Seeded sets and removals, with few keys to an object and with many, agree with a plain array.
#include "test.h"

#include <stdlib.h>

enum { OWNERS = 40, KEYS = 100 };

static id owners[OWNERS];
static long model[OWNERS][KEYS];

// A page apart, so that the tables' runs of neighbouring keys are used too.
static const void *key(int number) { return (const void *)(number * 4096L); }

static void check_owner(int owner) {
    for (int i = 0; i < KEYS; i++)
        CHECK_EQUAL(objc_getAssociatedObject(owners[owner], key(i)), model[owner][i]);
}

int main(void) {
    for (int i = 0; i < OWNERS; i++) owners[i] = [NSObject new];
    unsigned seed = 11;
    for (long step = 1; step <= 30000; step++) {
        int owner = rand_r(&seed) % OWNERS,
            number = rand_r(&seed) % (1 + owner * owner * KEYS / (OWNERS * OWNERS));
        int action = rand_r(&seed) % 400;
        if (action == 0) {
            objc_removeAssociatedObjects(owners[owner]);
            memset(model[owner], 0, sizeof model[owner]);
        } else {
            model[owner][number] = action < 150 ? 0 : step;
            objc_setAssociatedObject(owners[owner], key(number), (id)model[owner][number],
                                     OBJC_ASSOCIATION_ASSIGN);
        }
        if (step % 16 == 0) check_owner(owner);
    }
    for (int i = 0; i < OWNERS; i++) {
        check_owner(i);
        [owners[i] release];
    }
}
