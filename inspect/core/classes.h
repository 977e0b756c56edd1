// Which code is the program's own, and which classes the user asked about.
#pragma once

#include "abi/class.h"

#include <stdbool.h>

void inspect_classes_start(void);

// Whether `address` is in one of Isa's libraries: the runtime, Foundation, XCTest or this one. It takes
// no lock. Only the libraries that the program was launched with count.
bool inspect_is_in_isa(const void *address);

// Whether the class, or metaclass, was compiled into an image that is not Isa's, or was made at run time.
bool inspect_class_is_own(Class cls);

// With --class, whether the name matches a pattern; with --all, true; otherwise, whether it is own.
bool inspect_class_is_selected(Class cls);

// Lets the command find the nearest names to a pattern that matched nothing. It takes the class lock.
void inspect_classes_send_names(void);
