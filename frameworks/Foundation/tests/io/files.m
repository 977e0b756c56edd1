// Files, folders and the process, each test in an empty folder of its own.
// modes: -O0
#import "support/folder_case.h"
#import <XCTest/XCTest.h>
#include <pwd.h>
#include <sys/stat.h>

@interface System : FolderCase
@end

@implementation System {
    NSFileManager *_files;
}

- (void)setUp {
    [super setUp];
    _files = NSFileManager.defaultManager;
}

- (void)testPathsAreCompleted {
    for (NSString *path in @[ @"a/note.txt", @"a/notes/x", @"a/note.m", @"a/other" ])
        [self write:@"" to:path];
    NSString *longest;
    NSArray *all;
    XCTAssertEqual([@"a/N" completePathIntoString:&longest caseSensitive:NO matchesIntoArray:&all
                                      filterTypes:@[ @"m" ]],
                   2U);
    XCTAssertEqualObjects(longest, @"a/note");
    XCTAssertEqualObjects(all, (@[ @"a/note.m", @"a/notes" ]));
    NSDictionary *counts = @{@"a/N" : @0, @"a/" : @4, @"a" : @1, @"none/" : @0};
    for (NSString *start in counts)
        XCTAssertEqualObjects(@([start completePathIntoString:NULL caseSensitive:YES matchesIntoArray:NULL
                                                  filterTypes:nil]),
                              counts[start]);
}

- (void)testTreesAreCopiedMovedAndRemovedWithoutFollowingLinks {
    [self write:@"kept" to:@"outside/file"];
    [self write:@"deep" to:@"a/b é/c"];
    XCTAssertTrue([_files createSymbolicLinkAtPath:@"a/link" withDestinationPath:@"../outside" error:NULL]);
    XCTAssertTrue([_files copyItemAtPath:@"a/" toPath:@"copy" error:NULL]);
    XCTAssertTrue([_files moveItemAtURL:[NSURL fileURLWithPath:@"copy"] toURL:[NSURL fileURLWithPath:@"moved"]
                                  error:NULL]);
    XCTAssertEqualObjects([_files subpathsAtPath:@"moved"], (@[ @"b é", @"b é/c", @"link" ]));
    XCTAssertEqualObjects(text_at(@"moved/b é/c"), @"deep");
    XCTAssertEqualObjects([_files destinationOfSymbolicLinkAtPath:@"moved/link" error:NULL], @"../outside");
    XCTAssertTrue([_files removeItemAtPath:@"moved" error:NULL]);
    XCTAssertTrue([_files removeItemAtPath:@"a/link/" error:NULL]);
    XCTAssertEqualObjects([_files subpathsAtPath:@"."],
                          (@[ @"a", @"a/b é", @"a/b é/c", @"outside", @"outside/file" ]));
}

