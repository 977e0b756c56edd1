#include "attachment.h"
#include "failure.h"
#include "report.h"
#include "run.h"

static _Thread_local int depth;

void xct_activity_log(XCTestCase *test, NSString *text) {
    if (!test || test.testRun._isReported) xct_report_activity(depth, xct_printable(text));
}

@interface __XCTActivity : NSObject <XCTActivity>
@property(copy) NSString *name;
@property XCTestCase *test;
@end

@implementation __XCTActivity

- (void)addAttachment:(XCTAttachment *)attachment {
    xct_attachments_add(self.test, attachment);
}

@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(NS_NOESCAPE void (^)(id<XCTActivity>))block {
    __XCTActivity *activity = [__XCTActivity new];
    activity.name = name;
    activity.test = xct_current_test();
    xct_activity_log(activity.test, name);
    depth++;
    @try {
        block(activity);
    } @finally {
        depth--;
    }
}

@end

@implementation XCTestCase (XCTActivity)
@dynamic name;

- (void)addAttachment:(XCTAttachment *)attachment {
    xct_attachments_add(self, attachment);
}

@end
