// The attributes of files and of file systems.
#include "core/string/accounts.h"
#include "core/string/names.h"
#include "io/status.h"
#include <Foundation/Foundation.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>

NSFileAttributeKey const NSFileType = @"NSFileType";
NSFileAttributeKey const NSFileSize = @"NSFileSize";
NSFileAttributeKey const NSFileModificationDate = @"NSFileModificationDate";
NSFileAttributeKey const NSFilePosixPermissions = @"NSFilePosixPermissions";
NSFileAttributeKey const NSFileReferenceCount = @"NSFileReferenceCount";
NSFileAttributeKey const NSFileOwnerAccountID = @"NSFileOwnerAccountID";
NSFileAttributeKey const NSFileGroupOwnerAccountID = @"NSFileGroupOwnerAccountID";
NSFileAttributeKey const NSFileSystemNumber = @"NSFileSystemNumber";
NSFileAttributeKey const NSFileSystemFileNumber = @"NSFileSystemFileNumber";
NSFileAttributeKey const NSFileCreationDate = @"NSFileCreationDate";
NSFileAttributeKey const NSFileOwnerAccountName = @"NSFileOwnerAccountName";
NSFileAttributeKey const NSFileGroupOwnerAccountName = @"NSFileGroupOwnerAccountName";
NSFileAttributeKey const NSFileDeviceIdentifier = @"NSFileDeviceIdentifier";
NSFileAttributeKey const NSFileImmutable = @"NSFileImmutable";
NSFileAttributeKey const NSFileAppendOnly = @"NSFileAppendOnly";
NSFileAttributeKey const NSFileExtensionHidden = @"NSFileExtensionHidden";
NSFileAttributeKey const NSFileHFSCreatorCode = @"NSFileHFSCreatorCode";
NSFileAttributeKey const NSFileHFSTypeCode = @"NSFileHFSTypeCode";
NSFileAttributeKey const NSFileBusy = @"NSFileBusy";
NSFileAttributeKey const NSFileProtectionKey = @"NSFileProtectionKey";
NSFileAttributeKey const NSFileSystemSize = @"NSFileSystemSize";
NSFileAttributeKey const NSFileSystemFreeSize = @"NSFileSystemFreeSize";
NSFileAttributeKey const NSFileSystemNodes = @"NSFileSystemNodes";
NSFileAttributeKey const NSFileSystemFreeNodes = @"NSFileSystemFreeNodes";

NSFileAttributeType const NSFileTypeRegular = @"NSFileTypeRegular";
NSFileAttributeType const NSFileTypeDirectory = @"NSFileTypeDirectory";
NSFileAttributeType const NSFileTypeSymbolicLink = @"NSFileTypeSymbolicLink";
NSFileAttributeType const NSFileTypeSocket = @"NSFileTypeSocket";
NSFileAttributeType const NSFileTypeCharacterSpecial = @"NSFileTypeCharacterSpecial";
NSFileAttributeType const NSFileTypeBlockSpecial = @"NSFileTypeBlockSpecial";
NSFileAttributeType const NSFileTypeUnknown = @"NSFileTypeUnknown";

NSFileProtectionType const NSFileProtectionNone = @"NSFileProtectionNone";
NSFileProtectionType const NSFileProtectionComplete = @"NSFileProtectionComplete";
NSFileProtectionType const NSFileProtectionCompleteUnlessOpen = @"NSFileProtectionCompleteUnlessOpen";
NSFileProtectionType const NSFileProtectionCompleteUntilFirstUserAuthentication =
    @"NSFileProtectionCompleteUntilFirstUserAuthentication";

static NSFileAttributeType type_of(mode_t mode) {
    switch (mode & S_IFMT) {
    case S_IFREG: return NSFileTypeRegular;
    case S_IFDIR: return NSFileTypeDirectory;
    case S_IFLNK: return NSFileTypeSymbolicLink;
    case S_IFSOCK: return NSFileTypeSocket;
    case S_IFCHR: return NSFileTypeCharacterSpecial;
    case S_IFBLK: return NSFileTypeBlockSpecial;
    default: return NSFileTypeUnknown;
    }
}

// The names are cached, because finding one reads a file, and the files of a tree have few owners.
static NSString *account_name(id_t number, bool is_group) {
    static NSCache *names;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        names = [NSCache new];
        names.countLimit = 1024;
    });
    NSNumber *key = @(2 * (uint64_t)number + is_group);
    NSString *name = [names objectForKey:key];
    if (!name) {
        name = (is_group ? fnd_account_of_group : fnd_account_of_user)(nil, number).name ?: @"";
        [names setObject:name forKey:key];
    }
    return name.length ? name : nil;
}

