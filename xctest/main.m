// The main of a test program: finds the tests and runs them. As on a Mac, `-XCTest Class[/method]` chooses
// some.
#include <err.h>
#include <fnmatch.h>
#include <objc/runtime.h>

#include "failure.h"
#include "report.h"

#define TIMEOUT_VARIABLE "ISA_XCTEST_TIMEOUT"

struct test {
    Class cls;
    SEL selector;
    bool is_chosen;
};

static struct test *tests;
static size_t count;
static unsigned timeout;  // Seconds for each test, or 0. SIGALRM ends the program, and `isa test` goes on.

static bool is_test_class(Class cls) {
    while ((cls = class_getSuperclass(cls)))
        if (cls == [XCTestCase class]) return true;
    return false;
}

static bool is_test(Method method) {
    char type[2];
    method_getReturnType(method, type, sizeof type);
    return !strncmp(sel_getName(method_getName(method)), "test", 4) && *type == 'v' &&
           method_getNumberOfArguments(method) == 2;
}

static void add_tests(Class cls) {
    for (Class owner = cls; is_test_class(owner); owner = class_getSuperclass(owner)) {
        unsigned methodCount;
        Method *methods = class_copyMethodList(owner, &methodCount);
        tests = realloc(tests, (count + methodCount + 1) * sizeof *tests);
        for (unsigned i = 0; i < methodCount; i++) {
            SEL selector = method_getName(methods[i]);
            if (is_test(methods[i]) && class_getInstanceMethod(cls, selector) == methods[i])
                tests[count++] = (struct test){cls, selector, false};
        }
        free(methods);
    }
}

static int compare(const void *left, const void *right) {
    const struct test *a = left, *b = right;
    return strcmp(class_getName(a->cls), class_getName(b->cls))
               ?: strcmp(sel_getName(a->selector), sel_getName(b->selector));
}

static void run(size_t index, bool opens) {
    Class cls = tests[index].cls;
    xct_report_blame(class_getName(cls), sel_getName(tests[index].selector));
    alarm(timeout);
    if (opens) {
        xct_report_suite_started(class_getName(cls));
        xct_attempt(^{
            [cls setUp];
        });
    }
    xct_report_test_started();
    @autoreleasepool {
        xct_attempt(^{
            xct_set_current_test([cls testCaseWithSelector:tests[index].selector]);
            [xct_current_test() invokeTest];
        });
    }
    xct_set_current_test(nil);
    xct_report_test_finished();
    if (index + 1 < count && tests[index + 1].cls == cls) return;
    xct_attempt(^{
        [cls tearDown];
    });
    xct_report_suite_finished(class_getName(cls));
}

// Marks the tests that match one of the filters, which are separated by commas.
static void choose(char *filters) {
    for (const char *filter; (filter = strsep(&filters, ","));) {
        bool found = false;
        for (struct test *test = tests; test < tests + count; test++) {
            NSString *name =
                [NSString stringWithFormat:@"%s/%s", class_getName(test->cls), sel_getName(test->selector)];
            if (!fnmatch(filter, name.UTF8String, FNM_PATHNAME | FNM_LEADING_DIR))
                found = test->is_chosen = true;
        }
        if (!found) errx(1, "no test matches '%s'; a filter is Class or Class/method", filter);
    }
}

// Returns whether there was a filter.
static bool find_tests(char **arguments) {
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++) add_tests(*cls);
    free(classes);
    if (!count) errx(1, "found no tests: a test is a method -(void)test... of a subclass of XCTestCase");
    qsort(tests, count, sizeof *tests, compare);

    bool filters = false;
    for (; arguments[0] && arguments[1]; arguments++) {
        if (strcmp(arguments[0], "-XCTest")) continue;
        choose(strdupa(arguments[1]));
        filters = true;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (tests[i].is_chosen || !filters) tests[kept++] = tests[i];
    count = kept;
    return filters;
}

// `isa test` links with --wrap=main, so that this runs even if the library's sources have a main.
int __wrap_main(int argc, char **argv);
int __wrap_main(int argc, char **argv) {
    timeout = (unsigned)atoi(getenv(TIMEOUT_VARIABLE) ?: "0");
    unsetenv(TIMEOUT_VARIABLE);
    size_t first;
    @autoreleasepool {
        first = xct_report_run_started(find_tests(argv) ? "Selected tests" : "All tests");
    }
    for (size_t i = first; i < count; i++) {
        @autoreleasepool {
            run(i, i == first || tests[i].cls != tests[i - 1].cls);
        }
    }
    return !xct_report_run_finished();
}

// Weak, so that a program with a main of its own can still be linked statically.
__attribute__((weak)) int main(int argc, char **argv) { return __wrap_main(argc, argv); }
