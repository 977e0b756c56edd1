// The memory through which processes notify each other. There is no daemon: each name that has a registration
// has a small file in /dev/shm, which only its user can open. One more file, the bell, wakes the processes
// that wait.
//
// A registration holds a shared flock on its name's file. So whoever can take the exclusive lock knows that
// the name is not in use, even if its last user has crashed, and removes the file.
#pragma once
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct isa_board {
    _Atomic uint64_t posts, state;
    _Atomic uint32_t rings;  // Only the bell uses this.
};

struct isa_board_handle {
    struct isa_board *board;
    int file;
    char path[64];
};

// Returns false if shared memory is not available, or another user has taken the file's name.
bool isa_board_open(struct isa_board_handle *handle, const char *name);
void isa_board_close(struct isa_board_handle *handle);

// Counts a post, and rings the bell. It does nothing if the name is not in use. Returns false if it fails.
bool isa_board_post(const char *name);

// Returns the bell, which stays mapped, or NULL.
struct isa_board *isa_bell(void);
// Sleeps unless the bell has rung since `rings` was read from it.
void isa_bell_wait(struct isa_board *bell, uint32_t rings);
