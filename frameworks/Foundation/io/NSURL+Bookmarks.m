// Bookmarks. Users store them, so every later release must read this format: "book", as in a Mac's bookmarks,
// then "isa1", and then a binary property list. Its dictionary has these keys:
//
//   URL       The absolute URL. For a URL that is not a file's, this is the only key.
//   Handles   For each name in the file's path, the kernel's handle of that item. It is empty if there is
//   none. Relative  The path from the base to the file. It is missing if there was no base. Values    The
//   resource values.
//
// A handle, unlike the number of an inode, is not used again for a new file. So a bookmark of a file that has
// been removed never leads to a stranger under another name.
#include "core/string/names.h"
#include "io/enumerator.h"
#include "io/status.h"
#include <Foundation/Foundation.h>

static const char magic[8] = {'b', 'o', 'o', 'k', 'i', 's', 'a', '1'};

// A handle means something only within its file system, so a mount point has none here.
static NSData *handle_of(NSString *folder, NSString *name) {
    const char *path = fnd_name_bytes([folder stringByAppendingPathComponent:name]);
    struct stat outer, inner;
    if (stat(fnd_name_bytes(folder), &outer) || lstat(path, &inner) || outer.st_dev != inner.st_dev)
        return [NSData data];
    NSMutableData *data = [NSMutableData dataWithLength:sizeof(struct file_handle) + MAX_HANDLE_SZ];
    struct file_handle *handle = data.mutableBytes;
    handle->handle_bytes = MAX_HANDLE_SZ;
    int mount;
    data.length =
        name_to_handle_at(AT_FDCWD, path, handle, &mount, 0) ? 0 : sizeof *handle + handle->handle_bytes;
    return data;
}

static NSArray<NSString *> *names_in(NSString *path) {
    NSArray<NSString *> *names = path.pathComponents;
    return names.count ? [names subarrayWithRange:NSMakeRange(1, names.count - 1)] : @[];
}

static NSArray<NSData *> *handles_along(NSString *path) {
    NSMutableArray<NSData *> *handles = [NSMutableArray array];
    NSString *folder = @"/";
    for (NSString *name in names_in(path)) {
        [handles addObject:handle_of(folder, name)];
        folder = [folder stringByAppendingPathComponent:name];
    }
    return handles;
}

static bool exists(NSString *path) {
    struct statx status;
    return !fnd_file_status(path, &status);
}

// Returns the path at which the item now is, or nil. An item that has the old name is preferred, since saving
// a file usually replaces it.
static NSString *follow(NSString *folder, NSArray<NSString *> *names, NSArray *handles, NSUInteger level) {
    if (level == names.count) return folder;
    NSString *path = [folder stringByAppendingPathComponent:names[level]];
    NSString *found = exists(path) ? follow(path, names, handles, level + 1) : nil;
    if (found || ![handles[level] length]) return found;
    for (NSString *name in fnd_names_in_folder(folder))
        if (![name isEqual:names[level]] && [handle_of(folder, name) isEqual:handles[level]])
            return follow([folder stringByAppendingPathComponent:name], names, handles, level + 1);
    return nil;
}

// A base that is a file stands for its folder.
static NSString *folder_of_base(NSURL *base) {
    NSString *path = base.isFileURL ? fnd_path_resolved(base.path) : nil;
    return fnd_path_is_folder(path) ? path : path.stringByDeletingLastPathComponent;
}

static NSString *relative_path(NSString *folder, NSString *path) {
    NSArray<NSString *> *from = names_in(folder), *to = names_in(path);
    NSUInteger shared = 0;
    while (shared < MIN(from.count, to.count) && [from[shared] isEqual:to[shared]]) shared++;
    NSMutableArray<NSString *> *steps = [NSMutableArray arrayWithObject:@"."];
    for (NSUInteger i = shared; i < from.count; i++) [steps addObject:@".."];
    [steps addObjectsFromArray:[to subarrayWithRange:NSMakeRange(shared, to.count - shared)]];
    return [NSString pathWithComponents:steps];
}

// Returns nil if the file does not exist.
static NSDictionary *record_of_file(NSURL *url, NSArray<NSURLResourceKey> *keys, NSURL *base,
                                    NSError **error) {
    // This URL has no cached values, so the file is examined now.
    NSURL *fresh = [NSURL URLWithString:url.absoluteString];
    keys = [@[ NSURLCanonicalPathKey, NSURLNameKey, NSURLPathKey ] arrayByAddingObjectsFromArray:keys];
    NSDictionary *found = [fresh resourceValuesForKeys:keys error:error];
    NSString *path = found[NSURLCanonicalPathKey], *folder = folder_of_base(base);
    if (!found || !fnd_file_report(path ? 0 : ENOENT, url.path, false, error)) return nil;
    NSMutableDictionary *record = [NSMutableDictionary dictionary],
                        *values = [NSMutableDictionary dictionary];
    for (NSURLResourceKey key in found)
        if (![found[key] isKindOfClass:[NSURL class]]) values[key] = found[key];
    record[@"URL"] = [NSURL fileURLWithPath:path].absoluteString;
    record[@"Handles"] = handles_along(path);
    record[@"Relative"] = folder ? relative_path(folder, path) : nil;
    record[@"Values"] = values;
    return record;
}

