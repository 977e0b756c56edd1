// The reads and writes of dispatch I/O. All the channels of a descriptor share one `isa_io_file`, which has a
// line of reads and a line of writes. The first transfer of each line goes on until it would block, and then
// waits in the poller. These stay true:
//   1. The lines, and the transfers in them, are used only on the file's queue.
//   2. Each open channel is a user of the file, and so is each transfer until its last handler has run. When
//      the last user leaves, the descriptor is given back as it was. The poller's lock guards the count.
//   3. The structure lasts as long as its queue, so an item on that queue may always use it.
#pragma once
#include "System/dispatch/poller.h"
#include <dispatch/dispatch.h>
#include <stdatomic.h>
#include <sys/queue.h>
#include <sys/stat.h>

enum isa_io_direction { ISA_IO_READ, ISA_IO_WRITE };

// The default low-water mark, and the most that one system call reads.
enum { ISA_IO_CHUNK = 512 * 1024 };

struct isa_io_limits {
    size_t low_water, high_water;
    uint64_t strict_interval;  // Or 0.
};

struct isa_io_line {
    struct isa_io_file *file;
    TAILQ_HEAD(, isa_io_transfer) transfers;
    struct isa_watch watch;
};

struct isa_io_file {
    int descriptor;
    struct stat status;
    bool is_owned, was_blocking;
    size_t users ISA_GUARDED_BY(isa_poller_lock);
    dispatch_queue_t queue;
    dispatch_group_t in_use;  // It is left when the descriptor has been given back.
    struct isa_io_line lines[2];
};

// The caller allocates it, and sets the fields as far as `rest`. It owns a reference to each object.
struct isa_io_transfer {
    struct isa_io_file *file;
    enum isa_io_direction direction;
    off_t offset;   // Negative for a stream.
    size_t length;  // How much is left to do.
    struct isa_io_limits limits;
    // For dispatch_read and dispatch_write. It has one handler call, before which it stops using the file,
    // and a read ends as soon as it has some data and would block.
    bool is_simple;
    dispatch_io_t channel;
    const atomic_bool *is_stopped;  // It is in the channel.
    dispatch_group_t group;         // It is left when the transfer has ended, or is NULL.
    dispatch_queue_t handler_queue;
    dispatch_io_handler_t handler;
    dispatch_data_t rest;  // What was read and not yet delivered, or is not yet written.

    size_t unreported;  // The bytes transferred since the last call of the handler.
    dispatch_source_t timer;
    TAILQ_ENTRY(isa_io_transfer) link;
};

// Returns the descriptor's file with one more user, or NULL with errno set. An owned descriptor is closed in
// the end.
struct isa_io_file *isa_io_file_open(int descriptor, bool is_owned);
void isa_io_file_leave(struct isa_io_file *file);

// Call these two on the file's queue. The second ends the transfers whose channels have been stopped.
void isa_io_transfer_begin(struct isa_io_transfer *transfer);
void isa_io_file_drop_stopped(struct isa_io_file *file);

// Calls the handler for the last time, and frees the transfer. `file` may be NULL, if it never began.
void isa_io_transfer_end(struct isa_io_transfer *transfer, int error);
