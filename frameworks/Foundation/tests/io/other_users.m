// Files that belong to somebody else. Only root can act as two users.
// flags: -D_GNU_SOURCE -framework Foundation
// modes: -O0
#include "skip.h"
#include "test.h"
#import <Foundation/Foundation.h>
#include <grp.h>
#include <sys/stat.h>

enum { US = 1234, STRANGER = 5678 };

static void make_file(const char *path, uid_t owner, gid_t group, mode_t mode) {
    CHECK(!close(creat(path, 0600)) && !chown(path, owner, group) && !chmod(path, mode));
}

static void replace(NSString *path) {
    NSError *error = nil;
    struct stat status;
    if ([[NSMutableData dataWithLength:1] writeToFile:path options:NSDataWritingAtomic error:&error] &&
        !stat(path.UTF8String, &status))
        printf("%d:%d %o\n", status.st_uid, status.st_gid, status.st_mode & ALLPERMS);
    else
        printf("error %ld\n", error.code);
}

int main(void) {
    if (geteuid() != 0) {
        skip_part("only root can act as two users");
        return 0;
    }
    @autoreleasepool {
        // The folder is in /tmp, because the other user must be able to reach it by its whole path.
        char folder[] = "/tmp/isa-users-XXXXXX";
        CHECK(mkdtemp(folder) && !chmod(folder, 0777) && !chdir(folder) && !mkdir("sticky", 0) &&
              !chmod("sticky", 01777));
        make_file("our_group", STRANGER, US, 06775);
        make_file("their_group", US, STRANGER, 02674);
        make_file("sticky/theirs", STRANGER, STRANGER, 0666);
        CHECK(!symlink("../target", "sticky/planted") && !lchown("sticky/planted", STRANGER, STRANGER));
        CHECK(!setgroups(0, NULL) && !setresgid(US, US, 0) && !setresuid(US, US, 0));

        replace(@"our_group");       // expect: 1234:1234 775
        replace(@"their_group");     // expect: 1234:1234 644
        replace(@"sticky/theirs");   // expect: error 513
        replace(@"sticky/planted");  // expect: error 513
        NSFileManager *files = NSFileManager.defaultManager;
        CHECK(![files fileExistsAtPath:@"target"]);
        CHECK([files isDeletableFileAtPath:@"our_group"] && ![files isDeletableFileAtPath:@"sticky/theirs"]);
        CHECK_EQUAL([files contentsOfDirectoryAtPath:@"sticky" error:NULL].count, 2);

        // The copy of `closed` is read-only by the time that the secret stops the whole copy.
        CHECK(!mkdir("tree", 0700) && !mkdir("tree/closed", 0700));
        make_file("tree/closed/file", US, US, 0400);
        CHECK(!chmod("tree/closed", 0500));
        make_file("tree/secret", US, US, 0);
        CHECK(![files copyItemAtPath:@"tree" toPath:@"copy" error:NULL] && ![files fileExistsAtPath:@"copy"]);

        CHECK(!setresuid(0, 0, 0) && !setresgid(0, 0, 0) && !chdir("/"));
        CHECK([files removeItemAtPath:@(folder) error:NULL]);
    }
}
