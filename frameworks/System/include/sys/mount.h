// The C library's header. On a Mac it also declares statfs and its family.
#pragma GCC system_header
#include_next <sys/mount.h>

#if __ISA_MAC_CODE && !defined(MNT_RDONLY)
#include <sys/statfs.h>
// The bits of f_flags, which are those of mount's flags.
#define MNT_RDONLY MS_RDONLY
#define MNT_NOSUID MS_NOSUID
#define MNT_NODEV MS_NODEV
#define MNT_NOEXEC MS_NOEXEC
#define MNT_SYNCHRONOUS MS_SYNCHRONOUS
#define MNT_NOATIME MS_NOATIME

// Darwin's structure also has the names of the mount. The macros rename it, and the two functions that fill
// it.
#define statfs isa_statfs
#define fstatfs isa_fstatfs
#define MFSTYPENAMELEN 16
#define MNAMELEN 1024
struct statfs {
    __uint32_t f_bsize;  // The unit of the counts of blocks.
    __int32_t f_iosize;
    __uint64_t f_blocks, f_bfree, f_bavail, f_files, f_ffree;
    __fsid_t f_fsid;
    __uint32_t f_type, f_flags;
    char f_fstypename[MFSTYPENAMELEN], f_mntonname[MNAMELEN], f_mntfromname[MNAMELEN];
    long f_namelen, f_frsize;  // Linux's own.
};

// The flags of getmntinfo. It asks each file system, whichever is given.
#define MNT_WAIT 1
#define MNT_NOWAIT 2

__BEGIN_DECLS
int statfs(const char *path, struct statfs *result) __attribute__((__visibility__("default")));
int fstatfs(int descriptor, struct statfs *result) __attribute__((__visibility__("default")));
// Returns the number of mounts, or 0 after an error. The next call overwrites the list.
int getmntinfo(struct statfs **mounts, int flags) __ISA_SYMBOL(getmntinfo);
__END_DECLS
#endif
