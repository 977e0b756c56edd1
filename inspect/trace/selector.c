#include "trace/selector.h"

static struct meaning {
    const char *name;
    enum trace_kind kind;
    unsigned traits;
    SEL selector;
} meanings[] = {
    {"retain", TRACE_RETAIN, TRACE_OPENS_STORE, NULL},
    {"release", TRACE_RELEASE, TRACE_CLOSES_STORE, NULL},
    {"autorelease", TRACE_AUTORELEASE, TRACE_CLOSES_STORE, NULL},
    {"dealloc", TRACE_DEALLOC, 0, NULL},
    {"initialize", TRACE_INITIALIZE, 0, NULL},
    {"resolveInstanceMethod:", TRACE_RESOLVE, 0, NULL},
    {"resolveClassMethod:", TRACE_RESOLVE, 0, NULL},
    {"forwardingTargetForSelector:", TRACE_FORWARD, TRACE_ASKS_FOR_TARGET, NULL},
    {"methodSignatureForSelector:", TRACE_FORWARD, 0, NULL},
    {"forwardInvocation:", TRACE_FORWARD, 0, NULL},
    {"doesNotRecognizeSelector:", TRACE_FORWARD, 0, NULL},
    {"isKindOfClass:", TRACE_SEND, TRACE_ASKS_KIND, NULL},
    {"isMemberOfClass:", TRACE_SEND, TRACE_ASKS_MEMBER, NULL},
    {"alloc", TRACE_SEND, TRACE_ALLOCATES | TRACE_OPENS_INIT, NULL},
    {"allocWithZone:", TRACE_SEND, TRACE_ALLOCATES, NULL},
    {"new", TRACE_SEND, TRACE_ALLOCATES, NULL},
    {"init", TRACE_SEND, TRACE_CLOSES_INIT, NULL},
    {"copy", TRACE_SEND, TRACE_OPENS_STORE, NULL},
    {"mutableCopy", TRACE_SEND, TRACE_OPENS_STORE, NULL},
    {"copyWithZone:", TRACE_SEND, TRACE_OPENS_STORE, NULL},
    {"mutableCopyWithZone:", TRACE_SEND, TRACE_OPENS_STORE, NULL},
    {NULL, TRACE_SEND, 0, NULL},
};

void trace_selector_start(void) {
    for (struct meaning *meaning = meanings; meaning->name; meaning++)
        meaning->selector = sel_registerName(meaning->name);
}

static const struct meaning *meaning_of(SEL selector) {
    const struct meaning *meaning = meanings;
    while (meaning->name && meaning->selector != selector) meaning++;
    return meaning;
}

enum trace_kind trace_selector_kind(SEL selector) { return meaning_of(selector)->kind; }

unsigned trace_selector_traits(SEL selector) { return meaning_of(selector)->traits; }
