#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static void *runtime;
static pthread_barrier_t meeting;

static void *must(void *result) {
    if (result) return result;
    fprintf(stderr, "%s\n", dlerror());
    exit(1);
}

// Every argument and result that this program needs fits in a word.
static void *call(const char *name, const void *a, const void *b, const void *c, const void *d) {
    typedef void *(*function)(const void *, const void *, const void *, const void *);
    return ((function)must(dlsym(runtime, name)))(a, b, c, d);
}

static void *selector(const char *name) { return call("sel_registerName", name, 0, 0, 0); }

static void *class_named(const char *name) { return call("objc_getClass", name, 0, 0, 0); }

static void *message(void *receiver, const char *name, long argument) {
    return call("objc_msgSend", receiver, selector(name), (void *)argument, 0);
}

static long twice(void *self, void *cmd, long number) { return 2 * number; }

// This thread is older than the runtime, and exits, with an object to release, after the runtime is closed.
static void *work(void *unused) {
    pthread_barrier_wait(&meeting);
    void *cls = call("objc_allocateClassPair", class_named("NSObject"), "Counter", 0, 0);
    call("class_addMethod", cls, selector("twice:"), (void *)twice, "q@:q");
    call("objc_registerClassPair", cls, 0, 0, 0);
    void *counter = message(message(class_named("Counter"), "new", 0), "autorelease", 0);
    printf("%s doubles 21 to %ld\n", (char *)call("object_getClassName", counter, 0, 0, 0),
           (long)message(counter, "twice:", 21));

    must(dlopen("./libzoo.so", RTLD_NOW));
    void *hermit = message(class_named("Hermit"), "new", 0);
    printf("a Hermit has %d paws\n", (int)(long)message(hermit, "paws", 0));
    message(hermit, "release", 0);
    dlclose(runtime);
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t worker;
    pthread_barrier_init(&meeting, NULL, 2);
    pthread_create(&worker, NULL, work, NULL);
    runtime = must(dlopen(argv[1], RTLD_NOW));
    pthread_barrier_wait(&meeting);
    return pthread_join(worker, NULL);
}
