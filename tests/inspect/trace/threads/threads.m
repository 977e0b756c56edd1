// flags: -fobjc-arc
#include "../support/pets.h"
#include <pthread.h>

static void *work(void *cat) {
    for (int i = 0; i < 500; i++) [(__bridge Cat *)cat speak];
    return NULL;
}

int main(void) {
    Cat *tom = [Cat new];
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, work, (__bridge void *)tom);
    work((__bridge void *)tom);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
}
