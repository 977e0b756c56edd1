#!/usr/bin/env bash
# A clang that is missing, not clang or too old gets one line; a good one is asked only once.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

says hello >a.m
mkdir empty
refuses 1 'cannot find clang: install the package clang' env -u ISA_CC PATH="$PWD/empty" "$ISA" run a.m
ISA_CC=clang-none refuses 1 "cannot find 'clang-none', which ISA_CC names" isa cc a.m

printf '#!/bin/sh\necho "#define __GNUC__ 12"\n' >gcc
printf '#!/bin/sh\necho "#define __clang_major__ 13"\n' >clang-13
chmod +x gcc clang-13
ISA_CC=./gcc refuses 1 "'./gcc' is not clang: install the package clang" isa cc a.m
ISA_CC=./clang-13 refuses 1 "'./clang-13' is clang 13, which is too old" isa run a.m

spy_on_clang
isa cc a.m
did link
echo '# upgraded' >>spy
isa cc a.m
did 'link probe'
XDG_CACHE_HOME=/dev/null isa cc a.m
did 'link probe'
