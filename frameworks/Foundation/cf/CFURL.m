#include "cf/conventions.h"
#include "cf/type_id.h"
#include "core/string/file_name.h"
#include "core/url/escape.h"
#include "core/url/parts.h"
#include <Foundation/Foundation.h>

const CFStringRef kCFURLNameKey = (CFStringRef) @"NSURLNameKey";
const CFStringRef kCFURLLocalizedNameKey = (CFStringRef) @"NSURLLocalizedNameKey";
const CFStringRef kCFURLIsRegularFileKey = (CFStringRef) @"NSURLIsRegularFileKey";
const CFStringRef kCFURLIsDirectoryKey = (CFStringRef) @"NSURLIsDirectoryKey";
const CFStringRef kCFURLIsSymbolicLinkKey = (CFStringRef) @"NSURLIsSymbolicLinkKey";
const CFStringRef kCFURLIsVolumeKey = (CFStringRef) @"NSURLIsVolumeKey";
const CFStringRef kCFURLIsPackageKey = (CFStringRef) @"NSURLIsPackageKey";
const CFStringRef kCFURLIsHiddenKey = (CFStringRef) @"NSURLIsHiddenKey";
const CFStringRef kCFURLIsReadableKey = (CFStringRef) @"NSURLIsReadableKey";
const CFStringRef kCFURLIsWritableKey = (CFStringRef) @"NSURLIsWritableKey";
const CFStringRef kCFURLIsExecutableKey = (CFStringRef) @"NSURLIsExecutableKey";
const CFStringRef kCFURLIsExcludedFromBackupKey = (CFStringRef) @"NSURLIsExcludedFromBackupKey";
const CFStringRef kCFURLCreationDateKey = (CFStringRef) @"NSURLCreationDateKey";
const CFStringRef kCFURLContentAccessDateKey = (CFStringRef) @"NSURLContentAccessDateKey";
const CFStringRef kCFURLContentModificationDateKey = (CFStringRef) @"NSURLContentModificationDateKey";
const CFStringRef kCFURLAttributeModificationDateKey = (CFStringRef) @"NSURLAttributeModificationDateKey";
const CFStringRef kCFURLLinkCountKey = (CFStringRef) @"NSURLLinkCountKey";
const CFStringRef kCFURLParentDirectoryURLKey = (CFStringRef) @"NSURLParentDirectoryURLKey";
const CFStringRef kCFURLVolumeURLKey = (CFStringRef) @"NSURLVolumeURLKey";
const CFStringRef kCFURLFileResourceIdentifierKey = (CFStringRef) @"NSURLFileResourceIdentifierKey";
const CFStringRef kCFURLFileSizeKey = (CFStringRef) @"NSURLFileSizeKey";
const CFStringRef kCFURLFileAllocatedSizeKey = (CFStringRef) @"NSURLFileAllocatedSizeKey";
const CFStringRef kCFURLTotalFileSizeKey = (CFStringRef) @"NSURLTotalFileSizeKey";
const CFStringRef kCFURLTotalFileAllocatedSizeKey = (CFStringRef) @"NSURLTotalFileAllocatedSizeKey";
const CFStringRef kCFURLVolumeTotalCapacityKey = (CFStringRef) @"NSURLVolumeTotalCapacityKey";
const CFStringRef kCFURLVolumeAvailableCapacityKey = (CFStringRef) @"NSURLVolumeAvailableCapacityKey";
const CFStringRef kCFURLPathKey = (CFStringRef) @"_NSURLPathKey";

static NSString *unless_empty(NSString *string) { return string.length ? string : nil; }

static NSString *escaped_text(const UInt8 *bytes, CFIndex length, CFStringEncoding encoding) {
    NSStringEncoding converted = CFStringConvertEncodingToNSStringEncoding(encoding);
    NSString *text = [[[NSString alloc] initWithBytes:bytes length:length encoding:converted] autorelease];
    return fnd_url_escape_bytes(text, converted, ^(unichar character) {
        return fnd_url_allows(FND_URL_QUERY_MARKS "%#[]", character);
    });
}

// Unlike NSURL, CFURL takes a tilde for an ordinary character.
static NSURL *file_url(NSString *path, bool is_directory, CFURLRef base) {
    if ([path hasPrefix:@"~"]) path = [@"./" stringByAppendingString:path];
    return path ? [NSURL fileURLWithPath:path isDirectory:is_directory relativeToURL:(NSURL *)base] : nil;
}

static struct fnd_url_parts own_parts(CFURLRef url) {
    return fnd_url_split([(NSURL *)url relativeString] ?: @"");
}

