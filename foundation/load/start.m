// Everything that Foundation does before main. It happens in +load, since the +load methods of a program that
// is linked statically run before any constructor. Nothing here sends a message or allocates.
#include "exception/exception.h"
#include "object/forwarding.h"
#include "string/cluster.h"
#include "value/cluster.h"

@interface __NSFoundationStart : NSObject
@end

@implementation __NSFoundationStart

+ (void)load {
    fnd_string_start();
    fnd_number_start();
    fnd_exception_start();
    fnd_forwarding_start();
}

@end
