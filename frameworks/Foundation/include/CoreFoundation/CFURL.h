// A CFURL is an NSURL. A function returns NULL for a URL that is not valid, or for a part that the URL does
// not have.
#pragma once
#include <CoreFoundation/CFArray.h>
#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFError.h>
#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSURL) __CFURL *CFURLRef;

typedef CF_ENUM(CFIndex, CFURLPathStyle) { kCFURLPOSIXPathStyle = 0 };

// These keys are those of NSURL's resource values.
CF_EXPORT const CFStringRef kCFURLNameKey, kCFURLLocalizedNameKey, kCFURLIsRegularFileKey,
    kCFURLIsDirectoryKey, kCFURLIsSymbolicLinkKey, kCFURLIsVolumeKey, kCFURLIsPackageKey, kCFURLIsHiddenKey,
    kCFURLIsReadableKey, kCFURLIsWritableKey, kCFURLIsExecutableKey, kCFURLIsExcludedFromBackupKey,
    kCFURLCreationDateKey, kCFURLContentAccessDateKey, kCFURLContentModificationDateKey,
    kCFURLAttributeModificationDateKey, kCFURLLinkCountKey, kCFURLParentDirectoryURLKey, kCFURLVolumeURLKey,
    kCFURLFileResourceIdentifierKey, kCFURLFileSizeKey, kCFURLFileAllocatedSizeKey, kCFURLTotalFileSizeKey,
    kCFURLTotalFileAllocatedSizeKey, kCFURLVolumeTotalCapacityKey, kCFURLVolumeAvailableCapacityKey,
    kCFURLPathKey;

CF_EXPORT CFTypeID CFURLGetTypeID(void);
CF_EXPORT CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string, CFURLRef base);
// Bytes that a URL may not have, such as spaces, are escaped.
CF_EXPORT CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                        CFStringEncoding encoding, CFURLRef base);
CF_EXPORT CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path,
                                                 CFURLPathStyle style, Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef allocator, CFStringRef path,
                                                               CFURLPathStyle style, Boolean isDirectory,
                                                               CFURLRef base);
CF_EXPORT CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator, const UInt8 *bytes,
                                                           CFIndex length, Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCreateFromFileSystemRepresentationRelativeToBase(CFAllocatorRef allocator,
                                                                         const UInt8 *bytes, CFIndex length,
                                                                         Boolean isDirectory, CFURLRef base);

// The string of a relative URL does not include its base.
CF_EXPORT CFStringRef CFURLGetString(CFURLRef url);
CF_EXPORT CFURLRef CFURLGetBaseURL(CFURLRef url);
CF_EXPORT CFURLRef CFURLCopyAbsoluteURL(CFURLRef url);
CF_EXPORT CFDataRef CFURLCreateData(CFAllocatorRef allocator, CFURLRef url, CFStringEncoding encoding,
                                    Boolean escapesWhitespace);
// Returns the length of the string, or -1 if it does not fit. The buffer may be NULL.
CF_EXPORT CFIndex CFURLGetBytes(CFURLRef url, UInt8 *buffer, CFIndex capacity);
CF_EXPORT Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean resolvesAgainstBase, UInt8 *buffer,
                                                   CFIndex capacity);
CF_EXPORT CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style);

CF_EXPORT Boolean CFURLCanBeDecomposed(CFURLRef url);
CF_EXPORT Boolean CFURLHasDirectoryPath(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyScheme(CFURLRef url);
// The user, the password, the host and the port, still escaped.
CF_EXPORT CFStringRef CFURLCopyNetLocation(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyUserName(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPassword(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyHostName(CFURLRef url);
// Returns -1 if there is no port.
CF_EXPORT SInt32 CFURLGetPortNumber(CFURLRef url);
// These two paths are still escaped, keep a final slash, and ignore the base. A strict path has no first
// slash.
CF_EXPORT CFStringRef CFURLCopyPath(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyStrictPath(CFURLRef url, Boolean *isAbsolute);
// What follows the path, or all that follows the scheme if the URL cannot be decomposed.
CF_EXPORT CFStringRef CFURLCopyResourceSpecifier(CFURLRef url);
// The ASCII characters in `left` stay escaped. If `left` is NULL, every character stays escaped.
CF_EXPORT CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef left);
CF_EXPORT CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef left);

CF_EXPORT CFStringRef CFURLCopyLastPathComponent(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPathExtension(CFURLRef url);
CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url,
                                                         CFStringRef component, Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef allocator, CFURLRef url,
                                                         CFStringRef extension);
CF_EXPORT CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url);

CF_EXPORT Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error);
// `value` points to a CFTypeRef, which the caller releases unless it is NULL.
CF_EXPORT Boolean CFURLCopyResourcePropertyForKey(CFURLRef url, CFStringRef key, void *value,
                                                  CFErrorRef *error);
CF_EXPORT CFDictionaryRef CFURLCopyResourcePropertiesForKeys(CFURLRef url, CFArrayRef keys,
                                                             CFErrorRef *error);
CF_EXPORT Boolean CFURLSetResourcePropertyForKey(CFURLRef url, CFStringRef key, CFTypeRef value,
                                                 CFErrorRef *error);
CF_EXPORT Boolean CFURLSetResourcePropertiesForKeys(CFURLRef url, CFDictionaryRef values, CFErrorRef *error);
CF_EXPORT void CFURLSetTemporaryResourcePropertyForKey(CFURLRef url, CFStringRef key, CFTypeRef value);
CF_EXPORT void CFURLClearResourcePropertyCacheForKey(CFURLRef url, CFStringRef key);
CF_EXPORT void CFURLClearResourcePropertyCache(CFURLRef url);

// Percent escapes. Each function returns NULL for a NULL string, for an invalid escape, and for text that is
// not valid in the encoding.

// Escapes the characters that are not allowed anywhere in a URL, except those in `left`. It also escapes the
// characters in `escaped`. Either string may be NULL.
CF_EXPORT CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                              CFStringRef left, CFStringRef escaped,
                                                              CFStringEncoding encoding);

// The ASCII characters in `left` stay escaped. If `left` is NULL, every character stays escaped.
CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                                 CFStringRef left);
CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator,
                                                                              CFStringRef string,
                                                                              CFStringRef left,
                                                                              CFStringEncoding encoding);

CF_IMPLICIT_BRIDGING_DISABLED
