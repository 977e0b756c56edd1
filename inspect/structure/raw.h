// The structures behind a class, field by field. The command knows nothing of their layout.
#pragma once

#include "abi/class.h"

// Sends those of one class or metaclass, and its cache. It takes no lock and changes nothing.
void inspect_raw_send(Class cls);

// Tells which of those buckets record a failed search. It takes the class lock.
void inspect_raw_send_failures(Class cls);
