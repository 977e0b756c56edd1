#include "io/strings_file.h"
#include "core/string/plural_format.h"
#include <Foundation/Foundation.h>

static NSDictionary *ignore(NSString *path, NSString *reason) {
    NSLog(@"The table %@ is ignored: %@", path, reason);
    return nil;
}

NSDictionary<NSString *, NSString *> *fnd_strings_file_read(NSString *path) {
    NSError *error = nil;
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:&error];
    if (!data)
        return error.code == NSFileReadNoSuchFileError ? nil : ignore(path, error.localizedDescription);
    if (data.length == 0) return @{};
    id table = [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:&error];
    if (!table) return ignore(path, error.userInfo[NSDebugDescriptionErrorKey]);
    return [table isKindOfClass:[NSDictionary class]] ? table : ignore(path, @"It is not a dictionary");
}

NSDictionary<NSString *, NSString *> *fnd_strings_file_read_plurals(NSString *path) {
    NSString *folder = path.stringByDeletingLastPathComponent.lastPathComponent;
    bool has_language = [folder.pathExtension.lowercaseString isEqual:@"lproj"] &&
                        ![folder.lowercaseString isEqual:@"base.lproj"];
    NSString *language =
        has_language ? [NSLocale canonicalLanguageIdentifierFromString:folder.stringByDeletingPathExtension]
                     : nil;
    NSDictionary *entries = fnd_strings_file_read(path);
    NSMutableDictionary *formats = [NSMutableDictionary dictionary];
    for (NSString *key in entries) formats[key] = fnd_plural_format(entries[key], language);
    return formats;
}
