// Teardown goes: -dealloc, each class's ivars (subclass first), associations, weak references, memory.
// flags: -fobjc-arc
#include "mortal.h"

static __weak id watcher;
static char key;

static bool watcher_is_zeroed() { return *(void *volatile *)(void *)&watcher == nullptr; }

struct Part {
    const char *name = "";
    void *owner = nullptr;
    ~Part() {
        __unsafe_unretained id dying = (__bridge id)owner;
        @autoreleasepool {
            CHECK(objc_getAssociatedObject(dying, &key) != nil);
        }
        note("~%s", name);
    }
};

@interface Vehicle : NSObject {
  @public
    Part wheel;
    id driver;
}
@end

@implementation Vehicle
- (void)dealloc {
    note("-[Vehicle dealloc]");
}
@end

// It has no ivars, so it must not run the .cxx_destruct that it inherits a second time.
@interface Car : Vehicle
@end

@implementation Car
@end

@interface Taxi : Car {
  @public
    Part meter;
}
@end

@implementation Taxi
- (void)dealloc {
    CHECK(watcher == nil);
    CHECK(!watcher_is_zeroed());
    note("-[Taxi dealloc]");
}
@end

static void furnish(Taxi *taxi) {
    taxi->wheel.name = "wheel";
    taxi->meter.name = "meter";
    taxi->wheel.owner = taxi->meter.owner = (__bridge void *)taxi;
    taxi->driver = [Mortal newNamed:"driver"];
    Mortal *sticker = [Mortal newNamed:"sticker"];
    sticker.lastWords = ^(__unsafe_unretained id dying) {
        CHECK(!watcher_is_zeroed());
    };
    objc_setAssociatedObject(taxi, &key, sticker, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    watcher = taxi;
}

int main() {
    furnish([Taxi new]);
    CHECK_EVENTS("-[Taxi dealloc], -[Vehicle dealloc], ~meter, driver died, ~wheel, sticker died");
    CHECK(watcher_is_zeroed());
}
