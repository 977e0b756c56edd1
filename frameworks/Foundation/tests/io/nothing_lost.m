// Writing, copying and naming files loses nothing, and closing one closes it.
// modes: -O0
#import "../support/waiting.h"
#import "support/folder_case.h"
#import <XCTest/XCTest.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/xattr.h>

@interface NothingLost : FolderCase
@end

@implementation NothingLost

static NSFileManager *files(void) { return NSFileManager.defaultManager; }

// Each of the ways to write a whole file.
enum { WRITER_COUNT = 5 };
static BOOL write_by(int writer, NSString *text, NSString *path) {
    switch (writer) {
    case 0: return [text writeToFile:path atomically:NO encoding:NSUTF8StringEncoding error:NULL];
    case 1: return [data_of(text) writeToFile:path atomically:YES];
    case 2: return [data_of(text) writeToURL:[NSURL fileURLWithPath:path] atomically:YES];
    case 3: return [files() createFileAtPath:path contents:data_of(text) attributes:nil];
    default:
        return [files() createFileAtPath:path contents:data_of(text) attributes:@{
            NSFilePosixPermissions : @0640
        }];
    }
}

- (void)testWritingToADescriptorContinuesItsFile {
    int descriptor = open("log", O_WRONLY | O_CREAT, 0640);
    NSString *mac = [NSString stringWithFormat:@"/dev/fd/%d", descriptor];
    XCTAssertEqual(symlink(mac.UTF8String, "link"), 0);
    NSMutableString *expected = [NSMutableString string];
    for (NSString *path in @[
             mac, @"link", [NSString stringWithFormat:@"/proc/self/fd/%d", descriptor],
             [NSString stringWithFormat:@"/proc/thread-self/fd/%d", descriptor]
         ]) {
        for (int writer = 0; writer < WRITER_COUNT; writer++)
            XCTAssert(write_by(writer, @(writer).stringValue, path));
        [[NSFileHandle fileHandleForWritingAtPath:path] writeData:data_of(@"h")];
        XCTAssertEqual(write(descriptor, ".", 1), 1);
        [expected appendString:@"01234h."];
    }
    XCTAssertEqualObjects(text_at(@"log"), expected);
    XCTAssertNil(text_at(mac));
    close(descriptor);

    descriptor = open("log", O_RDONLY);
    lseek(descriptor, -3, SEEK_END);
    mac = [NSString stringWithFormat:@"/dev/fd/%d", descriptor];
    XCTAssertFalse(write_by(1, @"x", mac));
    XCTAssertEqualObjects(text_at(mac), @"4h.");
    XCTAssertEqualObjects(text_at(@"log"), expected);
    close(descriptor);
}

- (void)testPipesAndSocketsAreWrittenTo {
    int pair[2];
    XCTAssertEqual(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair), 0);
    NSData *data = [NSMutableData dataWithLength:1 << 20];
    int writing = pair[0];
    pthread_t writer = start_thread(^{
        @autoreleasepool {
            CHECK(([data writeToFile:[NSString stringWithFormat:@"/dev/fd/%d", writing] atomically:YES]));
        }
        shutdown(writing, SHUT_WR);
    });
    XCTAssertEqualObjects(
        ([NSData dataWithContentsOfFile:[NSString stringWithFormat:@"/dev/fd/%d", pair[1]]]), data);
    pthread_join(writer, NULL);
    close(pair[0]);
    close(pair[1]);

    XCTAssertEqual(mkfifo("pipe", 0600), 0);
    NSFileHandle *reader = [NSFileHandle fileHandleForUpdatingAtPath:@"pipe"];
    for (int i = 0; i < WRITER_COUNT; i++) XCTAssert(write_by(i, @"x", @"pipe"));
    XCTAssertEqualObjects(reader.availableData, data_of(@"xxxxx"));
}

- (void)testLinksStayLinks {
    mkdir("a", 0700);
    XCTAssert(!symlink("a/second", "first") && !symlink("../target", "a/second") &&
              !symlink("loop", "loop") && !symlink("none/x", "astray"));
    for (int writer = 0; writer < WRITER_COUNT; writer++) {
        unlink("target");
        for (NSString *text in @[ @"made", @"replaced" ]) {
            XCTAssert(write_by(writer, text, @"first"));
            XCTAssertEqualObjects(text_at(@"target"), text);
        }
        XCTAssertFalse(write_by(writer, @"", @"loop") || write_by(writer, @"", @"astray") ||
                       write_by(writer, @"", @"a"));
    }
    for (NSString *link in @[ @"first", @"a/second", @"loop", @"astray" ])
        XCTAssertEqualObjects([files() attributesOfItemAtPath:link error:NULL].fileType,
                              NSFileTypeSymbolicLink);
    XCTAssertEqual([files() subpathsAtPath:@"."].count, 6);
}

