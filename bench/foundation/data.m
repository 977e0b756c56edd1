#import "data.h"

#include "../support/random.h"

#if defined(ON_GCC)
void *objc_autoreleasePoolPush(void) { return [NSAutoreleasePool new]; }
void objc_autoreleasePoolPop(void *mark) { [(id)mark release]; }
#endif

id *data_numbers(void) {
    id *numbers = calloc(case_size, sizeof(id));
    EACH(i) numbers[i] = [[NSNumber alloc] initWithLong:i];
    return numbers;
}

id *data_keys(void) {
    id *keys = calloc(case_size, sizeof(id));
    char text[64];
    EACH(i) {
        snprintf(text, sizeof text, "com.example.setting.%07ld", i);
        keys[i] = [[NSString alloc] initWithUTF8String:text];
    }
    return keys;
}

id *data_shuffled(id *objects) {
    uint64_t seed = 1;
    EACH(i) {
        long other = random_below(&seed, i + 1);
        id object = objects[i];
        objects[i] = objects[other];
        objects[other] = object;
    }
    return objects;
}
