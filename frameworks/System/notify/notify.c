// The registrations of <notify.h>. One thread, which starts with the first registration that needs it, waits
// for the bell and then delivers to every registration whose name has a new post.
#include "System/dispatch/threads.h"
#include "System/lock/lock.h"
#include "System/notify/board.h"
#include <Block.h>
#include <arpa/inet.h>
#include <notify.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/socket.h>
#include <unistd.h>

// The registrations for one name share it, so that they take one file descriptor in all.
struct name {
    struct isa_board_handle handle;
    size_t users;
    char text[];
};

enum delivery { BY_CHECK, BY_BLOCK, BY_SIGNAL, BY_FILE };

struct registration {
    TAILQ_ENTRY(registration) link;
    int token;
    struct name *name;
    uint64_t posts_delivered, posts_checked;
    bool was_checked;
    size_t suspensions;
    enum delivery delivery;
    dispatch_queue_t queue;
    notify_handler_t handler;
    int signal;
    int files[2];  // The caller reads the first.
};

static struct isa_lock notify_lock;
static TAILQ_HEAD(, registration) registrations
    ISA_GUARDED_BY(notify_lock) = TAILQ_HEAD_INITIALIZER(registrations);
static int last_token ISA_GUARDED_BY(notify_lock);
// The process that has the delivering thread. The child of a fork must start its own.
static pid_t delivering_process ISA_GUARDED_BY(notify_lock);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH(variable)                                                                                   \
    for (struct registration *variable = TAILQ_FIRST(&registrations); variable;                              \
         (variable) = TAILQ_NEXT(variable, link))
// NOLINTEND(bugprone-macro-parentheses)

static struct registration *find(int token) ISA_REQUIRES(notify_lock) {
    FOR_EACH(registration) {
        if (registration->token == token) return registration;
    }
    return NULL;
}

static uint64_t posts_of(const struct registration *registration) {
    return registration->name->handle.board->posts;
}

static void deliver_if_due(struct registration *registration) {
    uint64_t posts = posts_of(registration);
    if (registration->suspensions || posts == registration->posts_delivered) return;
    registration->posts_delivered = posts;
    int token = registration->token;
    notify_handler_t handler = registration->handler;
    switch (registration->delivery) {
    case BY_CHECK: break;
    case BY_SIGNAL: kill(getpid(), registration->signal); break;
    case BY_FILE:
        send(registration->files[1], &(uint32_t){htonl(token)}, sizeof(uint32_t),
             MSG_DONTWAIT | MSG_NOSIGNAL);
        break;
    case BY_BLOCK:
        dispatch_async(registration->queue, ^{
            if (notify_is_valid_token(token)) handler(token);
        });
    }
}

static void *deliver_for_ever(void *unused) {
    pthread_setname_np(pthread_self(), "notify");
    for (struct isa_board *bell = isa_bell();;) {
        uint32_t rings = bell->rings;
        isa_lock(&notify_lock);
        FOR_EACH(registration) { deliver_if_due(registration); }
        isa_unlock(&notify_lock);
        isa_bell_wait(bell, rings);
    }
}

static bool start_delivering(void) ISA_REQUIRES(notify_lock) {
    if (delivering_process != getpid() && isa_bell() && isa_threads_start(deliver_for_ever))
        delivering_process = getpid();
    return delivering_process == getpid();
}

static struct name *use_name(const char *text) ISA_REQUIRES(notify_lock) {
    FOR_EACH(registration) {
        if (strcmp(registration->name->text, text) != 0) continue;
        registration->name->users++;
        return registration->name;
    }
    size_t size = strlen(text) + 1;
    struct name *name = malloc(sizeof *name + size);
    if (!name || !isa_board_open(&name->handle, text)) {
        free(name);
        return NULL;
    }
    name->users = 1;
    memcpy(name->text, text, size);
    return name;
}

static uint32_t add(const char *name, int *token, struct registration settings) ISA_REQUIRES(notify_lock) {
    if (!name || !*name) return NOTIFY_STATUS_INVALID_NAME;
    if (!token) return NOTIFY_STATUS_INVALID_REQUEST;
    if (settings.delivery != BY_CHECK && !start_delivering()) return NOTIFY_STATUS_FAILED;
    struct registration *registration = malloc(sizeof *registration);
    if (!registration || !(settings.name = use_name(name))) {
        free(registration);
        return NOTIFY_STATUS_FAILED;
    }
    *token = settings.token = ++last_token;
    settings.posts_delivered = posts_of(&settings);
    if (settings.delivery == BY_BLOCK) {
        dispatch_retain(settings.queue);
        settings.handler = Block_copy(settings.handler);
    }
    *registration = settings;
    TAILQ_INSERT_TAIL(&registrations, registration, link);
    return NOTIFY_STATUS_OK;
}

