// Forwarding: what happens to a message for which there is no method.
#pragma once

#include "abi/class.h"

// Stops the program with the message that a Mac gives. `remark` is added to its first line.
RT_COLD _Noreturn void rt_forward_report_unrecognized(id receiver, SEL selector, const char *remark);
