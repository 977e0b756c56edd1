// A URL as a value, by RFC 3986. Nothing here uses the network.
#pragma once
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSPathUtilities.h>

@class NSData, NSDictionary<KeyType, ObjectType>, NSError, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSURLFileScheme;

FOUNDATION_CLASS_EXPORT
@interface NSURL : NSObject <NSCopying>
// These methods return nil for a string with a character that should have been escaped, such as a space.
+ (nullable instancetype)URLWithString:(NSString *)string;
+ (nullable instancetype)URLWithString:(NSString *)string relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithString:(NSString *)string relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithScheme:(NSString *)scheme
                                   host:(nullable NSString *)host
                                   path:(NSString *)path;

@property(readonly, copy) NSString *relativeString;
@property(nullable, readonly, copy) NSURL *baseURL;
@property(nullable, readonly, copy) NSString *absoluteString;
@property(nullable, readonly, copy) NSURL *absoluteURL;

// The parts of the absolute URL. The user, the host and the paths are unescaped, and a path has no final
// slash.
@property(nullable, readonly, copy) NSString *scheme;
@property(nullable, readonly, copy) NSString *resourceSpecifier;
@property(nullable, readonly, copy) NSString *user;
@property(nullable, readonly, copy) NSString *password;
@property(nullable, readonly, copy) NSString *host;
@property(nullable, readonly, copy) NSNumber *port;
@property(nullable, readonly, copy) NSString *path;
@property(nullable, readonly, copy) NSString *relativePath;
@property(nullable, readonly, copy) NSString *query;
@property(nullable, readonly, copy) NSString *fragment;
// Always nil: what follows a semicolon is part of the path.
@property(nullable, readonly, copy) NSString *parameterString;
@property(readonly, copy) NSData *dataRepresentation;
@property(nullable, readonly, copy) NSURL *filePathURL;
@property(readonly, getter=isFileURL) BOOL fileURL;
@property(readonly) BOOL hasDirectoryPath;
@end

