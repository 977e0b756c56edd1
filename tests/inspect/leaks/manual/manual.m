// flags: -fobjc-weak
#include "../support/cases.h"

#import <Foundation/Foundation.h>

@interface Thing : NSObject {
  @public
    id bare, other;
}
@property(retain) id retained;
@property(assign) id assigned;
@property(weak) id weak;
@property(copy) void (^block)(void);
@end

@implementation Thing
- (void)dealloc {
    [bare release];
    [_retained release];
    [_block release];
    [super dealloc];
}
@end

@interface Careless : NSObject
@end
@implementation Careless
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
- (void)dealloc {
}
@end

static Thing *thing(void) { return [[Thing new] autorelease]; }

CASE(balanced) { thing().retained = thing(); }

CASE(forgotten) { [[NSMutableString alloc] initWithString:@"never released"]; }

CASE(no_super_dealloc) { [[Careless new] release]; }

CASE(properties) {
    Thing *self = thing();
    self.block = ^{
        [self self];
    };
}

CASE(bare_ivars) {
    Thing *first = thing(), *second = thing();
    first.retained = second;
    second->bare = [first retain];
}

CASE(not_strong) {
    Thing *leaked = [Thing new], *child = thing();
    __block Thing *variable = leaked;
    leaked.retained = child;
    child.assigned = child.weak = leaked;
    child.block = ^{
        [variable self];
    };
}

// The pointers back are bare ivars, but the counts leave no room for them to be strong.
CASE(bare_back_pointers) {
    Thing *previous = [Thing new];
    for (int i = 0; i < 3; i++) {
        Thing *next = previous->bare = [Thing new];
        next->other = previous;
        previous = next;
    }
}

// What objc_destructInstance leaves is only memory.
CASE(destructed) {
    objc_destructInstance([Thing new]);
    free(objc_destructInstance([Thing new]));
}

CASE(made_at_run_time) {
    Class cls = objc_allocateClassPair([NSObject class], "Made", 0);
    class_addIvar(cls, "itself", sizeof(id), 3, "@");
    objc_registerClassPair(cls);
    id made = [[cls new] autorelease];
    object_setIvarWithStrongDefault(made, class_getInstanceVariable(cls, "itself"), made);
}

CASE(open_pool_objects) {
    [NSAutoreleasePool new];
    [NSAutoreleasePool new];
    thing();
    exit(0);
}
