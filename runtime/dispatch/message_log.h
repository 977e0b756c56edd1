// instrumentObjcMessageSends: a line for each message, in the file msgSends-<pid>.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

extern RT_HIDDEN bool rt_message_log_enabled;

RT_INLINE bool rt_message_log_is_on(void) { return rt_load_acquire(&rt_message_log_enabled); }

void rt_message_log(Class cls, SEL selector) RT_EXCLUDES(rt_class_lock);
