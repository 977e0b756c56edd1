#include "System/dispatch/transfer.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/instance.h"
#include "support/container.h"
#include <Block.h>
#include <errno.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/uio.h>
#include <unistd.h>

enum { REGIONS_AT_ONCE = 64 };

static void *files ISA_GUARDED_BY(isa_poller_lock);  // A tree of <search.h>.

static void advance(void *context);

// Files.

// The inode tells a file from an earlier one that was closed too soon, and had the same number.
static int compare_files(const void *first, const void *second) {
    const struct isa_io_file *a = first, *b = second;
    if (a->descriptor != b->descriptor) return a->descriptor - b->descriptor;
    return (a->status.st_ino > b->status.st_ino) - (a->status.st_ino < b->status.st_ino);
}

static void note_ready(struct isa_watch *watch) {
    struct isa_io_line *line = FND_CONTAINER(watch, struct isa_io_line, watch);
    dispatch_async_f(line->file->queue, line, advance);
}

static struct isa_io_file *add_file(const struct isa_io_file *key) ISA_REQUIRES(isa_poller_lock) {
    struct isa_io_file *file = isa_dispatch_allocate(sizeof *file);
    *file = *key;
    if (!tsearch(file, &files, compare_files)) isa_dispatch_exhausted("memory");
    int flags = fcntl(file->descriptor, F_GETFL);
    file->was_blocking = !S_ISREG(file->status.st_mode) && !(flags & O_NONBLOCK);
    if (file->was_blocking) fcntl(file->descriptor, F_SETFL, flags | O_NONBLOCK);
    file->queue = dispatch_queue_create("com.apple.libdispatch-io.streamq", DISPATCH_QUEUE_SERIAL);
    dispatch_set_context(file->queue, file);
    dispatch_set_finalizer_f(file->queue, free);
    file->in_use = dispatch_group_create();
    dispatch_group_enter(file->in_use);
    for (struct isa_io_line *line = file->lines; line < file->lines + 2; line++) {
        *line = (struct isa_io_line){file, .watch = {file->descriptor, .ready = note_ready}};
        TAILQ_INIT(&line->transfers);
    }
    return file;
}

struct isa_io_file *isa_io_file_open(int descriptor, bool is_owned) {
    struct isa_io_file key = {descriptor, .is_owned = is_owned};
    if (fstat(descriptor, &key.status)) return NULL;
    isa_poller_take_lock();
    struct isa_io_file **found = tfind(&key, &files, compare_files), *file = found ? *found : add_file(&key);
    file->users++;
    isa_unlock(&isa_poller_lock);
    return file;
}

// Returns whether that was the last user.
static bool remove_user(struct isa_io_file *file) {
    ISA_HOLD(&isa_poller_lock);
    if (--file->users) return false;
    tdelete(file, &files, compare_files);
    isa_watch_end(&file->lines[ISA_IO_READ].watch);
    isa_watch_end(&file->lines[ISA_IO_WRITE].watch);
    if (file->was_blocking) fcntl(file->descriptor, F_SETFL, fcntl(file->descriptor, F_GETFL) & ~O_NONBLOCK);
    return true;
}

void isa_io_file_leave(struct isa_io_file *file) {
    if (!remove_user(file)) return;
    if (file->is_owned) close(file->descriptor);
    dispatch_group_leave(file->in_use);
    dispatch_release(file->in_use);
    dispatch_release(file->queue);
}

// Handlers.

static void replace_rest(struct isa_io_transfer *transfer, dispatch_data_t data) {
    isa_dispatch_release(transfer->rest);
    transfer->rest = data;
}

static void report_progress(void *context) {
    struct isa_io_transfer *transfer = context;
    dispatch_data_t data = isa_dispatch_retain(transfer->rest);
    if (transfer->direction == ISA_IO_READ) replace_rest(transfer, dispatch_data_empty);
    transfer->unreported = 0;
    dispatch_io_handler_t handler = transfer->handler;
    dispatch_async(transfer->handler_queue, ^{
        handler(false, data, 0);
        dispatch_release(data);
    });
}

static void call_handler_and_free(struct isa_io_transfer *transfer, int error) {
    if (transfer->file && transfer->is_simple) isa_io_file_leave(transfer->file);
    transfer->handler(true, transfer->rest, error);
    if (transfer->file && !transfer->is_simple) isa_io_file_leave(transfer->file);
    Block_release(transfer->handler);
    isa_dispatch_release(transfer->rest);
    isa_dispatch_release(transfer->channel);
    dispatch_release(transfer->handler_queue);
    free(transfer);
}

// A channel's read gives what it has before it reports the end of the file or an error.
void isa_io_transfer_end(struct isa_io_transfer *transfer, int error) {
    if (transfer->direction == ISA_IO_WRITE) {
        if (!error) replace_rest(transfer, NULL);
    } else if (!transfer->is_simple) {
        if (transfer->unreported && (transfer->length || error)) report_progress(transfer);
        if (error) replace_rest(transfer, NULL);
    }
    dispatch_group_t group = transfer->group;
    dispatch_async(transfer->handler_queue, ^{
        call_handler_and_free(transfer, error);
    });
    if (!group) return;
    dispatch_group_leave(group);
    dispatch_release(group);
}

// System calls. Each returns what read(2) or write(2) does.

