// Makes the class Late, then ends in the way that its argument names.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Cat : NSObject
@end
@implementation Cat
@end

static void make(const char *name) { objc_registerClassPair(objc_allocateClassPair([Cat class], name, 0)); }

static void make_last(void) { make("Last"); }

static void *exit_from_thread(void *unused) { exit(0); }

// Looking calls realloc, which from then on never returns, as if the crash had left malloc's lock held.
static volatile bool malloc_is_stuck;
void *__libc_realloc(void *memory, size_t size);  // NOLINT(bugprone-reserved-identifier)
void *realloc(void *memory, size_t size) {
    while (malloc_is_stuck) pause();
    return __libc_realloc(memory, size);
}

static void leave(int number) { _exit(7); }

static int recurse(volatile int depth) { return depth < 0 ? 0 : recurse(depth + 1) + depth; }

// One child exits, one crashes, and one is still there when its parent has gone.
static void have_children(void) {
    for (int i = 0; i < 2; i++) {
        if (fork() == 0) {
            make("Child");
            i ? abort() : exit(0);
        }
        wait(NULL);
    }
    if (fork() == 0) _exit(getchar());
}

int main(int count, char **arguments) {
    const char *way = arguments[1];
    void *volatile nowhere = (void *)8;
    pthread_t thread;
    make("Late");
    if (!strcmp(way, "atexit")) atexit(make_last);
    if (!strcmp(way, "_exit")) _exit(3);
    if (!strcmp(way, "_Exit")) _Exit(0);
    if (!strcmp(way, "quick_exit")) quick_exit(4);
    malloc_is_stuck = !strcmp(way, "stuck");
    if (!strcmp(way, "abort") || malloc_is_stuck) abort();
    if (!strcmp(way, "throw")) @throw [Cat new];
    if (!strcmp(way, "handler")) signal(SIGSEGV, leave);
    if (!strcmp(way, "fault") || !strcmp(way, "handler")) *(int *)nowhere = 1;
    if (!strcmp(way, "overflow")) recurse(0);
    if (!strcmp(way, "locked")) class_addMethod([Cat class], @selector(nap), (IMP)leave, nowhere);
    if (!strcmp(way, "kill")) raise(SIGKILL);
    if (!strcmp(way, "exec")) execlp("true", "true", NULL);
    if (!strcmp(way, "fork")) have_children();
    if (!strcmp(way, "thread") && pthread_create(&thread, NULL, exit_from_thread, NULL) == 0) pause();
    if (!strcmp(way, "wait") && fclose(fopen("waiting", "w")) == 0) pause();
    return !strcmp(way, "fail") ? 5 : 0;
}
