#include "test.h"

#include <objc/objc-internal.h>
#include <pthread.h>
#include <string.h>

struct large {
    long words[8];
};

@interface Cat : NSObject {
  @public
    long lives;
}
- (void)speak;
- (struct large)measure;
@end

@implementation Cat
- (void)speak {
}
- (struct large)measure {
    return (struct large){0};
}
- (void)dealloc {
    [super dealloc];  // <dealloc>
}
@end

static Cat *dead_cat(void) {
    Cat *cat = [Cat new];
    cat->lives = 9;
    [cat speak];
    [cat release];  // <release>
    return cat;
}

static void *bury_many(void *unused) {
    for (int i = 0; i < 1000; i++) [[NSObject new] release], dead_cat();
    return NULL;
}

// Zombies change nothing for a program that sends them no message.
static void behave(Cat *cat) {
    CHECK_STRING(object_getClassName(cat), "_NSZombie_Cat");
    CHECK_EQUAL(cat->lives, 9);
    id object = [NSObject new], weak;
    objc_initWeak(&weak, object);
    [object release];
    CHECK(!weak);
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, bury_many, NULL);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
}

static id odd_zombie(void) {
    Class cls = objc_allocateClassPair([NSObject class], "猫 \"<%s>\"\n", 0);
    objc_registerClassPair(cls);
    id object = [cls new];
    [object release];
    objc_disposeClassPair(cls);
    return object;
}

int main(int count, char **arguments) {
    const char *what = arguments[1];
    Cat *cat = dead_cat();  // <dead_cat>
    dead_cat();
    if (!strcmp(what, "speak")) [cat speak];  // <speak>
    if (!strcmp(what, "retain")) [cat retain];
    if (!strcmp(what, "release")) [cat release];
    if (!strcmp(what, "autorelease")) [cat autorelease];
    if (!strcmp(what, "class")) [cat class];
    if (!strcmp(what, "measure")) [cat measure];
    if (!strcmp(what, "dispose")) object_dispose(cat);
    if (!strcmp(what, "odd")) [odd_zombie() self];
    if (!strcmp(what, "behave")) behave(cat);
    @autoreleasepool {
        if (!strcmp(what, "pool")) [[[Cat new] autorelease] release];
    }
}
