// Listing a folder, and how NSFileManager makes an enumerator.
#pragma once
#include <Foundation/NSFileManager.h>

// Returns the names in a folder, sorted by their bytes. On failure it returns nil and sets errno.
NSArray<NSString *> *fnd_names_in_folder(NSString *path);

@interface NSDirectoryEnumerator ()
// With nil keys it gives paths. Otherwise it gives URLs, which have cached the values of the keys.
- (instancetype)_initWithPath:(NSString *)path
                         keys:(NSArray<NSURLResourceKey> *)keys
                      options:(NSDirectoryEnumerationOptions)options
                      handler:(BOOL (^)(NSURL *, NSError *))handler __attribute__((objc_method_family(init)));
@end
