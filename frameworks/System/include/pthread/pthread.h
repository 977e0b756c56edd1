// POSIX threads with Darwin's extensions.
#pragma once
#include <mach/kern_return.h>
#include <os/base.h>
#include <pthread.h>
#include <stdint.h>

OS_EXPORT int pthread_main_np(void);
// pthread_get_stackaddr_np returns the top of the thread's stack, from which it grows down.
OS_EXPORT void *pthread_get_stackaddr_np(pthread_t thread);
OS_EXPORT size_t pthread_get_stacksize_np(pthread_t thread);
// Both functions give the kernel's ID for a running thread. For pthread_threadid_np, a `thread` of 0 means
// the calling thread.
OS_EXPORT int pthread_threadid_np(pthread_t thread, uint64_t *identifier);
// On a Mac a pthread_t is a pointer, so programs pass NULL.
#define pthread_threadid_np(thread, identifier) pthread_threadid_np((pthread_t)(thread), identifier)
OS_EXPORT mach_port_t pthread_mach_thread_np(pthread_t thread);
