// An observer hears at once of each class already initialized, and then before each +initialize.
#include "events.h"

#include <objc/objc-internal.h>

@interface Early : NSObject
@end

@implementation Early
+ (void)initialize {
    note("+[%s initialize]", class_getName(self));
}
@end

@interface Middle : Early
@end

@implementation Middle
@end

@interface Late : Middle
@end

@implementation Late
@end

static void observe(void *context, Class cls) {
    CHECK(!class_isMetaClass(cls));
    for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
        if (ancestor == objc_getClass("Early")) note("%s sees %s", (char *)context, class_getName(cls));
}

int main(void) {
    [Early class];
    CHECK(objc_getClass("Late"));
    CHECK_EVENTS("+[Early initialize]");

    _objc_addWillInitializeClassFunc(observe, "one");
    CHECK_EVENTS("one sees Early");
    _objc_addWillInitializeClassFunc(observe, "two");
    CHECK_EVENTS("two sees Early");

    [Late class];
    CHECK_EVENTS("one sees Middle, two sees Middle, +[Middle initialize], "
                 "one sees Late, two sees Late, +[Late initialize]");
}
