#include "io/resource_values.h"
#include "core/string/names.h"
#include "io/status.h"
#include "io/tree.h"
#include <Foundation/Foundation.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>

NSURLResourceKey const NSURLPathKey = @"_NSURLPathKey";
NSURLResourceKey const NSURLNameKey = @"NSURLNameKey";
NSURLResourceKey const NSURLLocalizedNameKey = @"NSURLLocalizedNameKey";
NSURLResourceKey const NSURLCanonicalPathKey = @"NSURLCanonicalPathKey";
NSURLResourceKey const NSURLIsRegularFileKey = @"NSURLIsRegularFileKey";
NSURLResourceKey const NSURLIsDirectoryKey = @"NSURLIsDirectoryKey";
NSURLResourceKey const NSURLIsSymbolicLinkKey = @"NSURLIsSymbolicLinkKey";
NSURLResourceKey const NSURLIsAliasFileKey = @"NSURLIsAliasFileKey";
NSURLResourceKey const NSURLIsVolumeKey = @"NSURLIsVolumeKey";
NSURLResourceKey const NSURLIsPackageKey = @"NSURLIsPackageKey";
NSURLResourceKey const NSURLIsApplicationKey = @"NSURLIsApplicationKey";
NSURLResourceKey const NSURLIsHiddenKey = @"NSURLIsHiddenKey";
NSURLResourceKey const NSURLHasHiddenExtensionKey = @"NSURLHasHiddenExtensionKey";
NSURLResourceKey const NSURLIsUserImmutableKey = @"NSURLIsUserImmutableKey";
NSURLResourceKey const NSURLIsSystemImmutableKey = @"NSURLIsSystemImmutableKey";
NSURLResourceKey const NSURLIsReadableKey = @"NSURLIsReadableKey";
NSURLResourceKey const NSURLIsWritableKey = @"NSURLIsWritableKey";
NSURLResourceKey const NSURLIsExecutableKey = @"NSURLIsExecutableKey";
NSURLResourceKey const NSURLIsUbiquitousItemKey = @"NSURLIsUbiquitousItemKey";
NSURLResourceKey const NSURLIsExcludedFromBackupKey = @"NSURLIsExcludedFromBackupKey";
NSURLResourceKey const NSURLCreationDateKey = @"NSURLCreationDateKey";
NSURLResourceKey const NSURLContentAccessDateKey = @"NSURLContentAccessDateKey";
NSURLResourceKey const NSURLContentModificationDateKey = @"NSURLContentModificationDateKey";
NSURLResourceKey const NSURLAttributeModificationDateKey = @"NSURLAttributeModificationDateKey";
NSURLResourceKey const NSURLLinkCountKey = @"NSURLLinkCountKey";
NSURLResourceKey const NSURLParentDirectoryURLKey = @"NSURLParentDirectoryURLKey";
NSURLResourceKey const NSURLVolumeURLKey = @"NSURLVolumeURLKey";
NSURLResourceKey const NSURLFileResourceIdentifierKey = @"NSURLFileResourceIdentifierKey";
NSURLResourceKey const NSURLVolumeIdentifierKey = @"NSURLVolumeIdentifierKey";
NSURLResourceKey const NSURLPreferredIOBlockSizeKey = @"NSURLPreferredIOBlockSizeKey";
NSURLResourceKey const NSURLFileResourceTypeKey = @"NSURLFileResourceTypeKey";
NSURLResourceKey const NSURLFileSizeKey = @"NSURLFileSizeKey";
NSURLResourceKey const NSURLFileAllocatedSizeKey = @"NSURLFileAllocatedSizeKey";
NSURLResourceKey const NSURLTotalFileSizeKey = @"NSURLTotalFileSizeKey";
NSURLResourceKey const NSURLTotalFileAllocatedSizeKey = @"NSURLTotalFileAllocatedSizeKey";
NSURLResourceKey const NSURLVolumeTotalCapacityKey = @"NSURLVolumeTotalCapacityKey";
NSURLResourceKey const NSURLVolumeAvailableCapacityKey = @"NSURLVolumeAvailableCapacityKey";
NSURLResourceKey const NSURLVolumeAvailableCapacityForImportantUsageKey =
    @"NSURLVolumeAvailableCapacityForImportantUsageKey";
NSURLResourceKey const NSURLVolumeAvailableCapacityForOpportunisticUsageKey =
    @"NSURLVolumeAvailableCapacityForOpportunisticUsageKey";
NSURLResourceKey const NSURLVolumeIsReadOnlyKey = @"NSURLVolumeIsReadOnlyKey";
NSURLResourceKey const NSURLVolumeResourceCountKey = @"NSURLVolumeResourceCountKey";
NSURLResourceKey const NSURLKeysOfUnsetValuesKey = @"NSURLKeysOfUnsetValuesKey";
NSURLResourceKey const NSURLFileProtectionKey = @"NSURLFileProtectionKey";

