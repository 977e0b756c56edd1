// Prints what a tracer could disturb.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#include <errno.h>
#import <objc/runtime.h>
#include <pthread.h>

typedef struct {
    double parts[5];
} Big;

@interface Cat : NSObject
@property const char *name;
@property Cat *friend;
@end
@implementation Cat
+ (instancetype)named:(const char *)name {
    Cat *cat = [self new];
    cat.name = name;
    return cat;
}
- (Big)add:(double)a to:(long double)b and:(float)c {
    return (Big){{a + (double)b + c}};
}
- (void)dealloc {
    printf("%s dies\n", _name);
}
@end

// A send is no place where a thread can be cancelled.
static void *send_while_cancelled(void *cat) {
    pthread_cancel(pthread_self());
    [(__bridge Cat *)cat hash];
    return cat;
}

int main(void) {
    printf("errno starts at %d\n", errno);
    @autoreleasepool {
        {
            __attribute__((objc_precise_lifetime)) Cat *handed = [Cat named:"handed off"];
        }
        puts("after the hand-off");
        __autoreleasing Cat *pooled = [Cat named:"pooled"];
        __attribute__((objc_precise_lifetime)) Cat *tom = [Cat named:"tom"];
        __weak Cat *weak = tom;
        weak.friend = [Cat named:"friend"];
        objc_setAssociatedObject(tom, "", [Cat named:"associate"], OBJC_ASSOCIATION_RETAIN);

        errno = EDOM;
        Big sum = [pooled add:1.5 to:2.25L and:4];
        printf("errno %d, sum %g\n", errno, sum.parts[0]);

        pthread_t thread;
        void *result;
        pthread_create(&thread, NULL, send_while_cancelled, (__bridge void *)tom);
        pthread_join(thread, &result);
        printf("cancelled: %d\n", result == PTHREAD_CANCELED);
    }
    printf("environment: %d\n", getenv("ISA_INSPECT") != NULL);
}
