// The C library's header, with Darwin's functions of the same names, which take more arguments.
//
// Darwin's attributes have no namespaces. Its attribute "colour" is Linux's "user.colour", and its functions
// see nothing outside "user.". `position` is for resource forks, and must be 0.
#pragma GCC system_header
#include_next <sys/xattr.h>

#if __ISA_MAC_CODE && !defined(_ISA_SYS_XATTR_H_)
#define _ISA_SYS_XATTR_H_
#include <errno.h>

// XATTR_CREATE and XATTR_REPLACE have Linux's values, since both forms of setxattr take them.
#define XATTR_NOFOLLOW 0x04
#define XATTR_SHOWCOMPRESSION 0x20
#define XATTR_MAXNAMELEN 127

__BEGIN_DECLS
ssize_t getxattr(const char *path, const char *name, void *value, size_t size, unsigned position, int options)
    __ISA_OVERLOAD(getxattr);
ssize_t fgetxattr(int file, const char *name, void *value, size_t size, unsigned position, int options)
    __ISA_OVERLOAD(fgetxattr);
int setxattr(const char *path, const char *name, const void *value, size_t size, unsigned position,
             int options) __ISA_OVERLOAD(setxattr);
int fsetxattr(int file, const char *name, const void *value, size_t size, unsigned position, int options)
    __ISA_OVERLOAD(fsetxattr);
int removexattr(const char *path, const char *name, int options) __ISA_OVERLOAD(removexattr);
int fremovexattr(int file, const char *name, int options) __ISA_OVERLOAD(fremovexattr);
ssize_t listxattr(const char *path, char *names, size_t size, int options) __ISA_OVERLOAD(listxattr);
ssize_t flistxattr(int file, char *names, size_t size, int options) __ISA_OVERLOAD(flistxattr);
__END_DECLS
#endif
