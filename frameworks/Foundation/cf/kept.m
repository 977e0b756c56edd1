#include "cf/kept.h"
#include "System/lock/lock.h"
#include <Foundation/NSSet.h>

static struct isa_lock lock;
static NSMutableSet *objects ISA_GUARDED_BY(lock);

const void *fnd_cf_keep(id object) {
    if (!object) return NULL;
    ISA_HOLD(&lock);
    if (!objects) objects = [NSMutableSet new];
    id known = [objects member:object];
    if (!known) [objects addObject:object];
    return known ?: object;
}