- (void)testFailuresLoseNothing {
    [self write:@"1" to:@"a/one"];
    [self write:@"2" to:@"a/two"];
    NSError *error;
    XCTAssertFalse([_files copyItemAtPath:@"a/one" toPath:@"a/two" error:&error]);
    XCTAssertEqual(error.code, NSFileWriteFileExistsError);
    XCTAssertFalse([_files moveItemAtPath:@"a/one" toPath:@"a/two" error:&error]);
    XCTAssertEqual(error.code, NSFileWriteFileExistsError);
    XCTAssertFalse([_files copyItemAtPath:@"none" toPath:@"b" error:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
    XCTAssertFalse([_files removeItemAtPath:@"none" error:&error]);
    XCTAssertEqual(error.code, NSFileNoSuchFileError);
    XCTAssertFalse([_files createDirectoryAtPath:@"a/one" withIntermediateDirectories:YES attributes:nil
                                           error:&error]);
    XCTAssertEqual(error.code, NSFileWriteFileExistsError);
    XCTAssertNil([_files contentsOfDirectoryAtPath:@"none" error:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);

    XCTAssertFalse([_files copyItemAtPath:@"a" toPath:@"a/inside" error:NULL]);
    XCTAssertFalse([_files moveItemAtPath:@"a" toPath:@"a/inside" error:NULL]);
    for (NSString *path in @[ @"", @"a/.", @"a/..", [NSString stringWithFormat:@"a%Cb", (unichar)0] ])
        XCTAssertFalse([_files removeItemAtPath:path error:NULL], @"%@", path);
    XCTAssertEqualObjects([_files subpathsAtPath:@"."], (@[ @"a", @"a/one", @"a/two" ]));
    XCTAssertEqualObjects(text_at(@"a/two"), @"2");
}

- (void)testAttributesAreSetAndCopied {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1000000.5];
    NSDictionary *wanted = @{NSFilePosixPermissions : @0750, NSFileModificationDate : date};
    XCTAssertTrue([_files createFileAtPath:@"tool" contents:[NSMutableData dataWithLength:7]
                                attributes:wanted]);
    XCTAssertTrue([_files copyItemAtPath:@"tool" toPath:@"copy" error:NULL]);
    NSDictionary *found = [_files attributesOfItemAtPath:@"copy" error:NULL];
    XCTAssertEqual(found.fileSize, 7);
    XCTAssertEqual(found.filePosixPermissions, 0750);
    XCTAssertEqualObjects(found.fileModificationDate, date);
    XCTAssertEqualObjects(found[NSFileCreationDate] ?: date, date);  // Not every file system has one.
    XCTAssertEqualObjects(found.fileType, NSFileTypeRegular);
    XCTAssertTrue([_files isExecutableFileAtPath:@"copy"]);
    XCTAssertTrue([_files setAttributes:@{NSFilePosixPermissions : @0600} ofItemAtPath:@"copy" error:NULL]);
    XCTAssertFalse([_files isExecutableFileAtPath:@"copy"]);
    XCTAssertEqualObjects([_files contentsOfDirectoryAtPath:@"." error:NULL], (@[ @"copy", @"tool" ]));
}

- (void)testEnumeratorSkipsInsideALoop {
    for (NSString *path in @[ @"a/x", @"b/y", @".hidden" ]) [self write:@"" to:path];
    NSDirectoryEnumerator *enumerator = [_files enumeratorAtPath:@"."];
    NSMutableArray *seen = [NSMutableArray array];
    for (NSString *path in enumerator) {
        [seen addObject:[path stringByAppendingFormat:@" %lu", enumerator.level]];
        XCTAssertEqual([enumerator.fileAttributes.fileType isEqual:NSFileTypeDirectory], path.length == 1);
        if ([path isEqual:@"a"]) [enumerator skipDescendants];
    }
    XCTAssertEqualObjects(seen, (@[ @".hidden 1", @"a 1", @"b 1", @"b/y 2" ]));
    NSArray *urls = [_files contentsOfDirectoryAtURL:[NSURL fileURLWithPath:self.folder]
                          includingPropertiesForKeys:nil
                                             options:NSDirectoryEnumerationSkipsHiddenFiles
                                               error:NULL];
    XCTAssertEqualObjects([urls valueForKey:@"lastPathComponent"], (@[ @"a", @"b" ]));
}

- (void)testEnumeratingURLs {
    for (NSString *path in @[ @"a/x", @"a/.y", @".b/z" ]) [self write:@"" to:path];
    __block NSInteger code = 0;
    NSArray * (^names)(NSString *, NSDirectoryEnumerationOptions) =
        ^(NSString *path, NSDirectoryEnumerationOptions options) {
            NSEnumerator *urls = [self->_files enumeratorAtURL:[NSURL fileURLWithPath:path]
                                    includingPropertiesForKeys:nil
                                                       options:options
                                                  errorHandler:^BOOL(NSURL *url, NSError *error) {
                                                      code = error.code;
                                                      return YES;
                                                  }];
            return [urls.allObjects valueForKey:@"lastPathComponent"];
        };
    XCTAssertEqualObjects(names(@".", NSDirectoryEnumerationSkipsHiddenFiles), (@[ @"a", @"x" ]));
    XCTAssertEqualObjects(names(@".", NSDirectoryEnumerationSkipsSubdirectoryDescendants),
                          (@[ @".b", @"a" ]));
    XCTAssertEqualObjects(names(@"none", 0), @[]);
    XCTAssertEqual(code, NSFileReadNoSuchFileError);
}

- (void)testPackagesAreSkipped {
    for (NSString *path in @[ @"a.APP/x", @"b.framework/c.bundle/y", @"d.app" ]) [self write:@"" to:path];
    NSEnumerator *urls = [_files enumeratorAtURL:[NSURL fileURLWithPath:@"."] includingPropertiesForKeys:nil
                                         options:NSDirectoryEnumerationSkipsPackageDescendants
                                    errorHandler:nil];
    XCTAssertEqualObjects([urls.allObjects valueForKey:@"lastPathComponent"],
                          (@[ @"a.APP", @"b.framework", @"c.bundle", @"d.app" ]));
    XCTAssertEqual([_files subpathsOfDirectoryAtPath:@"." error:NULL].count, 6);
}

// Even root cannot list a folder whose path is too long.
- (void)testAListThatWouldBeIncompleteIsAnError {
    NSString *name = [@"" stringByPaddingToLength:NAME_MAX withString:@"a" startingAtIndex:0];
    int depth = PATH_MAX / NAME_MAX + 1;
    for (int i = 0; i < depth; i++) XCTAssert(!mkdir(name.UTF8String, 0700) && !chdir(name.UTF8String));
    NSError *error;
    XCTAssertNil([_files subpathsOfDirectoryAtPath:self.folder error:&error]);
    XCTAssertEqual(error.code, NSFileReadInvalidFileNameError);
    for (int i = 0; i < depth; i++) XCTAssert(!chdir("..") && !rmdir(name.UTF8String));
}

- (void)testARelativeURLNeedsAWorkingFolder {
    XCTAssert(!mkdir("gone", 0700) && !chdir("gone") && !rmdir("../gone"));
    XCTAssertNil([NSURL fileURLWithPath:@"etc"]);
}

- (void)testURLsNameFilesToo {
    NSURL *folder = [NSURL fileURLWithPathComponents:@[ self.folder, @"a", @"b" ]];
    NSURL *file = [NSURL fileURLWithPath:@"b/c" relativeToURL:folder],
          *copy = [file URLByAppendingPathExtension:@"2"];
    XCTAssertTrue([_files createDirectoryAtURL:folder withIntermediateDirectories:YES attributes:nil
                                         error:NULL]);
    XCTAssertTrue([data_of(@"one") writeToURL:file atomically:NO]);
    XCTAssertTrue([[NSFileHandle fileHandleForWritingToURL:file error:NULL] writeData:data_of(@"O")
                                                                                error:NULL]);
    XCTAssertTrue([_files copyItemAtURL:file toURL:copy error:NULL] && [_files removeItemAtURL:file
                                                                                         error:NULL]);
    XCTAssertEqualObjects([[NSFileHandle fileHandleForUpdatingURL:copy error:NULL] readDataToEndOfFile],
                          data_of(@"One"));
    XCTAssertEqualObjects([NSData dataWithContentsOfURL:copy], data_of(@"One"));
    XCTAssertEqualObjects(copy.URLByResolvingSymlinksInPath.path,
                          [_files.currentDirectoryPath stringByAppendingString:@"/a/b/c.2"]);
    NSError *error;
    XCTAssertFalse([file checkResourceIsReachableAndReturnError:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
    XCTAssertFalse([_files removeItemAtURL:[NSURL URLWithString:@"other:/a"] error:&error]);
    XCTAssertEqual(error.code, NSFileWriteUnsupportedSchemeError);
}

- (void)testComparingAndAsking {
    [self write:@"1" to:@"a/b/c"];
    [_files createSymbolicLinkAtPath:@"a/link" withDestinationPath:@"nowhere" error:NULL];
    [_files copyItemAtPath:@"a" toPath:@"copy" error:NULL];
    XCTAssertTrue([_files contentsEqualAtPath:@"a" andPath:@"copy"]);
    [self write:@"2" to:@"copy/b/c"];
    XCTAssertFalse([_files contentsEqualAtPath:@"a" andPath:@"copy"]);
    XCTAssertFalse([_files contentsEqualAtPath:@"none" andPath:@"none"]);
    XCTAssertTrue([_files isDeletableFileAtPath:@"a"]);
    XCTAssertFalse([_files isDeletableFileAtPath:@"none"]);
    XCTAssertGreaterThan(
        [[_files attributesOfFileSystemForPath:@"." error:NULL][NSFileSystemSize] doubleValue], 0);
    XCTAssertEqualObjects(
        [_files stringWithFileSystemRepresentation:[_files fileSystemRepresentationWithPath:@"é/x"] length:2],
        @"é");
    setenv("XDG_CACHE_HOME", [self.folder stringByAppendingPathComponent:@"new/cache"].UTF8String, 1);
    XCTAssertNotNil([_files URLForDirectory:NSCachesDirectory inDomain:NSUserDomainMask appropriateForURL:nil
                                     create:YES
                                      error:NULL]);
    XCTAssertTrue([_files fileExistsAtPath:@"new/cache"]);
}

- (void)testStringsFiles {
    NSString *text = @"// \"a\" = \"no\";\r\n\"a\" /* ; */ = \"é // "
                     @"\\\"\\n\\U00e9e\\\\\";\nbare=word;\"alone\";\"empty\"=\"\";";
    [[text dataUsingEncoding:NSUTF16StringEncoding] writeToFile:@"Wide.strings" atomically:NO];
    [self write:text to:@"Narrow.strings"];
    [self write:[text stringByAppendingString:@"\"open = 1;"] to:@"Bad.strings"];
    NSBundle *bundle = [NSBundle bundleWithPath:@"."];
    NSDictionary *entries =
        @{@"a" : @"é // \"\née\\", @"bare" : @"word", @"alone" : @"alone", @"empty" : @""};
    for (NSString *key in entries) {
        XCTAssertEqualObjects([bundle localizedStringForKey:key value:@"?" table:@"Wide"], entries[key]);
        XCTAssertEqualObjects([bundle localizedStringForKey:key value:@"?" table:@"Narrow"], entries[key]);
        XCTAssertEqualObjects([bundle localizedStringForKey:key value:@"?" table:@"Bad"], @"?");
    }
}

- (void)testProcess {
    NSProcessInfo *process = NSProcessInfo.processInfo;
    setenv("ISA_GREETING", "a=é\xff", 1);
    XCTAssertEqualObjects(process.environment[@"ISA_GREETING"], @"a=é\U0010FEFF");
    XCTAssertEqualObjects(process.arguments[0].lastPathComponent, process.processName);
    XCTAssertEqual(process.processIdentifier, getpid());
    XCTAssertNotEqualObjects(process.globallyUniqueString, process.globallyUniqueString);
    XCTAssertTrue(([process isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 9, 5}]));
    XCTAssertFalse(([process isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){11, 0, 0}]));
    XCTAssertEqual([NSProcessInfo new], process);
    XCTAssertEqualObjects(process.userName, NSUserName());
    XCTAssertTrue([process.operatingSystemVersionString hasPrefix:@"Version 10.15 "]);
    char host[HOST_NAME_MAX + 1];
    XCTAssert(!gethostname(host, sizeof host) && [process.hostName isEqual:@(host)]);
    NSString *name = process.processName;
    process.processName = @"Tom";
    XCTAssertEqualObjects(process.processName, @"Tom");
    process.processName = name;
    XCTAssertLessThanOrEqual(process.activeProcessorCount, process.processorCount);
}

- (void)testFileHandleReadsWritesAndSeeks {
    XCTAssertNil([NSFileHandle fileHandleForWritingAtPath:@"log"]);
    NSError *error;
    XCTAssertNil([NSFileHandle fileHandleForReadingFromURL:[NSURL fileURLWithPath:@"log"] error:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
    [self write:@"one" to:@"log"];
    NSFileHandle *handle = [NSFileHandle fileHandleForUpdatingAtPath:@"log"];
    XCTAssertEqual([handle seekToEndOfFile], 3);
    [handle writeData:[NSMutableData dataWithLength:100000]];
    [handle seekToFileOffset:1];
    XCTAssertEqualObjects([handle readDataOfLength:2], data_of(@"ne"));
    XCTAssertEqual(handle.availableData.length, 100000);
    [handle truncateFileAtOffset:2];
    XCTAssertEqual(handle.offsetInFile, 2);
    [handle synchronizeFile];
    [handle closeFile];
    XCTAssertEqualObjects(text_at(@"log"), @"on");
    XCTAssertThrowsSpecificNamed([handle readDataToEndOfFile], NSException, NSFileHandleOperationException);
    XCTAssertFalse([[NSFileHandle fileHandleForReadingAtPath:@"log"] writeData:data_of(@"x") error:NULL]);
}

- (void)testStandardHandlesAndDevices {
    XCTAssertEqual(NSFileHandle.fileHandleWithStandardInput.fileDescriptor, STDIN_FILENO);
    XCTAssertEqual(NSFileHandle.fileHandleWithStandardOutput.fileDescriptor, STDOUT_FILENO);
    XCTAssertEqual(NSFileHandle.fileHandleWithStandardError.fileDescriptor, STDERR_FILENO);
    XCTAssertEqual(NSFileHandle.fileHandleWithStandardError, NSFileHandle.fileHandleWithStandardError);
    XCTAssertEqualObjects([NSFileHandle.fileHandleWithNullDevice readDataToEndOfFile], [NSData data]);
    XCTAssertEqualObjects([_files attributesOfItemAtPath:@"/dev/null" error:NULL].fileType,
                          NSFileTypeCharacterSpecial);
    NSError *error;
    XCTAssertFalse([data_of(@"x") writeToFile:@"/dev/full" options:0 error:&error]);
    XCTAssertEqual(error.code, NSFileWriteOutOfSpaceError);
}

- (void)testTypeCodes {
    XCTAssertEqualObjects(NSFileTypeForHFSTypeCode(0x54455854), @"'TEXT'");
    XCTAssertEqual(NSHFSTypeCodeFromFileType(@"'TEXT'"), 0x54455854);
    XCTAssertEqual(NSHFSTypeCodeFromFileType(@"TEXT"), 0);
}

- (void)testPipe {
    NSPipe *pipe = [NSPipe pipe];
    [pipe.fileHandleForWriting writeData:data_of(@"purr")];
    XCTAssertEqualObjects(pipe.fileHandleForReading.availableData, data_of(@"purr"));
    [pipe.fileHandleForWriting closeFile];
    XCTAssertEqualObjects([pipe.fileHandleForReading readDataToEndOfFile], [NSData data]);
}

- (void)testStandardFolders {
    const struct passwd *account = getpwuid(geteuid());
    unsetenv("LOGNAME");
    XCTAssertEqualObjects(NSUserName(), account ? @(account->pw_name) : @(geteuid()).stringValue);
    setenv("HOME", "/home/tom", 1);
    setenv("XDG_CACHE_HOME", "not absolute", 1);
    unsetenv("XDG_DATA_HOME");
    XCTAssertEqualObjects(_files.homeDirectoryForCurrentUser.absoluteString, @"file:///home/tom/");
    XCTAssertEqualObjects(
        [_files URLsForDirectory:NSApplicationSupportDirectory inDomains:NSUserDomainMask].firstObject.path,
        @"/home/tom/.local/share");
    NSString *own = [NSString stringWithFormat:@"~%@/a", NSUserName()];
    XCTAssertEqualObjects(own.stringByExpandingTildeInPath, @"/home/tom/a");
    XCTAssertEqualObjects(@"~daemon".stringByExpandingTildeInPath, @(getpwnam("daemon")->pw_dir));
    XCTAssertEqualObjects(@"~no such user/a".stringByExpandingTildeInPath, @"~no such user/a");
    XCTAssertEqualObjects(NSSearchPathForDirectoriesInDomains(NSCachesDirectory, NSUserDomainMask, YES),
                          @[ @"/home/tom/.cache" ]);
    XCTAssertEqualObjects(NSSearchPathForDirectoriesInDomains(NSDocumentDirectory, NSAllDomainsMask, NO),
                          @[ @"~/Documents" ]);
    XCTAssertEqualObjects([_files URLsForDirectory:NSDocumentDirectory inDomains:NSSystemDomainMask], @[]);
}

@end