@interface NSURL (NSURLPathUtilities)
// A relative path is relative to the current directory. The methods without an `isDirectory` argument ask the
// file system whether the path is a directory. The URL of a directory ends with a slash.
+ (NSURL *)fileURLWithPath:(NSString *)path;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory;
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)base;
+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDirectory
             relativeToURL:(nullable NSURL *)base;
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(nullable NSURL *)base;
+ (nullable NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components;
- (instancetype)initFileURLWithPath:(NSString *)path;
- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory;
- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(nullable NSURL *)base;

@property(readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)capacity;

@property(nullable, readonly, copy) NSArray<NSString *> *pathComponents;
@property(nullable, readonly, copy) NSString *lastPathComponent;
@property(nullable, readonly, copy) NSString *pathExtension;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory;
- (nullable NSURL *)URLByAppendingPathExtension:(NSString *)extension;
@property(nullable, readonly, copy) NSURL *URLByDeletingLastPathComponent;
@property(nullable, readonly, copy) NSURL *URLByDeletingPathExtension;
@property(nullable, readonly, copy) NSURL *standardizedURL;
@property(nullable, readonly, copy) NSURL *URLByStandardizingPath;
@property(nullable, readonly, copy) NSURL *URLByResolvingSymlinksInPath;
- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error;
@end

// The keys of resource values. A symbolic link has its own values, and not those of its target. A file is
// hidden if its name begins with a dot.
typedef NSString *NSURLResourceKey;
FOUNDATION_EXPORT NSURLResourceKey const NSURLPathKey, NSURLNameKey, NSURLLocalizedNameKey,
    NSURLCanonicalPathKey, NSURLIsRegularFileKey, NSURLIsDirectoryKey, NSURLIsSymbolicLinkKey,
    NSURLIsAliasFileKey, NSURLIsVolumeKey, NSURLIsPackageKey, NSURLIsApplicationKey, NSURLIsHiddenKey,
    NSURLHasHiddenExtensionKey, NSURLIsUserImmutableKey, NSURLIsSystemImmutableKey, NSURLIsReadableKey,
    NSURLIsWritableKey, NSURLIsExecutableKey, NSURLIsUbiquitousItemKey, NSURLIsExcludedFromBackupKey,
    NSURLCreationDateKey, NSURLContentAccessDateKey, NSURLContentModificationDateKey,
    NSURLAttributeModificationDateKey, NSURLLinkCountKey, NSURLParentDirectoryURLKey, NSURLVolumeURLKey,
    NSURLFileResourceIdentifierKey, NSURLVolumeIdentifierKey, NSURLPreferredIOBlockSizeKey,
    NSURLFileResourceTypeKey;
// A folder has no value for these keys.
FOUNDATION_EXPORT NSURLResourceKey const NSURLFileSizeKey, NSURLFileAllocatedSizeKey, NSURLTotalFileSizeKey,
    NSURLTotalFileAllocatedSizeKey;
// The values of these keys describe the file system that holds the file.
FOUNDATION_EXPORT NSURLResourceKey const NSURLVolumeTotalCapacityKey, NSURLVolumeAvailableCapacityKey,
    NSURLVolumeAvailableCapacityForImportantUsageKey, NSURLVolumeAvailableCapacityForOpportunisticUsageKey,
    NSURLVolumeIsReadOnlyKey, NSURLVolumeResourceCountKey;
// In the user info of an error, the keys whose values were not set.
FOUNDATION_EXPORT NSURLResourceKey const NSURLKeysOfUnsetValuesKey;

typedef NSString *NSURLFileResourceType;
FOUNDATION_EXPORT NSURLFileResourceType const NSURLFileResourceTypeNamedPipe,
    NSURLFileResourceTypeCharacterSpecial, NSURLFileResourceTypeDirectory, NSURLFileResourceTypeBlockSpecial,
    NSURLFileResourceTypeRegular, NSURLFileResourceTypeSymbolicLink, NSURLFileResourceTypeSocket,
    NSURLFileResourceTypeUnknown;

// As in the iOS simulator, no file is encrypted, and none has a value for this key.
FOUNDATION_EXPORT NSURLResourceKey const NSURLFileProtectionKey;
typedef NSString *NSURLFileProtectionType;
FOUNDATION_EXPORT NSURLFileProtectionType const NSURLFileProtectionNone, NSURLFileProtectionComplete,
    NSURLFileProtectionCompleteUnlessOpen, NSURLFileProtectionCompleteUntilFirstUserAuthentication;

// As on a Mac, each NSURL object caches the values that it has read. Those that the main thread read are
// forgotten when its run loop next runs. A URL that is not a file URL has only temporary values.
@interface NSURL (NSURLResourceValues)
// A key that does not apply to the file has no value, which is not an error.
- (BOOL)getResourceValue:(out id _Nullable *_Nonnull)value
                  forKey:(NSURLResourceKey)key
                   error:(out NSError **)error;
- (nullable NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                                                                 error:(NSError **)error;
// You can set the name, which renames the file, the dates of access and of modification, the exclusion from
// backups and, as root, the immutability. Any other key is ignored.
- (BOOL)setResourceValue:(nullable id)value forKey:(NSURLResourceKey)key error:(NSError **)error;
- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> *)values error:(NSError **)error;
// A temporary value belongs to this object, and is not stored in the file.
- (void)setTemporaryResourceValue:(nullable id)value forKey:(NSURLResourceKey)key;
- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key;
- (void)removeAllCachedResourceValues;
@end

// There is no sandbox, no user interface and no mounting, so no option changes what these methods do.
typedef NS_OPTIONS(NSUInteger, NSURLBookmarkCreationOptions) {
    NSURLBookmarkCreationPreferFileIDResolution = 1 << 8,
    NSURLBookmarkCreationMinimalBookmark = 1 << 9,
    NSURLBookmarkCreationSuitableForBookmarkFile = 1 << 10,
    NSURLBookmarkCreationWithSecurityScope = 1 << 11,
    NSURLBookmarkCreationSecurityScopeAllowOnlyReadAccess = 1 << 12,
};
typedef NS_OPTIONS(NSUInteger, NSURLBookmarkResolutionOptions) {
    NSURLBookmarkResolutionWithoutUI = 1 << 8,
    NSURLBookmarkResolutionWithoutMounting = 1 << 9,
    NSURLBookmarkResolutionWithSecurityScope = 1 << 10,
};
typedef NSUInteger NSURLBookmarkFileCreationOptions;

// A bookmark finds its file even after the file, or a folder above it, has been renamed. It is then stale.
@interface NSURL (NSURLBookmarks)
// The file must exist. If both methods are given a base, the file is first looked for in the same place
// relative to that base.
- (nullable NSData *)bookmarkDataWithOptions:(NSURLBookmarkCreationOptions)options
              includingResourceValuesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                               relativeToURL:(nullable NSURL *)base
                                       error:(NSError **)error;
+ (nullable instancetype)URLByResolvingBookmarkData:(NSData *)data
                                            options:(NSURLBookmarkResolutionOptions)options
                                      relativeToURL:(nullable NSURL *)base
                                bookmarkDataIsStale:(nullable BOOL *)isStale
                                              error:(NSError **)error;
- (nullable instancetype)initByResolvingBookmarkData:(NSData *)data
                                             options:(NSURLBookmarkResolutionOptions)options
                                       relativeToURL:(nullable NSURL *)base
                                 bookmarkDataIsStale:(nullable BOOL *)isStale
                                               error:(NSError **)error;
// A bookmark has the file's name and path, and those of the requested values that a property list can hold.
+ (nullable NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                                                      fromBookmarkData:(NSData *)data;
+ (BOOL)writeBookmarkData:(NSData *)data
                    toURL:(NSURL *)url
                  options:(NSURLBookmarkFileCreationOptions)options
                    error:(NSError **)error;
+ (nullable NSData *)bookmarkDataWithContentsOfURL:(NSURL *)url error:(NSError **)error;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLQueryItem : NSObject <NSCopying>
+ (instancetype)queryItemWithName:(NSString *)name value:(nullable NSString *)value;
- (instancetype)initWithName:(NSString *)name value:(nullable NSString *)value;
@property(readonly) NSString *name;
@property(nullable, readonly) NSString *value;
@end

// The parts of a URL. A part that the URL does not have is nil, except that a missing path is empty.
FOUNDATION_CLASS_EXPORT
@interface NSURLComponents : NSObject <NSCopying>
+ (nullable instancetype)componentsWithString:(NSString *)string;
+ (nullable instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)shouldResolve;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)shouldResolve;

// This is nil if the URL has a host and the path is not empty but does not start with "/", or if it has no
// host and the path starts with "//".
@property(nullable, readonly, copy) NSString *string;
@property(nullable, readonly, copy) NSURL *URL;
- (nullable NSURL *)URLRelativeToURL:(nullable NSURL *)base;

@property(nullable, copy) NSString *user;
@property(nullable, copy) NSString *password;
@property(nullable, copy) NSString *host;
@property(nullable, copy) NSString *path;
@property(nullable, copy) NSString *query;
@property(nullable, copy) NSString *fragment;
@property(nullable, copy) NSArray<NSURLQueryItem *> *queryItems;

// Setting one of these properties to an invalid value raises NSInvalidArgumentException.
@property(nullable, copy) NSString *scheme;
@property(nullable, copy) NSNumber *port;
@property(nullable, copy) NSString *percentEncodedUser;
@property(nullable, copy) NSString *percentEncodedPassword;
@property(nullable, copy) NSString *percentEncodedHost;
@property(nullable, copy) NSString *percentEncodedPath;
@property(nullable, copy) NSString *percentEncodedQuery;
@property(nullable, copy) NSString *percentEncodedFragment;
@property(nullable, copy) NSArray<NSURLQueryItem *> *percentEncodedQueryItems;
@end

// The characters that each part of a URL may contain without an escape.
@interface NSCharacterSet (NSURLUtilities)
@property(class, readonly, copy) NSCharacterSet *URLUserAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPasswordAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLHostAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPathAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLQueryAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLFragmentAllowedCharacterSet;
@end

// Each method returns nil for a malformed escape, or for text or bytes that are not valid in the encoding.
@interface NSString (NSURLUtilities)
// These two methods use UTF-8. A character that is not ASCII is always escaped, even if it is in `allowed`.
- (nullable NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed;
@property(nullable, readonly, copy) NSString *stringByRemovingPercentEncoding;
// Escapes only the characters that are not allowed anywhere in a URL, and also "%", "#", "[" and "]".
- (nullable NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding;
- (nullable NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding;
@end

NS_ASSUME_NONNULL_END
