// A thread that has cached a method sees each kind of change on its very next send.
#include "support/model.h"

#include <pthread.h>

static pthread_barrier_t turn;
static id receiver;
static long expected;

static void *keep_sending(void *unused) {
    for (;;) {
        pthread_barrier_wait(&turn);
        if (!expected) return NULL;
        CHECK_EQUAL(SEND(long, receiver, "value"), expected);
        pthread_barrier_wait(&turn);
    }
}

static void check_other_thread_gets(long value) {
    expected = value;
    pthread_barrier_wait(&turn);
    if (value) pthread_barrier_wait(&turn);
}

int main(void) {
    Class top = make_class([NSObject class], "Top"), middle = make_class(top, "Middle");
    Class leaf = make_class(middle, "Leaf");
    SEL value = @selector(value);
    class_addMethod(top, value, (IMP)return_1, "");
    receiver = [leaf new];
    pthread_t thread;
    pthread_barrier_init(&turn, NULL, 2);
    CHECK_EQUAL(pthread_create(&thread, NULL, keep_sending, NULL), 0);
    check_other_thread_gets(1);

    method_setImplementation(class_getInstanceMethod(top, value), (IMP)return_2);
    check_other_thread_gets(2);
    class_addMethod(middle, value, (IMP)return_3, "");
    check_other_thread_gets(3);
    class_replaceMethod(middle, value, (IMP)return_1, "");
    check_other_thread_gets(1);
    method_exchangeImplementations(class_getInstanceMethod(top, value),
                                   class_getInstanceMethod(middle, value));
    check_other_thread_gets(2);
    class_setSuperclass(leaf, top);
    check_other_thread_gets(1);
    object_setClass(receiver, middle);
    check_other_thread_gets(2);

    check_other_thread_gets(0);
    pthread_join(thread, NULL);
    [receiver release];
}
