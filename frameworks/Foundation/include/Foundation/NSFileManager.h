// Files and folders, and the standard places for them. Errors are those of FoundationErrors.h.
#pragma once
#include <Foundation/NSDictionary.h>
#include <Foundation/NSEnumerator.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURL.h>

@class NSArray<ObjectType>, NSData, NSDate, NSError, NSNumber;
@protocol NSFileManagerDelegate;

NS_ASSUME_NONNULL_BEGIN

// $TMPDIR, or /tmp, with a final slash.
FOUNDATION_EXPORT NSString *NSTemporaryDirectory(void);
FOUNDATION_EXPORT NSString *NSHomeDirectory(void);
FOUNDATION_EXPORT NSString *_Nullable NSHomeDirectoryForUser(NSString *_Nullable name);
FOUNDATION_EXPORT NSString *NSUserName(void);
FOUNDATION_EXPORT NSString *NSFullUserName(void);
FOUNDATION_EXPORT NSString *NSOpenStepRootDirectory(void);

typedef NS_ENUM(NSUInteger, NSSearchPathDirectory) {
    NSApplicationDirectory = 1,
    NSDemoApplicationDirectory = 2,
    NSDeveloperApplicationDirectory = 3,
    NSAdminApplicationDirectory = 4,
    NSLibraryDirectory = 5,
    NSDeveloperDirectory = 6,
    NSUserDirectory = 7,
    NSDocumentationDirectory = 8,
    NSDocumentDirectory = 9,
    NSCoreServiceDirectory = 10,
    NSAutosavedInformationDirectory = 11,
    NSDesktopDirectory = 12,
    NSCachesDirectory = 13,
    NSApplicationSupportDirectory = 14,
    NSDownloadsDirectory = 15,
    NSInputMethodsDirectory = 16,
    NSMoviesDirectory = 17,
    NSMusicDirectory = 18,
    NSPicturesDirectory = 19,
    NSPrinterDescriptionDirectory = 20,
    NSSharedPublicDirectory = 21,
    NSPreferencePanesDirectory = 22,
    NSItemReplacementDirectory = 99,  // Only for -URLForDirectory:inDomain:appropriateForURL:create:error:.
    NSAllApplicationsDirectory = 100,
    NSAllLibrariesDirectory = 101,
    NSTrashDirectory = 102,
};

// The network domain has no folders.
typedef NSUInteger NSSearchPathDomainMask;
enum : NSSearchPathDomainMask {
    NSUserDomainMask = 1,
    NSLocalDomainMask = 2,
    NSNetworkDomainMask = 4,
    NSSystemDomainMask = 8,
    NSAllDomainsMask = 0xffff,
};

FOUNDATION_EXPORT NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                                                           NSSearchPathDomainMask domains,
                                                                           BOOL expandsTilde);

typedef NSString *NSFileAttributeKey;
FOUNDATION_EXPORT NSFileAttributeKey const NSFileType, NSFileSize, NSFileModificationDate,
    NSFilePosixPermissions, NSFileReferenceCount, NSFileOwnerAccountID, NSFileGroupOwnerAccountID,
    NSFileSystemNumber, NSFileSystemFileNumber;

// A file has these attributes only if they apply to it. The creation date is missing if the file system does
// not record it, and a name is missing if the account is not a local one.
FOUNDATION_EXPORT NSFileAttributeKey const NSFileCreationDate, NSFileOwnerAccountName,
    NSFileGroupOwnerAccountName, NSFileDeviceIdentifier, NSFileImmutable, NSFileAppendOnly;

// Linux keeps none of these attributes, so no file has them, and setting one has no effect.
FOUNDATION_EXPORT NSFileAttributeKey const NSFileExtensionHidden, NSFileHFSCreatorCode, NSFileHFSTypeCode,
    NSFileBusy, NSFileProtectionKey;

// The attributes of a file system, together with NSFileSystemNumber.
FOUNDATION_EXPORT NSFileAttributeKey const NSFileSystemSize, NSFileSystemFreeSize, NSFileSystemNodes,
    NSFileSystemFreeNodes;

// As in the iOS simulator, no file is encrypted.
typedef NSString *NSFileProtectionType;
FOUNDATION_EXPORT NSFileProtectionType const NSFileProtectionNone, NSFileProtectionComplete,
    NSFileProtectionCompleteUnlessOpen, NSFileProtectionCompleteUntilFirstUserAuthentication;

