// The retain cycles to show. A tangle can have exponentially many, so we take, for each link that it has, a
// shortest cycle through one reference of that link. Then cycles with the same path are counted as one.
#pragma once
#include "leaks/survivors.h"

// `repeats` objects in a row that each hold the next by the same link. `site` is the first one's.
struct step {
    const struct site *site;
    const struct link *link;
    size_t repeats;
};

struct cycle {
    struct cycle *next;
    struct step *steps;  // From its oldest instance on.
    size_t step_count;
    size_t tangle_count;  // How many separate tangles have it.
    bool is_certain;      // Whether all its links are.
};

struct cycles {
    struct cycle *first;  // Only those that pass through a selected class, oldest first.
    size_t count;
    bool is_partial;  // A tangle had too many different links to try them all.
};

struct cycles cycles_find(const struct survivors *survivors, const uint32_t *tangles);

// "Parent._child → Child._onDone → block → Parent", with the middle of a long one left out. Not escaped.
const char *cycle_path(const struct cycle *cycle);

enum { CYCLE_STEPS_SHOWN = 16 };
