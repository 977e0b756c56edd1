#!/usr/bin/env bash
# One summary says what Isa lacks, and its options, pasted into a shell, leave out just those files.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

mkdir Kit
echo '#import <UIKit/UIKit.h>' >Kit/View.h
echo '#import "View.h"' | tee Kit/View.m >"Kit/it's [a] \$(view).m"
echo '@import CoreData;' >Kit/Store.m
echo 'NSWindow *window; void f(NSString *text) { [text drawAtOnce]; }' >Kit/Window.m
test_case Fine '- (void)testFine { }' >Kit/Fine.m

isa test Kit 2>errors && fail 'it passed'
prints "isa: error: 4 sources need what Isa lacks:
  @import CoreData                  first at Kit/Store.m:1:9
  <UIKit/UIKit.h>                   first at Kit/View.h:1:9
  NSWindow                          first at Kit/Window.m:1:1
  -[NSString drawAtOnce]            first at Kit/Window.m:1:50
  hint: if a header is another library's, add its sources as a target" head -6 errors
mentions 'Executed 1 test' eval "isa test Kit $(grep -- '^    --exclude' errors)"

# The library's own mistakes get clang's messages.
echo '#import "Typo.h"' >Kit/Typo.m
refuses 1 "fatal error: 'Typo.h' file not found" isa test Kit/Typo.m
