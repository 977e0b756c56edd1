// The standard folders, and the trash.
#include "System/lock/lock.h"
#include "core/data/file.h"
#include "core/string/names.h"
#include "core/url/escape.h"
#include "io/status.h"
#include "io/tree.h"
#include <Foundation/Foundation.h>

static NSURL *folder_url(NSString *path) { return path ? [NSURL fileURLWithPath:path isDirectory:YES] : nil; }

static BOOL make_private_folder(NSFileManager *manager, NSString *path, NSError **error) {
    return [manager createDirectoryAtPath:path withIntermediateDirectories:YES attributes:@{
        NSFilePosixPermissions : @(S_IRWXU)
    }
                                    error:error];
}

// The folder is on the item's file system, so that a file in it can take the item's place without being
// copied.
static NSURL *replacement_folder(NSURL *item, NSError **error) {
    NSString *parent = NSTemporaryDirectory(),
             *place = item ? fnd_file_path_of_url(item, true, error) : parent;
    if (!place) return nil;
    while (place.length > 1 && !fnd_path_is_folder(place)) place = place.stringByDeletingLastPathComponent;
    struct stat temporary, wanted;
    if (stat(fnd_name_bytes(parent), &temporary) || stat(fnd_name_bytes(place), &wanted) ||
        temporary.st_dev != wanted.st_dev) {
        // A folder that is to be replaced must not hold its replacement, unless it is a whole file system.
        NSString *above = item.path.stringByDeletingLastPathComponent;
        bool fits_above = !stat(fnd_name_bytes(above), &temporary) && !stat(fnd_name_bytes(place), &wanted) &&
                          temporary.st_dev == wanted.st_dev;
        parent = fits_above ? above : place;
    }
    char *name = strdupa(fnd_name_bytes([parent stringByAppendingPathComponent:@".TemporaryItems.XXXXXX"]));
    return fnd_file_report(mkdtemp(name) ? 0 : errno, parent, true, error) ? folder_url(fnd_name_string(name))
                                                                           : nil;
}

// Returns the path with the symbolic links before its last name resolved, or nil if there is no such item.
static NSString *location_of(NSURL *url, bool is_writing, NSError **error) {
    NSString *path = fnd_file_path_of_url(url, is_writing, error), *name = path.lastPathComponent;
    struct statx status;
    if (!path || !fnd_file_report(fnd_file_status(path, &status), path, is_writing, error)) return nil;
    NSString *location = S_ISLNK(status.stx_mode) ? [fnd_path_resolved(path.stringByDeletingLastPathComponent)
                                                        stringByAppendingPathComponent:name]
                                                  : fnd_path_resolved(path);
    return fnd_file_report(location ? 0 : ENOENT, path, is_writing, error) ? location : nil;
}

static NSURLRelationship relationship_of(NSString *folder, NSString *item) {
    if ([folder isEqual:item]) return NSURLRelationshipSame;
    NSString *prefix = [folder hasSuffix:@"/"] ? folder : [folder stringByAppendingString:@"/"];
    return prefix && [item hasPrefix:prefix] ? NSURLRelationshipContains : NSURLRelationshipOther;
}

// The record that the FreeDesktop.org Trash Specification keeps for each item.
static NSData *trash_record(NSString *path) {
    char date[32];
    struct tm fields;
    ISA_DELAY_FORK;
    strftime(date, sizeof date, "%FT%T", localtime_r(&(time_t){time(NULL)}, &fields));
    NSString *text = [NSString
        stringWithFormat:@"[Trash Info]\nPath=%@\nDeletionDate=%s\n", fnd_url_escape_path(path, true), date];
    return [text dataUsingEncoding:NSUTF8StringEncoding];
}