typedef NSString *NSFileAttributeType;
FOUNDATION_EXPORT NSFileAttributeType const NSFileTypeRegular, NSFileTypeDirectory, NSFileTypeSymbolicLink,
    NSFileTypeSocket, NSFileTypeCharacterSpecial, NSFileTypeBlockSpecial, NSFileTypeUnknown;

typedef NS_OPTIONS(NSUInteger, NSDirectoryEnumerationOptions) {
    NSDirectoryEnumerationSkipsSubdirectoryDescendants = 1,
    NSDirectoryEnumerationSkipsPackageDescendants = 2,  // Such as NAME.app and NAME.bundle.
    NSDirectoryEnumerationSkipsHiddenFiles = 4,
    NSDirectoryEnumerationIncludesDirectoriesPostOrder = 8,  // Each folder comes again after its contents.
    NSDirectoryEnumerationProducesRelativePathURLs = 16,
};

typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
    NSFileManagerItemReplacementUsingNewMetadataOnly = 1,
    NSFileManagerItemReplacementWithoutDeletingBackupItem = 2,
};

typedef NS_ENUM(NSInteger, NSURLRelationship) {
    NSURLRelationshipContains,
    NSURLRelationshipSame,
    NSURLRelationshipOther,
};

// Enumerates URLs, or paths that are relative to the starting folder. Each folder comes before its contents.
// Symbolic links inside the starting folder are not followed.
FOUNDATION_CLASS_EXPORT
@interface NSDirectoryEnumerator<ObjectType> : NSEnumerator <ObjectType>
// The attributes of the starting folder.
@property(nullable, readonly, copy) NSDictionary<NSFileAttributeKey, id> *directoryAttributes;
// These members apply to the item that the enumerator returned last.
@property(nullable, readonly, copy) NSDictionary<NSFileAttributeKey, id> *fileAttributes;
@property(readonly) NSUInteger level;
@property(readonly) BOOL isEnumeratingDirectoryPostOrder;
- (void)skipDescendants;
- (void)skipDescendents;
@end

FOUNDATION_CLASS_EXPORT
@interface NSFileManager : NSObject
@property(class, readonly, strong) NSFileManager *defaultManager;
@property(nullable, assign) id<NSFileManagerDelegate> delegate;

@property(readonly, copy) NSString *currentDirectoryPath;
- (BOOL)changeCurrentDirectoryPath:(NSString *)path;

