#!/usr/bin/env bash
# The benchmark harness's arithmetic, verdicts and reports, on made-up figures. Nothing is timed.
# modes: -O0
# skip: asan tsan valgrind qemu (runs no compiled code)
source "$(dirname "$0")/../support/test.sh"

PYTHONPATH="$SOURCES/../../.." python3 -B -m unittest discover --start-directory "$SOURCES" >log 2>&1 ||
    fail "$(cat log)"
