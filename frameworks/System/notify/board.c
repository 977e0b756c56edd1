#include "System/notify/board.h"
#include "System/lock/lock.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// A name may have any length and any character, so the file is named by its 64-bit FNV-1a hash. The bell has
// the empty name.
static void set_path(struct isa_board_handle *handle, const char *name) {
    pid_t process = strncmp(name, "self.", strlen("self.")) == 0 ? getpid() : 0;
    uint64_t hash = 0xCBF29CE484222325;
    while (*name) hash = (hash ^ (unsigned char)*name++) * 0x100000001B3;
    snprintf(handle->path, sizeof handle->path, "/isa-notify-%u-%d-%016" PRIx64, geteuid(), process, hash);
}

static int open_own_file(const char *path, int flags) {
    int file = shm_open(path, O_RDWR | flags, S_IRUSR | S_IWUSR);
    struct stat status;
    if (file < 0 || (!fstat(file, &status) && status.st_uid == geteuid())) return file;
    close(file);
    errno = EACCES;
    return -1;
}

static bool is_removed(int file) {
    struct stat status;
    return !fstat(file, &status) && !status.st_nlink;
}

// posix_fallocate fails if /dev/shm is full, where a write to a file that ftruncate had sized would crash.
static struct isa_board *map(int file) {
    if (posix_fallocate(file, 0, sizeof(struct isa_board))) return NULL;
    void *board = mmap(NULL, sizeof(struct isa_board), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return board == MAP_FAILED ? NULL : board;
}

// The file is opened again, because a lock belongs to an open file, which a child of fork shares.
static void remove_if_unused(const char *path) {
    int file = open_own_file(path, 0);
    if (file < 0) return;
    if (!flock(file, LOCK_EX | LOCK_NB) && !is_removed(file)) shm_unlink(path);
    close(file);
}

// Another process may remove the file between the opening and the locking.
static int open_and_lock(const char *path) {
    for (;;) {
        int file = open_own_file(path, O_CREAT);
        if (file < 0) return -1;
        int failed = TEMP_FAILURE_RETRY(flock(file, LOCK_SH));
        if (!failed && !is_removed(file)) return file;
        close(file);
        if (failed) return -1;
    }
}

bool isa_board_open(struct isa_board_handle *handle, const char *name) {
    ISA_DELAY_FORK;  // A child would keep the exclusive lock for ever.
    set_path(handle, name);
    remove_if_unused(handle->path);
    if ((handle->file = open_and_lock(handle->path)) < 0) return false;
    if ((handle->board = map(handle->file))) return true;
    close(handle->file);
    return false;
}

void isa_board_close(struct isa_board_handle *handle) {
    ISA_DELAY_FORK;
    munmap(handle->board, sizeof *handle->board);
    close(handle->file);
    remove_if_unused(handle->path);
}

// Returns NULL, with errno set, if it fails.
static struct isa_board *map_without_lock(const char *name, int flags) {
    struct isa_board_handle handle;
    set_path(&handle, name);
    int file = open_own_file(handle.path, flags);
    if (file < 0) return NULL;
    struct isa_board *board = map(file);
    close(file);
    if (!board) errno = ENOMEM;
    return board;
}

struct isa_board *isa_bell(void) {
    static struct isa_lock bell_lock;
    static struct isa_board *bell;
    ISA_HOLD(&bell_lock);
    if (!bell) bell = map_without_lock("", O_CREAT);
    return bell;
}

// These futex operations are not the private ones of lock/futex.h, because they reach other processes.
void isa_bell_wait(struct isa_board *bell, uint32_t rings) {
    syscall(SYS_futex, &bell->rings, FUTEX_WAIT, rings, NULL);
}

bool isa_board_post(const char *name) {
    struct isa_board *board = map_without_lock(name, 0);
    if (!board) return errno == ENOENT;
    board->posts++;
    munmap(board, sizeof *board);
    struct isa_board *bell = isa_bell();
    if (!bell) return false;
    bell->rings++;
    syscall(SYS_futex, &bell->rings, FUTEX_WAKE, INT_MAX);
    return true;
}
