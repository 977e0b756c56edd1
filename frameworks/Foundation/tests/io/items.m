// The delegate of a file manager, replacing, the trash, attributes, resource values and bookmarks.
// flags: -D_GNU_SOURCE
// modes: -O0
#import "../support/assertions.h"
#import "support/folder_case.h"
#import <XCTest/XCTest.h>
#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>

static NSURL *url_of(NSString *path) { return [NSURL fileURLWithPath:path]; }

static id value_of(NSURL *url, NSURLResourceKey key) {
    id value;
    return [url getResourceValue:&value forKey:key error:NULL] ? value : @"failed";
}

@interface Items : FolderCase <NSFileManagerDelegate>
@end

@implementation Items {
    NSFileManager *_files;
    NSMutableArray<NSString *> *_log;
    NSError *_error;
    NSUInteger _patience;  // How many failures the delegate ignores.
}

- (void)setUp {
    [super setUp];
    _files = [NSFileManager new];
    _log = [NSMutableArray array];
}

// Each item under the folder, with the text of each file.
- (NSString *)tree:(NSString *)folder {
    NSMutableArray *items = [NSMutableArray array];
    for (NSString *path in [_files subpathsAtPath:folder]) {
        NSString *text = text_at([folder stringByAppendingPathComponent:path]);
        [items addObject:text ? [NSString stringWithFormat:@"%@=%@", path, text] : path];
    }
    return [items componentsJoinedByString:@" "];
}

- (void)make:(NSString *)tree {
    for (NSString *item in [tree componentsSeparatedByString:@" "]) {
        NSArray<NSString *> *parts = [item componentsSeparatedByString:@"="];
        [self write:parts[1] to:parts[0]];
    }
}

#pragma mark The delegate

- (BOOL)accepts:(NSString *)path {
    [_log addObject:path.lastPathComponent];
    return ![path.lastPathComponent hasPrefix:@"skip"];
}

- (BOOL)ignores:(NSError *)error {
    _error = error;
    return _patience && _patience--;
}

- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtPath:(NSString *)source
                  toPath:(NSString *)destination {
    return [self accepts:destination];
}

- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           copyingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination {
    return [self ignores:error];
}

- (BOOL)fileManager:(NSFileManager *)manager shouldMoveItemAtURL:(NSURL *)source toURL:(NSURL *)destination {
    return [self accepts:destination.path];
}

- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtPath:(NSString *)source
                  toPath:(NSString *)destination {
    XCTFail(@"the form with URLs comes first");
    return NO;
}

- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtPath:(NSString *)path {
    return [self accepts:path];
}

- (void)fileManager:(NSFileManager *)manager willProcessPath:(NSString *)path {
    [_log addObject:path];
}

- (BOOL)fileManager:(NSFileManager *)manager shouldProceedAfterError:(NSDictionary *)details {
    [_log addObject:[NSString stringWithFormat:@"%@>%@: %@", details[@"Path"], details[@"ToPath"],
                                               details[@"Error"]]];
    return NO;
}

- (void)testTheDelegateChoosesItems {
    [self make:@"a/b/keep=1 a/b/skip=2 a/c/d=3 a/skipped/inner=4"];
    _files.delegate = self;
    XCTAssertTrue([_files copyItemAtPath:@"a" toPath:@"copy" error:NULL]);
    ASSERT_TEXT([self tree:@"copy"], "b b/keep=1 c c/d=3");
    ASSERT_ITEMS([_log sortedArrayUsingSelector:@selector(compare:)], "b|c|copy|d|keep|skip|skipped");
    XCTAssertTrue([_files removeItemAtPath:@"a" error:NULL]);
    ASSERT_TEXT([self tree:@"a"], "b b/skip=2 skipped skipped/inner=4");
    [_log removeAllObjects];
    XCTAssertTrue([_files moveItemAtPath:@"a" toPath:@"skip" error:NULL]);
    XCTAssertTrue([_files moveItemAtPath:@"a" toPath:@"moved" error:NULL]);
    ASSERT_ITEMS(_log, "skip|moved");
    ASSERT_TEXT([self tree:@"moved"], "b b/skip=2 skipped skipped/inner=4");
    XCTAssertFalse([_files removeItemAtPath:@"absent" error:NULL]);
}

- (void)testIgnoredFailuresMergeFoldersAndLoseNothing {
    [self make:@"new/both=new new/sub/added=1 old/both=old old/own=2"];
    chmod("old", 0751);
    _files.delegate = self;
    _patience = 1;
    NSError *error;
    XCTAssertFalse([_files copyItemAtPath:@"new" toPath:@"old" error:&error]);
    XCTAssertEqual(error.code, NSFileWriteFileExistsError);
    ASSERT_TEXT([_error.userInfo[NSFilePathErrorKey] lastPathComponent], "both");
    ASSERT_TEXT(text_at(@"old/own"), "2");
    _patience = 10;
    XCTAssertTrue([_files copyItemAtPath:@"new/" toPath:@"old" error:NULL]);
    ASSERT_TEXT([self tree:@"old"], "both=old own=2 sub sub/added=1");
    XCTAssertEqual([_files attributesOfItemAtPath:@"old" error:NULL].filePosixPermissions, 0751U);
    XCTAssertTrue([_files createSymbolicLinkAtURL:url_of(@"link")
                               withDestinationURL:[NSURL URLWithString:@"old/sub"]
                                            error:NULL]);
    XCTAssertTrue([_files copyItemAtPath:@"new" toPath:@"link" error:NULL]);
    ASSERT_TEXT([self tree:@"link"], "added=1");
}

