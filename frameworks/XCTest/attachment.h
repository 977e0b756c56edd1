// The files of attachments. An attachment is written as soon as it is added, so that it survives a crash, and
// its file is removed at the end of the test unless it is to be kept.
#pragma once
#include <XCTest/XCTest.h>

@interface XCTAttachment ()
@property(readonly) NSData *_payload;
// The extension that suits its contents, or nil.
@property(readonly) NSString *_extension;
@end

// Without this call, the files go in a new temporary folder.
void xct_attachments_set_folder(NSString *folder);

// `test` may be nil. A file that cannot be written fails the test.
void xct_attachments_add(XCTestCase *test, XCTAttachment *attachment);

void xct_attachments_finish(XCTestCase *test);

// Prints a line of the test's activities, at the depth of this thread's current activity.
void xct_activity_log(XCTestCase *test, NSString *text);
