// What the system knows of one file, for the file manager's attributes and for the resource values of URLs.
#pragma once
#include "core/data/file_access.h"
#include <Foundation/NSFileManager.h>
#include <errno.h>
#include <sys/stat.h>

// Turns the result of a system call into 0 or an errno.
static inline int fnd_errno_of(long result) { return result < 0 ? errno : 0; }

// Returns YES if `failure` is 0. Otherwise it gives the Cocoa error for that errno, unless `error` is NULL.
static inline BOOL fnd_file_report(int failure, NSString *path, bool is_writing, NSError **error) {
    if (failure && error) *error = fnd_file_error(failure, path, is_writing);
    return !failure;
}

// Does not follow a symbolic link. Returns 0 or an errno.
int fnd_file_status(NSString *path, struct statx *status);

NSDate *fnd_file_date(struct statx_timestamp time);

// Returns nil if the file system does not record the date.
NSDate *fnd_file_creation_date(const struct statx *status);

// Both functions follow a symbolic link, and return 0 or an errno. A nil date is left as it is.
int fnd_file_set_dates(const char *path, NSDate *access, NSDate *modification);
int fnd_file_set_attributes(const char *path, NSDictionary<NSFileAttributeKey, id> *attributes);

// A package is a folder that the Finder shows as one file. Only the name is examined.
bool fnd_file_has_package_name(NSString *path);
