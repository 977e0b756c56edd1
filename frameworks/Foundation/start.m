// What Foundation does before main. It happens in +load, since the +load methods of a program that
// is linked statically run before any constructor. Nothing here sends a message or allocates.
#include "core/exception/exception.h"
#include "core/string/cluster.h"
#include "core/value/cluster.h"
#include "dynamic/invocation/forwarding.h"

#include <stdlib.h>
#include <sys/auxv.h>

// ICU loads data files from the folders that these variables name, even in a set-user-ID or set-group-ID
// program. So they are removed there, as glibc removes its own variables of this kind.
static void remove_unsafe_variables(void) {
    if (!getauxval(AT_SECURE)) return;
    unsetenv("ICU_DATA");
    unsetenv("ICU_TIMEZONE_FILES_DIR");
}

@interface __NSFoundationStart : NSObject
@end

@implementation __NSFoundationStart

+ (void)load {
    remove_unsafe_variables();
    fnd_string_start();
    fnd_number_start();
    fnd_exception_start();
    fnd_forwarding_start();
}

@end

// As on a Mac, Foundation gives NSObject a +load method, so that a class can call [super load].
@implementation NSObject (NSLoading)

+ (void)load {
}

@end
