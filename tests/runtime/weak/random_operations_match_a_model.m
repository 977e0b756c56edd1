// Seeded random stores, copies, moves and deaths leave every weak variable as a plain model predicts.
#include "test.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

enum { VARIABLES = 2000, MOST_OBJECTS = 1000 };

static id objects[MOST_OBJECTS], variables[VARIABLES], model[VARIABLES];
static unsigned seed = 2024;

static int below(int limit) { return rand_r(&seed) % limit; }

static void kill_object(int index) {
    for (int variable = 0; variable < VARIABLES; variable++)
        if (model[variable] == objects[index]) model[variable] = nil;
    [objects[index] release];
    objects[index] = nil;
}

static void copy_or_move(int to, int from, BOOL moves) {
    objc_destroyWeak(&variables[to]);
    (moves ? objc_moveWeak : objc_copyWeak)(&variables[to], &variables[from]);
    model[to] = model[from];
    if (moves) model[from] = nil;
}

static void step(int population) {
    int to = below(VARIABLES), from = (to + 1 + below(VARIABLES - 1)) % VARIABLES, index = below(population);
    int choice = below(1000);
    if (choice < 700) {
        if (!objects[index]) objects[index] = [NSObject new];
        objc_storeWeak(&variables[to], model[to] = objects[index]);
    } else if (choice < 800) {
        objc_storeWeak(&variables[to], model[to] = nil);
    } else if (choice < 995) {
        copy_or_move(to, from, choice % 2);
    } else {
        kill_object(index);
    }
    id loaded = objc_loadWeakRetained(&variables[from]);
    CHECK_EQUAL(loaded, model[from]);
    [loaded release];
}

int main(void) {
    // From many variables for each object to about one.
    for (int population = 1; population <= MOST_OBJECTS; population *= 10) {
        for (int count = 0; count < 15000; count++) step(population);
        for (int index = 0; index < population; index++) kill_object(index);
        for (int variable = 0; variable < VARIABLES; variable++) CHECK_EQUAL(variables[variable], nil);
    }
}
