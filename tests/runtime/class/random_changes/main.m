// Makes random changes to the runtime and to a model of it, and compares the two after each.
// Every method returns a number of its own, so a send tells which one ran.
#include "../support/model.h"
#include "compiled.h"

#include <dlfcn.h>

@implementation Compiled0
- (long)m0 {
    return 1;
}
@end
@implementation Compiled1
+ (long)m1 {
    return 2;
}
@end
@implementation Compiled2
- (long)m0 {
    return 3;
}
@end

enum { STEPS = 1500, SELECTORS = 40, MOST_CLASSES = 24, PLUG_INS = 6, COMPILED = 4 };
enum { ABSENT = 0, FORWARDED = -1 };

// The model of a class or a metaclass.
struct node {
    Class cls;  // Nil if the slot is free.
    struct node *superclass, *metaclass;
    id receiver;  // An instance; for a metaclass, its class.
    bool shares_metaclass;
    long values[SELECTORS];
};

static struct node classes[MOST_CLASSES], metaclasses[MOST_CLASSES];
static SEL selectors[SELECTORS];
static unsigned seed, state;
static int step;

static unsigned below(unsigned limit) { return (unsigned)rand_r(&state) % limit; }

// Low numbers are likelier, so that changes collide.
static unsigned any_selector(void) { return below(1 + below(SELECTORS)); }

static struct node *any_class(void) {
    struct node *node = &classes[below(MOST_CLASSES)];
    return node->cls ? node : any_class();
}

static struct node *any_node(void) { return below(3) ? any_class() : any_class()->metaclass; }

static long *model_find(struct node *node, unsigned selector) {
    for (; node; node = node->superclass)
        if (node->values[selector] != ABSENT) return &node->values[selector];
    return NULL;
}

static bool model_inherits(const struct node *node, const struct node *ancestor) {
    return node && (node == ancestor || model_inherits(node->superclass, ancestor));
}

static IMP search_lists(Class cls, SEL selector) {
    IMP imp = NULL;
    for (; cls && !imp; cls = class_getSuperclass(cls)) {
        Method *methods = class_copyMethodList(cls, NULL);
        for (Method *method = methods; method && *method && !imp; method++)
            if (method_getName(*method) == selector) imp = method_getImplementation(*method);
        free(methods);
    }
    return imp ? imp : (IMP)_objc_msgForward;
}

static long forwarded(id self, SEL _cmd) { return FORWARDED; }

static void compare(struct node *node, unsigned index) {
    SEL selector = selectors[index];
    long *value = model_find(node, index), modelled = value ? *value : FORWARDED;
    long sent = ((long (*)(id, SEL))objc_msgSend)(node->receiver, selector);
    struct objc_super from_here = {node->receiver, node->cls};
    long sent_to_super = ((long (*)(struct objc_super *, SEL))objc_msgSendSuper)(&from_here, selector);
    long searched = ((long (*)(id, SEL))search_lists(node->cls, selector))(node->receiver, selector);
    bool responds = class_respondsToSelector(node->cls, selector);
    if (sent == modelled && sent_to_super == modelled && searched == modelled && responds == !!value) return;
    printf("seed %u, step %d, %c[%s %s]: model %ld, send %ld, super send %ld, search %ld, responds %d\n",
           seed, step, node->metaclass ? '-' : '+', class_getName(node->cls), sel_getName(selector), modelled,
           sent, sent_to_super, searched, responds);
    test_fail();
}

static void compare_everywhere(unsigned selector) {
    for (int i = 0; i < MOST_CLASSES; i++) {
        if (!classes[i].cls) continue;
        compare(&classes[i], selector);
        compare(classes[i].metaclass, selector);
    }
}

static IMP new_imp(long *value) {
    static long last = 100;
    long result = *value = below(12) ? ++last : FORWARDED;
    if (result == FORWARDED) return (IMP)_objc_msgForward;
    return imp_implementationWithBlock(^(id self) {
        return result;
    });
}

static struct node *free_slot(void) {
    for (int i = 0; i < MOST_CLASSES; i++)
        if (!classes[i].cls) return &classes[i];
    return NULL;
}

static const char *name_for(const struct node *slot) {
    static char name[32];
    snprintf(name, sizeof name, "Made%td", slot - classes);
    return name;
}

static struct node *model_class(Class cls, struct node *superclass) {
    struct node *node = free_slot(), *meta = &metaclasses[node - classes];
    *node = (struct node){
        .cls = cls, .superclass = superclass, .metaclass = meta, .receiver = class_createInstance(cls, 0)};
    *meta = (struct node){
        .cls = metaclass_of(cls), .superclass = superclass ? superclass->metaclass : node, .receiver = cls};
    return node;
}

static void add_method(unsigned selector) {
    struct node *node = any_node();
    long value;
    bool added = class_addMethod(node->cls, selectors[selector], new_imp(&value), "q@:");
    CHECK_EQUAL(added, node->values[selector] == ABSENT);
    if (added) node->values[selector] = value;
}

