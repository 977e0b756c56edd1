#include "core/data/file.h"
#include "core/data/file_access.h"
#include "core/string/names.h"
#include "io/enumerator.h"
#include "io/resource_values.h"
#include "io/status.h"
#include <Foundation/Foundation.h>
#include <sys/stat.h>

// The folder never has wider permissions than were asked for, even for a moment.
static int make_folder(NSString *path, bool makes_parents, NSDictionary *attributes) {
    const char *bytes = fnd_name_bytes(path);
    mode_t mode = attributes[NSFilePosixPermissions] ? attributes.filePosixPermissions : 0777;
    int failure = fnd_errno_of(mkdir(bytes, mode));
    if (failure == ENOENT && makes_parents && *bytes && path.stringByDeletingLastPathComponent.length)
        failure = make_folder(path.stringByDeletingLastPathComponent, true, attributes)
                      ?: fnd_errno_of(mkdir(bytes, mode));
    struct stat status;
    if (failure == EEXIST && makes_parents && !stat(bytes, &status) && S_ISDIR(status.st_mode)) return 0;
    return failure ?: fnd_file_set_attributes(bytes, attributes);
}

@implementation NSFileManager

@synthesize delegate = _delegate;

+ (NSFileManager *)defaultManager {
    static NSFileManager *manager;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        manager = [NSFileManager new];
    });
    return manager;
}

- (NSString *)currentDirectoryPath {
    return fnd_path_working_folder() ?: @"";
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
    return !chdir(fnd_name_bytes(path));
}

- (const char *)fileSystemRepresentationWithPath:(NSString *)path {
    return path.fileSystemRepresentation;
}

- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes length:(NSUInteger)length {
    return fnd_file_name_decode(bytes, strnlen(bytes, length));
}

- (NSString *)displayNameAtPath:(NSString *)path {
    return path.lastPathComponent;
}

- (NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path {
    return fnd_path_resolved(path).pathComponents;
}

- (BOOL)fileExistsAtPath:(NSString *)path {
    return [self fileExistsAtPath:path isDirectory:NULL];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
    struct stat status;
    if (stat(fnd_name_bytes(path), &status)) return NO;
    if (isDirectory) *isDirectory = S_ISDIR(status.st_mode);
    return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
    return !access(fnd_name_bytes(path), R_OK);
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
    return !access(fnd_name_bytes(path), W_OK);
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
    return !access(fnd_name_bytes(path), X_OK);
}

// In a folder with the sticky bit, such as /tmp, only the owners and root may delete.
- (BOOL)isDeletableFileAtPath:(NSString *)path {
    NSString *parent = [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:@"."];
    struct stat file, folder;
    if (lstat(fnd_name_bytes(path), &file) || stat(fnd_name_bytes(parent), &folder)) return NO;
    bool is_owner = getuid() == 0 || getuid() == file.st_uid || getuid() == folder.st_uid;
    return [self isWritableFileAtPath:parent] && (is_owner || !(folder.st_mode & S_ISVTX));
}

- (BOOL)contentsEqualAtPath:(NSString *)first andPath:(NSString *)second {
    struct stat ours, theirs;
    if (lstat(fnd_name_bytes(first), &ours) || lstat(fnd_name_bytes(second), &theirs)) return NO;
    if ((ours.st_mode & S_IFMT) != (theirs.st_mode & S_IFMT)) return NO;
    if (ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino) return YES;
    if (S_ISREG(ours.st_mode))
        return fnd_file_contents_are_equal(fnd_name_bytes(first), fnd_name_bytes(second));
    if (S_ISLNK(ours.st_mode))
        return [[self destinationOfSymbolicLinkAtPath:first error:NULL]
            isEqual:[self destinationOfSymbolicLinkAtPath:second error:NULL]];
    // A pipe or a device has no contents. Two of them are equal if they have the same file type and device
    // number.
    if (!S_ISDIR(ours.st_mode)) return ours.st_rdev == theirs.st_rdev;
    NSArray<NSString *> *names = fnd_names_in_folder(first);
    if (![names isEqual:fnd_names_in_folder(second)]) return NO;
    for (NSString *name in names) @autoreleasepool {
            if (![self contentsEqualAtPath:[first stringByAppendingPathComponent:name]
                                   andPath:[second stringByAppendingPathComponent:name]])
                return NO;
        }
    return YES;
}

- (NSData *)contentsAtPath:(NSString *)path {
    return path ? [NSData dataWithContentsOfFile:path] : nil;
}

- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    NSArray *names = fnd_names_in_folder(path);
    if (!names) fnd_file_report(errno, path, false, error);
    return names;
}

- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray<NSString *> *)keys
                                       options:(NSDirectoryEnumerationOptions)options
                                         error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, false, error);
    NSArray *names = path ? [self contentsOfDirectoryAtPath:path error:error] : nil;
    NSMutableArray *urls = names ? [NSMutableArray array] : nil;
    for (NSString *name in names)
        if (!(options & NSDirectoryEnumerationSkipsHiddenFiles) || ![name hasPrefix:@"."])
            [urls addObject:fnd_url_prefetched([url URLByAppendingPathComponent:name], keys)];
    return urls;
}

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    __block NSError *failure = nil;
    NSEnumerator *enumerator =
        [[[NSDirectoryEnumerator alloc] _initWithPath:path ?: @"" keys:nil options:0
                                              handler:^BOOL(NSURL *url, NSError *cause) {
                                                  failure = cause;
                                                  return NO;
                                              }] autorelease];
    NSArray<NSString *> *paths = enumerator.allObjects;
    if (failure && error) *error = failure;
    return failure ? nil : paths;
}

- (NSArray<NSString *> *)subpathsAtPath:(NSString *)path {
    return fnd_names_in_folder(path) ? [self enumeratorAtPath:path].allObjects : nil;
}

- (NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path {
    return [[[NSDirectoryEnumerator alloc] _initWithPath:path keys:nil options:0 handler:nil] autorelease];
}

- (NSDirectoryEnumerator<NSURL *> *)enumeratorAtURL:(NSURL *)url
                         includingPropertiesForKeys:(NSArray<NSString *> *)keys
                                            options:(NSDirectoryEnumerationOptions)options
                                       errorHandler:(BOOL (^)(NSURL *, NSError *))handler {
    NSString *path = fnd_file_path_of_url(url, false, NULL);
    return path ? [[[NSDirectoryEnumerator alloc] _initWithPath:path keys:keys ?: @[] options:options
                                                        handler:handler] autorelease]
                : nil;
}

- (BOOL)createFileAtPath:(NSString *)path contents:(NSData *)data attributes:(NSDictionary *)attributes {
    const char *name = fnd_path_system_name(path);
    if (!name) return NO;
    int failure =
        attributes[NSFilePosixPermissions]
            ? fnd_file_write_with_permissions(name, data.bytes, data.length, attributes.filePosixPermissions)
            : fnd_file_write(name, data.bytes, data.length, FND_FILE_ATOMIC);
    if (!failure) failure = fnd_file_set_attributes(name, attributes);
    errno = failure;  // As on a Mac, this is the only way to learn the cause.
    return !failure;
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    return fnd_file_report(make_folder(path, makesParents, attributes), path, true, error);
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, true, error);
    return path && [self createDirectoryAtPath:path withIntermediateDirectories:makesParents
                                        attributes:attributes
                                             error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)target
                           error:(NSError **)error {
    return fnd_file_report(fnd_errno_of(symlink(fnd_name_bytes(target), fnd_name_bytes(path))), path, true,
                           error);
}

// A URL with no scheme makes a relative link.
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)target error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, true, error);
    NSString *destination = target.scheme ? fnd_file_path_of_url(target, true, error) : target.path ?: @"";
    return path && destination &&
           [self createSymbolicLinkAtPath:path withDestinationPath:destination error:error];
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
    char target[PATH_MAX] = {0};
    int failure = fnd_errno_of(readlink(fnd_name_bytes(path), target, sizeof target - 1));
    return fnd_file_report(failure, path, false, error) ? fnd_name_string(target) : nil;
}

@end
