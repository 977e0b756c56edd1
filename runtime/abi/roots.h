// The classes in root/ that lower layers must recognize. C names a symbol with a $ in it by a label.
#pragma once

#include "abi/class.h"

extern struct objc_class rt_class_NSObject __asm__("OBJC_CLASS_$_NSObject");
extern struct objc_class rt_class_Protocol __asm__("OBJC_CLASS_$_Protocol");
extern struct objc_class rt_class_unrecognized_tag __asm__("OBJC_CLASS_$___NSUnrecognizedTaggedPointer");