NSURLFileResourceType const NSURLFileResourceTypeNamedPipe = @"NSURLFileResourceTypeNamedPipe";
NSURLFileResourceType const NSURLFileResourceTypeCharacterSpecial = @"NSURLFileResourceTypeCharacterSpecial";
NSURLFileResourceType const NSURLFileResourceTypeDirectory = @"NSURLFileResourceTypeDirectory";
NSURLFileResourceType const NSURLFileResourceTypeBlockSpecial = @"NSURLFileResourceTypeBlockSpecial";
NSURLFileResourceType const NSURLFileResourceTypeRegular = @"NSURLFileResourceTypeRegular";
NSURLFileResourceType const NSURLFileResourceTypeSymbolicLink = @"NSURLFileResourceTypeSymbolicLink";
NSURLFileResourceType const NSURLFileResourceTypeSocket = @"NSURLFileResourceTypeSocket";
NSURLFileResourceType const NSURLFileResourceTypeUnknown = @"NSURLFileResourceTypeUnknown";

NSURLFileProtectionType const NSURLFileProtectionNone = @"NSURLFileProtectionNone";
NSURLFileProtectionType const NSURLFileProtectionComplete = @"NSURLFileProtectionComplete";
NSURLFileProtectionType const NSURLFileProtectionCompleteUnlessOpen =
    @"NSURLFileProtectionCompleteUnlessOpen";
NSURLFileProtectionType const NSURLFileProtectionCompleteUntilFirstUserAuthentication =
    @"NSURLFileProtectionCompleteUntilFirstUserAuthentication";

// FreeDesktop.org's extended attribute, which is "false" for a file that is left out of backups.
static const char backup_attribute[] = "user.xdg.robots.backup";

static NSNumber *flag(bool value) { return value ? @YES : @NO; }

static NSURL *folder_url(NSString *path) { return path ? [NSURL fileURLWithPath:path isDirectory:YES] : nil; }

static NSURLFileResourceType type_of(mode_t mode) {
    switch (mode & S_IFMT) {
    case S_IFIFO: return NSURLFileResourceTypeNamedPipe;
    case S_IFCHR: return NSURLFileResourceTypeCharacterSpecial;
    case S_IFDIR: return NSURLFileResourceTypeDirectory;
    case S_IFBLK: return NSURLFileResourceTypeBlockSpecial;
    case S_IFREG: return NSURLFileResourceTypeRegular;
    case S_IFLNK: return NSURLFileResourceTypeSymbolicLink;
    case S_IFSOCK: return NSURLFileResourceTypeSocket;
    default: return NSURLFileResourceTypeUnknown;
    }
}

static dev_t device_of(const struct statx *status) {
    return makedev(status->stx_dev_major, status->stx_dev_minor);
}

// Returns the path with its symbolic links resolved, except for the file itself.
static NSString *canonical(NSString *path, const struct statx *status) {
    if (!S_ISLNK(status->stx_mode)) return fnd_path_resolved(path);
    return [fnd_path_resolved(path.stringByDeletingLastPathComponent)
        stringByAppendingPathComponent:path.lastPathComponent];
}

// Returns the highest folder above the file that is on the same device.
static NSString *volume_of(NSString *path, const struct statx *status) {
    NSString *volume = canonical(path, status);
    for (struct statx above; volume.length > 1; volume = volume.stringByDeletingLastPathComponent)
        if (fnd_file_status(volume.stringByDeletingLastPathComponent, &above) ||
            device_of(&above) != device_of(status))
            break;
    return volume;
}

static bool is_excluded_from_backup(NSString *path) {
    char value[8] = {0};
    return lgetxattr(fnd_name_bytes(path), backup_attribute, value, sizeof value - 1) > 0 &&
           !strcmp(value, "false");
}

