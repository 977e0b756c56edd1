// Reading and writing in the background. An error is an errno. While dispatch uses a pipe, a socket or a
// terminal, the descriptor does not block. Writing to one that is broken gives EPIPE, and no signal.
#pragma once
#include <dispatch/base.h>
#include <fcntl.h>
#include <sys/types.h>

typedef int dispatch_fd_t;

// A stream ignores the offsets of its operations. In a random channel they count from the position that the
// descriptor had when the channel was made.
typedef unsigned long dispatch_io_type_t;
#define DISPATCH_IO_STREAM 0
#define DISPATCH_IO_RANDOM 1

// Later operations fail with ECANCELED. With DISPATCH_IO_STOP, so do those that have not finished.
typedef unsigned long dispatch_io_close_flags_t;
#define DISPATCH_IO_STOP 0x1
DISPATCH_EXPORT void dispatch_io_close(dispatch_io_t channel, dispatch_io_close_flags_t flags);

// Returns -1 if the channel is closed, or could not be opened.
DISPATCH_EXPORT dispatch_fd_t dispatch_io_get_descriptor(dispatch_io_t channel);

// These apply to later operations. A handler gets at most `high_water` bytes at a time, and at least
// `low_water` unless the operation is ending, or a strict interval (in nanoseconds) has passed.
typedef unsigned long dispatch_io_interval_flags_t;
#define DISPATCH_IO_STRICT_INTERVAL 0x1
DISPATCH_EXPORT void dispatch_io_set_high_water(dispatch_io_t channel, size_t high_water);
DISPATCH_EXPORT void dispatch_io_set_low_water(dispatch_io_t channel, size_t low_water);
DISPATCH_EXPORT void dispatch_io_set_interval(dispatch_io_t channel, uint64_t interval,
                                              dispatch_io_interval_flags_t flags);

#ifdef __BLOCKS__
// Waits for input, and gives what there is, up to `length` bytes. The data is empty at the end of the file.
DISPATCH_EXPORT void dispatch_read(dispatch_fd_t descriptor, size_t length, dispatch_queue_t queue,
                                   void (^handler)(dispatch_data_t data, int error));

// The handler gets the data that could not be written, or NULL.
DISPATCH_EXPORT void dispatch_write(dispatch_fd_t descriptor, dispatch_data_t data, dispatch_queue_t queue,
                                    void (^handler)(dispatch_data_t data, int error));

// The cleanup handler runs when every channel of the descriptor has been closed or released, and their
// handlers have run. It may close the descriptor. If the channel cannot be opened, it runs at once with the
// error.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t dispatch_io_create(dispatch_io_type_t type,
                                                                           dispatch_fd_t descriptor,
                                                                           dispatch_queue_t queue,
                                                                           void (^cleanup)(int error));
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t dispatch_io_create_with_io(
    dispatch_io_type_t type, dispatch_io_t other, dispatch_queue_t queue, void (^cleanup)(int error));
// The channel opens and closes the file. Returns NULL unless the path is absolute.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t
dispatch_io_create_with_path(dispatch_io_type_t type, const char *path, int flags, mode_t mode,
                             dispatch_queue_t queue, void (^cleanup)(int error));

// A descriptor's reads are done in order, and so are its writes. The calls of one handler never overlap. A
// read gives the new data, and ends with empty data at the end of the file. A write gives the data that is
// left.
typedef void (^dispatch_io_handler_t)(bool done, dispatch_data_t data, int error);
DISPATCH_EXPORT void dispatch_io_read(dispatch_io_t channel, off_t offset, size_t length,
                                      dispatch_queue_t queue, dispatch_io_handler_t handler);
DISPATCH_EXPORT void dispatch_io_write(dispatch_io_t channel, off_t offset, dispatch_data_t data,
                                       dispatch_queue_t queue, dispatch_io_handler_t handler);

// The block runs after the channel's earlier operations, and before its later ones start.
DISPATCH_EXPORT void dispatch_io_barrier(dispatch_io_t channel, dispatch_block_t barrier);
#endif
