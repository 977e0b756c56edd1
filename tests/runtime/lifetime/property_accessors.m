// The functions behind synthesized accessors retain, copy and release as the property's attributes say.
#include "mortal.h"

#include <objc/objc-abi.h>

@interface Value : Mortal
@end

@implementation Value
- (id)retain {
    note("retain %s", self.name);
    return [super retain];
}

- (id)copyWithZone:(struct _NSZone *)zone {
    note("copyWithZone:");
    return [super copyWithZone:zone];
}

- (id)mutableCopyWithZone:(struct _NSZone *)zone {
    return [Mortal newNamed:"mutable copy"];
}
@end

struct span {
    long start, middle, end;
};

@interface Holder : NSObject {
  @public
    id slot;
}
@property(atomic, retain) id value;
@property(atomic) struct span span;
@end

@implementation Holder
@synthesize value = slot;
@end

static Holder *holder;
static ptrdiff_t offset;

static void check_retaining(void (^set)(id value)) {
    id value = [Value newNamed:"value"];
    set(value);
    CHECK_EQUAL(holder->slot, value);
    CHECK_EVENTS("retain value");
    [value release];
    set(value);
    CHECK_EVENTS("");
    set(nil);
    CHECK_EVENTS("value died");
}

static void check_copying(const char *made, const char *dropped, void (^set)(id value)) {
    id value = [Value newNamed:"value"];
    set(value);
    CHECK_EVENTS(made);
    CHECK_EQUAL([holder->slot retainCount], 1);
    set(nil);
    CHECK_EVENTS(dropped);

    // Unlike the others, a copy setter does not skip the value that it already holds.
    holder->slot = value;
    set(value);
    CHECK(strstr(take_events(), "value died"));
    set(nil);
    CHECK_EVENTS(dropped);
}

static void setters(void) {
    SEL sel = @selector(setValue:);
    check_retaining(^(id value) {
        objc_setProperty_atomic(holder, sel, value, offset);
    });
    check_retaining(^(id value) {
        objc_setProperty_nonatomic(holder, sel, value, offset);
    });
    check_copying("copyWithZone:", "copy died", ^(id value) {
        objc_setProperty_atomic_copy(holder, sel, value, offset);
    });
    check_copying("copyWithZone:", "copy died", ^(id value) {
        objc_setProperty_nonatomic_copy(holder, sel, value, offset);
    });
    for (int atomic = 0; atomic < 2; atomic++) {
        check_retaining(^(id value) {
            objc_setProperty(holder, sel, offset, value, atomic, 0);
        });
        check_copying("copyWithZone:", "copy died", ^(id value) {
            objc_setProperty(holder, sel, offset, value, atomic, 1);
        });
        check_copying("", "mutable copy died", ^(id value) {
            objc_setProperty(holder, sel, offset, value, atomic, 2);
        });
    }
}

static void getters(void) {
    holder->slot = [Value newNamed:"value"];
    @autoreleasepool {
        CHECK_EQUAL(objc_getProperty(holder, @selector(value), offset, NO), holder->slot);
        CHECK_EVENTS("");
        CHECK_EQUAL(objc_getProperty(holder, @selector(value), offset, YES), holder->slot);
        holder.value = nil;
        CHECK_EVENTS("retain value");
        CHECK_EQUAL(holder.value, nil);
    }
    CHECK_EVENTS("value died");
}

static void old_value_is_released_unlocked(void) {
    holder->slot = [Mortal newNamed:"old"];
    [holder->slot setLastWords:^(id dying) {
        CHECK_EQUAL(holder.value, [NSObject class]);
        holder.value = nil;
    }];
    holder.value = [NSObject class];
    CHECK_EVENTS("old died");
    CHECK_EQUAL(holder->slot, nil);
}

static void structs(void) {
    holder.span = (struct span){1, 2, 3};
    CHECK_EQUAL(holder.span.end, 3);
    for (int atomic = 0; atomic < 2; atomic++) {
        struct span from = {4, 5, 6}, to = {0, 0, -1};
        objc_copyStruct(&to, &from, 2 * sizeof(long), atomic, NO);
        objc_copyStruct(&to, &to, sizeof to, atomic, NO);
        CHECK(to.start == 4 && to.middle == 5 && to.end == -1);
    }
}

int main(void) {
    holder = [Holder new];
    offset = ivar_getOffset(class_getInstanceVariable([Holder class], "slot"));
    setters();
    getters();
    old_value_is_released_unlocked();
    structs();
    [holder release];
}
