// Quality of service. A thread or a queue has a class, and the class picks among the global queues. It does
// not change how Linux schedules a thread.
#pragma once
#include <os/base.h>

typedef unsigned int qos_class_t;
enum {
    QOS_CLASS_USER_INTERACTIVE = 0x21,
    QOS_CLASS_USER_INITIATED = 0x19,
    QOS_CLASS_DEFAULT = 0x15,
    QOS_CLASS_UTILITY = 0x11,
    QOS_CLASS_BACKGROUND = 0x09,
    QOS_CLASS_UNSPECIFIED = 0x00
};
#define QOS_MIN_RELATIVE_PRIORITY (-15)

// The class of the calling thread. One of dispatch's threads has that of the queue whose item it runs.
OS_EXPORT qos_class_t qos_class_self(void);
// The class that the main thread starts with.
OS_EXPORT qos_class_t qos_class_main(void);
