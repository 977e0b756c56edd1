// Which classes to show, and in what order.
#pragma once
#include "interface/invocation.h"
#include "structure/model.h"

// No metaclasses. Each class comes straight before its subclasses, and siblings are in order of name.
struct selection {
    struct class **classes;
    size_t count;
};

// The classes that the options choose, and all their ancestors. Sets the fields that model.h says.
struct selection selection_make(struct model *model, const struct invocation *invocation);
