// Without Foundation, what NSObject cannot answer stops the program with the words that a Mac uses.
#include "../class/support/model.h"

@interface Foo : NSObject
@end
@implementation Foo
@end

static Foo *foo;

static void check_unrecognized(id receiver, const char *method) {
    const char *phrase = formatted("%s: unrecognized selector sent to instance %p", method, (void *)receiver);
    CHECK_FATAL(phrase, SEND(void, receiver, "bar"));
    CHECK_FATAL("(no message forward handler is installed)", SEND(void, receiver, "bar"));
    CHECK_FATAL(phrase, [receiver doesNotRecognizeSelector:@selector(bar)]);
}

static void check_null_selector(id receiver) {
    const char *phrase = "[Foo <null selector>]: unrecognized selector sent to instance 0x";
    CHECK_FATAL(phrase, [receiver performSelector:NULL]);
    CHECK_FATAL(phrase, [receiver performSelector:NULL withObject:nil]);
    CHECK_FATAL(phrase, [receiver performSelector:NULL withObject:nil withObject:nil]);
    CHECK_FATAL(phrase, [receiver methodForSelector:NULL]);
}

int main(void) {
    foo = [Foo new];
    check_unrecognized(foo, "-[Foo bar]");
    check_unrecognized([Foo class], "+[Foo bar]");
    check_null_selector(foo);
    check_null_selector([Foo class]);

    CHECK_FATAL("-[Foo copyWithZone:]: unrecognized selector", [foo copy]);
    CHECK_FATAL("-[Foo mutableCopyWithZone:]: unrecognized selector", [foo mutableCopy]);

    const char *phrase = "not available without CoreFoundation";
    CHECK_FATAL(phrase, [foo methodSignatureForSelector:@selector(init)]);
    CHECK_FATAL(phrase, [Foo methodSignatureForSelector:@selector(init)]);
    CHECK_FATAL(phrase, [Foo instanceMethodSignatureForSelector:@selector(init)]);
    [foo release];
}
