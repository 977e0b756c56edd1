#include "io/status.h"
#include "core/string/accounts.h"
#include "core/string/names.h"
#include <Foundation/Foundation.h>
#include <linux/fs.h>
#include <sys/ioctl.h>

int fnd_file_status(NSString *path, struct statx *status) {
    *status = (struct statx){0};
    return fnd_errno_of(statx(AT_FDCWD, fnd_name_bytes(path), AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT,
                              STATX_BASIC_STATS | STATX_BTIME, status));
}

NSDate *fnd_file_date(struct statx_timestamp time) {
    return [NSDate dateWithTimeIntervalSince1970:(double)time.tv_sec + time.tv_nsec / 1e9];
}

// A Mac moves the creation date back when it is given an earlier modification date, and Linux does not.
NSDate *fnd_file_creation_date(const struct statx *status) {
    if (!(status->stx_mask & STATX_BTIME)) return nil;
    return [fnd_file_date(status->stx_btime) earlierDate:fnd_file_date(status->stx_mtime)];
}

int fnd_file_set_dates(const char *path, NSDate *access, NSDate *modification) {
    if (!access && !modification) return 0;
    NSDate *dates[] = {access, modification};
    struct timespec times[2];
    for (int i = 0; i < 2; i++) {
        double seconds = dates[i].timeIntervalSince1970, whole = floor(seconds);
        if (!(fabs(seconds) < 1e18)) return EINVAL;
        times[i] = (struct timespec){(time_t)whole, dates[i] ? (long)((seconds - whole) * 1e9) : UTIME_OMIT};
    }
    return fnd_errno_of(utimensat(AT_FDCWD, path, times, 0));
}

// Gives the number of the account that is named or numbered, or -1 if there is neither. The name is
// preferred, since it means the same on another machine. Returns false if there is only a name, and it is
// unknown.
static bool choose_account(typeof(fnd_account_of_user) find, NSString *name, NSNumber *number, id_t *chosen) {
    struct fnd_account account = name ? find(name, 0) : (struct fnd_account){0};
    *chosen = account.name ? account.number : number ? number.unsignedIntValue : (id_t)-1;
    return !name || account.name || number;
}

static int set_owners(const char *path, NSDictionary *attributes) {
    id_t user, group;
    if (!choose_account(fnd_account_of_user, attributes.fileOwnerAccountName, attributes.fileOwnerAccountID,
                        &user) ||
        !choose_account(fnd_account_of_group, attributes.fileGroupOwnerAccountName,
                        attributes.fileGroupOwnerAccountID, &group))
        return EINVAL;
    return user == (id_t)-1 && group == (id_t)-1 ? 0 : fnd_errno_of(chown(path, user, group));
}

// Sets or clears the flags that the attributes give that value. A flag that is already right needs no
// permission, and no support from the file system. statx reports each flag with the bit that the ioctl uses.
static int set_flags(const char *path, NSDictionary *attributes, bool value) {
    NSNumber *immutable = attributes[NSFileImmutable], *append_only = attributes[NSFileAppendOnly];
    int chosen = (immutable && immutable.boolValue == value ? FS_IMMUTABLE_FL : 0) |
                 (append_only && append_only.boolValue == value ? FS_APPEND_FL : 0);
    if (!chosen) return 0;
    struct statx status = {0};
    if (statx(AT_FDCWD, path, 0, STATX_TYPE, &status)) return errno;
    if ((int)(status.stx_attributes & chosen) == (value ? chosen : 0)) return 0;
    if (!S_ISREG(status.stx_mode) && !S_ISDIR(status.stx_mode)) return ENOTSUP;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), flags = 0;
    if (descriptor < 0) return errno;
    int failure = fnd_errno_of(ioctl(descriptor, FS_IOC_GETFLAGS, &flags));
    flags = value ? flags | chosen : flags & ~chosen;
    failure = failure ?: fnd_errno_of(ioctl(descriptor, FS_IOC_SETFLAGS, &flags));
    close(descriptor);
    return failure;
}

// An immutable file accepts no other change, so that flag is cleared first and set last.
int fnd_file_set_attributes(const char *path, NSDictionary *attributes) {
    int failure = set_flags(path, attributes, false) ?: set_owners(path, attributes);
    if (!failure && attributes[NSFilePosixPermissions])
        failure = fnd_errno_of(chmod(path, attributes.filePosixPermissions));
    return failure ?: fnd_file_set_dates(path, nil, attributes.fileModificationDate) ?: set_flags(path, attributes, true);
}

// A Mac learns the extensions from its apps, and we list those that macOS and Xcode define. A framework is
// not a package.
bool fnd_file_has_package_name(NSString *path) {
    static const char *const extensions[] = {
        "action",      "app",           "appex",  "bundle",      "component", "docset",
        "dsym",        "kext",          "key",    "mdimporter",  "mpkg",      "numbers",
        "pages",       "photoslibrary", "pkg",    "playground",  "plugin",    "prefpane",
        "qlgenerator", "rtfd",          "saver",  "scptd",       "workflow",  "xcarchive",
        "xcodeproj",   "xcresult",      "xctest", "xcworkspace", "xpc"};
    const char *extension = fnd_name_bytes(path.pathExtension.lowercaseString);
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (!strcmp(extension, extensions[i])) return true;
    return false;
}
