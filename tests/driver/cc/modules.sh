#!/usr/bin/env bash
# @import works, and links Foundation unasked, as on a Mac.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

cat >a.m <<'END'
@import Foundation;
int puts(const char *);
int main(void) { @autoreleasepool { puts(NSStringFromClass(object_getClass([NSObject new])).UTF8String); } }
END
sed -i '1a @import ObjectiveC;' a.m
prints '' isa cc -Werror -fmodules a.m -o a
prints NSObject ./a
prints NSObject isa run a.m
