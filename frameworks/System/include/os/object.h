// OS_OBJECT_USE_OBJC, which says whether dispatch's objects and logs are declared as Objective-C objects.
#pragma once
#include <dispatch/base.h>
#include <os/base.h>

#if !OS_OBJECT_USE_OBJC_RETAIN_RELEASE
OS_EXPORT void *os_retain(void *object);
OS_EXPORT void os_release(void *object);
#endif