// Creating the record reserves the name. Returns 0 or an errno, which is EEXIST if the name is taken.
static int move_to_trash(NSString *path, NSString *record_path, NSString *destination) {
    NSData *record = trash_record(path);
    int failure = fnd_file_write(fnd_name_bytes(record_path), record.bytes, record.length, FND_FILE_CREATE);
    if (failure) return failure;
    failure = fnd_tree_move(fnd_name_bytes(path), fnd_name_bytes(destination));
    if (failure) unlink(fnd_name_bytes(record_path));
    return failure;
}

@implementation NSFileManager (NSFileManagerPlaces)

- (NSURL *)temporaryDirectory {
    return folder_url(NSTemporaryDirectory());
}

- (NSURL *)homeDirectoryForCurrentUser {
    return folder_url(NSHomeDirectory());
}

- (NSURL *)homeDirectoryForUser:(NSString *)name {
    return folder_url(NSHomeDirectoryForUser(name));
}

- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains {
    NSMutableArray<NSURL *> *urls = [NSMutableArray array];
    for (NSString *path in NSSearchPathForDirectoriesInDomains(directory, domains, YES))
        [urls addObject:folder_url(path)];
    return urls;
}

- (NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)url
                    create:(BOOL)creates
                     error:(NSError **)error {
    if (directory == NSItemReplacementDirectory) return replacement_folder(url, error);
    NSURL *found = [self URLsForDirectory:directory inDomains:domain].firstObject;
    if (!fnd_file_report(found ? 0 : ENOENT, nil, creates, error)) return nil;
    if (!creates) return found;
    return [self createDirectoryAtURL:found withIntermediateDirectories:YES attributes:nil error:error]
               ? found
               : nil;
}

// The containers of groups are outside those of the apps, so that several apps can share one.
- (NSURL *)containerURLForSecurityApplicationGroupIdentifier:(NSString *)identifier {
    if (!fnd_tree_is_name(fnd_name_bytes(identifier))) return nil;
    NSString *path = [NSString pathWithComponents:@[ fnd_path_data_home(), @"isa/groups", identifier ]];
    return make_private_folder(self, path, NULL) ? folder_url(path) : nil;
}

- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)folder
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error {
    NSString *outer = location_of(folder, false, error),
             *inner = outer ? location_of(item, false, error) : nil;
    if (!inner) return NO;
    *relationship =
        [outer isEqual:inner] ? NSURLRelationshipSame : relationship_of(fnd_path_resolved(outer), inner);
    return YES;
}

- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error {
    NSString *inner = location_of(item, false, error);
    if (!inner) return NO;
    *relationship = NSURLRelationshipOther;
    for (NSString *folder in NSSearchPathForDirectoriesInDomains(directory, domain ?: NSAllDomainsMask, YES))
        if (*relationship == NSURLRelationshipOther)
            *relationship = relationship_of(fnd_path_resolved(folder), inner);
    return YES;
}

- (BOOL)trashItemAtURL:(NSURL *)url resultingItemURL:(NSURL **)result error:(NSError **)error {
    NSString *path = location_of(url, true, error);
    NSString *files = NSSearchPathForDirectoriesInDomains(NSTrashDirectory, NSUserDomainMask, YES)[0];
    NSString *records = [files.stringByDeletingLastPathComponent stringByAppendingPathComponent:@"info"];
    if (!path || !make_private_folder(self, files, error) || !make_private_folder(self, records, error))
        return NO;
    NSString *name = path.lastPathComponent, *stem = name.stringByDeletingPathExtension;
    NSString *extension = [name substringFromIndex:stem.length];
    for (unsigned number = 2;; name = [NSString stringWithFormat:@"%@ %u%@", stem, number++, extension]) {
        NSString *destination = [files stringByAppendingPathComponent:name];
        int failure =
            move_to_trash(path, [records stringByAppendingFormat:@"/%@.trashinfo", name], destination);
        if (failure == EEXIST) continue;
        if (!failure && result) *result = [NSURL fileURLWithPath:destination];
        return fnd_file_report(failure, path, true, error);
    }
}

@end
