# @import brings the classes, functions and macros, and mixes with the C library's own headers.
# modes: -O0 -fobjc-arc, -O0 -fno-objc-arc
source "$(dirname "$0")/../../support/images.sh"

cat >main.m <<'END'
@import ObjectiveC;
@import ObjectiveC.runtime;
@import ObjectiveC.objc_internal;
@import Block;

#include "test.h"

#include <limits.h>
#include <pthread.h>

@interface Imported : NSObject
@end
@implementation Imported
@end

int main(void) {
    static id volatile object;
    object = [Imported new];
    CHECK_STRING(class_getName([object class]), "Imported");
    CHECK_EQUAL(((BOOL(*)(id, SEL))objc_msgSend)(object, @selector(isProxy)), NO);
    CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    CHECK(sel_lookUpByName("isProxy") == @selector(isProxy));
    CHECK_EQUAL(NSIntegerMax, LONG_MAX);
    CHECK_EQUAL(_Block_copy(NULL), NULL);
}
END

program imports -fmodules -fmodules-cache-path=modules main.m
run ./imports
