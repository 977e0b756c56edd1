#!/usr/bin/env bash
# A small library with its XCTest cases and a resource, and no project file: isa test examples/library
# modes: -O0
# skip: valgrind qemu (isa test starts the program itself)
source "$(dirname "$0")/../tests/support/test.sh"

# shellcheck disable=SC2086
"$ISA" test "$SOURCES" $TEST_FLAGS
# expect-phrase: Executed 3 tests, with 0 failures
# expect-phrase: ** TEST SUCCEEDED **
