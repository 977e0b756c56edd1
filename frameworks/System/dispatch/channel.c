// The channels of dispatch I/O. A channel has a serial queue on top of its file's queue, through which its
// transfers and barriers pass in order. The poller's lock guards a channel's state.
#include "System/dispatch/fatal.h"
#include "System/dispatch/instance.h"
#include "System/dispatch/transfer.h"
#include <Block.h>
#include <errno.h>
#include <sys/param.h>
#include <unistd.h>

FND_DECLARE_CLASS(OS_dispatch_io);

struct dispatch_io_s {
    struct isa_dispatch_object object;
    struct isa_io_file *file;  // NULL if the channel could not be opened. The queue keeps it allocated.
    off_t origin;              // Negative for a stream.
    dispatch_queue_t queue;
    dispatch_group_t transfers;
    atomic_bool is_stopped;
    int error ISA_GUARDED_BY(isa_poller_lock);  // What new transfers fail with, or 0 while it is open.
    struct isa_io_limits limits ISA_GUARDED_BY(isa_poller_lock);
};

// Makes the caller a user of the file and returns 0, or returns the channel's error.
static int use_file(dispatch_io_t channel) {
    isa_poller_take_lock();
    int error = channel->error;
    if (!error) channel->file->users++;
    isa_unlock(&isa_poller_lock);
    return error;
}

// It takes over the caller's use of the file. If that is NULL, `error` says why.
static dispatch_io_t create(dispatch_io_type_t type, struct isa_io_file *file, int error,
                            dispatch_queue_t queue, void (^cleanup)(int error)) ISA_UNCHECKED_LOCKING {
    dispatch_io_t channel = isa_dispatch_object_create(FND_CLASS(OS_dispatch_io), sizeof *channel, NULL);
    channel->origin = file && type == DISPATCH_IO_RANDOM ? lseek(file->descriptor, 0, SEEK_CUR) : -1;
    if (file) error = type == DISPATCH_IO_RANDOM && channel->origin < 0 ? errno : 0;
    if (file && S_ISDIR(file->status.st_mode)) error = EISDIR;
    if (file && error) isa_io_file_leave(file);
    if (error) file = NULL;
    channel->file = file;
    channel->error = error;
    channel->limits = (struct isa_io_limits){ISA_IO_CHUNK, SIZE_MAX, 0};
    channel->transfers = dispatch_group_create();
    channel->queue = dispatch_queue_create_with_target("com.apple.libdispatch-io.channelq",
                                                       DISPATCH_QUEUE_SERIAL, file ? file->queue : NULL);
    if (cleanup)
        dispatch_group_notify(file ? file->in_use : channel->transfers, queue ?: channel->object.target, ^{
            cleanup(error);
        });
    return channel;
}

dispatch_io_t dispatch_io_create(dispatch_io_type_t type, dispatch_fd_t descriptor, dispatch_queue_t queue,
                                 void (^cleanup)(int error)) {
    if (type > DISPATCH_IO_RANDOM) return NULL;
    struct isa_io_file *file = isa_io_file_open(descriptor, false);
    return create(type, file, errno, queue, cleanup);
}

// O_NONBLOCK keeps the opening of a named pipe from waiting for its other end.
dispatch_io_t dispatch_io_create_with_path(dispatch_io_type_t type, const char *path, int flags, mode_t mode,
                                           dispatch_queue_t queue, void (^cleanup)(int error)) {
    if (type > DISPATCH_IO_RANDOM || !path || path[0] != '/') return NULL;
    int descriptor = TEMP_FAILURE_RETRY(open(path, flags | O_NONBLOCK | O_CLOEXEC, mode));
    struct isa_io_file *file = descriptor < 0 ? NULL : isa_io_file_open(descriptor, true);
    return create(type, file, errno, queue, cleanup);
}

dispatch_io_t dispatch_io_create_with_io(dispatch_io_type_t type, dispatch_io_t other, dispatch_queue_t queue,
                                         void (^cleanup)(int error)) {
    ISA_DISPATCH_REQUIRE(other);
    if (type > DISPATCH_IO_RANDOM) return NULL;
    int error = use_file(other);
    return create(type, error ? NULL : other->file, error, queue, cleanup);
}

void dispatch_io_close(dispatch_io_t channel, dispatch_io_close_flags_t flags) {
    ISA_DISPATCH_REQUIRE(channel);
    struct isa_io_file *file = channel->file;
    if (!file) return;
    isa_poller_take_lock();
    bool was_open = !channel->error;
    channel->error = ECANCELED;
    isa_unlock(&isa_poller_lock);
    if (flags & DISPATCH_IO_STOP) {
        channel->is_stopped = true;
        dispatch_async(file->queue, ^{
            isa_io_file_drop_stopped(file);
        });
    }
    if (was_open) isa_io_file_leave(file);
}

void isa_channel_destroy(void *object) {
    dispatch_io_t channel = object;
    dispatch_io_close(channel, 0);
    dispatch_release(channel->queue);
    dispatch_release(channel->transfers);
}

dispatch_fd_t dispatch_io_get_descriptor(dispatch_io_t channel) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_HOLD(&isa_poller_lock);
    return channel->error ? -1 : channel->file->descriptor;
}

void dispatch_io_set_high_water(dispatch_io_t channel, size_t high_water) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_HOLD(&isa_poller_lock);
    channel->limits.high_water = MAX(high_water, 1);
    channel->limits.low_water = MIN(channel->limits.low_water, high_water);
}

