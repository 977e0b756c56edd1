// Read and write sources. They report a state: the handler runs again for as long as the descriptor is ready.
#include "System/dispatch/file_changes.h"
#include "System/dispatch/source_type.h"
#include "support/container.h"
#include <fcntl.h>
#include <limits.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

struct descriptor_source {
    struct dispatch_source_s source;
    struct isa_watch watch;
    mode_t file_type;
    struct isa_file_watch growth;  // For a regular file that has been read to its end.
};

static struct descriptor_source *self_of(dispatch_source_t source) {
    return (struct descriptor_source *)source;
}

static unsigned event_of(dispatch_source_t source) {
    return source->type == DISPATCH_SOURCE_TYPE_READ ? POLLIN : POLLOUT;
}

static void note_ready(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    isa_source_note_event(&FND_CONTAINER(watch, struct descriptor_source, watch)->source, 1);
}

static void note_growth(struct isa_file_watch *growth, uint32_t changes) ISA_REQUIRES(isa_poller_lock) {
    if (changes & IN_MODIFY) note_ready(&FND_CONTAINER(growth, struct descriptor_source, growth)->watch);
}

static off_t bytes_left_in_file(int file) {
    struct stat status;
    return fstat(file, &status) ? 0 : MAX(status.st_size - lseek(file, 0, SEEK_CUR), 0);
}

static bool reads_regular_file(struct descriptor_source *self) {
    return event_of(&self->source) == POLLIN && S_ISREG(self->file_type);
}

// As on a Mac, a regular file is not readable at its end, and becomes so when it grows. The second look is
// for growth that came before the file was watched.
static void wait_again(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct descriptor_source *self = self_of(source);
    int file = self->watch.descriptor;
    if (!reads_regular_file(self)) return isa_watch_arm(&self->watch, event_of(source));
    if (!bytes_left_in_file(file)) isa_file_watch_begin(&self->growth, file, "");
    if (bytes_left_in_file(file)) note_ready(&self->watch);
}

static void start(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct descriptor_source *self = self_of(source);
    struct stat status;
    self->watch = (struct isa_watch){(int)source->handle, .ready = note_ready};
    self->file_type = fstat(self->watch.descriptor, &status) ? 0 : status.st_mode;
    self->growth.changed = note_growth;
    wait_again(source);
}

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    isa_watch_end(&self_of(source)->watch);
    isa_file_watch_end(&self_of(source)->growth);
}

// Linux gives the length of a listening TCP socket's queue in tcpi_unacked. Another kind has at least one.
static uintptr_t waiting_connections(int socket) {
    int is_listening = 0;
    getsockopt(socket, SOL_SOCKET, SO_ACCEPTCONN, &is_listening, &(socklen_t){sizeof is_listening});
    if (!is_listening) return 0;
    struct tcp_info information = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &information, &(socklen_t){sizeof information});
    return MAX(information.tcpi_unacked, 1);
}

// A ready descriptor with no bytes is at the end of its input.
static bool measure_input(dispatch_source_t source, uintptr_t *data) ISA_REQUIRES(isa_poller_lock) {
    struct descriptor_source *self = self_of(source);
    int file = self->watch.descriptor, count = 0;
    if (reads_regular_file(self)) return (*data = bytes_left_in_file(file)) > 0;
    if (!isa_watch_check(&self->watch, POLLIN)) return false;
    *data = ioctl(file, FIONREAD, &count) ? waiting_connections(file) : (uintptr_t)count;
    return true;
}

static bool measure_space(dispatch_source_t source, uintptr_t *data) ISA_REQUIRES(isa_poller_lock) {
    struct descriptor_source *self = self_of(source);
    int file = self->watch.descriptor, capacity = 0, used = 0;
    if (!isa_watch_check(&self->watch, POLLOUT)) return false;
    if (S_ISFIFO(self->file_type)) {
        capacity = fcntl(file, F_GETPIPE_SZ);
        ioctl(file, FIONREAD, &used);
    } else if (S_ISSOCK(self->file_type)) {
        // socket(7): the kernel doubles the size, to leave room for its own records.
        getsockopt(file, SOL_SOCKET, SO_SNDBUF, &capacity, &(socklen_t){sizeof capacity});
        capacity /= 2;
        ioctl(file, SIOCOUTQ, &used);
    }
    *data = MAX(capacity - used, 1);
    return true;
}

#define DESCRIPTOR_TYPE(name, measurer)                                                                      \
    {                                                                                                        \
        name, sizeof(struct descriptor_source), .greatest_handle = INT_MAX, .merge = isa_merge_bits,         \
                                                .start = start, .stop = stop, .measure = (measurer),         \
                                                .wait_again = wait_again                                     \
    }

const struct dispatch_source_type_s _dispatch_source_type_read = DESCRIPTOR_TYPE("read", measure_input),
                                    _dispatch_source_type_write = DESCRIPTOR_TYPE("write", measure_space);