// The owner, group, mode and one extended attribute.
static NSString *metadata_of(const char *path) {
    struct stat status;
    char colour[16] = "";
    CHECK(!lstat(path, &status));
    (void)getxattr(path, "user.colour", colour, sizeof colour - 1);
    return [NSString stringWithFormat:@"%d:%d %o %s", status.st_uid, status.st_gid, status.st_mode, colour];
}

// Only root can give a file away, and not every file system has attributes. The mode always differs.
static NSString *decorate(const char *path, mode_t mode) {
    (void)setxattr(path, "user.colour", "tabby", strlen("tabby"), 0);
    CHECK(!chown(path, 1234, 5678) || errno == EPERM || errno == EINVAL);
    CHECK(!chmod(path, mode));
    return metadata_of(path);
}

- (void)testAnAtomicWriteAndACopyKeepMetadata {
    [self write:@"old" to:@"a/file"];
    NSString *file = decorate("a/file", 04550), *folder = decorate("a", 02750);
    for (int writer = 1; writer < WRITER_COUNT - 1; writer++) {
        XCTAssert(write_by(writer, @"new", @"a/file"));
        XCTAssertEqualObjects(metadata_of("a/file"), file);
    }
    XCTAssertEqual(mkfifo("a/pipe", 0600), 0);
    XCTAssert([files() copyItemAtPath:@"a" toPath:@"b" error:NULL]);
    XCTAssertEqualObjects(metadata_of("b/file"), file);
    XCTAssertEqualObjects(metadata_of("b"), folder);
    XCTAssert([files() contentsEqualAtPath:@"a" andPath:@"b"]);
    XCTAssert(write_by(WRITER_COUNT - 1, @"new", @"a/file"));
    XCTAssertEqualObjects(metadata_of("a/file"), [file stringByReplacingOccurrencesOfString:@" 104550"
                                                                                 withString:@" 100640"]);
}

- (void)testAnyReadableFileIsCopied {
    XCTAssert([files() copyItemAtPath:@"/proc/self/status" toPath:@"status" error:NULL]);
    XCTAssert([text_at(@"status") hasPrefix:@"Name:"]);
    NSMutableData *data = [NSMutableData dataWithLength:300000];
    [data writeToFile:@"large" atomically:NO];
    XCTAssert([files() copyItemAtPath:@"large" toPath:@"copy" error:NULL]);
    XCTAssertEqualObjects([files() contentsAtPath:@"copy"], data);
    [data replaceBytesInRange:NSMakeRange(data.length - 1, 1) withBytes:"x"];
    [data writeToFile:@"large" atomically:NO];
    XCTAssertFalse([files() contentsEqualAtPath:@"large" andPath:@"copy"]);
}

- (void)testACopyThatFailsLeavesNothing {
    [self write:@"" to:@"a/file"];
    XCTAssertEqual(mknod("a/socket", S_IFSOCK | 0600, 0), 0);
    XCTAssertEqualObjects([files() attributesOfItemAtPath:@"a/socket" error:NULL].fileType, NSFileTypeSocket);
    XCTAssertFalse([files() copyItemAtPath:@"a" toPath:@"b" error:NULL]);
    XCTAssertFalse([files() fileExistsAtPath:@"b"]);
}

