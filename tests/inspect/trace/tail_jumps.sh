#!/usr/bin/env bash
# The tracer finds the jump that ends a function, on each architecture, through the linker's stubs or without.
# modes: -O2, -O2 -fno-plt -fuse-ld=lld, -O2 -fno-pie -no-pie
# skip: asan tsan (instrumented functions make no tail calls)
source "$(dirname "$0")/../../support/test.sh"

inspect=$(dirname "$0")/../../../inspect
# shellcheck disable=SC2086
"$ISA" cc $TEST_FLAGS -I"$inspect" -I"$inspect/../runtime" -D_GNU_SOURCE "$SOURCES/jumps.m" \
    "$inspect"/trace/{branch_*,image,tail}.c -o jumps
run ./jumps
