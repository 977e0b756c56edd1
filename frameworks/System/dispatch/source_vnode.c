// Vnode sources. inotify does not report the deletion of a file that is still open, nor say that a write made
// a file longer. So after each change the file's status is compared with the last.
#include "System/dispatch/file_changes.h"
#include "System/dispatch/source_type.h"
#include "support/container.h"
#include <limits.h>
#include <sys/stat.h>

struct vnode_source {
    struct dispatch_source_s source;
    struct isa_file_watch file;
    struct isa_file_watch parent;  // Only a folder's parent hears that the folder was removed.
    struct stat status;
};

// Returns the events that the change of status shows. A closed descriptor shows none.
static uintptr_t compare_status(struct vnode_source *self) {
    struct stat old = self->status, new;
    if (fstat((int)self->source.handle, &new) || new.st_ino != old.st_ino || new.st_dev != old.st_dev)
        return 0;
    self->status = new;
    bool is_folder = S_ISDIR(new.st_mode);
    uintptr_t events = 0;
    if (new.st_nlink < old.st_nlink && (!is_folder || !new.st_nlink)) events |= DISPATCH_VNODE_DELETE;
    if (new.st_nlink != old.st_nlink && !is_folder) events |= DISPATCH_VNODE_LINK;
    if (new.st_size > old.st_size && !is_folder) events |= DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND;
    if (new.st_mode != old.st_mode || new.st_uid != old.st_uid || new.st_gid != old.st_gid ||
        new.st_size < old.st_size)
        events |= DISPATCH_VNODE_ATTRIB;
    return events;
}

static void watch_parent(struct vnode_source *self) ISA_REQUIRES(isa_poller_lock) {
    isa_file_watch_end(&self->parent);
    if (S_ISDIR(self->status.st_mode) && self->source.mask & DISPATCH_VNODE_DELETE)
        isa_file_watch_begin(&self->parent, (int)self->source.handle, "/..");
}

static void note_change(struct isa_file_watch *watch, uint32_t changes) ISA_REQUIRES(isa_poller_lock) {
    struct vnode_source *self = FND_CONTAINER(watch, struct vnode_source, file);
    if (changes & IN_MOVE_SELF) watch_parent(self);
    uintptr_t events = compare_status(self);
    // inotify counts a change in the number of links as one of attributes, and a Mac does not.
    if (changes & IN_ATTRIB && !(events & (DISPATCH_VNODE_LINK | DISPATCH_VNODE_DELETE)))
        events |= DISPATCH_VNODE_ATTRIB;
    if (changes & (IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVE)) events |= DISPATCH_VNODE_WRITE;
    if (changes & (IN_CREATE | IN_DELETE | IN_MOVE) && changes & IN_ISDIR) events |= DISPATCH_VNODE_LINK;
    if (changes & IN_MOVE_SELF) events |= DISPATCH_VNODE_RENAME;
    if (changes & IN_UNMOUNT) events |= DISPATCH_VNODE_REVOKE;
    isa_source_note_event(&self->source, events & self->source.mask);
}

static void note_change_in_parent(struct isa_file_watch *watch, uint32_t changes)
    ISA_REQUIRES(isa_poller_lock) {
    struct vnode_source *self = FND_CONTAINER(watch, struct vnode_source, parent);
    if (changes & (IN_DELETE | IN_MOVED_TO | IN_MODIFY))
        isa_source_note_event(&self->source, compare_status(self) & self->source.mask);
}

static void start(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct vnode_source *self = (struct vnode_source *)source;
    self->file.changed = note_change;
    self->parent.changed = note_change_in_parent;
    if (fstat((int)source->handle, &self->status)) return;
    isa_file_watch_begin(&self->file, (int)source->handle, "");
    watch_parent(self);
}

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    isa_file_watch_end(&((struct vnode_source *)source)->file);
    isa_file_watch_end(&((struct vnode_source *)source)->parent);
}

const struct dispatch_source_type_s _dispatch_source_type_vnode = {
    "vnode",
    sizeof(struct vnode_source),
    .greatest_handle = INT_MAX,
    .known_mask = DISPATCH_VNODE_DELETE | DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND |
                  DISPATCH_VNODE_ATTRIB | DISPATCH_VNODE_LINK | DISPATCH_VNODE_RENAME | DISPATCH_VNODE_REVOKE,
    .needs_mask = true,
    .merge = isa_merge_bits,
    .start = start,
    .stop = stop,
};