void dispatch_io_set_low_water(dispatch_io_t channel, size_t low_water) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_HOLD(&isa_poller_lock);
    channel->limits.low_water = low_water;
    channel->limits.high_water = MAX(channel->limits.high_water, low_water);
}

// An interval that is not strict changes nothing, since data is delivered as soon as it reaches the low
// water.
void dispatch_io_set_interval(dispatch_io_t channel, uint64_t interval, dispatch_io_interval_flags_t flags) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_HOLD(&isa_poller_lock);
    channel->limits.strict_interval = flags & DISPATCH_IO_STRICT_INTERVAL ? interval : 0;
}

static struct isa_io_limits limits_of(dispatch_io_t channel) {
    ISA_HOLD(&isa_poller_lock);
    return channel->limits;
}

// A write has data, and a read has none.
static struct isa_io_transfer *create_transfer(dispatch_io_t channel, off_t offset, size_t length,
                                               dispatch_data_t data, dispatch_queue_t queue,
                                               dispatch_io_handler_t handler) {
    int error = use_file(channel);
    struct isa_io_transfer *transfer = isa_dispatch_allocate(sizeof *transfer);
    *transfer = (struct isa_io_transfer){
        .file = error ? NULL : channel->file,
        .direction = data ? ISA_IO_WRITE : ISA_IO_READ,
        .offset = -1,
        .length = data ? dispatch_data_get_size(data) : length,
        .limits = limits_of(channel),
        .channel = isa_dispatch_retain(channel),
        .is_stopped = &channel->is_stopped,
        .handler_queue = dispatch_queue_create_with_target("com.apple.libdispatch-io.opq", NULL, queue),
        .handler = Block_copy(handler),
        .rest = isa_dispatch_retain(data ?: dispatch_data_empty),
    };
    if (channel->origin >= 0 && __builtin_add_overflow(channel->origin, offset, &transfer->offset))
        transfer->offset = -1;
    return transfer;
}

static int error_of(dispatch_io_t channel) {
    ISA_HOLD(&isa_poller_lock);
    return channel->error;
}

static void submit(struct isa_io_transfer *transfer) {
    dispatch_io_t channel = transfer->channel;
    dispatch_async(channel->queue, ^{
        if (!transfer->file) return isa_io_transfer_end(transfer, error_of(channel));
        if (channel->origin >= 0 && transfer->offset < 0) return isa_io_transfer_end(transfer, EINVAL);
        transfer->group = isa_dispatch_retain(channel->transfers);
        dispatch_group_enter(transfer->group);
        isa_io_transfer_begin(transfer);
    });
}

void dispatch_io_read(dispatch_io_t channel, off_t offset, size_t length, dispatch_queue_t queue,
                      dispatch_io_handler_t handler) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_DISPATCH_REQUIRE(handler);
    submit(create_transfer(channel, offset, length, NULL, queue, handler));
}

void dispatch_io_write(dispatch_io_t channel, off_t offset, dispatch_data_t data, dispatch_queue_t queue,
                       dispatch_io_handler_t handler) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_DISPATCH_REQUIRE(data);
    ISA_DISPATCH_REQUIRE(handler);
    submit(create_transfer(channel, offset, 0, data, queue, handler));
}

void dispatch_io_barrier(dispatch_io_t channel, dispatch_block_t barrier) {
    ISA_DISPATCH_REQUIRE(channel);
    ISA_DISPATCH_REQUIRE(barrier);
    bool uses_file = !use_file(channel);
    dispatch_retain(channel);
    dispatch_async(channel->queue, ^{
        dispatch_suspend(channel->queue);
        isa_dispatch_object_lock(&channel->object);
        dispatch_queue_t target = isa_dispatch_retain(channel->object.target);
        isa_dispatch_object_unlock(&channel->object);
        dispatch_group_notify(channel->transfers, target, ^{
            barrier();
            dispatch_resume(channel->queue);
            if (uses_file) isa_io_file_leave(channel->file);
            dispatch_release(channel);
        });
        dispatch_release(target);
    });
}

static void transfer_simply(int descriptor, size_t length, dispatch_data_t data, dispatch_queue_t queue,
                            void (^handler)(dispatch_data_t data, int error)) {
    ISA_DISPATCH_REQUIRE(handler);
    dispatch_io_t channel = dispatch_io_create(DISPATCH_IO_STREAM, descriptor, NULL, NULL);
    dispatch_io_set_low_water(channel, SIZE_MAX);
    struct isa_io_transfer *transfer =
        create_transfer(channel, 0, length, data, queue, ^(bool done, dispatch_data_t result, int error) {
            handler(result, error);
        });
    transfer->is_simple = true;
    dispatch_io_close(channel, 0);
    submit(transfer);
    dispatch_release(channel);
}

void dispatch_read(dispatch_fd_t descriptor, size_t length, dispatch_queue_t queue,
                   void (^handler)(dispatch_data_t data, int error)) {
    transfer_simply(descriptor, length, NULL, queue, handler);
}

void dispatch_write(dispatch_fd_t descriptor, dispatch_data_t data, dispatch_queue_t queue,
                    void (^handler)(dispatch_data_t data, int error)) {
    ISA_DISPATCH_REQUIRE(data);
    transfer_simply(descriptor, 0, data, queue, handler);
}
