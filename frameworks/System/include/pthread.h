// The C library's header, with Darwin's extensions.
#pragma GCC system_header
#include_next <pthread.h>

#ifndef _ISA_PTHREAD_H_
#define _ISA_PTHREAD_H_
#include <pthread/pthread.h>
#endif

#if __ISA_MAC_CODE && !defined(_ISA_PTHREAD_MAC_H_)
#define _ISA_PTHREAD_MAC_H_
#include <pthread/qos.h>

// clang-format off
#ifndef PTHREAD_RECURSIVE_MUTEX_INITIALIZER
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_RECURSIVE_NP)}}
#endif
#ifndef PTHREAD_ERRORCHECK_MUTEX_INITIALIZER
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_ERRORCHECK_NP)}}
#endif
// clang-format on

__BEGIN_DECLS
#ifndef __USE_GNU
int pthread_getname_np(pthread_t thread, char *name, size_t size);
int pthread_setname_np(pthread_t thread, const char *name);
#endif
// Darwin's form names the calling thread. The name may have 63 bytes, of which Linux keeps 15.
int pthread_setname_np(const char *name) __ISA_OVERLOAD(pthread_setname_np);
// Works like pthread_cond_timedwait, with a length of time instead of a deadline.
int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                       const struct timespec *timeout)
    __ISA_SYMBOL(pthread_cond_timedwait_relative_np);
void pthread_yield_np(void) __ISA_SYMBOL(pthread_yield_np);
__END_DECLS
#endif
