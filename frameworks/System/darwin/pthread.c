#include <TargetConditionals.h>
#include <errno.h>
#include <pthread/pthread.h>
#include <string.h>
#include <unistd.h>

struct stack {
    char *lowest;
    size_t size;
};

// glibc reads a file to find the main thread's stack, which is slow, so each thread caches its own bounds.
static struct stack stack_of(pthread_t thread) {
    static _Thread_local struct stack own;
    struct stack other = {0}, *stack = pthread_equal(thread, pthread_self()) ? &own : &other;
    pthread_attr_t attributes;
    if (!stack->size && pthread_getattr_np(thread, &attributes) == 0) {
        pthread_attr_getstack(&attributes, (void **)&stack->lowest, &stack->size);
        pthread_attr_destroy(&attributes);
    }
    return *stack;
}

void *pthread_get_stackaddr_np(pthread_t thread) {
    struct stack stack = stack_of(thread);
    return stack.lowest + stack.size;
}

size_t pthread_get_stacksize_np(pthread_t thread) { return stack_of(thread).size; }

int pthread_main_np(void) { return gettid() == getpid(); }

// glibc reveals another thread's ID only as part of the ID of that thread's CPU clock, which the kernel
// defines as ~id << 3.
int(pthread_threadid_np)(pthread_t thread, uint64_t *identifier) {
    if (!identifier) return EINVAL;
    clockid_t clock;
    int error = pthread_getcpuclockid(thread ?: pthread_self(), &clock);
    if (!error) *identifier = ~(clock >> 3);
    return error;
}

mach_port_t pthread_mach_thread_np(pthread_t thread) {
    uint64_t identifier = MACH_PORT_NULL;
    pthread_threadid_np(thread, &identifier);
    return (mach_port_t)identifier;
}

__attribute__((overloadable)) int pthread_setname_np(const char *name) {
    enum { DARWIN_SIZE = 64, LINUX_SIZE = 16 };
    size_t length = strlen(name);
    if (length >= DARWIN_SIZE) return ENAMETOOLONG;
    if (length >= LINUX_SIZE) length = LINUX_SIZE - 1;
    // A character of UTF-8 is kept whole or left out.
    while (length && (name[length] & 0xC0) == 0x80) length--;
    char shortened[LINUX_SIZE];
    strlcpy(shortened, name, length + 1);
    return pthread_setname_np(pthread_self(), shortened);
}

void pthread_yield_np(void) { sched_yield(); }