- (void)testLinkingSharesFiles {
    [self make:@"a/b/c=1"];
    XCTAssertTrue([_files linkItemAtURL:url_of(@"a") toURL:url_of(@"d") error:NULL]);
    XCTAssertEqualObjects(value_of(url_of(@"a/b/c"), NSURLFileResourceIdentifierKey),
                          value_of(url_of(@"d/b/c"), NSURLFileResourceIdentifierKey));
    XCTAssertNotEqualObjects(value_of(url_of(@"a/b"), NSURLFileResourceIdentifierKey),
                             value_of(url_of(@"d/b"), NSURLFileResourceIdentifierKey));
    XCTAssertEqualObjects(value_of(url_of(@"d/b/c"), NSURLLinkCountKey), @2);
    XCTAssertFalse([_files linkItemAtPath:@"a" toPath:@"d" error:NULL]);
    ASSERT_TEXT([self tree:@"d"], "b b/c=1");
}

- (void)testTheOldMethods {
    XCTAssertTrue([_files createDirectoryAtPath:@"a" attributes:nil]);
    [self make:@"a/b=text"];
    XCTAssertTrue([_files createSymbolicLinkAtPath:@"link" pathContent:@"a/b"]);
    ASSERT_TEXT([_files pathContentOfSymbolicLinkAtPath:@"link"], "a/b");
    XCTAssertTrue([_files changeFileAttributes:@{NSFilePosixPermissions : @0640} atPath:@"a/b"]);
    XCTAssertEqual([_files fileAttributesAtPath:@"link" traverseLink:YES].filePosixPermissions, 0640U);
    XCTAssertEqualObjects([_files fileAttributesAtPath:@"link" traverseLink:NO].fileType,
                          NSFileTypeSymbolicLink);
    XCTAssertEqual([_files fileSystemAttributesAtPath:@"a"].fileSystemNumber,
                   [_files attributesOfItemAtPath:@"a" error:NULL].fileSystemNumber);
    XCTAssertTrue([_files copyPath:@"a" toPath:@"c" handler:self]);
    XCTAssertFalse([_files movePath:@"a" toPath:@"c" handler:self]);
    ASSERT_ITEMS(_log, "a|a/b|a|a>c: File exists");
    XCTAssertTrue([_files linkPath:@"a" toPath:@"d" handler:nil] && [_files removeFileAtPath:@"a"
                                                                                     handler:nil]);
    ASSERT_ITEMS([_files directoryContentsAtPath:@"."], "c|d|link");
}

#pragma mark Replacing

- (BOOL)replace:(NSString *)original with:(NSString *)replacement backup:(NSString *)backup {
    NSURL *result;
    NSError *error;
    BOOL replaced = [_files replaceItemAtURL:url_of(original) withItemAtURL:url_of(replacement)
                              backupItemName:backup
                                     options:NSFileManagerItemReplacementWithoutDeletingBackupItem
                            resultingItemURL:&result
                                       error:&error];
    XCTAssert(replaced ? [result.path isEqual:url_of(original).path] : error != nil);
    return replaced;
}

- (void)testReplacing {
    [self make:@"file=old new=new kept=stale folder/a=1 other/b=2"];
    chmod("file", 0604);
    XCTAssertTrue([self replace:@"file" with:@"new" backup:@"kept"]);
    XCTAssertEqual([_files attributesOfItemAtPath:@"file" error:NULL].filePosixPermissions, 0604U);
    XCTAssertTrue([self replace:@"folder" with:@"other" backup:nil]);
    ASSERT_TEXT([self tree:@"."], "file=new folder folder/b=2 kept=old");
    XCTAssertTrue([self replace:@"file" with:@"kept" backup:@"kept"]);
    XCTAssertTrue([self replace:@"folder" with:@"folder/b" backup:nil]);
    XCTAssertTrue([self replace:@"absent" with:@"folder" backup:nil]);
    ASSERT_TEXT([self tree:@"."], "absent=2 file=old kept=new");

    chmod("absent", 0600);
    XCTAssertTrue([_files replaceItemAtURL:url_of(@"file") withItemAtURL:url_of(@"absent")
                            backupItemName:@"kept"
                                   options:NSFileManagerItemReplacementUsingNewMetadataOnly
                          resultingItemURL:NULL
                                     error:NULL]);
    XCTAssertEqual([_files attributesOfItemAtPath:@"file" error:NULL].filePosixPermissions, 0600U);
    ASSERT_TEXT([self tree:@"."], "file=2 kept=new");
}

- (void)testReplacingWronglyLosesNothing {
    [self make:@"a/b=1 c=2"];
    XCTAssertTrue([self replace:@"a" with:@"./a" backup:nil]);
    XCTAssertFalse([self replace:@"c" with:@"absent" backup:nil]);
    XCTAssertFalse([self replace:@"a/b" with:@"a" backup:nil]);
    XCTAssertFalse([self replace:[self.folder stringByAppendingString:@"/a/.."] with:@"c" backup:nil]);
    for (NSString *backup in @[ @"b", @"../c", @"..", @"" ])
        XCTAssertFalse([self replace:@"a/b" with:@"c" backup:backup]);
    ASSERT_TEXT([self tree:@"."], "a a/b=1 c=2");
}

