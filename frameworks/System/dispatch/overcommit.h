// A global queue whose items never wait for the pool's workers: each gets a thread at once. It is the target
// of a framework's own serial queues, for which the program's items may be waiting on every worker there is.
#pragma once
#include <dispatch/dispatch.h>

// Submit nothing to it directly, since it has no limit on threads.
dispatch_queue_t isa_overcommit_queue(void);
