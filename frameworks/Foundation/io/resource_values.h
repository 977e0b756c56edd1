// The resource values of files, by the keys of NSURL.h.
#pragma once
#include <Foundation/NSURL.h>
#include <sys/stat.h>

// Returns nil if the key is unknown, or does not apply to the file. `status` is the file's own.
id fnd_resource_value_read(NSString *path, const struct statx *status, NSURLResourceKey key);

// Ignores a key that cannot be set. Returns 0 or an errno.
int fnd_resource_value_write(NSString *path, NSURLResourceKey key, id value);

// Makes the URL cache its values for the keys, which may be nil, and returns it.
static inline NSURL *fnd_url_prefetched(NSURL *url, NSArray<NSURLResourceKey> *keys) {
    if (keys.count) [url resourceValuesForKeys:keys error:NULL];
    return url;
}
