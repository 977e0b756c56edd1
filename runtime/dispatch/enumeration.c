// What a for...in loop calls when its collection changes under it.
#include "support/report.h"

#include <objc/runtime.h>

static void (*handler)(id collection);

void objc_setEnumerationMutationHandler(void (*new_handler)(id)) { rt_store_release(&handler, new_handler); }

void objc_enumerationMutation(id collection) {
    void (*current)(id) = rt_load_acquire(&handler);
    if (!current)
        rt_fatal("mutation detected during 'for(... in ...)' enumeration of object %p of class %s\n"
                 "  hint: loop over a copy, or collect the changes and make them afterwards",
                 (void *)collection, object_getClassName(collection));
    current(collection);
}
