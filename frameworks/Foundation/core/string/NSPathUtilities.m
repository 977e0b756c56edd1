// The standard folders. Caches and application support go where the XDG Base Directory Specification puts
// them. An iOS app has them all in a container of its own, which the isa command names.
#include "core/string/accounts.h"
#include "core/string/names.h"
#include <Foundation/Foundation.h>
#include <sys/stat.h>

static NSString *folder_from(const char *variable) {
    const char *value = secure_getenv(variable);
    return value && *value == '/' ? fnd_name_string(value) : nil;
}

static void make_folders(NSString *path) {
    if (!mkdir(fnd_name_bytes(path), S_IRWXU) || errno != ENOENT || path.length <= 1) return;
    make_folders(path.stringByDeletingLastPathComponent);
    mkdir(fnd_name_bytes(path), S_IRWXU);
}

// The container is made when it is first asked for, so an app that stores nothing leaves nothing behind.
static NSString *container(void) {
    static dispatch_once_t once;
    NSString *path = folder_from("ISA_APP_CONTAINER");
    if (!path) return nil;
    dispatch_once(&once, ^{
        make_folders([path stringByAppendingPathComponent:@"Documents"]);
        make_folders([path stringByAppendingPathComponent:@"Library/Caches"]);
        make_folders([path stringByAppendingPathComponent:@"Library/Preferences"]);
        make_folders([path stringByAppendingPathComponent:@"tmp"]);
    });
    return path;
}

NSString *NSTemporaryDirectory(void) {
    NSString *path = [container() stringByAppendingPathComponent:@"tmp"] ?: folder_from("TMPDIR") ?: @"/tmp";
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

static NSString *user_home(void) {
    return folder_from("HOME") ?: fnd_account_of_user(nil, geteuid()).home ?: @"/";
}

NSString *NSHomeDirectory(void) { return container() ?: user_home(); }

NSString *fnd_path_data_home(void) {
    return folder_from("XDG_DATA_HOME") ?: [user_home() stringByAppendingPathComponent:@".local/share"];
}

NSString *NSHomeDirectoryForUser(NSString *name) {
    return !name || [name isEqual:NSUserName()] ? NSHomeDirectory() : fnd_account_of_user(name, 0).home;
}

// A network user has no local account, but logging in sets LOGNAME. A user in a container may have neither.
NSString *NSUserName(void) {
    NSString *login = fnd_name_string(secure_getenv("LOGNAME") ?: "");
    return fnd_account_of_user(nil, geteuid()).name ?: login.length ? login : @(geteuid()).stringValue;
}

NSString *NSFullUserName(void) {
    NSString *name = fnd_account_of_user(nil, geteuid()).full_name;
    return name.length ? name : NSUserName();
}

NSString *NSOpenStepRootDirectory(void) { return @"/"; }

// A folder that only a Mac has, such as that of its printers, is in no domain.
static NSString *user_folder(NSSearchPathDirectory directory, NSString *home) {
#define IN(folder, name) [(folder) stringByAppendingPathComponent:(name)]
    NSString *library = container() ? IN(home, @"Library")
                                    : folder_from("XDG_DATA_HOME") ?: IN(home, @".local/share");
    switch (directory) {
    case NSAllLibrariesDirectory:
    case NSLibraryDirectory: return library;
    case NSCachesDirectory:
        return container() ? IN(library, @"Caches") : folder_from("XDG_CACHE_HOME") ?: IN(home, @".cache");
    case NSApplicationSupportDirectory: return container() ? IN(library, @"Application Support") : library;
    case NSAutosavedInformationDirectory: return IN(library, @"Autosave Information");
    case NSDocumentationDirectory: return IN(library, container() ? @"Documentation" : @"doc");
    case NSTrashDirectory: return IN(library, @"Trash/files");
    case NSAllApplicationsDirectory:
    case NSApplicationDirectory: return IN(home, @"Applications");
    case NSDocumentDirectory: return IN(home, @"Documents");
    case NSDesktopDirectory: return IN(home, @"Desktop");
    case NSDownloadsDirectory: return IN(home, @"Downloads");
    case NSMoviesDirectory: return IN(home, container() ? @"Movies" : @"Videos");
    case NSMusicDirectory: return IN(home, @"Music");
    case NSPicturesDirectory: return IN(home, @"Pictures");
    case NSSharedPublicDirectory: return IN(home, @"Public");
    default: return nil;
    }
#undef IN
}

// The folders of the local and system domains are those of the Filesystem Hierarchy Standard.
static NSString *shared_folder(NSSearchPathDirectory directory, bool is_local) {
    switch (directory) {
    case NSAllLibrariesDirectory:
    case NSApplicationSupportDirectory:
    case NSLibraryDirectory: return is_local ? @"/usr/local/share" : @"/usr/share";
    case NSDocumentationDirectory: return is_local ? @"/usr/local/share/doc" : @"/usr/share/doc";
    case NSAllApplicationsDirectory:
    case NSApplicationDirectory: return is_local ? @"/opt" : nil;
    case NSCachesDirectory: return is_local ? @"/var/cache" : nil;
    case NSUserDirectory: return is_local ? @"/home" : nil;
    default: return nil;
    }
}

NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                                         NSSearchPathDomainMask domains, BOOL expandsTilde) {
    NSString *folders[] = {
        domains & NSUserDomainMask ? user_folder(directory, expandsTilde ? NSHomeDirectory() : @"~") : nil,
        domains & NSLocalDomainMask ? shared_folder(directory, true) : nil,
        domains & NSSystemDomainMask ? shared_folder(directory, false) : nil,
    };
    NSUInteger count = 0;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (folders[i]) folders[count++] = folders[i];
    return [NSArray arrayWithObjects:folders count:count];
}
