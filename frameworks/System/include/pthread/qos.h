// The quality of service of threads. Both functions return 0 or an error number.
#pragma once
#include <pthread.h>
#include <sys/qos.h>

// The relative priority is between QOS_MIN_RELATIVE_PRIORITY and 0.
OS_EXPORT int pthread_set_qos_class_self_np(qos_class_t qos, int relative_priority);
// Either pointer may be NULL.
OS_EXPORT int pthread_get_qos_class_np(pthread_t thread, qos_class_t *qos, int *relative_priority);