// In each of the functions below, this gives the value if the key is NSURL<name>Key.
#define ANSWER(name, value)                                                                                  \
    if ([key isEqualToString:NSURL##name##Key]) return (value)

static id kind_value(NSString *path, const struct statx *status, NSURLResourceKey key) {
    mode_t mode = status->stx_mode;
    ANSWER(IsDirectory, flag(S_ISDIR(mode)));
    ANSWER(IsRegularFile, flag(S_ISREG(mode)));
    ANSWER(IsSymbolicLink, flag(S_ISLNK(mode)));
    ANSWER(IsAliasFile, flag(S_ISLNK(mode)));
    ANSWER(FileResourceType, type_of(mode));
    ANSWER(IsPackage, flag(S_ISDIR(mode) && fnd_file_has_package_name(path)));
    ANSWER(IsApplication, flag(S_ISDIR(mode) && [path.pathExtension.lowercaseString isEqual:@"app"]));
    ANSWER(IsVolume, flag(S_ISDIR(mode) && [volume_of(path, status) isEqual:canonical(path, status)]));
    ANSWER(IsUbiquitousItem, @NO);
    return nil;
}

static id size_value(const struct statx *status, NSURLResourceKey key) {
    ANSWER(PreferredIOBlockSize, @(status->stx_blksize));
    ANSWER(LinkCount, @(status->stx_nlink));
    if (S_ISDIR(status->stx_mode)) return nil;
    off_t size = (off_t)status->stx_size, allocated = (off_t)status->stx_blocks * S_BLKSIZE;
    ANSWER(FileSize, @(size));
    ANSWER(TotalFileSize, @(size));
    ANSWER(FileAllocatedSize, @(allocated));
    ANSWER(TotalFileAllocatedSize, @(allocated));
    return nil;
}

static id date_value(const struct statx *status, NSURLResourceKey key) {
    ANSWER(ContentModificationDate, fnd_file_date(status->stx_mtime));
    ANSWER(ContentAccessDate, fnd_file_date(status->stx_atime));
    ANSWER(AttributeModificationDate, fnd_file_date(status->stx_ctime));
    ANSWER(CreationDate, fnd_file_creation_date(status));
    return nil;
}

static id name_value(NSString *path, const struct statx *status, NSURLResourceKey key) {
    ANSWER(Name, path.lastPathComponent);
    ANSWER(LocalizedName, path.lastPathComponent);
    ANSWER(Path, path);
    ANSWER(CanonicalPath, canonical(path, status));
    ANSWER(IsHidden, flag([path.lastPathComponent hasPrefix:@"."]));
    ANSWER(HasHiddenExtension, @NO);
    ANSWER(ParentDirectoryURL, path.length > 1 ? folder_url(path.stringByDeletingLastPathComponent) : nil);
    uint64_t identity[] = {device_of(status), status->stx_ino};
    ANSWER(FileResourceIdentifier, [NSData dataWithBytes:identity length:sizeof identity]);
    return nil;
}

static id access_value(NSString *path, const struct statx *status, NSURLResourceKey key) {
    ANSWER(IsReadable, flag(!access(fnd_name_bytes(path), R_OK)));
    ANSWER(IsWritable, flag(!access(fnd_name_bytes(path), W_OK)));
    ANSWER(IsExecutable, flag(!access(fnd_name_bytes(path), X_OK)));
    ANSWER(IsUserImmutable, flag(status->stx_attributes & STATX_ATTR_IMMUTABLE));
    ANSWER(IsSystemImmutable, flag(status->stx_attributes & STATX_ATTR_IMMUTABLE));
    ANSWER(IsExcludedFromBackup, flag(is_excluded_from_backup(path)));
    return nil;
}

static id volume_value(NSString *path, const struct statx *status, NSURLResourceKey key) {
    ANSWER(VolumeURL, folder_url(volume_of(path, status)));
    ANSWER(VolumeIdentifier, @(device_of(status)));
    struct statvfs volume;
    if (S_ISLNK(status->stx_mode)) path = path.stringByDeletingLastPathComponent;
    if (![key hasPrefix:@"NSURLVolume"] || statvfs(fnd_name_bytes(path), &volume)) return nil;
    NSNumber *available = @(volume.f_bavail * volume.f_frsize);
    ANSWER(VolumeTotalCapacity, @(volume.f_blocks * volume.f_frsize));
    ANSWER(VolumeAvailableCapacity, available);
    ANSWER(VolumeAvailableCapacityForImportantUsage, available);
    ANSWER(VolumeAvailableCapacityForOpportunisticUsage, available);
    ANSWER(VolumeResourceCount, @(volume.f_files - volume.f_ffree));
    ANSWER(VolumeIsReadOnly, flag(volume.f_flag & ST_RDONLY));
    return nil;
}

id fnd_resource_value_read(NSString *path, const struct statx *status, NSURLResourceKey key) {
    return kind_value(path, status, key) ?: size_value(status, key) ?: date_value(status, key) ?: name_value(path, status, key) ?: access_value(path, status, key) ?: volume_value(path, status, key);
}

static int set_name(NSString *path, NSString *name) {
    if (!fnd_tree_is_name(fnd_name_bytes(name))) return EILSEQ;
    if ([name isEqualToString:path.lastPathComponent]) return 0;
    NSString *renamed = [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:name];
    return fnd_tree_move(fnd_name_bytes(path), fnd_name_bytes(renamed));
}

static int set_exclusion(NSString *path, bool is_excluded) {
    if (is_excluded == is_excluded_from_backup(path)) return 0;
    const char *name = fnd_name_bytes(path);
    return fnd_errno_of(is_excluded ? lsetxattr(name, backup_attribute, "false", strlen("false"), 0)
                                    : lremovexattr(name, backup_attribute));
}

int fnd_resource_value_write(NSString *path, NSURLResourceKey key, id value) {
    if (value == NSNull.null) value = nil;
    const char *name = fnd_name_bytes(path);
    ANSWER(Name, set_name(path, value));
    ANSWER(ContentAccessDate, fnd_file_set_dates(name, value, nil));
    ANSWER(ContentModificationDate, fnd_file_set_dates(name, nil, value));
    ANSWER(IsExcludedFromBackup, set_exclusion(path, [value boolValue]));
    ANSWER(IsUserImmutable, fnd_file_set_attributes(
                                name,
                                @{NSFileImmutable : value ?: @NO}));
    ANSWER(IsSystemImmutable, fnd_file_set_attributes(
                                  name,
                                  @{NSFileImmutable : value ?: @NO}));
    return 0;
}
