// Listing folders.
#include "core/data/file_access.h"
#include "core/string/names.h"
#include "io/enumerator.h"
#include "io/resource_values.h"
#include "io/status.h"
#include <Foundation/Foundation.h>
#include <dirent.h>
#include <sys/stat.h>

static int is_listed(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..");
}

static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

NSArray<NSString *> *fnd_names_in_folder(NSString *path) {
    struct dirent **entries;
    int count = scandir(fnd_name_bytes(path), &entries, is_listed, by_bytes);
    if (count < 0) return nil;
    NSMutableArray *names = [NSMutableArray arrayWithCapacity:count];
    for (int i = 0; i < count; i++) {
        [names addObject:fnd_name_string(entries[i]->d_name)];
        free(entries[i]);
    }
    free(entries);
    return names;
}

@implementation NSDirectoryEnumerator {
    NSString *_root;
    NSArray<NSURLResourceKey> *_keys;
    // A stack of the paths that are still to be returned. A folder's second visit has a final slash.
    NSMutableArray<NSString *> *_pending;
    NSString *_latest;
    BOOL _skips;
    NSDirectoryEnumerationOptions _options;
    BOOL (^_handler)(NSURL *, NSError *);
}

// `folder` is relative to the root.
static void descend(NSDirectoryEnumerator *self, NSString *folder) {
    NSString *path = [self->_root stringByAppendingPathComponent:folder];
    NSArray<NSString *> *names = fnd_names_in_folder(path);
    NSError *error = !names && self->_handler ? fnd_file_error(errno, path, false) : nil;
    if (error && !self->_handler([NSURL fileURLWithPath:path], error)) [self->_pending removeAllObjects];
    for (NSString *name in names.reverseObjectEnumerator)
        if (!(self->_options & NSDirectoryEnumerationSkipsHiddenFiles) || ![name hasPrefix:@"."])
            [self->_pending addObject:[folder stringByAppendingPathComponent:name]];
}

- (instancetype)_initWithPath:(NSString *)path
                         keys:(NSArray<NSURLResourceKey> *)keys
                      options:(NSDirectoryEnumerationOptions)options
                      handler:(BOOL (^)(NSURL *, NSError *))handler {
    if (!(self = [super init])) return nil;
    _root = [path copy];
    _keys = [keys copy];
    _options = options;
    _handler = [handler copy];
    _pending = [NSMutableArray new];
    descend(self, @"");
    return self;
}

- (void)dealloc {
    [_root release];
    [_keys release];
    [_pending release];
    [_latest release];
    [_handler release];
    [super dealloc];
}

// If the item is there but cannot be examined, it counts as a folder, so that the attempt to list it reports
// the cause.
static bool is_folder(NSString *path) {
    struct stat status;
    return lstat(fnd_name_bytes(path), &status) ? errno != ENOENT : S_ISDIR(status.st_mode);
}

static void leave_latest(NSDirectoryEnumerator *self) {
    NSString *latest = self->_latest;
    NSDirectoryEnumerationOptions options = self->_options;
    if (!latest || self.isEnumeratingDirectoryPostOrder) return;
    bool enters =
        !self->_skips && !(options & NSDirectoryEnumerationSkipsSubdirectoryDescendants) &&
        !(options & NSDirectoryEnumerationSkipsPackageDescendants && fnd_file_has_package_name(latest));
    bool returns = options & NSDirectoryEnumerationIncludesDirectoriesPostOrder;
    if (!(enters || returns) || !is_folder([self->_root stringByAppendingPathComponent:latest])) return;
    if (returns) [self->_pending addObject:[latest stringByAppendingString:@"/"]];
    if (enters) descend(self, latest);
}

static NSURL *latest_url(NSDirectoryEnumerator *self) {
    if (!(self->_options & NSDirectoryEnumerationProducesRelativePathURLs))
        return [NSURL fileURLWithPath:[self->_root stringByAppendingPathComponent:self->_latest]];
    // A tilde at the start would be taken for a home folder.
    NSString *path =
        [self->_latest hasPrefix:@"~"] ? [@"./" stringByAppendingString:self->_latest] : self->_latest;
    return [NSURL fileURLWithPath:path relativeToURL:[NSURL fileURLWithPath:self->_root isDirectory:YES]];
}

- (id)nextObject {
    leave_latest(self);
    _skips = NO;
    [_latest release];
    _latest = [_pending.lastObject retain];
    if (!_latest) return nil;
    [_pending removeLastObject];
    return _keys ? fnd_url_prefetched(latest_url(self), _keys) : [[_latest retain] autorelease];
}

- (BOOL)isEnumeratingDirectoryPostOrder {
    return [_latest hasSuffix:@"/"];
}

- (NSDictionary *)directoryAttributes {
    return [NSFileManager.defaultManager attributesOfItemAtPath:_root error:NULL];
}

- (NSDictionary *)fileAttributes {
    if (!_latest) return nil;
    return [NSFileManager.defaultManager attributesOfItemAtPath:[_root stringByAppendingPathComponent:_latest]
                                                          error:NULL];
}

- (NSUInteger)level {
    return _latest.pathComponents.count - self.isEnumeratingDirectoryPostOrder;
}

- (void)skipDescendants {
    _skips = YES;
}

- (void)skipDescendents {
    [self skipDescendants];
}

@end
