#pragma once
#include <objc/NSObject.h>

// Compiled with ARC.
@interface Automatic : NSObject
@end
