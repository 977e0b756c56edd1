// The main of a test program: finds the tests and runs them. Its arguments are filters, Class[/method].
#include <err.h>
#include <fnmatch.h>
#include <objc/runtime.h>

#include "failure.h"
#include "report.h"

struct test {
    Class cls;
    SEL selector;
};

static struct test *tests;
static size_t count;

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

static bool is_chosen(Class cls, SEL selector, char **filters) {
    if (!*filters) return true;
    const char *name =
        [NSString stringWithFormat:@"%s/%s", class_getName(cls), sel_getName(selector)].UTF8String;
    for (; *filters; filters++)
        if (!fnmatch(*filters, name, FNM_PATHNAME | FNM_LEADING_DIR)) return true;
    return false;
}

static void add_tests(Class cls, char **filters) {
    for (Class owner = cls; is_test_class(owner); owner = class_getSuperclass(owner)) {
        unsigned methodCount;
        Method *methods = class_copyMethodList(owner, &methodCount);
        tests = realloc(tests, (count + methodCount + 1) * sizeof *tests);
        for (unsigned i = 0; i < methodCount; i++) {
            SEL selector = method_getName(methods[i]);
            if (is_test(methods[i]) && class_getInstanceMethod(cls, selector) == methods[i] &&
                is_chosen(cls, selector, filters))
                tests[count++] = (struct test){cls, selector};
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

// Weak, so that a program with a main of its own can still be linked statically.
__attribute__((weak)) int main(int argc, char **argv) {
    @autoreleasepool {
        Class *classes = objc_copyClassList(NULL);
        for (Class *cls = classes; *cls; cls++) add_tests(*cls, argv + 1);
        free(classes);
    }
    if (!count) errx(1, "found no tests");
    qsort(tests, count, sizeof *tests, compare);
    size_t first = xct_report_run_started(argc > 1 ? "Selected tests" : "All tests");
    for (size_t i = first; i < count; i++) @autoreleasepool {
            run(i, i == first || tests[i].cls != tests[i - 1].cls);
        }
    return !xct_report_run_finished();
}
