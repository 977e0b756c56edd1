#include "System/dispatch/file_changes.h"
#include "System/dispatch/fatal.h"
#include <errno.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// inotify gives one number to a file, however often it is added.
struct isa_watched_file {
    int number;
    LIST_HEAD(, isa_file_watch) watches;
};

enum {
    CONTENT_CHANGES = IN_MODIFY | IN_ATTRIB,
    ALL_CHANGES = CONTENT_CHANGES | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF | IN_DELETE_SELF,
};

static void *files ISA_GUARDED_BY(isa_poller_lock);  // A tree of <search.h>.
// It is never closed, because closing it takes the kernel several milliseconds.
static int inotify ISA_GUARDED_BY(isa_poller_lock) = -1;
static struct isa_watch inotify_watch;

static int compare_files(const void *first, const void *second) {
    return ((const struct isa_watched_file *)first)->number -
           ((const struct isa_watched_file *)second)->number;
}

static struct isa_watched_file *find(int number) ISA_REQUIRES(isa_poller_lock) {
    struct isa_watched_file **found =
        tfind(&(struct isa_watched_file){.number = number}, &files, compare_files);
    return found ? *found : NULL;
}

static void tell_watches(const struct isa_watched_file *file, uint32_t changes) {
    for (struct isa_file_watch *watch = LIST_FIRST(&file->watches); watch; watch = LIST_NEXT(watch, link))
        watch->changed(watch, changes);
}

static void tell_of_overflow(const void *node, VISIT visit, int depth) {
    if (visit == postorder || visit == leaf)
        tell_watches(*(struct isa_watched_file *const *)node, CONTENT_CHANGES);
}

static void pass_on(const struct inotify_event *event) ISA_REQUIRES(isa_poller_lock) {
    if (event->mask & IN_Q_OVERFLOW) return twalk(files, tell_of_overflow);
    struct isa_watched_file *file = find(event->wd);
    if (file && !(event->len && event->mask & CONTENT_CHANGES)) tell_watches(file, event->mask);
}

static void read_events(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    _Alignas(struct inotify_event) char buffer[4096];
    ssize_t size = read(inotify, buffer, sizeof buffer);
    for (ssize_t offset = 0; offset < size;) {
        const struct inotify_event *event = (const void *)(buffer + offset);
        pass_on(event);
        offset += (ssize_t)(sizeof *event + event->len);
    }
    isa_watch_arm(watch, POLLIN);
}

static struct isa_watched_file *add(int number) ISA_REQUIRES(isa_poller_lock) {
    if (!files) {
        inotify_watch = (struct isa_watch){inotify, .ready = read_events};
        isa_watch_arm(&inotify_watch, POLLIN);
    }
    struct isa_watched_file *file = isa_dispatch_allocate(sizeof *file);
    file->number = number;
    if (!tsearch(file, &files, compare_files)) isa_dispatch_exhausted("memory");
    return file;
}

void isa_file_watch_begin(struct isa_file_watch *watch, int descriptor, const char *suffix) {
    if (watch->file) return;
    if (inotify < 0 && (inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) < 0)
        isa_dispatch_exhausted("file descriptors, or inotify instances (fs.inotify.max_user_instances)");
    char path[48];
    snprintf(path, sizeof path, "/proc/self/fd/%d%s", descriptor, suffix);
    int number = inotify_add_watch(inotify, path, ALL_CHANGES);
    if (number < 0 && (errno == ENOSPC || errno == ENOMEM))
        isa_dispatch_exhausted("inotify watches (fs.inotify.max_user_watches)");
    if (number < 0) return;
    watch->file = find(number) ?: add(number);
    LIST_INSERT_HEAD(&watch->file->watches, watch, link);
}

void isa_file_watch_end(struct isa_file_watch *watch) {
    struct isa_watched_file *file = watch->file;
    if (!file) return;
    watch->file = NULL;
    LIST_REMOVE(watch, link);
    if (!LIST_EMPTY(&file->watches)) return;
    inotify_rm_watch(inotify, file->number);
    tdelete(file, &files, compare_files);
    free(file);
    if (!files) isa_watch_end(&inotify_watch);
}
