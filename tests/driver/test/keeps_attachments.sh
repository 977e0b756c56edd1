#!/usr/bin/env bash
# Expected failures, activities and attachments, in the log, the summary and the JUnit file.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

mkdir tests temporary
test_case A '
static XCTAttachment *named(NSString *name, XCTAttachmentLifetime lifetime) {
    XCTAttachment *attachment = [XCTAttachment attachmentWithString:@"text"];
    attachment.name = name;
    attachment.lifetime = lifetime;
    return attachment;
}
- (void)testCrashes { [self addAttachment:[XCTAttachment attachmentWithPlistObject:@[ @"last words" ]]]; _exit(3); }
- (void)testExpects { XCTExpectFailure(@"known"); XCTFail(@"[[[ATTACHMENT|x]]"); }
- (void)testFails {
    XCTMutableIssue *issue = [[XCTMutableIssue alloc] initWithType:0 compactDescription:@"bad"];
    [issue addAttachment:[XCTAttachment attachmentWithContentsOfFileAtURL:[NSURL fileURLWithPath:@__FILE__]]];
    [issue addAttachment:[XCTAttachment attachmentWithArchivableObject:@[]]];
    [self recordIssue:issue];
}
- (void)testKeeps {
    [XCTContext runActivityNamed:@"Outer" block:^(id<XCTActivity> activity) {
        [activity addAttachment:named(@"../../<猫> ]]\n", XCTAttachmentLifetimeKeepAlways)];
    }];
    [self addAttachment:named([@"" stringByPaddingToLength:500 withString:@"猫" startingAtIndex:0], 0)];
}
- (void)testRemoves { [self addAttachment:named(@"gone", XCTAttachmentLifetimeDeleteOnSuccess)]; }
- (void)testUnmatched { XCTExpectFailure(@"mended"); }' >tests/A.m

put kept/A-testKeeps-3-.._..__猫_____.txt 'an earlier file'
isa test tests --junit report.xml --attachments kept >out && fail 'it passed'
for line in 'XCTExpectFailure: matcher accepted Assertion Failure at A.m:13: failed - [[[ATTACHMENT|x]]' \
    'A.m:13: Expected failure in -[A testExpects]: failed - [[[ATTACHMENT|x]]Reason: (known)' \
    "Test Case '-[A testExpects]' passed" "error: -[A testUnmatched] : Expected failure 'mended' but none recorded" \
    "s     Added attachment named '../../<猫>" 'Executed 6 tests, with 3 failures (1 unexpected)' \
    $'Tests with expected failures:\n\t-[A testExpects]\n' \
    $'Attachments:\n\t'"$(pwd -P)/kept/A-testCrashes-1-attachment.plist"; do
    mentions "$line" cat out
done
grep -Eq '^    t = +[0-9]+\.[0-9]{2}s Outer$' out
python3 - <<'END'
import os
import re
from pathlib import Path
from xml.etree import ElementTree
root = ElementTree.parse("report.xml").getroot()
assert [root.get(name) for name in ("tests", "failures", "errors")] == ["6", "2", "1"]
output = {case.get("name"): case.findtext("system-out", "") for case in root.iter("testcase")}
files = {name: [Path(path) for path in re.findall(r"\[\[ATTACHMENT\|(.*)\]\]", text)] for name, text in output.items()}
assert [len(paths) for paths in files.values()] == [1, 0, 2, 2, 0, 0], files
assert all(path.parent == Path("kept").resolve() for paths in files.values() for path in paths)
assert len(os.listdir("kept")) == 6
assert "last words" in files["testCrashes"][0].read_text()
assert files["testFails"][0].name == "A-testFails-1-A.m"
assert files["testFails"][0].read_bytes() == Path("tests/A.m").read_bytes()
assert files["testKeeps"][0].name == "A-testKeeps-4-.._..__猫_____.txt" and files["testKeeps"][0].read_text() == "text"
assert "Attachment: ../../<猫> ]]\n" in output["testKeeps"]
assert output["testExpects"].endswith("A.m:13: failed - [ [ [ATTACHMENT|x]] (known)\n")
END

# Without the option, a temporary folder is left only if it has a file.
export TMPDIR=$PWD/temporary
isa test tests --filter A/testRemoves >out
prints '' ls temporary
mentions "$TMPDIR/isa-attachments-" isa test tests --filter A/testKeeps
isa test tests --filter A/testKeeps --attachments report.xml/below >out && fail 'it passed'
mentions 'cannot write the attachment' cat out
refuses 2 "'--attachments' needs a folder" isa test tests --attachments report.xml
