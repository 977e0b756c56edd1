// A throw runs the preprocessor and retains its result until the last handler ends. A rethrow does neither.
#include "mortal.h"

#include <objc/objc-exception.h>

@interface Fault : Mortal
@end

@implementation Fault
- (id)retain {
    note("retain %s", self.name);
    return [super retain];
}

- (oneway void)release {
    note("release %s", self.name);
    [super release];
}
@end

static id fault, substitute;

static id preprocess(id exception) {
    note("preprocess %s", [exception name]);
    return substitute ?: exception;
}

static void rethrowing(void) {
    @try {
        @try {
            @try {
                @throw fault;
            } @catch (Fault *caught) {
                note("first");
                @throw;
            }
        } @finally {
            note("finally");
        }
    } @catch (...) {
        note("last");
    }
    CHECK_EVENTS("preprocess fault, retain fault, first, finally, last, release fault");
}

static void throwing_from_a_handler(void) {
    id other = [Fault newNamed:"other"];
    @try {
        @try {
            @throw fault;
        } @catch (id caught) {
            @throw other;
        }
    } @catch (id caught) {
        [other release];
        note("caught %s", [caught name]);
    }
    CHECK_EVENTS("preprocess fault, retain fault, preprocess other, retain other, release fault, "
                 "release other, caught other, release other, other died");
}

static void substitution(void) {
    substitute = [Fault newNamed:"substitute"];
    @try {
        objc_exception_throw(fault);
    } @catch (id caught) {
        CHECK_EQUAL(caught, substitute);
    }
    CHECK_EVENTS("preprocess fault, retain substitute, release substitute");
    [substitute release];
}

int main(void) {
    fault = [Fault newNamed:"fault"];
    objc_exception_preprocessor original = objc_setExceptionPreprocessor(preprocess);
    CHECK_EQUAL(original(fault), fault);
    rethrowing();
    throwing_from_a_handler();
    substitution();
    CHECK_EQUAL(objc_setExceptionPreprocessor(original), preprocess);
    [fault release];
}