- (void)testReplacingFromAnotherFileSystem {
    struct stat here, there;
    XCTSkipIf(stat(".", &here) || stat("/dev/shm", &there) || here.st_dev == there.st_dev ||
                  access("/dev/shm", W_OK),
              @"there is no second file system");
    NSURL *folder = [_files URLForDirectory:NSItemReplacementDirectory inDomain:NSUserDomainMask
                          appropriateForURL:url_of(@"/dev/shm/absent/file")
                                     create:YES
                                      error:NULL];
    XCTAssertEqualObjects(value_of(folder, NSURLVolumeURLKey),
                          url_of(@"/dev/shm").URLByResolvingSymlinksInPath);
    [self write:@"new" to:[folder.path stringByAppendingPathComponent:@"b"]];
    [self make:@"a/old=1"];
    XCTAssertTrue([self replace:@"a" with:folder.path backup:@"c"]);
    ASSERT_TEXT([self tree:@"."], "a a/b=new c c/old=1");
    XCTAssertFalse([folder checkResourceIsReachableAndReturnError:NULL]);
}

#pragma mark Places and attributes

- (void)testTheTrashAndOtherPlaces {
    setenv("XDG_DATA_HOME", [self.folder stringByAppendingPathComponent:@"data"].UTF8String, 1);
    [self make:@"a/é%.txt=1 b/é%.txt=2"];
    NSURL *first, *second;
    XCTAssertTrue([_files trashItemAtURL:url_of(@"a/é%.txt") resultingItemURL:&first error:NULL]);
    XCTAssertTrue([_files trashItemAtURL:url_of(@"b/é%.txt") resultingItemURL:&second error:NULL]);
    XCTAssertFalse([_files trashItemAtURL:url_of(@"b/é%.txt") resultingItemURL:NULL error:NULL]);
    XCTAssertFalse([_files trashItemAtURL:url_of(@"data") resultingItemURL:NULL error:NULL]);
    ASSERT_TEXT([self tree:@"data/Trash/files"], "é% 2.txt=2 é%.txt=1");
    XCTAssertEqual([_files directoryContentsAtPath:@"data/Trash/info"].count, 2U);
    XCTAssertTrue(
        [text_at(@"data/Trash/info/é% 2.txt.trashinfo") containsString:@"/b/%C3%A9%25.txt\nDeletionDate=2"]);

    NSURLRelationship relationship;
    XCTAssertTrue([_files getRelationship:&relationship ofDirectory:NSTrashDirectory inDomain:0
                              toItemAtURL:second
                                    error:NULL]);
    XCTAssertEqual(relationship, NSURLRelationshipContains);
    [self make:@"ab/c=3"];
    NSDictionary *expected = @{@"ab/c" : @(NSURLRelationshipOther), @"b/../a" : @(NSURLRelationshipSame)};
    for (NSString *path in expected) {
        XCTAssertTrue([_files getRelationship:&relationship ofDirectoryAtURL:url_of(@"a")
                                  toItemAtURL:url_of(path)
                                        error:NULL]);
        XCTAssertEqualObjects(@(relationship), expected[path]);
    }
    XCTAssertNotNil([_files containerURLForSecurityApplicationGroupIdentifier:@"group.cats"]);
    XCTAssertNil([_files containerURLForSecurityApplicationGroupIdentifier:@"../cats"]);
    ASSERT_TEXT([self tree:@"data/isa"], "groups groups/group.cats");
    NSURL *spare = [_files URLForDirectory:NSItemReplacementDirectory inDomain:NSUserDomainMask
                         appropriateForURL:first
                                    create:NO
                                     error:NULL];
    XCTAssertEqual(rmdir(spare.fileSystemRepresentation), 0);

    unsetenv("XDG_DATA_HOME");
    NSMutableArray *places = [NSMutableArray array];
    for (NSUInteger directory = 0; directory <= NSPreferencePanesDirectory; directory++)
        if (directory != NSCachesDirectory)
            [places addObjectsFromArray:NSSearchPathForDirectoriesInDomains(
                                            directory, NSUserDomainMask | NSLocalDomainMask, NO)];
    ASSERT_ITEMS(places, "~/Applications|/opt|~/.local/share|/usr/local/share|/home|~/.local/share/doc|/usr/"
                         "local/share/doc|~/Documents|~/.local/share/Autosave "
                         "Information|~/Desktop|~/.local/share|/usr/local/share|~/Downloads|~/Videos|~/"
                         "Music|~/Pictures|~/Public");
    ASSERT_TEXT([_files homeDirectoryForUser:@"daemon"].path, getpwnam("daemon")->pw_dir);
    ASSERT_TEXT([_files displayNameAtPath:@"a/b.txt"], "b.txt");
    ASSERT_TEXT([_files componentsToDisplayForPath:@"ab/c"].lastObject, "c");
    const struct passwd *user = getpwuid(geteuid());
    if (user && *user->pw_gecos > ',')
        XCTAssertTrue([@(user->pw_gecos) hasPrefix:NSProcessInfo.processInfo.fullUserName]);
}

