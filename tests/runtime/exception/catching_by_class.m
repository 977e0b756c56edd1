// Any object can be thrown, nil too. The first clause for its real class or a superclass takes it.
#include "events.h"

#include <objc/objc-internal.h>

@interface Fault : NSObject
@end

@implementation Fault
@end

@interface Overflow : Fault
@end

@implementation Overflow
@end

// Whatever it claims, the matcher does not ask.
@interface Impostor : NSObject
@end

@implementation Impostor
- (Class)class {
    note("asked");
    return [Fault class];
}

- (BOOL)isKindOfClass:(Class)cls {
    note("asked");
    return YES;
}
@end

// The attribute gives it one exported type record, where others get a copy wherever they are caught.
__attribute__((objc_exception))
@interface Exported : Overflow
@end

@implementation Exported
@end

static const char *clause_for(id thrown) {
    const char *clause = NULL;
    @try {
        @throw thrown;
    } @catch (Exported *caught) {
        clause = caught == thrown ? "Exported" : NULL;
    } @catch (Fault *caught) {
        clause = caught == thrown ? "Fault" : NULL;
    } @catch (Overflow *caught) {
        clause = "Overflow";
    } @catch (NSObject *caught) {
        clause = caught == thrown ? "NSObject" : NULL;
    } @catch (id caught) {
        clause = caught == thrown ? "id" : NULL;
    }
    return clause;
}

int main(void) {
    _objc_registerTaggedPointerClass(5, [Overflow class]);
    @autoreleasepool {
        CHECK_STRING(clause_for([[Exported new] autorelease]), "Exported");
        CHECK_STRING(clause_for([[Fault new] autorelease]), "Fault");
        CHECK_STRING(clause_for([[Overflow new] autorelease]), "Fault");
        CHECK_STRING(clause_for([[Impostor new] autorelease]), "NSObject");
        CHECK_STRING(clause_for((id)_objc_makeTaggedPointer(5, 42)), "Fault");
        // A class is an instance of its metaclass, which descends from NSObject but not from Fault.
        CHECK_STRING(clause_for([Fault class]), "NSObject");
        CHECK_STRING(clause_for(nil), "id");
    }
    CHECK_EVENTS("");
}
