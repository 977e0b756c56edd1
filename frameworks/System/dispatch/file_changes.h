// Changes to open files and folders. A user may have only 128 instances of inotify by default, so the process
// has one. The poller watches it for as long as any file is watched.
#pragma once
#include "System/dispatch/poller.h"
#include <sys/inotify.h>
#include <sys/queue.h>

// Set `changed`, and zero the rest.
struct isa_file_watch {
    // This is called with the poller's lock held, and must not end its own watch. `changes` has inotify's
    // bits. Changes inside the entries of a folder are left out. If the kernel has dropped events, every
    // watch gets IN_MODIFY and IN_ATTRIB.
    void (*changed)(struct isa_file_watch *watch, uint32_t changes);

    struct isa_watched_file *file;  // NULL unless it is watching.
    LIST_ENTRY(isa_file_watch) link;
};

// Watches the descriptor's file, or what `suffix` leads to from there, such as "/..". It does nothing if the
// watch has begun already, if the descriptor is not open, or if the file may not be read.
void isa_file_watch_begin(struct isa_file_watch *watch, int descriptor, const char *suffix)
    ISA_REQUIRES(isa_poller_lock);
void isa_file_watch_end(struct isa_file_watch *watch) ISA_REQUIRES(isa_poller_lock);
