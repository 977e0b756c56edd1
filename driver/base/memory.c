#include "base/memory.h"

#include <stdlib.h>

#include "base/message.h"

// Blocks are chained only so that a leak checker can see that we still own them.
struct block {
    struct block *previous;
    max_align_t bytes[];
};

static struct block *newest;

void *memory_allocate(size_t size) {
    struct block *block = calloc(1, sizeof *block + size);
    if (!block) message_fail("out of memory");
    block->previous = newest;
    newest = block;
    return block->bytes;
}
