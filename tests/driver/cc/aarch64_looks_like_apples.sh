#!/usr/bin/env bash
# For aarch64, __arm64__ is defined and plain char is signed, unless the user says otherwise.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

expand() { echo '__arm64__ __CHAR_UNSIGNED__' | isa cc "$@" -E -P -x c - | xargs; }
prints '1 __CHAR_UNSIGNED__' expand --target=aarch64-linux-gnu
prints '1 __CHAR_UNSIGNED__' expand -target aarch64-linux-gnu
prints '1 1' expand --target=aarch64-linux-gnu -funsigned-char
prints '__arm64__ __CHAR_UNSIGNED__' expand --target=x86_64-linux-gnu