static struct fnd_url_parts absolute_parts(CFURLRef url) {
    return fnd_url_split([(NSURL *)url absoluteString] ?: @"");
}

static NSString *own_path(CFURLRef url) {
    struct fnd_url_parts parts = own_parts(url);
    return fnd_url_is_opaque(parts) ? nil : parts.path;
}

static NSString *net_location(struct fnd_url_parts parts) {
    if (!parts.host) return nil;
    parts.scheme = parts.query = parts.fragment = nil;
    parts.path = @"";
    return unless_empty([fnd_url_join(parts) substringFromIndex:strlen("//")]);
}

static NSString *specifier(CFURLRef url) {
    struct fnd_url_parts parts = own_parts(url);
    if (fnd_url_is_opaque(parts)) return [(NSURL *)url resourceSpecifier];
    return unless_empty(
        fnd_url_join((struct fnd_url_parts){.path = @"", .query = parts.query, .fragment = parts.fragment}));
}

CFTypeID CFURLGetTypeID(void) { return FND_TYPE_ID_URL; }

CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string, CFURLRef base) {
    return FND_CF_OWNED([NSURL URLWithString:(NSString *)string relativeToURL:(NSURL *)base]);
}

CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                              CFStringEncoding encoding, CFURLRef base) {
    return FND_CF_OWNED([NSURL URLWithString:escaped_text(bytes, length, encoding)
                               relativeToURL:(NSURL *)base]);
}

CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path, CFURLPathStyle style,
                                       Boolean isDirectory) {
    return CFURLCreateWithFileSystemPathRelativeToBase(allocator, path, style, isDirectory, NULL);
}

CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef allocator, CFStringRef path,
                                                     CFURLPathStyle style, Boolean isDirectory,
                                                     CFURLRef base) {
    return FND_CF_OWNED(file_url((NSString *)path, isDirectory, base));
}

CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                                 Boolean isDirectory) {
    return CFURLCreateFromFileSystemRepresentationRelativeToBase(allocator, bytes, length, isDirectory, NULL);
}

CFURLRef CFURLCreateFromFileSystemRepresentationRelativeToBase(CFAllocatorRef allocator, const UInt8 *bytes,
                                                               CFIndex length, Boolean isDirectory,
                                                               CFURLRef base) {
    if (!bytes || length <= 0) return NULL;
    const char *name = (const char *)bytes;
    return FND_CF_OWNED(file_url(fnd_file_name_decode(name, strnlen(name, length)), isDirectory, base));
}

CFStringRef CFURLGetString(CFURLRef url) { return (CFStringRef)[(NSURL *)url relativeString]; }

CFURLRef CFURLGetBaseURL(CFURLRef url) { return (CFURLRef)[(NSURL *)url baseURL]; }

CFURLRef CFURLCopyAbsoluteURL(CFURLRef url) { return FND_CF_OWNED([(NSURL *)url absoluteURL]); }

CFDataRef CFURLCreateData(CFAllocatorRef allocator, CFURLRef url, CFStringEncoding encoding,
                          Boolean escapesWhitespace) {
    return FND_CF_OWNED([[(NSURL *)url relativeString]
        dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)]);
}

CFIndex CFURLGetBytes(CFURLRef url, UInt8 *buffer, CFIndex capacity) {
    @autoreleasepool {
        NSData *data = [(NSURL *)url dataRepresentation];
        if (buffer && (CFIndex)data.length > capacity) return -1;
        if (buffer) [data getBytes:buffer length:data.length];
        return (CFIndex)data.length;
    }
}

Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean resolvesAgainstBase, UInt8 *buffer,
                                         CFIndex capacity) {
    @autoreleasepool {
        NSString *path = resolvesAgainstBase ? [(NSURL *)url path] : [(NSURL *)url relativePath];
        return capacity > 0 && [path getFileSystemRepresentation:(char *)buffer maxLength:capacity];
    }
}

CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style) {
    return FND_CF_OWNED([(NSURL *)url relativePath]);
}

Boolean CFURLCanBeDecomposed(CFURLRef url) {
    @autoreleasepool {
        return !fnd_url_is_opaque(absolute_parts(url));
    }
}

Boolean CFURLHasDirectoryPath(CFURLRef url) {
    @autoreleasepool {
        return [(NSURL *)url hasDirectoryPath];
    }
}

CFStringRef CFURLCopyScheme(CFURLRef url) { return FND_CF_OWNED([(NSURL *)url scheme]); }

CFStringRef CFURLCopyNetLocation(CFURLRef url) { return FND_CF_OWNED(net_location(absolute_parts(url))); }

CFStringRef CFURLCopyUserName(CFURLRef url) { return FND_CF_OWNED([(NSURL *)url user]); }

