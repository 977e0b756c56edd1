// Listing folders.
#include "system/enumerator.h"
#include "system/names.h"
#include <Foundation/Foundation.h>
#include <dirent.h>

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
    NSMutableArray<NSString *> *_pending;  // The next is last.
    NSString *_latest;
    BOOL _skips;
}

- (instancetype)_initWithPath:(NSString *)path {
    if (!(self = [super init])) return nil;
    _root = [path copy];
    _pending = [fnd_names_in_folder(path).reverseObjectEnumerator.allObjects mutableCopy];
    return self;
}

- (void)dealloc {
    [_root release];
    [_pending release];
    [_latest release];
    [super dealloc];
}

- (id)nextObject {
    if (!_skips && [self.fileAttributes.fileType isEqual:NSFileTypeDirectory])
        for (NSString *name in fnd_names_in_folder([_root stringByAppendingPathComponent:_latest])
                 .reverseObjectEnumerator)
            [_pending addObject:[_latest stringByAppendingPathComponent:name]];
    _skips = NO;
    [_latest release];
    _latest = [_pending.lastObject retain];
    if (_latest) [_pending removeLastObject];
    return [[_latest retain] autorelease];
}

- (NSDictionary *)fileAttributes {
    if (!_latest) return nil;
    return [NSFileManager.defaultManager attributesOfItemAtPath:[_root stringByAppendingPathComponent:_latest]
                                                          error:NULL];
}

- (NSUInteger)level {
    return _latest.pathComponents.count;
}

- (void)skipDescendants {
    _skips = YES;
}

- (void)skipDescendents {
    [self skipDescendants];
}

@end
