#include "failure.h"

#include "System/lock/lock.h"
#include "issue.h"
#include "report.h"

@implementation __XCTInterruption
@end

static struct isa_lock current_lock;
static XCTestCase *current ISA_GUARDED_BY(current_lock);

// What xct_interrupt does on this thread.
static _Thread_local enum interruption_mode { IGNORING, THROWING, DEFERRING, DEFERRED } mode;

XCTestCase *xct_current_test(void) {
    isa_lock(&current_lock);
    XCTestCase *test = current;
    isa_unlock(&current_lock);
    return test;
}

void xct_set_current_test(XCTestCase *test) {
    isa_lock(&current_lock);
    NS_VALID_UNTIL_END_OF_SCOPE XCTestCase *previous = current;  // Its -dealloc may make assertions.
    current = test;
    isa_unlock(&current_lock);
    (void)previous;
}

const char *xct_printable(NSString *text) {
    NSMutableString *printable = [NSMutableString string];
    for (NSUInteger i = 0, length = text.length; i < length; i++) {
        unichar units[] = {[text characterAtIndex:i], i + 1 < length ? [text characterAtIndex:i + 1] : 0};
        bool is_pair = (units[0] & 0xfc00) == 0xd800 && (units[1] & 0xfc00) == 0xdc00;
        if (!is_pair && (!units[0] || (units[0] & 0xf800) == 0xd800))
            [printable appendFormat:@"\\u%04x", units[0]];
        else
            [printable appendString:[NSString stringWithCharacters:units length:1 + is_pair]];
        i += is_pair;
    }
    return printable.UTF8String;
}

void xct_print(XCTIssue *issue) {
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    xct_report_failure(location._path.UTF8String, location.lineNumber,
                       xct_printable(issue.compactDescription), xct_issue_is_assertion(issue));
}

void xct_record(XCTIssue *issue) {
    XCTestCase *test = xct_current_test();
    if (test)
        [test recordIssue:issue];
    else
        xct_print(issue);
}

static NSString *describe_uncaught(id thrown) {
    if (![thrown isKindOfClass:[NSException class]])
        return [NSString stringWithFormat:@"failed: caught \"%@\"", thrown];
    NSException *exception = thrown;
    return [NSString stringWithFormat:@"failed: caught \"%@\", \"%@\"", exception.name, exception.reason];
}

static void record_without_interruption(XCTIssue *issue) {
    enum interruption_mode outer = mode;
    mode = IGNORING;
    xct_record(issue);
    mode = outer;
}

bool xct_attempt(void (^work)(void)) {
    NSString *fault = nil;
    enum interruption_mode outer = mode;
    mode = THROWING;
    @try {
        work();
        return true;
    } @catch (__XCTInterruption *interruption) {
        return false;
    } @catch (id thrown) {
        fault = describe_uncaught(thrown);
    } @catch (...) {
        fault = @"failed: caught a C++ exception";
    } @finally {
        mode = outer;
    }
    record_without_interruption(xct_issue(XCTIssueTypeUncaughtException, fault, nil, 0));
    return false;
}

void xct_interrupt(void) {
    if (mode == THROWING) @throw [__XCTInterruption new];
    if (mode == DEFERRING) mode = DEFERRED;
}

void xct_defer_interruptions(void (^work)(void)) {
    enum interruption_mode outer = mode;
    bool is_due;
    mode = DEFERRING;
    @try {
        work();
        is_due = mode == DEFERRED;
    } @finally {
        mode = outer;
    }
    if (is_due) xct_interrupt();
}