static void replace_method(unsigned selector) {
    struct node *node = any_node();
    bool had = node->values[selector] != ABSENT;
    CHECK_EQUAL(
        class_replaceMethod(node->cls, selectors[selector], new_imp(&node->values[selector]), "q@:") != NULL,
        had);
}

static void set_implementation(unsigned selector) {
    struct node *node = any_node();
    long *value = model_find(node, selector);
    Method method = class_getInstanceMethod(node->cls, selectors[selector]);
    CHECK_EQUAL(method != NULL, value != NULL);
    if (value) method_setImplementation(method, new_imp(value));
}

static void exchange_implementations(unsigned selector) {
    struct node *node = any_node(), *other_node = any_node();
    unsigned other_selector = any_selector();
    long *value = model_find(node, selector), *other = model_find(other_node, other_selector);
    if (!value || !other) return;
    method_exchangeImplementations(class_getInstanceMethod(node->cls, selectors[selector]),
                                   class_getInstanceMethod(other_node->cls, selectors[other_selector]));
    long saved = *value;
    *value = *other;
    *other = saved;
    compare_everywhere(other_selector);
}

static void add_class(unsigned selector) {
    struct node *superclass = any_class();
    if (free_slot()) model_class(make_class(superclass->cls, name_for(free_slot())), superclass);
}

static void duplicate_class(unsigned selector) {
    struct node *original = any_class(), *copy = free_slot();
    if (!copy || !original->superclass || below(20)) return;
    original->shares_metaclass = true;
    Class cls = objc_duplicateClass(original->cls, name_for(copy), 0);
    *copy = *original;
    copy->cls = cls;
    copy->receiver = class_createInstance(cls, 0);
}

static void dispose_of_class(unsigned selector) {
    struct node *node = any_class();
    if (node < classes + COMPILED || node->shares_metaclass) return;
    for (int i = 0; i < MOST_CLASSES; i++)
        if (classes[i].cls && classes[i].superclass == node) return;
    object_dispose(node->receiver);
    objc_disposeClassPair(node->cls);
    node->cls = Nil;
}

static void set_superclass(unsigned selector) {
    struct node *node = any_class(), *superclass = any_class();
    if (node->shares_metaclass || model_inherits(superclass, node)) return;
    CHECK_EQUAL(class_setSuperclass(node->cls, superclass->cls), node->superclass->cls);
    node->superclass = superclass;
    node->metaclass->superclass = superclass->metaclass;
}

static void load_category(unsigned selector) {
    static bool loaded[PLUG_INS + 1];
    unsigned number = 1 + below(PLUG_INS);
    if (loaded[number] || below(10)) return;
    loaded[number] = true;
    char path[32];
    snprintf(path, sizeof path, "./libcategory%u.so", number);
    CHECK_STRING(dlopen(path, RTLD_NOW) ? NULL : dlerror(), NULL);
    struct node *node = &classes[1 + number % 3];
    node->values[0] = CATEGORY_VALUE(number);
    node->values[number] = CATEGORY_VALUE(number) + 1;
    node->metaclass->values[number] = CATEGORY_VALUE(number) + 2;
    compare_everywhere(0);
    compare_everywhere(number);
}

static void flush_caches(unsigned selector) {
    if (below(4) == 0) _objc_flush_caches(below(4) ? any_node()->cls : Nil);
}

static void (*const changes[])(unsigned selector) = {
    add_method,    replace_method,  set_implementation, exchange_implementations,
    add_class,     duplicate_class, dispose_of_class,   set_superclass,
    load_category, flush_caches};

static void model_compiled_classes(void) {
    struct node *node = model_class(objc_getClass("NSObject"), NULL);
    node = model_class(objc_getClass("Compiled0"), node);
    node->values[0] = 1;
    node = model_class(objc_getClass("Compiled1"), node);
    node->metaclass->values[1] = 2;
    node = model_class(objc_getClass("Compiled2"), node);
    node->values[0] = 3;
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 2);
    state = seed = (unsigned)strtoul(argv[1], NULL, 10);
    for (int i = 0; i < SELECTORS; i++) {
        char name[16];
        snprintf(name, sizeof name, "m%d", i);
        selectors[i] = sel_registerName(name);
    }
    objc_setForwardHandler((void *)forwarded, (void *)forwarded);
    model_compiled_classes();

    for (step = 0; step < STEPS; step++) {
        unsigned selector = any_selector();
        changes[below(sizeof changes / sizeof *changes)](selector);
        // Not after every change, so that some pile up on stale caches and on classes not yet initialized.
        if (below(3) == 0) compare_everywhere(selector);
        compare(any_node(), any_selector());
    }
    for (unsigned selector = 0; selector < SELECTORS; selector++) compare_everywhere(selector);
}
