// The C library's header. On a Mac it also declares statfs and fstatfs.
#pragma clang system_header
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
#endif
