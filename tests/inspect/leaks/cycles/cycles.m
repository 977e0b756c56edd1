// flags: -fobjc-arc
#include "../support/cases.h"

#pragma clang diagnostic ignored "-Warc-retain-cycles"

struct pair {
    long number;
    id object;
};

@interface Child : NSObject
@property(copy) void (^onDone)(void);
@property id owner;
@property(weak) id weakOwner;
@property(unsafe_unretained) id unretainedOwner;
@end
@implementation Child
@end

@interface Parent : NSObject {
  @public
    char odd;
    struct pair pair;
    id row[20];
}
@property Child *child, *spare;
@end
@implementation Parent
@end

@interface Heir : Parent
@end
@implementation Heir
@end

static void lose(id object) { (void)(__bridge_retained void *)object; }

static Parent *family(void) {
    Parent *parent = [Parent new];
    parent.child = [Child new];
    return parent;
}

CASE(capture) {
    Parent *parent = family();
    parent.child.onDone = ^{
        [parent self];
    };
}

CASE(block_variable) {
    __block Parent *parent = family();
    parent.child.onDone = ^{
        parent = nil;
    };
}

CASE(recursive_block) {
    __block void (^again)(int);
    again = ^(int depth) {
        if (depth) again(depth - 1);
    };
    again(2);
}

// Too many captures for the short form of a block's layout, and a structure in a __block variable.
CASE(long_layout) {
    __block struct pair pair = {1, family()};
    __weak id weak = pair.object;
    __unsafe_unretained id unretained = pair.object;
    struct pair copy = {2, [NSObject new]};
    [pair.object child].onDone = ^{
        printf("%p %p %p %ld", pair.object, weak, unretained, copy.number);
    };
}

CASE(association) {
    Parent *parent = [Parent new];
    Child *child = [Child new];
    objc_setAssociatedObject(parent, "first", [NSObject new], OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(parent, "second", child, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    child.owner = parent;
}

CASE(inherited_fields) {
    Heir *heir = [Heir new];
    heir->pair.object = heir;
    heir->row[19] = heir;
}

CASE(two_in_one) {
    Parent *parent = family();
    parent.spare = [Child new];
    parent.child.owner = parent;
    parent.spare.onDone = ^{
        [parent self];
    };
}

CASE(repeated) {
    for (int i = 0; i < 3; i++) capture();
}

CASE(broken) {
    Parent *parent = family();
    parent.child.owner = parent;
    parent.child.owner = nil;
}

// Each way of pointing back without retaining, to a parent that is leaked for another reason.
CASE(not_strong) {
    Parent *parent = family();
    __weak id weak = parent;
    __unsafe_unretained id unretained = parent;
    __block __weak id weak_variable = parent;
    __block __unsafe_unretained id unretained_variable = parent;
    parent.child.weakOwner = parent.child.unretainedOwner = parent;
    parent.child.onDone = ^{
        printf("%p %p %p %p", weak, unretained, weak_variable, unretained_variable);
    };
    objc_setAssociatedObject(parent.child, "key", parent, OBJC_ASSOCIATION_ASSIGN);
    lose(parent);
}
