// What the tests of the class model share: raw sends, small methods, and checks of lists and diagnostics.
#pragma once
#include "child.h"

#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <unistd.h>

// What happens to nil is under test, even where a header advises against passing it.
#pragma clang diagnostic ignored "-Wnonnull"
// Selectors are compared as the pointers that they are.
#pragma clang diagnostic ignored "-Wcast-of-sel-type"

// A real message by name: the compiler neither needs a declaration nor swaps in a function such as
// objc_retain.
#define SEND(type, receiver, name) ((type(*)(id, SEL))objc_msgSend)((id)(receiver), sel_registerName(name))
#define SEND_WITH(type, receiver, name, argument)                                                            \
    ((type(*)(id, SEL, __typeof__(argument)))objc_msgSend)((id)(receiver), sel_registerName(name), argument)

static inline long return_1(id self, SEL _cmd) { return 1; }
static inline long return_2(id self, SEL _cmd) { return 2; }
static inline long return_3(id self, SEL _cmd) { return 3; }

static inline Class metaclass_of(Class cls) { return object_getClass((id)cls); }

static inline Class make_class(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    CHECK(cls);
    objc_registerClassPair(cls);
    return cls;
}

// For a string that the caller must free.
#define CHECK_COPIED_STRING(actual, expected)                                                                \
    do {                                                                                                     \
        char *copied = (actual);                                                                             \
        test_check_string(copied, (expected), #actual, __FILE__, __LINE__);                                  \
        free(copied);                                                                                        \
    } while (0)

// For a function such as class_copyIvarList: the names that it lists, in order, with a space between them.
// It checks the count and the closing zero too, and that a list of nothing is NULL.
#define CHECK_LIST(copy, owner, name_of, expected)                                                           \
    do {                                                                                                     \
        unsigned listed = ~0U;                                                                               \
        __auto_type entries = copy(owner, &listed);                                                          \
        char names[1024] = "";                                                                               \
        CHECK_EQUAL(entries == NULL, listed == 0);                                                           \
        for (size_t entry = 0, end = 0; entry < listed && end < sizeof names; entry++)                       \
            end += snprintf(names + end, sizeof names - end, "%s%s", entry ? " " : "",                       \
                            name_of(entries[entry]));                                                        \
        CHECK(!entries || !entries[listed]);                                                                 \
        test_check_string(names, (expected), #copy " of " #owner, __FILE__, __LINE__);                       \
        free((void *)entries);                                                                               \
    } while (0)

static inline const char *method_name(Method method) { return sel_getName(method_getName(method)); }

// How often a class is in a list such as objc_copyClassList's. Frees the list.
static inline int times_listed(Class *list, Class cls) {
    int times = 0;
    for (Class *entry = list; entry && *entry; entry++) times += *entry == cls;
    free(list);
    return times;
}

// Runs an action with standard error diverted, and returns what it wrote, until the next call.
static inline const char *errors_of(void (^action)(void)) {
    static char text[8192];
    FILE *file = tmpfile();
    int saved = dup(STDERR_FILENO);
    CHECK(file && saved >= 0);
    dup2(fileno(file), STDERR_FILENO);
    action();
    dup2(saved, STDERR_FILENO);
    close(saved);
    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

// The statement prints a diagnostic with this phrase, and the program goes on.
#define CHECK_WARNS(phrase, ...)                                                                             \
    CHECK(strstr(errors_of(^{                                                                                \
                     __VA_ARGS__;                                                                            \
                 }), phrase))

// The statement, run in a child process, prints this phrase and aborts.
#define CHECK_FATAL(phrase, ...)                                                                             \
    CHECK(dies_saying(phrase, ^{                                                                             \
        __VA_ARGS__;                                                                                         \
    }))