@implementation NSFileManager (NSFileManagerAttributes)

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
    struct statx status;
    if (!fnd_file_report(fnd_file_status(path, &status), path, false, error)) return nil;
    NSMutableDictionary *attributes = [NSMutableDictionary dictionaryWithCapacity:16];
    attributes[NSFileType] = type_of(status.stx_mode);
    attributes[NSFileSize] = @((off_t)status.stx_size);
    attributes[NSFileModificationDate] = fnd_file_date(status.stx_mtime);
    attributes[NSFilePosixPermissions] = @(status.stx_mode & ALLPERMS);
    attributes[NSFileReferenceCount] = @(status.stx_nlink);
    attributes[NSFileOwnerAccountID] = @(status.stx_uid);
    attributes[NSFileGroupOwnerAccountID] = @(status.stx_gid);
    attributes[NSFileSystemNumber] = @(makedev(status.stx_dev_major, status.stx_dev_minor));
    attributes[NSFileSystemFileNumber] = @(status.stx_ino);
    attributes[NSFileCreationDate] = fnd_file_creation_date(&status);
    attributes[NSFileOwnerAccountName] = account_name(status.stx_uid, false);
    attributes[NSFileGroupOwnerAccountName] = account_name(status.stx_gid, true);
    if (S_ISCHR(status.stx_mode) || S_ISBLK(status.stx_mode))
        attributes[NSFileDeviceIdentifier] = @(makedev(status.stx_rdev_major, status.stx_rdev_minor));
    if (status.stx_attributes & STATX_ATTR_IMMUTABLE) attributes[NSFileImmutable] = @YES;
    if (status.stx_attributes & STATX_ATTR_APPEND) attributes[NSFileAppendOnly] = @YES;
    return attributes;
}

- (NSDictionary *)attributesOfFileSystemForPath:(NSString *)path error:(NSError **)error {
    struct statvfs volume;
    struct stat file;
    const char *name = fnd_name_bytes(path);
    if (statvfs(name, &volume) || stat(name, &file)) {
        fnd_file_report(errno, path, false, error);
        return nil;
    }
    return @{
        NSFileSystemSize : @(volume.f_blocks * volume.f_frsize),
        NSFileSystemFreeSize : @(volume.f_bavail * volume.f_frsize),
        NSFileSystemNodes : @(volume.f_files),
        NSFileSystemFreeNodes : @(volume.f_ffree),
        NSFileSystemNumber : @(file.st_dev),
    };
}

- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error {
    const char *name = fnd_name_bytes(path);
    struct stat status;
    int failure = fnd_errno_of(lstat(name, &status)) ?: fnd_file_set_attributes(name, attributes);
    return fnd_file_report(failure, path, true, error);
}

@end

@implementation NSDictionary (NSFileAttributes)

- (unsigned long long)fileSize {
    return [self[NSFileSize] unsignedLongLongValue];
}

- (NSDate *)fileModificationDate {
    return self[NSFileModificationDate];
}

- (NSDate *)fileCreationDate {
    return self[NSFileCreationDate];
}

- (NSString *)fileType {
    return self[NSFileType];
}

- (NSUInteger)filePosixPermissions {
    return [self[NSFilePosixPermissions] unsignedIntegerValue];
}

- (NSString *)fileOwnerAccountName {
    return self[NSFileOwnerAccountName];
}

- (NSString *)fileGroupOwnerAccountName {
    return self[NSFileGroupOwnerAccountName];
}

- (NSNumber *)fileOwnerAccountID {
    return self[NSFileOwnerAccountID];
}

- (NSNumber *)fileGroupOwnerAccountID {
    return self[NSFileGroupOwnerAccountID];
}

- (NSInteger)fileSystemNumber {
    return [self[NSFileSystemNumber] integerValue];
}

- (NSUInteger)fileSystemFileNumber {
    return [self[NSFileSystemFileNumber] unsignedIntegerValue];
}

- (BOOL)fileIsImmutable {
    return [self[NSFileImmutable] boolValue];
}

- (BOOL)fileIsAppendOnly {
    return [self[NSFileAppendOnly] boolValue];
}

- (BOOL)fileExtensionHidden {
    return [self[NSFileExtensionHidden] boolValue];
}

- (OSType)fileHFSCreatorCode {
    return [self[NSFileHFSCreatorCode] unsignedIntValue];
}

- (OSType)fileHFSTypeCode {
    return [self[NSFileHFSTypeCode] unsignedIntValue];
}

@end
