// What the archiver and the unarchiver agree on. docs/foundation/archives.md defines the format.
#pragma once
#include <Foundation/Foundation.h>

// The version of a Mac's format that ours follows, and then our own. Raise ours only for a change that an
// earlier release would misread, and go on reading all earlier versions.
enum { FND_ARCHIVE_MAC_VERSION = 100000, FND_ARCHIVE_VERSION = 1 };

// Stands for nil, as the first object and in place of any that was only encoded conditionally.
#define FND_ARCHIVE_NULL @"$null"

// The format's own keys begin with one dollar sign, so a user's key that does gains another.
static inline NSString *fnd_archive_escaped_key(NSString *key) {
    return [key hasPrefix:@"$"] ? [@"$" stringByAppendingString:key] : key;
}

// The key of a value that was encoded without one.
static inline NSString *fnd_archive_numbered_key(NSUInteger number) {
    return [NSString stringWithFormat:@"$%lu", number];
}