static ssize_t read_some(struct isa_io_transfer *transfer, size_t size) {
    int descriptor = transfer->file->descriptor;
    char *buffer = isa_dispatch_resize(NULL, size);
    ssize_t count = transfer->offset < 0 ? read(descriptor, buffer, size)
                                         : pread(descriptor, buffer, size, transfer->offset);
    if (count <= 0) {
        int error = errno;
        free(buffer);
        errno = error;
        return count;
    }
    dispatch_data_t piece =
        dispatch_data_create(isa_dispatch_resize(buffer, count), count, NULL, DISPATCH_DATA_DESTRUCTOR_FREE);
    replace_rest(transfer, dispatch_data_create_concat(transfer->rest, piece));
    dispatch_release(piece);
    return count;
}

// Linux has no F_SETNOSIGPIPE. The signal goes to the thread that wrote, so that thread blocks it and takes
// it.
static ssize_t write_without_signal(int descriptor, const struct iovec *regions, int region_count) {
    sigset_t only, old;
    sigemptyset(&only);
    sigaddset(&only, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &only, &old);
    ssize_t count = writev(descriptor, regions, region_count);
    int error = errno;
    sigtimedwait(&only, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    errno = error;
    return count;
}

static ssize_t write_some(struct isa_io_transfer *transfer, size_t size) {
    struct iovec storage[REGIONS_AT_ONCE], *regions = storage;
    __block int region_count = 0;
    dispatch_data_apply(
        transfer->rest, ^bool(dispatch_data_t region, size_t offset, const void *bytes, size_t length) {
            regions[region_count++] = (struct iovec){(void *)bytes, MIN(length, size - offset)};
            return region_count < REGIONS_AT_ONCE && offset + length < size;
        });
    int descriptor = transfer->file->descriptor;
    ssize_t count = transfer->offset < 0 ? write_without_signal(descriptor, regions, region_count)
                                         : pwritev(descriptor, regions, region_count, transfer->offset);
    if (count > 0) replace_rest(transfer, dispatch_data_create_subrange(transfer->rest, count, SIZE_MAX));
    return count;
}

// Lines.

enum { UNFINISHED = -1 };

// Makes one system call. Returns UNFINISHED, EAGAIN if it must wait, or the error with which it has ended.
static int take_step(struct isa_io_transfer *transfer) {
    if (*transfer->is_stopped) return ECANCELED;
    bool is_read = transfer->direction == ISA_IO_READ;
    size_t size =
        MIN(transfer->length, MIN(transfer->limits.high_water - transfer->unreported, ISA_IO_CHUNK));
    ssize_t count = TEMP_FAILURE_RETRY((is_read ? read_some : write_some)(transfer, size));
    if (count < 0)
        return errno == EAGAIN && is_read && transfer->is_simple && transfer->unreported ? 0 : errno;
    transfer->length -= count;
    transfer->unreported += count;
    if (transfer->offset >= 0) transfer->offset += count;
    if (!count && !is_read) return EIO;
    if (!count || !transfer->length) return 0;
    if (transfer->unreported >= transfer->limits.low_water) report_progress(transfer);
    return UNFINISHED;
}

static void remove_and_end(struct isa_io_line *line, struct isa_io_transfer *transfer, int error) {
    TAILQ_REMOVE(&line->transfers, transfer, link);
    if (transfer->timer) {
        dispatch_source_cancel(transfer->timer);
        dispatch_release(transfer->timer);
    }
    isa_io_transfer_end(transfer, error);
}

// Each step is an item of its own, so that the other line, and a stop, get their turns.
static void advance(void *context) {
    struct isa_io_line *line = context;
    struct isa_io_transfer *transfer = TAILQ_FIRST(&line->transfers);
    if (!transfer) return;
    int result = take_step(transfer);
    if (result == EAGAIN) {
        ISA_HOLD(&isa_poller_lock);
        isa_watch_arm(&line->watch, transfer->direction == ISA_IO_READ ? POLLIN : POLLOUT);
        return;
    }
    if (result != UNFINISHED) remove_and_end(line, transfer, result);
    if (!TAILQ_EMPTY(&line->transfers)) dispatch_async_f(line->file->queue, line, advance);
}

static void start_timer(struct isa_io_transfer *transfer) {
    uint64_t interval = transfer->limits.strict_interval;
    transfer->timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, transfer->file->queue);
    dispatch_set_context(transfer->timer, transfer);
    dispatch_source_set_event_handler_f(transfer->timer, report_progress);
    dispatch_source_set_timer(
        transfer->timer, dispatch_time(DISPATCH_TIME_NOW, (int64_t)MIN(interval, INT64_MAX)), interval, 0);
    dispatch_activate(transfer->timer);
}

void isa_io_transfer_begin(struct isa_io_transfer *transfer) {
    if (*transfer->is_stopped) return isa_io_transfer_end(transfer, ECANCELED);
    if (!transfer->length) return isa_io_transfer_end(transfer, 0);
    struct isa_io_line *line = &transfer->file->lines[transfer->direction];
    TAILQ_INSERT_TAIL(&line->transfers, transfer, link);
    if (transfer->limits.strict_interval) start_timer(transfer);
    if (TAILQ_FIRST(&line->transfers) == transfer) advance(line);
}

// A line whose first transfer was waiting stays armed, which serves the next one.
void isa_io_file_drop_stopped(struct isa_io_file *file) {
    for (struct isa_io_line *line = file->lines; line < file->lines + 2; line++) {
        for (struct isa_io_transfer *each = TAILQ_FIRST(&line->transfers), *next; each; each = next) {
            next = TAILQ_NEXT(each, link);
            if (*each->is_stopped) remove_and_end(line, each, ECANCELED);
        }
    }
}
