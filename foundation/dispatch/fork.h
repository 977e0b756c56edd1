// The process-wide locks of dispatch and of thread/, and what a fork does to them.
//
// The child of a fork has only the thread that forked. That thread holds these locks across the fork, so the
// child finds them free and their data whole: its run loop, timers, main queue and dispatch_once still work.
// Work that was bound for a worker cannot go on, as on a Mac, so the child is refused instead of left
// waiting.
#pragma once
#include <pthread.h>

// In the order of locking. The locks of queues come between the last two. Nothing waits for the user's code
// while it holds one.
extern pthread_mutex_t fnd_thread_mutex, fnd_schedule_mutex, fnd_operation_mutex, fnd_once_mutex;

// Each goes with the lock of its name.
extern pthread_cond_t fnd_operation_retired, fnd_once_finished;

// From now on, the child of a fork is missing threads that dispatch counts on.
void fnd_fork_note_thread(void);

// Fatal in such a child. Call it before taking a lock that those threads use, or waiting for them.
void fnd_fork_refuse_in_child(void);