- (void)testAttributesGoFromOneFileToAnother {
    [self make:@"a=1 b=2"];
    NSDictionary *wanted = @{
        NSFileModificationDate : [NSDate dateWithTimeIntervalSince1970:-1.5],
        NSFileImmutable : @NO,
        NSFileProtectionKey : NSFileProtectionComplete
    };
    XCTAssertTrue([_files setAttributes:wanted ofItemAtPath:@"a" error:NULL]);
    NSDictionary *a = [_files attributesOfItemAtPath:@"a" error:NULL];
    XCTAssertTrue([_files setAttributes:a ofItemAtPath:@"b" error:NULL]);
    NSDictionary *b = [_files attributesOfItemAtPath:@"b" error:NULL];
    XCTAssertEqual(b.fileModificationDate.timeIntervalSince1970, -1.5);
    struct stat status;
    stat("b", &status);
    XCTAssert(b.fileSystemFileNumber == status.st_ino && b.fileSystemNumber == (NSInteger)status.st_dev);
    XCTAssert([b.fileOwnerAccountID isEqual:@(status.st_uid)] &&
              [b.fileGroupOwnerAccountID isEqual:@(status.st_gid)]);
    XCTAssertFalse(b.fileIsImmutable || b.fileIsAppendOnly || b.fileExtensionHidden || b.fileHFSTypeCode ||
                   b.fileHFSCreatorCode);
    stat("/dev/null", &status);
    NSDictionary *null = [_files attributesOfItemAtPath:@"/dev/null" error:NULL];
    XCTAssertEqualObjects(null[NSFileDeviceIdentifier], @(status.st_rdev));
    ASSERT_TEXT(null.fileOwnerAccountName, getpwuid(status.st_uid)->pw_name);
    ASSERT_TEXT(null.fileGroupOwnerAccountName, getgrgid(status.st_gid)->gr_name);
    XCTAssertFalse([_files setAttributes:@{NSFileOwnerAccountName : @"no such user"} ofItemAtPath:@"a"
                                   error:NULL]);
    XCTAssertFalse([_files setAttributes:@{} ofItemAtPath:@"absent" error:NULL]);
    XCTAssertNil([_files attributesOfFileSystemForPath:@"absent" error:NULL]);
}

- (void)testImmutableFiles {
    [self make:@"a=1"];
    XCTSkipUnless([url_of(@"a") setResourceValue:@YES forKey:NSURLIsUserImmutableKey error:NULL],
                  @"only root can make a file immutable, on some file systems");
    XCTAssertTrue([_files attributesOfItemAtPath:@"a" error:NULL].fileIsImmutable);
    XCTAssertFalse([_files removeItemAtPath:@"a" error:NULL]);
    XCTAssertTrue(([_files setAttributes:@{NSFilePosixPermissions : @0600, NSFileImmutable : @NO}
                            ofItemAtPath:@"a"
                                   error:NULL]));
}

#pragma mark Resource values

- (void)testResourceValues {
    [self make:@"Cat.app/.hidden=12345"];
    XCTAssertTrue([_files createSymbolicLinkAtURL:url_of(@"link") withDestinationURL:url_of(@"Cat.app")
                                            error:NULL]);
    NSArray *keys = @[
        NSURLNameKey, NSURLFileResourceTypeKey, NSURLIsDirectoryKey, NSURLIsRegularFileKey,
        NSURLIsSymbolicLinkKey, NSURLIsPackageKey, NSURLIsApplicationKey, NSURLIsHiddenKey,
        NSURLIsExecutableKey, NSURLIsVolumeKey, @"unknown"
    ];
    NSDictionary *expected = @{
        @"Cat.app" : @"Cat.app|NSURLFileResourceTypeDirectory|1|0|0|1|1|0|1|0|-",
        @"link/.hidden" : @".hidden|NSURLFileResourceTypeRegular|0|1|0|0|0|1|0|0|-",
        @"link" : @"link|NSURLFileResourceTypeSymbolicLink|0|0|1|0|0|0|1|0|-",
        @"/" : @"/|NSURLFileResourceTypeDirectory|1|0|0|0|0|0|1|1|-",
    };
    for (NSString *path in expected)
        ASSERT_ITEMS([[url_of(path) resourceValuesForKeys:keys error:NULL] objectsForKeys:keys
                                                                           notFoundMarker:@"-"],
                     [expected[path] UTF8String]);
    NSURL *file = url_of(@"link/.hidden");
    struct stat status;
    stat("link/.hidden", &status);
    XCTAssertEqualObjects(value_of(file, NSURLFileSizeKey), @5);
    XCTAssertEqualObjects(value_of(file, NSURLTotalFileAllocatedSizeKey), @(status.st_blocks * 512));
    XCTAssertNil(value_of(url_of(@"Cat.app"), NSURLFileSizeKey));
    XCTAssertTrue([value_of(file, NSURLCanonicalPathKey) hasSuffix:@"/Cat.app/.hidden"]);
    ASSERT_TEXT([value_of(file, NSURLParentDirectoryURLKey) lastPathComponent], "link");
    XCTAssertEqualObjects(value_of(file, NSURLVolumeTotalCapacityKey),
                          [_files attributesOfFileSystemForPath:@"." error:NULL][NSFileSystemSize]);
    XCTAssertEqualObjects(value_of(file, NSURLVolumeIsReadOnlyKey), @NO);

    NSError *error;
    XCTAssertNil([url_of(@"absent") resourceValuesForKeys:keys error:&error]);
    XCTAssert(error.code == NSFileReadNoSuchFileError &&
              [error.userInfo[NSURLErrorKey] isEqual:url_of(@"absent")]);
    XCTAssertEqualObjects(
        [[NSURL URLWithString:@"http://example.org/"] resourceValuesForKeys:keys error:NULL], @{});
}