static bool is_optional(id value, Class cls) { return !value || [value isKindOfClass:cls]; }

static bool is_valid(NSDictionary *record) {
    if (![record isKindOfClass:[NSDictionary class]] || ![record[@"URL"] isKindOfClass:[NSString class]] ||
        !is_optional(record[@"Handles"], [NSArray class]) ||
        !is_optional(record[@"Relative"], [NSString class]) ||
        !is_optional(record[@"Values"], [NSDictionary class]))
        return false;
    for (id handle in record[@"Handles"])
        if (![handle isKindOfClass:[NSData class]]) return false;
    NSURL *url = [NSURL URLWithString:record[@"URL"]];
    if (!url.isFileURL) return url != nil;
    return [url.path hasPrefix:@"/"] && url.path.length < PATH_MAX &&
           names_in(url.path).count == [record[@"Handles"] count];
}

// Returns nil unless the data is a bookmark in our format.
static NSDictionary *record_in(NSData *data, NSError **error) {
    NSDictionary *record = nil;
    if (data.length > sizeof magic && !memcmp(data.bytes, magic, sizeof magic)) {
        NSData *list = [data subdataWithRange:NSMakeRange(sizeof magic, data.length - sizeof magic)];
        record = [NSPropertyListSerialization propertyListWithData:list options:0 format:NULL error:NULL];
    }
    if (is_valid(record)) return record;
    if (error)
        *error = [NSError
            errorWithDomain:NSCocoaErrorDomain
                       code:NSFileReadCorruptFileError
                   userInfo:@{NSDebugDescriptionErrorKey : @"The data is not a bookmark that Isa made"}];
    return nil;
}

static NSURL *resolve(NSDictionary *record, NSURL *base, BOOL *is_stale, NSError **error) {
    NSURL *url = [NSURL URLWithString:record[@"URL"]];
    *is_stale = NO;
    if (!url.isFileURL) return url;
    NSString *path =
        record[@"Relative"] ? [folder_of_base(base) stringByAppendingPathComponent:record[@"Relative"]] : nil;
    path = exists(path) ? path.stringByStandardizingPath
                        : follow(@"/", names_in(url.path), record[@"Handles"], 0);
    // A Mac reports a missing file with the code that it otherwise uses for writing.
    if (!fnd_file_report(path ? 0 : ENOENT, url.path, true, error)) return nil;
    *is_stale = ![path isEqual:url.path] || ![handles_along(path) isEqual:record[@"Handles"]];
    return [NSURL fileURLWithPath:path];
}

@implementation NSURL (NSURLBookmarks)

- (NSData *)bookmarkDataWithOptions:(NSURLBookmarkCreationOptions)options
     includingResourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                      relativeToURL:(NSURL *)base
                              error:(NSError **)error {
    NSDictionary *record =
        self.isFileURL ? record_of_file(self, keys, base, error) : @{@"URL" : self.absoluteString ?: @""};
    if (!record) return nil;
    NSMutableData *data = [NSMutableData dataWithBytes:magic length:sizeof magic];
    [data appendData:[NSPropertyListSerialization dataWithPropertyList:record
                                                                format:NSPropertyListBinaryFormat_v1_0
                                                               options:0
                                                                 error:NULL]];
    return data;
}

+ (instancetype)URLByResolvingBookmarkData:(NSData *)data
                                   options:(NSURLBookmarkResolutionOptions)options
                             relativeToURL:(NSURL *)base
                       bookmarkDataIsStale:(BOOL *)isStale
                                     error:(NSError **)error {
    return [[self alloc] initByResolvingBookmarkData:data options:options relativeToURL:base
                                 bookmarkDataIsStale:isStale
                                               error:error];
}

- (instancetype)initByResolvingBookmarkData:(NSData *)data
                                    options:(NSURLBookmarkResolutionOptions)options
                              relativeToURL:(NSURL *)base
                        bookmarkDataIsStale:(BOOL *)isStale
                                      error:(NSError **)error {
    NSDictionary *record = record_in(data, error);
    NSURL *url = record ? resolve(record, base, isStale ?: &(BOOL){NO}, error) : nil;
    return url ? [self initWithString:url.absoluteString] : nil;
}

+ (NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                                             fromBookmarkData:(NSData *)data {
    NSDictionary *record = record_in(data, NULL);
    NSMutableDictionary *values = record ? [NSMutableDictionary dictionary] : nil;
    for (NSURLResourceKey key in keys) values[key] = record[@"Values"][key];
    return values;
}

+ (BOOL)writeBookmarkData:(NSData *)data
                    toURL:(NSURL *)url
                  options:(NSURLBookmarkFileCreationOptions)options
                    error:(NSError **)error {
    return record_in(data, error) && [data writeToURL:url options:NSDataWritingAtomic error:error];
}

+ (NSData *)bookmarkDataWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    return data && record_in(data, error) ? data : nil;
}

@end
