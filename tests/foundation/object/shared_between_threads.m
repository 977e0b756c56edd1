// Threads may share immutable strings, numbers and exceptions from their first use.
// flags: -framework Foundation
#include "../support/checks.h"
#include <pthread.h>

static NSString *shared_string;
static NSException *shared_exception;

static void *use_all(void *unused) {
    for (int i = 0; i < 200; i++) {
        @autoreleasepool {
            CHECK_EQUAL([[[shared_string copy] autorelease] hash], @"a string that lives on the héap".hash);
            CHECK_TEXT(format_unchecked(@"%@ %@ %@", @0.5, @YES, [shared_string substringToIndex:1]),
                       "0.5 1 a");
            CHECK_RAISES(@"Shared", "héap", [shared_exception raise]);
        }
    }
    return NULL;
}

int main(void) {
    @autoreleasepool {
        shared_string = [NSString stringWithUTF8String:"a string that lives on the héap"];
        shared_exception = [NSException exceptionWithName:@"Shared" reason:shared_string userInfo:nil];
        pthread_t threads[4];
        for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, use_all, NULL);
        for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    }
}