- (void)testValuesAreCachedUntilTheRunLoopRuns {
    [self make:@"a=1"];
    NSURL *url = [_files contentsOfDirectoryAtURL:url_of(@".")
                       includingPropertiesForKeys:@[ NSURLFileSizeKey ]
                                          options:0
                                            error:NULL][0];
    [url setTemporaryResourceValue:@"mine" forKey:@"note"];
    [self make:@"a=22"];
    XCTAssertEqualObjects(value_of(url, NSURLFileSizeKey), @1);
    [url removeCachedResourceValueForKey:NSURLFileSizeKey];
    XCTAssertEqualObjects(value_of(url, NSURLFileSizeKey), @2);
    [self make:@"a=333"];
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true);
    XCTAssertEqualObjects(value_of(url, NSURLFileSizeKey), @3);
    ASSERT_TEXT(value_of(url, @"note"), "mine");
    dispatch_apply(64, dispatch_get_global_queue(0, 0), ^(size_t i) {
        if (i % 4 == 0) [url removeAllCachedResourceValues];
        XCTAssertEqualObjects(value_of(url, NSURLFileSizeKey), @3);
    });
    XCTAssertNil(value_of(url, @"note"));
}

- (void)testSettingValues {
    [self make:@"a=1 taken=2"];
    NSURL *url = url_of(@"a");
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1000];
    XCTAssertNotEqualObjects(value_of(url, NSURLContentAccessDateKey), date);
    NSError *error;
    XCTAssertFalse(([url setResourceValues:@{NSURLNameKey : @"taken", NSURLContentAccessDateKey : date}
                                     error:&error]));
    XCTAssertEqualObjects(error.userInfo[NSURLKeysOfUnsetValuesKey], @[ NSURLNameKey ]);
    XCTAssertEqualObjects(value_of(url, NSURLContentAccessDateKey), date);
    XCTAssertFalse([url setResourceValue:@"../a" forKey:NSURLNameKey error:NULL]);
    XCTAssertTrue(([url setResourceValues:@{
        NSURLNameKey : @"b",
        NSURLContentModificationDateKey : date,
        NSURLFileSizeKey : @9
    }
                                    error:NULL]));
    url = url_of(@"b");
    XCTAssertEqualObjects(value_of(url, NSURLContentModificationDateKey), date);
    ASSERT_TEXT([self tree:@"."], "b=1 taken=2");
    XCTSkipUnless([url setResourceValue:@YES forKey:NSURLIsExcludedFromBackupKey error:NULL],
                  @"the file system has no extended attributes");
    XCTAssertEqualObjects(value_of(url_of(@"b"), NSURLIsExcludedFromBackupKey), @YES);
    XCTAssertTrue([url setResourceValue:nil forKey:NSURLIsExcludedFromBackupKey error:NULL]);
    XCTAssertEqualObjects(value_of(url, NSURLIsExcludedFromBackupKey), @NO);
}

- (void)testFoldersComeAgainAfterTheirContents {
    [self make:@"top/a/b/c=1 top/~=2"];
    NSDirectoryEnumerator<NSURL *> *items =
        [_files enumeratorAtURL:url_of(@"top") includingPropertiesForKeys:@[ NSURLIsDirectoryKey ]
                               options:NSDirectoryEnumerationIncludesDirectoriesPostOrder |
                                       NSDirectoryEnumerationProducesRelativePathURLs
                          errorHandler:nil];
    for (NSURL *url; (url = items.nextObject);)
        [_log addObject:[NSString stringWithFormat:@"%@ %lu%s", url.relativePath, items.level,
                                                   items.isEnumeratingDirectoryPostOrder ? " again" : ""]];
    ASSERT_ITEMS(_log, "a 1|a/b 2|a/b/c 3|a/b 2 again|a 1 again|./~ 1");
    XCTAssertEqualObjects(items.directoryAttributes.fileType, NSFileTypeDirectory);
}

#pragma mark Bookmarks

// The text of the file that the bookmark leads to, or the code of the error.
static NSString *resolved(NSData *bookmark, NSURL *base) {
    BOOL isStale;
    NSError *error;
    NSURL *url = [NSURL URLByResolvingBookmarkData:bookmark options:0 relativeToURL:base
                               bookmarkDataIsStale:&isStale
                                             error:&error];
    if (!url) return @(error.code).stringValue;
    return [url.isFileURL ? text_at(url.path) : url.absoluteString
        stringByAppendingString:isStale ? @" stale" : @""];
}

static NSData *bookmark_of(NSURL *url, NSURL *base) {
    return [url bookmarkDataWithOptions:0
         includingResourceValuesForKeys:@[ NSURLFileSizeKey, NSURLVolumeURLKey ]
                          relativeToURL:base
                                  error:NULL];
}

