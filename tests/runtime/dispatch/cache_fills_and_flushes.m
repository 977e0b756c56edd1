// The cache holds what was sent to its class, through any amount of growth, until it is flushed.
#include "../class/support/model.h"

enum { METHODS = 1000 };

static SEL echo(id self, SEL _cmd) { return _cmd; }

static SEL numbered(int number) { return sel_registerName(formatted("method%d", number)); }

// How many entries lead to `echo`.
static int cached(Class cls) {
    int count = -1, echoes = 0;
    objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
    CHECK_EQUAL(entries == NULL, count == 0);
    for (int i = 0; i < count; i++) {
        CHECK_EQUAL(entries[i].imp == (IMP)echo, !strncmp(sel_getName(entries[i].sel), "method", 6));
        echoes += entries[i].imp == (IMP)echo;
    }
    free(entries);
    return echoes;
}

static void send_first(id receiver, int count) {
    for (int i = 0; i < count; i++)
        CHECK_EQUAL(((SEL(*)(id, SEL))objc_msgSend)(receiver, numbered(i)), numbered(i));
}

int main(void) {
    Class parent = make_class([NSObject class], "Parent"), child = make_class(parent, "Child");
    for (int i = 0; i < METHODS; i++) class_addMethod(parent, numbered(i), (IMP)echo, "");
    id object = class_createInstance(child, 0);
    CHECK_EQUAL(cached(child), 0);

    send_first(object, 1);
    CHECK_EQUAL(cached(child), 1);
    CHECK_EQUAL(cached(parent), 0);
    send_first(object, METHODS);
    send_first(object, METHODS);
    CHECK_EQUAL(cached(child), METHODS);

    Class flushes[] = {child, parent, Nil};
    for (int i = 0; i < 3; i++) {
        _objc_flush_caches(flushes[i]);
        CHECK_EQUAL(cached(child), 0);
        send_first(object, 10);
        CHECK_EQUAL(cached(child), 10);
    }

    // A program that writes into a Method itself flushes to be heard.
    ((IMP *)class_getInstanceMethod(parent, numbered(0)))[2] = (IMP)return_3;
    _objc_flush_caches(parent);
    CHECK_EQUAL(SEND(long, object, "method0"), 3);
    [object release];
}
