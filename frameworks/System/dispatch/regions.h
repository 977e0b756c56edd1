// Dispatch data is a balanced binary tree of immutable nodes, which trees share. So appending to it many
// times takes O(n log n), and walking or freeing it needs little stack. A node is one of these:
//   - a buffer, which owns its bytes;
//   - a slice, whose bytes are part of a buffer;
//   - a pair of two nodes that are not empty, and whose heights differ by at most one.
#pragma once
#include "System/dispatch/instance.h"

struct dispatch_data_s {
    struct isa_dispatch_object object;  // A buffer's destructor runs on the target.
    size_t size;
    int height;                        // 0 unless it is a pair.
    const char *bytes;                 // NULL in a pair.
    dispatch_block_t destructor;       // Only a buffer has one.
    struct dispatch_data_s *parts[2];  // A pair's halves. A slice has its buffer first.
    void *_Atomic joined;              // A pair's bytes in one piece, once -bytes has asked for them.
};

// Returns all the bytes in one piece, which lasts as long as the data.
const void *isa_data_bytes(struct dispatch_data_s *data);

void isa_data_destroy(struct dispatch_data_s *data);
