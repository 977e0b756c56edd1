// @synchronized: a recursive lock for any pointer. The object is never read. A monitor exists only
// while a thread holds it or waits for it, so an object that was locked once costs nothing afterwards.
#pragma once

// Frees every monitor: their owners may be threads that the child does not have.
void rt_sync_after_fork_in_child(void);
