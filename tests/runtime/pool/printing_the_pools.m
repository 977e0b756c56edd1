// _objc_autoreleasePoolPrint lists this thread's pools and pending objects, oldest first, and releases none.
#include "child.h"
#include "mortal.h"

#include <objc/objc-internal.h>

static const char *find_address(const char *text, void *address) {
    const char *found = strstr(text, formatted("%p", address));
    CHECK(found);
    return found;
}

int main(void) {
    CHECK(prints("0 releases pending", ^{
        _objc_autoreleasePoolPrint();
    }));

    @autoreleasepool {
        id older = [[Mortal newNamed:"older"] autorelease];
        void *inner = objc_autoreleasePoolPush();
        id newer = objc_autoreleaseReturnValue([NSObject new]);
        CHECK(prints("releases pending", ^{
            _objc_autoreleasePoolPrint();
            CHECK_EVENTS("");
        }));
        const char *rest = strstr(find_address(child_output, older), "Mortal");
        CHECK(rest);
        rest = find_address(rest, inner);
        CHECK(strstr(find_address(rest, newer), "NSObject"));
    }
    CHECK_EVENTS("older died");
}
