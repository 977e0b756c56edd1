// The worker threads behind the global queues.
#pragma once
#include "System/dispatch/item.h"

// A worker will run and finish the item. Items start in the order of submission.
void isa_pool_submit(struct isa_item *item);

// The same for an item of the queue in overcommit.h, which has threads of its own.
void isa_overcommit_submit(struct isa_item *item);
