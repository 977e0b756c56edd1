#!/usr/bin/env bash
# One source uses dispatch in each language, though its objects have a different type in each.
# modes: -O0
source "$(dirname "$0")/../../../../tests/support/test.sh"

for language in c c++ objective-c "objective-c++ -DOS_OBJECT_USE_OBJC=0"; do
    # shellcheck disable=SC2086
    "$ISA" cc $TEST_FLAGS -x $language "$SOURCES/sum.c" -o sum
    run ./sum
done
# expect: 45
# expect: 45
# expect: 45
# expect: 45
