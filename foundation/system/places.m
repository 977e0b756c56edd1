// The standard folders. Caches and application support go where the XDG Base Directory Specification puts
// them.
#include "system/names.h"
#include <Foundation/Foundation.h>
#include <pwd.h>

static NSString *folder_from(const char *variable) {
    const char *value = secure_getenv(variable);
    return value && *value == '/' ? fnd_name_string(value) : nil;
}

// getpwuid_r would make every static link warn, so only local accounts are found.
static NSString *from_account(bool wants_home) {
    struct passwd entry, *found = NULL;
    char buffer[16384];
    FILE *accounts = fopen("/etc/passwd", "re");
    if (!accounts) return nil;
    while (!fgetpwent_r(accounts, &entry, buffer, sizeof buffer, &found) && found->pw_uid != geteuid())
        continue;
    fclose(accounts);
    return found ? fnd_name_string(wants_home ? found->pw_dir : found->pw_name) : nil;
}

NSString *NSTemporaryDirectory(void) {
    NSString *path = folder_from("TMPDIR") ?: @"/tmp";
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

NSString *NSHomeDirectory(void) { return folder_from("HOME") ?: from_account(true) ?: @"/"; }

// A container's user may have no account.
NSString *NSUserName(void) { return from_account(false) ?: @(geteuid()).stringValue; }

NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                                         NSSearchPathDomainMask domains, BOOL expandsTilde) {
    if (!(domains & NSUserDomainMask)) return @[];
    NSString *home = expandsTilde ? NSHomeDirectory() : @"~";
#define IN_HOME(name) [home stringByAppendingPathComponent:(name)]
    switch (directory) {
    case NSCachesDirectory: return @[ folder_from("XDG_CACHE_HOME") ?: IN_HOME(@".cache") ];
    case NSLibraryDirectory:
    case NSApplicationSupportDirectory: return @[ folder_from("XDG_DATA_HOME") ?: IN_HOME(@".local/share") ];
    case NSDocumentDirectory: return @[ IN_HOME(@"Documents") ];
    case NSDesktopDirectory: return @[ IN_HOME(@"Desktop") ];
    case NSDownloadsDirectory: return @[ IN_HOME(@"Downloads") ];
    }
#undef IN_HOME
    return @[];
}