- (const char *)fileSystemRepresentationWithPath:(NSString *)path;
- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes length:(NSUInteger)length;
- (NSString *)displayNameAtPath:(NSString *)path;
- (nullable NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path;

// These methods follow symbolic links.
- (BOOL)fileExistsAtPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(nullable BOOL *)isDirectory;
- (BOOL)isReadableFileAtPath:(NSString *)path;
- (BOOL)isWritableFileAtPath:(NSString *)path;
- (BOOL)isExecutableFileAtPath:(NSString *)path;
- (BOOL)isDeletableFileAtPath:(NSString *)path;
- (nullable NSData *)contentsAtPath:(NSString *)path;

// The names are sorted by their bytes.
- (nullable NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (nullable NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                             includingPropertiesForKeys:(nullable NSArray<NSString *> *)keys
                                                options:(NSDirectoryEnumerationOptions)options
                                                  error:(NSError **)error;
- (nullable NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (nullable NSArray<NSString *> *)subpathsAtPath:(NSString *)path;
- (nullable NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path;
// The handler is called for each folder that cannot be read, and returns whether to continue.
- (nullable NSDirectoryEnumerator<NSURL *> *)enumeratorAtURL:(NSURL *)url
                                  includingPropertiesForKeys:(nullable NSArray<NSString *> *)keys
                                                     options:(NSDirectoryEnumerationOptions)options
                                                errorHandler:
                                                    (nullable BOOL (^)(NSURL *url, NSError *error))handler;
// Folders are compared recursively. Symbolic links are compared by their targets.
- (BOOL)contentsEqualAtPath:(NSString *)first andPath:(NSString *)second;

- (BOOL)createFileAtPath:(NSString *)path
                contents:(nullable NSData *)data
              attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes;
- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes
                          error:(NSError **)error;
- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes
                          error:(NSError **)error;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)target
                           error:(NSError **)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)target error:(NSError **)error;
- (nullable NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error;
@end

@interface NSFileManager (NSFileManagerPlaces)
@property(readonly, copy) NSURL *temporaryDirectory;
@property(readonly, copy) NSURL *homeDirectoryForCurrentUser;
- (nullable NSURL *)homeDirectoryForUser:(NSString *)name;
- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains;
// The URL matters only to NSItemReplacementDirectory, which is always a new folder on the URL's file system.
- (nullable NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                           inDomain:(NSSearchPathDomainMask)domain
                  appropriateForURL:(nullable NSURL *)url
                             create:(BOOL)creates
                              error:(NSError **)error;
// Makes the folder if it does not exist. Returns nil if the identifier cannot be the name of a folder.
- (nullable NSURL *)containerURLForSecurityApplicationGroupIdentifier:(NSString *)identifier;
// Both items must exist. Symbolic links are resolved, except for the last name of `item`.
- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)folder
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;
// A domain of 0 means all of them.
- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;
// Moves the item to the user's trash, from which the desktop can restore it.
- (BOOL)trashItemAtURL:(NSURL *)url
      resultingItemURL:(NSURL *_Nullable *_Nullable)result
                 error:(NSError **)error;
@end

@interface NSFileManager (NSFileManagerAttributes)
- (nullable NSDictionary<NSFileAttributeKey, id> *)attributesOfItemAtPath:(NSString *)path
                                                                    error:(NSError **)error;
- (nullable NSDictionary<NSFileAttributeKey, id> *)attributesOfFileSystemForPath:(NSString *)path
                                                                           error:(NSError **)error;
// The permissions, the modification date and the owners can be set. Root can also set NSFileImmutable and
// NSFileAppendOnly.
- (BOOL)setAttributes:(NSDictionary<NSFileAttributeKey, id> *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error;
@end

// These methods act on a folder and all its contents, and do not follow symbolic links.
@interface NSFileManager (NSFileManagerTrees)
// These methods never replace an existing item. Linking makes new folders, and a hard link for each file.
- (BOOL)copyItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)moveItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)copyItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)moveItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)linkItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error;

// Moves the replacement to the place of the original, which need not exist. After a failure, both are still
// where they were. A backup that is kept goes beside the original, and replaces any item of that name.
- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(nullable NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL *_Nullable *_Nullable)result
                   error:(NSError **)error;
@end

// The methods of Mac OS X 10.4.
@interface NSFileManager (NSFileManagerDeprecated)
- (nullable NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)followsLink;
- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path;
- (nullable NSDictionary *)fileSystemAttributesAtPath:(NSString *)path;
- (nullable NSArray *)directoryContentsAtPath:(NSString *)path;
- (nullable NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)target;
- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(nullable NSDictionary *)attributes;
// A handler may implement the methods of NSCopyLinkMoveHandler.
- (BOOL)copyPath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)movePath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)linkPath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)removeFileAtPath:(NSString *)path handler:(nullable id)handler;
@end

// A handler may have either of these methods, and need not adopt the protocol.
@protocol NSCopyLinkMoveHandler
@optional
- (void)fileManager:(NSFileManager *)manager willProcessPath:(NSString *)path;
// The keys are "Path", "Error" and, unless the item is being removed, "ToPath".
- (BOOL)fileManager:(NSFileManager *)manager shouldProceedAfterError:(NSDictionary *)details;
@end

// The delegate is asked about each item of a tree, but only once about a move. If it refuses a folder, the
// contents are skipped too. If it has both forms of a method, only the one with URLs is called.
@protocol NSFileManagerDelegate <NSObject>
@optional
- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          copyingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager shouldCopyItemAtURL:(NSURL *)source toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           copyingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           movingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager shouldMoveItemAtURL:(NSURL *)source toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
            movingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldLinkItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          linkingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager shouldLinkItemAtURL:(NSURL *)source toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           linkingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
         removingItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtURL:(NSURL *)url;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          removingItemAtURL:(NSURL *)url;
@end

@interface NSDictionary <KeyType, ObjectType>(NSFileAttributes)
- (unsigned long long)fileSize;
- (nullable NSDate *)fileModificationDate;
- (nullable NSDate *)fileCreationDate;
- (nullable NSString *)fileType;
- (NSUInteger)filePosixPermissions;
- (nullable NSString *)fileOwnerAccountName;
- (nullable NSString *)fileGroupOwnerAccountName;
- (nullable NSNumber *)fileOwnerAccountID;
- (nullable NSNumber *)fileGroupOwnerAccountID;
- (NSInteger)fileSystemNumber;
- (NSUInteger)fileSystemFileNumber;
- (BOOL)fileIsImmutable;
- (BOOL)fileIsAppendOnly;
- (BOOL)fileExtensionHidden;
- (OSType)fileHFSCreatorCode;
- (OSType)fileHFSTypeCode;
@end

NS_ASSUME_NONNULL_END
