#!/usr/bin/env bash
# Each function that people break on is called when its mistake is made.
# modes: -O0
# skip: asan tsan valgrind qemu (the debugger runs the program)
source "$(dirname "$0")/support/sample.sh"

check_stops() {
    gdb -nx -batch -iex "set debuginfod enabled off" -ex "set breakpoint pending on" \
        -ex "set follow-fork-mode child" -ex "break $1" -ex run --args ./sample "$2" >output 2>&1
    said "Breakpoint 1, .*\<$1 \("
}

check_stops objc_weak_error weakError
check_stops objc_autoreleasePoolInvalid deadPool
check_stops objc_sync_nil syncNil
check_stops objc_initializeAfterForkError threadedFork
OBJC_DEBUG_MISSING_POOLS=YES check_stops objc_autoreleaseNoPool noPool
