// The main of a test program: finds the tests and runs them. As on a Mac, `-XCTest Class[/method]` chooses
// some, and `-XCTestSkip` leaves some out, for the tests that a scheme skips. With `-XCTestLaunchHost YES`,
// the main of the iOS app that hosts the tests runs first. `-XCTestAttachments FOLDER` says where
// attachments are written.
#include <err.h>
#include <fnmatch.h>

#include "attachment.h"
#include "failure.h"
#include "report.h"
#include "run.h"
#include "share.h"

static bool is_asked_for_list;

// Filters are separated by commas, and the option may be repeated.
static NSArray<NSString *> *read_filters(char **arguments, const char *option) {
    NSMutableArray *filters = [NSMutableArray array];
    for (; arguments[0] && arguments[1]; arguments++)
        if (!strcmp(arguments[0], option))
            [filters addObjectsFromArray:[[NSString stringWithFormat:@"%s", arguments[1]]
                                             componentsSeparatedByString:@","]];
    return filters;
}

static bool matches(NSString *filter, XCTest *test) {
    NSString *name = [NSString stringWithFormat:@"%@/%@", xct_class_name(test), xct_method_name(test)];
    return !fnmatch(filter.UTF8String, xct_printable(name), FNM_PATHNAME | FNM_LEADING_DIR);
}

static void skip(XCTestSuite *all, NSArray<NSString *> *filters) {
    [all _keepCases:^bool(XCTest *test) {
        for (NSString *filter in filters)
            if (matches(filter, test)) return false;
        return true;
    }];
}

static void choose(XCTestSuite *all, NSArray<NSString *> *filters) {
    NSMutableArray<NSString *> *unused = [filters mutableCopy];
    [all _keepCases:^(XCTest *test) {
        bool is_chosen = !filters.count;
        for (NSString *filter in filters) {
            if (!matches(filter, test)) continue;
            [unused removeObject:filter];
            is_chosen = true;
        }
        return is_chosen;
    }];
    // `isa test` checks the filters itself, because one may name a test that is not in the program.
    if (unused.count && !xct_journal_is_open())
        errx(1, "no test matches '%s'; a filter is Class or Class/method", unused[0].UTF8String);
}

static void replay(struct xct_record record) {
    xct_report_replay(record);
    xct_share_replay(record);
    is_asked_for_list |= !strcmp(record.kind, "list");
}

// The program's exit handlers do not run, since no test has run.
static _Noreturn void list_and_exit(XCTestSuite *all) {
    [all _keepCases:^bool(XCTest *test) {
        xct_journal_add((struct xct_record){"found", xct_printable(xct_class_name(test)),
                                            xct_printable(xct_method_name(test)), NULL});
        return true;
    }];
    xct_journal_add((struct xct_record){.kind = "done"});
    _exit(EXIT_SUCCESS);
}

static XCTestSuite *prepare(char **arguments) {
    xct_journal_open(replay);
    for (char **argument = arguments; argument[0] && argument[1]; argument++)
        if (!strcmp(argument[0], "-XCTestAttachments"))
            xct_attachments_set_folder([NSFileManager.defaultManager
                stringWithFileSystemRepresentation:argument[1]
                                            length:strlen(argument[1])]);
    XCTestSuite *all = XCTestSuite.defaultTestSuite;
    skip(all, read_filters(arguments, "-XCTestSkip"));
    if (is_asked_for_list) list_and_exit(all);
    if (!all.testCaseCount)
        errx(1, "found no tests: a test is a method -(void)test... of a subclass of XCTestCase");
    NSArray *filters = read_filters(arguments, "-XCTest");
    choose(all, filters);
    xct_share_narrow(all);
    xct_report_run_started(filters.count ? "Selected tests" : "All tests");
    return all;
}

static int run(XCTestSuite *all) {
    @autoreleasepool {
        xct_tell_observers(@selector(testBundleWillStart:), ^(id<XCTestObservation> observer) {
            [observer testBundleWillStart:NSBundle.mainBundle];
        });
        [all runTest];
        xct_tell_observers(@selector(testBundleDidFinish:), ^(id<XCTestObservation> observer) {
            [observer testBundleDidFinish:NSBundle.mainBundle];
        });
    }
    return !xct_report_run_finished();
}

// A timer starts the tests, because inside a block of the main queue they could not wait for that queue. The
// variable tells UIKit that the app has no user, and must not end when it has settled.
static void run_after_launch(XCTestSuite *all) {
    setenv("XCTestBundlePath", NSBundle.mainBundle.bundlePath.UTF8String, true);
    [NSNotificationCenter.defaultCenter
        addObserverForName:@"UIApplicationDidFinishLaunchingNotification"
                    object:nil
                     queue:nil usingBlock:^(NSNotification *notification) {
                         [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer) {
                             exit(run(all));
                         }];
                     }];
}

int main(int argc, char **argv);

// `isa test` links with --wrap=main, so that this runs even if the library's sources have a main.
int __wrap_main(int argc, char **argv);
int __wrap_main(int argc, char **argv) {
    static XCTestSuite *all;  // As on a Mac, no test is ever freed.
    bool launches_host;
    @autoreleasepool {
        // If the program has no main of its own, the call of main below comes back here.
        launches_host = !all && read_filters(argv, "-XCTestLaunchHost").count;
        all = all ?: prepare(argv);
        if (launches_host) run_after_launch(all);
    }
    return launches_host ? main(argc, argv) : run(all);
}

// This symbol is weak, so that a program with a main of its own can still be linked statically.
__attribute__((weak)) int main(int argc, char **argv) { return __wrap_main(argc, argv); }
