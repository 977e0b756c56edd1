// A clause that names a class asks the matcher. @catch (id) does not.
#include "events.h"

#include <objc/objc-exception.h>

@interface Apple : NSObject
@end

@implementation Apple
@end

@interface Pear : NSObject
@end

@implementation Pear
@end

static objc_exception_matcher original;

static int contrary(Class cls, id exception) { return !original(cls, exception); }

static int never(Class cls, id exception) { return 0; }

static void throw_and_note(id thrown) {
    @try {
        @throw thrown;
    } @catch (Apple *caught) {
        note("Apple");
    } @catch (Pear *caught) {
        note("Pear");
    } @catch (id caught) {
        note("id");
    }
}

int main(void) {
    id apple = [Apple new];
    original = objc_setExceptionMatcher(contrary);
    throw_and_note(apple);
    CHECK_EQUAL(objc_setExceptionMatcher(never), contrary);
    throw_and_note(apple);
    objc_setExceptionMatcher(original);
    throw_and_note(apple);
    CHECK_EVENTS("Pear, id, Apple");
    [apple release];
}
