// fork. The child gets tables that no thread was half-way through changing, and forgets the other threads.
#pragma once

void rt_fork_start_up(void);