- (void)testBookmarksFollowRenamedItems {
    [self make:@"a/b/file=mine"];
    union {
        struct file_handle handle;
        char room[sizeof(struct file_handle) + MAX_HANDLE_SZ];
    } probe = {.handle.handle_bytes = MAX_HANDLE_SZ};
    XCTSkipIf(name_to_handle_at(AT_FDCWD, "a", &probe.handle, &(int){0}, 0),
              @"the file system has no handles");
    NSData *bookmark = bookmark_of(url_of(@"a/b/file"), nil);
    ASSERT_TEXT(resolved(bookmark, nil), "mine");
    XCTAssertFalse(rename("a/b/file", "a/b/renamed") || rename("a", "c") || mkdir("a", 0700));
    ASSERT_TEXT(resolved(bookmark, nil), "mine stale");
    unlink("c/b/renamed");
    [self make:@"c/b/other=stranger"];
    ASSERT_TEXT(resolved(bookmark, nil), "4");
    [self make:@"a/b/file=saved"];
    ASSERT_TEXT(resolved(bookmark, nil), "saved stale");
}

- (void)testBookmarksAreStored {
    [self make:@"one/documents/main=1 one/picture=old two/documents/main=2 two/picture=copied"];
    NSData *bookmark = bookmark_of(url_of(@"one/picture"), url_of(@"one/documents/main"));
    XCTAssertTrue([NSURL writeBookmarkData:bookmark toURL:url_of(@"alias") options:0 error:NULL]);
    bookmark = [NSURL bookmarkDataWithContentsOfURL:url_of(@"alias") error:NULL];
    ASSERT_TEXT(resolved(bookmark, url_of(@"two/documents/main")), "copied stale");
    XCTAssertEqualObjects(([NSURL resourceValuesForKeys:@[ NSURLNameKey, NSURLFileSizeKey, NSURLIsHiddenKey ]
                                       fromBookmarkData:bookmark]),
                          (@{NSURLNameKey : @"picture", NSURLFileSizeKey : @3}));
    ASSERT_TEXT(resolved(bookmark_of([NSURL URLWithString:@"http://example.org/a"], nil), nil),
                "http://example.org/a");
    XCTAssertNil(bookmark_of(url_of(@"absent"), nil));
    XCTAssertNil([NSURL bookmarkDataWithContentsOfURL:url_of(@"one/picture") error:NULL]);
    // The first is the stored format, which every release must read.
    NSDictionary *expected = @{
        @"{URL = \"file:///dev/null\"; Handles = (<>, <>); Values = {};}" : @"/dev/null",
        @"{URL = \"file:///dev/null\"; Handles = (<>);}" : @"",
        @"{URL = \"file:///dev/null\"; Handles = (a, b);}" : @"",
        @"(URL)" : @"",
    };
    for (NSString *list in expected) {
        NSURL *url = [NSURL URLByResolvingBookmarkData:data_of([@"bookisa1" stringByAppendingString:list])
                                               options:0
                                         relativeToURL:nil
                                   bookmarkDataIsStale:NULL
                                                 error:NULL];
        XCTAssertEqualObjects(url.path ?: @"", expected[list]);
    }
}

#pragma mark CoreFoundation's faces

#define OWNED(reference) ((id)CFBridgingRelease(reference))

- (void)testErrors {
    CFErrorRef error = CFErrorCreateWithUserInfoKeysAndValues(
        NULL, CFSTR("Cats"), 7,
        (const void *[]){kCFErrorDescriptionKey, kCFErrorLocalizedRecoverySuggestionKey},
        (const void *[]){CFSTR("hungry"), CFSTR("Feed it.")}, 2);
    XCTAssert(CFGetTypeID(error) == CFErrorGetTypeID() && CFErrorGetCode(error) == 7 &&
              CFEqual(CFErrorGetDomain(error), CFSTR("Cats")));
    ASSERT_TEXT(OWNED(CFErrorCopyDescription(error)),
                "The operation couldn’t be completed. (Cats error 7 - hungry)");
    ASSERT_TEXT(OWNED(CFErrorCopyRecoverySuggestion(error)), "Feed it.");
    XCTAssertEqualObjects(OWNED(CFErrorCopyUserInfo(error)), [OWNED(error) userInfo]);
    error = CFErrorCreate(NULL, kCFErrorDomainPOSIX, ENOENT, NULL);
    ASSERT_TEXT(OWNED(CFErrorCopyFailureReason(error)), "No such file or directory");
    XCTAssertEqualObjects(OWNED(error), [NSError errorWithDomain:NSPOSIXErrorDomain code:ENOENT
                                                        userInfo:nil]);
}