CFStringRef CFURLCopyPassword(CFURLRef url) {
    return FND_CF_OWNED([(NSURL *)url password].stringByRemovingPercentEncoding);
}

CFStringRef CFURLCopyHostName(CFURLRef url) { return FND_CF_OWNED([(NSURL *)url host]); }

SInt32 CFURLGetPortNumber(CFURLRef url) {
    @autoreleasepool {
        NSNumber *port = [(NSURL *)url port];
        return port && port.longLongValue <= INT32_MAX ? port.intValue : -1;
    }
}

CFStringRef CFURLCopyPath(CFURLRef url) { return FND_CF_OWNED(own_path(url)); }

CFStringRef CFURLCopyStrictPath(CFURLRef url, Boolean *isAbsolute) {
    @autoreleasepool {
        NSString *path = own_path(url);
        bool has_slash = [path hasPrefix:@"/"];
        if (isAbsolute) *isAbsolute = has_slash;
        return path.length > has_slash ? (CFStringRef)[[path substringFromIndex:has_slash] retain] : NULL;
    }
}

CFStringRef CFURLCopyResourceSpecifier(CFURLRef url) { return FND_CF_OWNED(specifier(url)); }

CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef left) {
    @autoreleasepool {
        return CFURLCreateStringByReplacingPercentEscapes(NULL, (CFStringRef)[(NSURL *)url query], left);
    }
}

CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef left) {
    @autoreleasepool {
        return CFURLCreateStringByReplacingPercentEscapes(NULL, (CFStringRef)[(NSURL *)url fragment], left);
    }
}

CFStringRef CFURLCopyLastPathComponent(CFURLRef url) {
    return FND_CF_OWNED([(NSURL *)url lastPathComponent]);
}

CFStringRef CFURLCopyPathExtension(CFURLRef url) {
    return FND_CF_OWNED(unless_empty([(NSURL *)url pathExtension]));
}

CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url, CFStringRef component,
                                               Boolean isDirectory) {
    return FND_CF_OWNED([(NSURL *)url URLByAppendingPathComponent:(NSString *)component
                                                      isDirectory:isDirectory]);
}

CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url) {
    return FND_CF_OWNED([(NSURL *)url URLByDeletingLastPathComponent]);
}

CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef allocator, CFURLRef url,
                                               CFStringRef extension) {
    return FND_CF_OWNED([(NSURL *)url URLByAppendingPathExtension:(NSString *)extension]);
}

CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url) {
    return FND_CF_OWNED([(NSURL *)url URLByDeletingPathExtension]);
}

Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(
               error, [(NSURL *)url checkResourceIsReachableAndReturnError:&failure] ? @YES : nil) != NULL;
}

Boolean CFURLCopyResourcePropertyForKey(CFURLRef url, CFStringRef key, void *value, CFErrorRef *error) {
    NSDictionary *values = FND_CF_OWNED_OR_ERROR(error, [(NSURL *)url resourceValuesForKeys:@[ (id)key ]
                                                                                      error:&failure]);
    *(CFTypeRef *)value = [values[(id)key] retain];
    [values release];
    return values != nil;
}

CFDictionaryRef CFURLCopyResourcePropertiesForKeys(CFURLRef url, CFArrayRef keys, CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(error, [(NSURL *)url resourceValuesForKeys:(NSArray *)keys error:&failure]);
}

Boolean CFURLSetResourcePropertyForKey(CFURLRef url, CFStringRef key, CFTypeRef value, CFErrorRef *error) {
    @autoreleasepool {
        return CFURLSetResourcePropertiesForKeys(url, (CFDictionaryRef) @{(id)key : (id)value ?: NSNull.null},
                                                 error);
    }
}

Boolean CFURLSetResourcePropertiesForKeys(CFURLRef url, CFDictionaryRef values, CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(error, [(NSURL *)url setResourceValues:(NSDictionary *)values error:&failure]
                                            ? @YES
                                            : nil) != NULL;
}

void CFURLSetTemporaryResourcePropertyForKey(CFURLRef url, CFStringRef key, CFTypeRef value) {
    @autoreleasepool {
        [(NSURL *)url setTemporaryResourceValue:(id)value forKey:(NSString *)key];
    }
}

void CFURLClearResourcePropertyCacheForKey(CFURLRef url, CFStringRef key) {
    @autoreleasepool {
        [(NSURL *)url removeCachedResourceValueForKey:(NSString *)key];
    }
}

void CFURLClearResourcePropertyCache(CFURLRef url) {
    @autoreleasepool {
        [(NSURL *)url removeAllCachedResourceValues];
    }
}
