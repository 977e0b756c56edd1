// With allocation overridden, objc_alloc sends alloc, which sends allocWithZone: with nil. +new uses both.
#include "events.h"

#include <objc/objc-internal.h>

@interface Zoned : NSObject
@end

@implementation Zoned
+ (id)allocWithZone:(struct _NSZone *)zone {
    CHECK_EQUAL(zone, NULL);
    note("allocWithZone:");
    return [super allocWithZone:zone];
}
@end

@interface Both : Zoned
@end

@implementation Both
+ (id)alloc {
    note("alloc");
    return [super alloc];
}

- (id)init {
    note("init");
    return [super init];
}
@end

@interface Novel : NSObject
@end

@implementation Novel
+ (id)new {
    note("new");
    return [super new];
}
@end

@interface Barren : NSObject
@end

@implementation Barren
+ (id)alloc {
    return nil;
}
@end

static void check_made(id object, const char *events) {
    CHECK(object);
    CHECK_EVENTS(events);
    [object release];
}

int main(void) {
    check_made(objc_alloc([Zoned class]), "allocWithZone:");
    check_made(objc_opt_new([Zoned class]), "allocWithZone:");

    Class both = [Both class];
    check_made(objc_alloc(both), "alloc, allocWithZone:");
    check_made(objc_allocWithZone(both), "allocWithZone:");
    check_made(objc_alloc_init(both), "alloc, allocWithZone:, init");
    check_made(objc_opt_new(both), "alloc, allocWithZone:, init");
    check_made([both new], "alloc, allocWithZone:, init");
    check_made(_objc_rootAlloc(both), "allocWithZone:");
    check_made(_objc_rootAllocWithZone(both, NULL), "");
    check_made(class_createInstance(both, 0), "");

    check_made(objc_opt_new([Novel class]), "new");
    check_made(objc_alloc_init([Novel class]), "");
    CHECK_EQUAL(objc_alloc_init([Barren class]), nil);
    CHECK_EQUAL([Barren new], nil);
}