- (void)testThePartsOfURLs {
    const char *text = "http://tom:a%40b@host:81/a b/c.txt?q=%26%20#f%20";
    CFURLRef url = CFAutorelease(
        CFURLCreateWithBytes(NULL, (const UInt8 *)text, (CFIndex)strlen(text), kCFStringEncodingUTF8, NULL));
    Boolean isAbsolute;
    NSArray *parts = @[
        OWNED(CFURLCopyScheme(url)), OWNED(CFURLCopyNetLocation(url)), OWNED(CFURLCopyUserName(url)),
        OWNED(CFURLCopyPassword(url)), OWNED(CFURLCopyHostName(url)), @(CFURLGetPortNumber(url)),
        OWNED(CFURLCopyPath(url)), OWNED(CFURLCopyStrictPath(url, &isAbsolute)),
        OWNED(CFURLCopyFileSystemPath(url, kCFURLPOSIXPathStyle)), OWNED(CFURLCopyResourceSpecifier(url)),
        OWNED(CFURLCopyQueryString(url, CFSTR("&"))), OWNED(CFURLCopyFragment(url, NULL)),
        OWNED(CFURLCopyLastPathComponent(url)), OWNED(CFURLCopyPathExtension(url))
    ];
    ASSERT_ITEMS(parts, "http|tom:a%40b@host:81|tom|a@b|host|81|/a%20b/c.txt|a%20b/c.txt|/a "
                        "b/c.txt|?q=%26%20#f%20|q=%26 |f%20|c.txt|txt");
    XCTAssert(isAbsolute && CFURLCanBeDecomposed(url) && !CFURLHasDirectoryPath(url) &&
              CFGetTypeID(url) == CFURLGetTypeID());

    CFURLRef relative = CFAutorelease(CFURLCreateWithString(NULL, CFSTR("../d"), url));
    UInt8 bytes[4];
    XCTAssert(CFURLGetBaseURL(relative) == url && CFURLGetBytes(relative, bytes, 3) == -1 &&
              CFURLGetBytes(relative, bytes, 4) == 4);
    XCTAssertEqualObjects(OWNED(CFURLCreateData(NULL, relative, kCFStringEncodingUTF8, true)),
                          [NSData dataWithBytes:bytes length:4]);
    url = CFAutorelease(CFURLCopyAbsoluteURL(relative));
    url = CFAutorelease(CFURLCreateCopyAppendingPathComponent(NULL, url, CFSTR("e.f"), false));
    url = CFAutorelease(CFURLCreateCopyAppendingPathExtension(
        NULL, CFAutorelease(CFURLCreateCopyDeletingPathExtension(NULL, url)), CFSTR("g")));
    ASSERT_TEXT((__bridge id)CFURLGetString(url), "http://tom:a%40b@host:81/d/e.g");
    XCTAssertTrue(CFURLHasDirectoryPath(CFAutorelease(CFURLCreateCopyDeletingLastPathComponent(NULL, url))));

    url = CFAutorelease(CFURLCreateWithString(NULL, CFSTR("mailto:tom"), NULL));
    XCTAssertFalse(CFURLCanBeDecomposed(url) || CFURLCopyPath(url) || CFURLCopyNetLocation(url) ||
                   CFURLGetPortNumber(url) != -1);
    ASSERT_TEXT(OWNED(CFURLCopyResourceSpecifier(url)), "tom");
}

- (void)testFileURLsInC {
    [self make:@"./~=12"];
    CFURLRef url =
        CFAutorelease(CFURLCreateFromFileSystemRepresentation(NULL, (const UInt8 *)"~ignored", 1, false));
    char path[PATH_MAX];
    XCTAssertTrue(CFURLGetFileSystemRepresentation(url, true, (UInt8 *)path, sizeof path) &&
                  !access(path, F_OK));
    CFTypeRef value = NULL;
    XCTAssertTrue(CFURLResourceIsReachable(url, NULL) &&
                  CFURLCopyResourcePropertyForKey(url, kCFURLFileSizeKey, &value, NULL));
    XCTAssertEqualObjects(OWNED(value), @2);
    XCTAssertTrue(CFURLSetResourcePropertyForKey(url, kCFURLNameKey, CFSTR("b"), NULL));
    CFArrayRef keys = CFAutorelease(CFBridgingRetain(@[ NSURLNameKey ]));
    CFURLSetTemporaryResourcePropertyForKey(url, kCFURLNameKey, CFSTR("c"));
    XCTAssertEqualObjects(OWNED(CFURLCopyResourcePropertiesForKeys(url, keys, NULL)), @{NSURLNameKey : @"c"});
    CFURLClearResourcePropertyCacheForKey(url, kCFURLNameKey);
    CFErrorRef error = NULL;
    XCTAssertFalse(CFURLCopyResourcePropertiesForKeys(url, keys, &error));
    XCTAssertEqual([(NSError *)OWNED(error) code], NSFileReadNoSuchFileError);
}

