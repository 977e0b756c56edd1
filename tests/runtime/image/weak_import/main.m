#include "events.h"
#include "kit.h"

@interface Child : Novelty
@end

@interface Grandchild : Child
@end

@implementation Grandchild
+ (void)load {
    note("Grandchild");
}
@end

@implementation Child
@end

// It has no +load anywhere, so nothing makes the runtime look at it early.
@interface Idler : Novelty
@end

@implementation Idler
@end

@implementation Novelty (Extras)
+ (void)load {
    note("Novelty (Extras)");
}
@end

@implementation Child (Extras)
+ (void)load {
    note("Child (Extras)");
}
@end

static bool is_listed(const char *name) {
    bool found = false;
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++) found |= strcmp(class_getName(*cls), name) == 0;
    free(classes);
    return found;
}

static void check_class(Class reference, const char *name, bool present) {
    CHECK_EQUAL(reference != Nil, present);
    CHECK_EQUAL(objc_getClass(name), reference);
    CHECK_EQUAL(is_listed(name), present);
}

static void throw_classic(void) {
    @try {
        @throw [[Classic new] autorelease];
    } @catch (Grandchild *caught) {
        note("Grandchild");
    } @catch (Idler *caught) {
        note("Idler");
    } @catch (Novelty *caught) {
        note("Novelty");
    } @catch (Classic *caught) {
        note("Classic");
    }
}

int main(int argc, char **argv) {
    bool present = strcmp(argv[1], "present") == 0;
    CHECK_EVENTS(present ? "Grandchild, Novelty (Extras), Child (Extras)" : "");
    @autoreleasepool {
        CHECK_EQUAL([[Idler new] autorelease] != nil, present);
        CHECK_EQUAL([[[Grandchild alloc] init] autorelease] != nil, present);
        throw_classic();
    }
    CHECK_EVENTS("Classic");
    check_class([Novelty class], "Novelty", present);
    check_class([Child class], "Child", present);
    check_class([Grandchild class], "Grandchild", present);
    check_class([Idler class], "Idler", present);
    check_class([Classic class], "Classic", true);
}
