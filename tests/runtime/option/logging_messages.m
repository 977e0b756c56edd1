// instrumentObjcMessageSends logs each send, cached or not, to msgSends-<pid> in the temporary folder.
// env: TMPDIR=.
#include "child.h"

#include <objc/objc-internal.h>

@interface Cat : NSObject
@end

@implementation Cat
+ (void)gather {
}

- (void)purr {
}

- (void)hiss {
}
@end

static int lines_with(const char *start, const char *selector) {
    FILE *log = fopen(formatted("msgSends-%d", (int)getpid()), "r");
    CHECK(log);
    int count = 0;
    for (char line[256]; fgets(line, sizeof line, log);)
        count += strstr(line, start) == line && strstr(line, selector);
    fclose(log);
    return count;
}

int main(void) {
    Cat *cat = [Cat new];
    [cat purr];
    [cat hiss];

    instrumentObjcMessageSends(YES);
    [cat purr];
    [cat purr];
    [Cat gather];
    [cat hash];
    instrumentObjcMessageSends(NO);
    [cat purr];
    [cat hiss];

    // As on a Mac: the receiver's class, the class that answered, and the selector.
    CHECK_EQUAL(lines_with("- Cat Cat ", "purr"), 2);
    CHECK_EQUAL(lines_with("+ Cat Cat ", "gather"), 1);
    CHECK_EQUAL(lines_with("- Cat NSObject ", "hash"), 1);
    CHECK_EQUAL(lines_with("", "hiss"), 0);

    instrumentObjcMessageSends(YES);
    [cat purr];
    CHECK_EQUAL(lines_with("", "purr"), 3);
    [cat release];
}
