#!/usr/bin/env bash
# -lobjc finds Isa, even when the user's -L leads to another libobjc.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

write_category_program
mkdir other
echo 'int other;' | "$ISA_CC" -shared -x c - -Wl,-soname,libobjc.so.4 -o other/libobjc.so
isa cc -Lother -lobjc main.m speak.m -lobjc -o program
prints kept ./program
[[ $(readelf -d program) != *libobjc* ]] || fail "linked to the other runtime"
