#import "data.h"

#include "../support/random.h"

#if defined(ON_GCC)
void *objc_autoreleasePoolPush(void) { return [NSAutoreleasePool new]; }
void objc_autoreleasePoolPop(void *mark) { [(id)mark release]; }
#endif

id *data_numbers(void) {
    id *numbers = calloc(case_size, sizeof(id));
    EACH_ITEM(i) numbers[i] = [[NSNumber alloc] initWithLong:i];
    return numbers;
}

static id *strings(const char *prefix, int digits) {
    id *keys = calloc(case_size, sizeof(id));
    char text[64];
    EACH_ITEM(i) {
        snprintf(text, sizeof text, "%s%0*ld", prefix, digits, i);
        keys[i] = [[NSString alloc] initWithUTF8String:text];
    }
    return keys;
}

id *data_keys(void) { return strings("com.example.setting.", 7); }
id *data_short_keys(void) { return strings("k", 6); }
id *data_wide_keys(void) { return strings("Größe der 設定 number ", 7); }

id *data_shuffled(id *objects) {
    uint64_t seed = 1;
    EACH_ITEM(i) {
        long other = random_below(&seed, i + 1);
        id object = objects[i];
        objects[i] = objects[other];
        objects[other] = object;
    }
    return objects;
}