- (void)testNamesThatAreNotUTF8AreReachedAndDistinct {
    // GBK, Latin-1, the replacement character, a surrogate, and the character that stands for the byte 0xE9.
    const char *names[] = {"\xd6\xd0",         "\xe8", "\xe9", "\xef\xbf\xbd", "\xed\xb3\xa9",
                           "\xf4\x8f\xbb\xa9", "%E9",  "é"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        XCTAssert(!mkdir(names[i], 0700) && !chdir(names[i]));
        close(creat(names[i], 0600));
        XCTAssertEqualObjects(files().currentDirectoryPath.lastPathComponent,
                              [files() subpathsAtPath:@"."].firstObject);
        XCTAssert([[NSURL fileURLWithPath:[files() subpathsAtPath:@"."].firstObject]
            checkResourceIsReachableAndReturnError:NULL]);
        XCTAssertEqual(chdir(".."), 0);
    }
    NSArray<NSString *> *paths = [files() subpathsAtPath:@"."];
    XCTAssertEqual([NSSet setWithArray:paths].count, 2 * sizeof names / sizeof *names);
    NSData *json = [NSJSONSerialization dataWithJSONObject:paths options:0 error:NULL];
    for (NSString *path in [NSJSONSerialization JSONObjectWithData:json options:0 error:NULL]) {
        NSString *whole = [NSString stringWithFormat:@"%@/./%s", self.folder, path.UTF8String];
        whole = whole.precomposedStringWithCanonicalMapping.stringByResolvingSymlinksInPath;
        XCTAssert([files() fileExistsAtPath:whole], @"%@", whole);
    }
    NSMutableArray *names_in_urls = [NSMutableArray array];
    for (NSURL *url in [files() enumeratorAtURL:[NSURL fileURLWithPath:@"."] includingPropertiesForKeys:nil
                                        options:0
                                   errorHandler:nil]) {
        XCTAssertEqual(access([NSURL URLWithString:url.absoluteString].fileSystemRepresentation, F_OK), 0);
        [names_in_urls addObject:url.lastPathComponent];
    }
    XCTAssertEqualObjects(names_in_urls, [paths valueForKey:@"lastPathComponent"]);
    NSURL *url = [NSURL fileURLWithFileSystemRepresentation:"/\xe9" isDirectory:NO relativeToURL:nil];
    ASSERT_TEXT([url URLByAppendingPathComponent:url.lastPathComponent].absoluteString, "file:///%E9/%E9");
}

- (void)testRandomNamesGiveTheirBytesBack {
    static const char *const pieces[] = {"a",        "\x80", "\xc3",         "\xa9",
                                         "\xe4\xbd", "\xa0", "\xf4\x8f",     "\xba\x80",
                                         "\xbb\xbf", "\xff", "\xef\xbb\xbf", "\xed\xa0"};
    for (int i = 0; i < 2000; i++) @autoreleasepool {
            char name[32] = "", back[32];
            for (size_t count = 1 + random_below(6); count > 0; count--)
                strlcat(name, RANDOM_ITEM(pieces), sizeof name);
            NSString *string = [files() stringWithFileSystemRepresentation:name length:strlen(name)];
            XCTAssert([string getFileSystemRepresentation:back maxLength:strlen(name) + 1] &&
                      !strcmp(back, name));
            XCTAssertFalse([string getFileSystemRepresentation:back maxLength:strlen(name)]);
            XCTAssertEqualObjects([NSURL fileURLWithPath:string isDirectory:NO].lastPathComponent, string);
            XCTAssert(string.UTF8String);
        }
}

- (void)testClosingEndsEveryKindOfBackgroundRead {
    for (int kind = 0; kind < 3; kind++) {
        int pair[2];
        XCTAssertEqual(socketpair(AF_UNIX, SOCK_STREAM, 0, pair), 0);
        NSFileHandle *handle = [[NSFileHandle alloc] initWithFileDescriptor:pair[0]];
        id observer = [NSNotificationCenter.defaultCenter addObserverForName:nil object:handle queue:nil
                                                                  usingBlock:^(NSNotification *notification) {
                                                                      XCTFail(@"%@", notification.name);
                                                                  }];
        for (int twice = 0; twice < 2; twice++) {
            if (kind == 0) [handle readInBackgroundAndNotifyForModes:@[ @"reading" ]];
            if (kind == 1) [handle readToEndOfFileInBackgroundAndNotifyForModes:@[ @"reading" ]];
            if (kind == 2) [handle waitForDataInBackgroundAndNotifyForModes:@[ @"reading" ]];
        }
        XCTAssertEqual(CFRunLoopRunInMode(CFSTR("reading"), 0.005, false), kCFRunLoopRunTimedOut);
        [handle closeFile];
        XCTAssertEqual(poll(&(struct pollfd){pair[1], POLLIN, 0}, 1, PATIENCE * 1000), 1);
        XCTAssertEqual(CFRunLoopRunInMode(CFSTR("reading"), PATIENCE, false), kCFRunLoopRunFinished);
        [NSNotificationCenter.defaultCenter removeObserver:observer];
        close(pair[1]);
    }
}

@end
