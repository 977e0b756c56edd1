#!/usr/bin/env bash
# Odd names, a byte-order mark and CRLF change nothing, and such files are cached like any other.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

spy_on_clang
# shellcheck disable=SC2016
for name in 'my cat' '猫 кот' '-dash' '@at' 'a#b$(c);d:e,f' "it's \"so\""; do
    mkdir -p -- "$name"
    echo '#define TEXT "Ünï"' >"./$name/text.h"
    printf '\xef\xbb\xbf#include "text.h"\r\n#include <stdio.h>\r\nint main(void) {\r\n  puts(TEXT);\r\n}\r\n' \
        >"./$name/$name.m"
    prints Ünï isa run "./$name/$name.m"
    did "$(printf '%s\n' "$name.m" link | LC_ALL=C sort | paste -s -d ' ')"
    prints Ünï isa run "./$name/$name.m"
    did ''
    echo '#define TEXT "new"' >"./$name/text.h"
    prints new isa run "./$name/$name.m"
    : >calls
done

says $'broken' >$'line\nbreak.m'
prints broken isa run $'line\nbreak.m'
says wide | iconv -t UTF-16 >wide.m
refuses 1 UTF-16 isa run wide.m
