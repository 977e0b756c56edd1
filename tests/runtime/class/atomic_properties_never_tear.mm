// An atomic object, structure or C++ object is read whole while another thread writes it.
#include "test.h"

#include <objc/objc-abi.h>
#include <pthread.h>

struct Plain {
    long words[8];
};

struct Fancy {
    long first = 0, second = 0;
    Fancy() = default;
    explicit Fancy(long value) : first(value), second(value) {}
    Fancy(const Fancy &other) : first(other.first), second(other.second) {}
    Fancy &operator=(const Fancy &other) {
        first = other.first;
        if (first % 500 == 0) sched_yield();
        second = other.second;
        return *this;
    }
};

@interface Shared : NSObject
@property(retain) id object;
@property Plain plain;
@property Fancy fancy;
@end
@implementation Shared
@end

enum { ROUNDS = 10000 };

static void *keep_writing(void *argument) {
    Shared *shared = (Shared *)argument;
    for (long i = 0; i < ROUNDS; i++) {
        id object = [NSObject new];
        shared.object = object;
        [object release];
        shared.plain = Plain{{i, i, i, i, i, i, i, i}};
        shared.fancy = Fancy(i);
    }
    return nullptr;
}

int main() {
    Shared *shared = [Shared new];
    pthread_t writer;
    CHECK_EQUAL(pthread_create(&writer, nullptr, keep_writing, shared), 0);
    for (long i = 0; i < ROUNDS; i++) {
        @autoreleasepool {
            id object = shared.object;
            Plain plain = shared.plain;
            Fancy fancy = shared.fancy;
            CHECK(!object || [object class] == [NSObject class]);
            CHECK_EQUAL(plain.words[0], plain.words[7]);
            CHECK_EQUAL(fancy.first, fancy.second);
        }
    }
    pthread_join(writer, nullptr);
    CHECK_EQUAL(shared.plain.words[7], ROUNDS - 1);
    CHECK_EQUAL(shared.fancy.second, ROUNDS - 1);
    shared.object = nil;
    [shared release];

    // One place as both source and target must not wait for itself.
    char text[] = "abc", other[4];
    objc_copyStruct(text, text, sizeof text, YES, NO);
    objc_copyStruct(other, text, sizeof text, NO, NO);
    CHECK_STRING(other, "abc");
    objc_copyCppObjectAtomic(text, text, [](void *to, const void *) { *(char *)to = 'x'; });
    CHECK_STRING(text, "xbc");
}