uint32_t notify_register_check(const char *name, int *token) {
    ISA_HOLD(&notify_lock);
    return add(name, token, (struct registration){.delivery = BY_CHECK});
}

uint32_t notify_register_dispatch(const char *name, int *token, dispatch_queue_t queue,
                                  notify_handler_t handler) {
    if (!queue || !handler) return NOTIFY_STATUS_INVALID_REQUEST;
    ISA_HOLD(&notify_lock);
    return add(name, token, (struct registration){.delivery = BY_BLOCK, .queue = queue, .handler = handler});
}

uint32_t notify_register_signal(const char *name, int signal, int *token) {
    if (signal <= 0 || signal >= NSIG) return NOTIFY_STATUS_INVALID_SIGNAL;
    ISA_HOLD(&notify_lock);
    return add(name, token, (struct registration){.delivery = BY_SIGNAL, .signal = signal});
}

static struct registration *find_by_file(int file) ISA_REQUIRES(notify_lock) {
    FOR_EACH(registration) {
        if (registration->delivery == BY_FILE && registration->files[0] == file) return registration;
    }
    return NULL;
}

static void close_if_unused(const int files[2]) ISA_REQUIRES(notify_lock) {
    if (find_by_file(files[0])) return;
    close(files[0]);
    close(files[1]);
}

uint32_t notify_register_file_descriptor(const char *name, int *file, int flags, int *token) {
    if (!file) return NOTIFY_STATUS_INVALID_FILE;
    ISA_HOLD(&notify_lock);
    struct registration settings = {.delivery = BY_FILE};
    if (flags & NOTIFY_REUSE) {
        struct registration *earlier = find_by_file(*file);
        if (!earlier) return NOTIFY_STATUS_INVALID_FILE;
        memcpy(settings.files, earlier->files, sizeof settings.files);
    } else if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, settings.files)) {
        return NOTIFY_STATUS_FAILED;
    }
    uint32_t status = add(name, token, settings);
    if (status == NOTIFY_STATUS_OK) *file = settings.files[0];
    close_if_unused(settings.files);
    return status;
}

static struct registration *take_out(int token) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NULL;
    TAILQ_REMOVE(&registrations, registration, link);
    if (registration->delivery == BY_FILE) close_if_unused(registration->files);
    if (!--registration->name->users) {
        isa_board_close(&registration->name->handle);
        free(registration->name);
    }
    return registration;
}

// Releasing the handler can run the user's code, so it comes after the lock is released.
uint32_t notify_cancel(int token) {
    struct registration *registration = take_out(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    if (registration->delivery == BY_BLOCK) {
        Block_release(registration->handler);
        dispatch_release(registration->queue);
    }
    free(registration);
    return NOTIFY_STATUS_OK;
}

uint32_t notify_post(const char *name) {
    if (!name || !*name) return NOTIFY_STATUS_INVALID_NAME;
    if (!isa_board_post(name)) return NOTIFY_STATUS_FAILED;
    // The process's own registrations do not wait for the thread, so its posts are delivered one by one.
    ISA_HOLD(&notify_lock);
    FOR_EACH(registration) {
        if (delivering_process == getpid() && strcmp(registration->name->text, name) == 0)
            deliver_if_due(registration);
    }
    return NOTIFY_STATUS_OK;
}

bool notify_is_valid_token(int token) {
    ISA_HOLD(&notify_lock);
    return find(token);
}

uint32_t notify_check(int token, int *was_posted) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    if (!was_posted) return NOTIFY_STATUS_INVALID_REQUEST;
    uint64_t posts = registration->suspensions ? registration->posts_checked : posts_of(registration);
    *was_posted = !registration->was_checked || posts != registration->posts_checked;
    registration->was_checked = true;
    registration->posts_checked = posts;
    return NOTIFY_STATUS_OK;
}

uint32_t notify_suspend(int token) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    registration->suspensions++;
    return NOTIFY_STATUS_OK;
}

uint32_t notify_resume(int token) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    if (registration->suspensions) registration->suspensions--;
    deliver_if_due(registration);
    return NOTIFY_STATUS_OK;
}

uint32_t notify_set_state(int token, uint64_t state) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    registration->name->handle.board->state = state;
    return NOTIFY_STATUS_OK;
}

uint32_t notify_get_state(int token, uint64_t *state) {
    ISA_HOLD(&notify_lock);
    struct registration *registration = find(token);
    if (!registration) return NOTIFY_STATUS_INVALID_TOKEN;
    if (state) *state = registration->name->handle.board->state;
    return NOTIFY_STATUS_OK;
}
