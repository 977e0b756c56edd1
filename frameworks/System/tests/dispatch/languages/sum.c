#include <dispatch/dispatch.h>
#include <stdio.h>

int main(void) {
    static int sum;
    dispatch_queue_t queue = dispatch_queue_create("sum", DISPATCH_QUEUE_CONCURRENT);
    dispatch_group_t group = dispatch_group_create();
    dispatch_suspend(queue);
    for (int i = 0; i < 10; i++) {
        dispatch_group_enter(group);
        dispatch_barrier_async(queue, ^{
            sum += i;
            dispatch_group_leave(group);
        });
    }
    dispatch_set_target_queue(queue, dispatch_get_global_queue(QOS_CLASS_UTILITY, 0));
    dispatch_resume(queue);
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    dispatch_release(group);
    dispatch_release(queue);
    // Dispatch data needs no Foundation.
    dispatch_data_t data = dispatch_data_create(&sum, sizeof sum, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
    const void *copy;
    dispatch_release(dispatch_data_create_map(data, &copy, NULL));
    printf("%d\n", *(const int *)copy);
    dispatch_release(data);
}