- (void)testBundlesInC {
    [self write:@"{CFBundleIdentifier = org.cats; CFBundleDevelopmentRegion = fr; CFBundleName = Cat;}"
             to:@"Cat.bundle/Info.plist"];
    [self write:@"cat = chat;" to:@"Cat.bundle/fr.lproj/Localizable.strings"];
    CFURLRef url =
        CFAutorelease(CFURLCreateWithFileSystemPath(NULL, CFSTR("Cat.bundle"), kCFURLPOSIXPathStyle, true));
    CFBundleRef bundle = (CFBundleRef)CFAutorelease(CFBundleCreate(NULL, url));
    XCTAssert(CFBundleGetBundleWithIdentifier(CFBundleGetIdentifier(bundle)) == bundle &&
              CFGetTypeID(bundle) == CFBundleGetTypeID());
    XCTAssert(CFDictionaryGetCount(CFBundleGetInfoDictionary(bundle)) == 3 &&
              !CFBundleGetLocalInfoDictionary(bundle));
    ASSERT_TEXT((__bridge id)CFBundleGetValueForInfoDictionaryKey(bundle, kCFBundleNameKey), "Cat");
    ASSERT_TEXT(OWNED(CFCopyLocalizedStringFromTableInBundle(CFSTR("cat"), NULL, bundle, "")), "chat");
    XCTAssertEqualObjects(OWNED(CFBundleCopyPreferredLocalizationsFromArray(
                              CFAutorelease(CFBundleCopyBundleLocalizations(bundle)))),
                          @[ (__bridge id)CFBundleGetDevelopmentRegion(bundle) ]);
    NSURL *table = OWNED(CFBundleCopyResourceURL(bundle, CFSTR("Localizable"), CFSTR("strings"), NULL));
    XCTAssertEqualObjects(OWNED(CFBundleCopyResourceURLsOfType(bundle, CFSTR("strings"), NULL)), @[ table ]);
    XCTAssertEqualObjects(OWNED(CFBundleCopyResourceURLInDirectory(url, NULL, CFSTR("strings"), NULL)),
                          table);
    XCTAssertEqualObjects(OWNED(CFBundleCopyBundleURL(bundle)),
                          OWNED(CFBundleCopyResourcesDirectoryURL(bundle)));

    CFErrorRef error = NULL;
    XCTAssertFalse(CFBundleIsExecutableLoaded(bundle) ||
                   CFBundleLoadExecutableAndReturnError(bundle, &error));
    XCTAssertEqual([(NSError *)OWNED(error) code], NSFileNoSuchFileError);
    [self make:@"Cat.bundle/Cat=text"];
    XCTAssertFalse(CFBundleLoadExecutableAndReturnError(bundle, &error) ||
                   CFBundleGetFunctionPointerForName(bundle, CFSTR("puts")));
    XCTAssertEqual([(NSError *)OWNED(error) code], NSExecutableLoadError);
    XCTAssertTrue(CFBundleLoadExecutable(CFBundleGetMainBundle()));
}

- (void)testPropertyListsInCAndOfOld {
    NSDictionary *list = @{@"a" : @[ [@"text" mutableCopy], @1 ]};
    CFDataRef data = CFAutorelease(CFPropertyListCreateXMLData(NULL, (__bridge void *)list));
    XCTAssertEqualObjects((__bridge id)data,
                          [NSPropertyListSerialization dataFromPropertyList:list
                                                                     format:NSPropertyListXMLFormat_v1_0
                                                           errorDescription:NULL]);
    CFPropertyListFormat format;
    XCTAssertEqualObjects(OWNED(CFPropertyListCreateWithData(NULL, data, 0, &format, NULL)), list);
    XCTAssertEqual(format, kCFPropertyListXMLFormat_v1_0);
    NSDictionary *frozen =
        OWNED(CFPropertyListCreateDeepCopy(NULL, (__bridge void *)list, kCFPropertyListImmutable));
    NSDictionary *thawed = OWNED(CFPropertyListCreateDeepCopy(NULL, (__bridge void *)frozen,
                                                              kCFPropertyListMutableContainersAndLeaves));
    [list[@"a"][0] appendString:@"1"];
    [thawed[@"a"][0] appendString:@"2"];
    ASSERT_ITEMS((@[ frozen[@"a"][0], thawed[@"a"][0] ]), "text|text2");
    XCTAssertFalse([frozen isKindOfClass:[NSMutableDictionary class]] ||
                   CFPropertyListCreateDeepCopy(NULL, kCFNull, 0));
    CFStringRef message = NULL;
    XCTAssertFalse(CFPropertyListCreateFromXMLData(NULL, NULL, 0, &message));
    ASSERT_TEXT(OWNED(message), "Cannot parse a NULL or zero-length data");
    NSDictionary *table = @{@"b\"\\" : @"é\r\n", @"a" : @"1"};
    XCTAssertEqualObjects(table.descriptionInStringsFileFormat.propertyListFromStringsFileFormat, table);
}

- (void)testSharedKeySetsAndOldData {
    NSMutableDictionary *first =
        [NSMutableDictionary dictionaryWithSharedKeySet:[NSDictionary sharedKeySetForKeys:@[ @"a", @"a" ]]];
    first[@"b"] = @1;
    XCTAssertEqualObjects(first, @{@"b" : @1});
    ASSERT_RAISES(NSInvalidArgumentException, "keys cannot be nil",
                  [NSDictionary sharedKeySetForKeys:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "created by",
                  [NSMutableDictionary dictionaryWithSharedKeySet:@[]]);
    NSData *data = [[NSData alloc] initWithBase64Encoding:@"Y2F0\r\n"];
    XCTAssertTrue([data writeToFile:@"a" options:NSDataWritingFileProtectionMask error:NULL]);
    ASSERT_TEXT([[NSData dataWithContentsOfMappedFile:@"a"] base64Encoding], "Y2F0");
    XCTAssertEqual(CFConvertFloatHostToSwapped(1).v, 0x803fU);
    XCTAssertEqual(CFConvertDoubleSwappedToHost((CFSwappedFloat64){0xf03f}), 1);
}

@end
