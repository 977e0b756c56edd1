#!/usr/bin/env bash
# Isa reads what a response file holds, however it was saved and however long it is.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

printf '#include <stdio.h>\nint main(void) { puts(TEXT); }\n' >'my cat.m'
printf '\xef\xbb\xbf-Werror -c\r\n"my cat.m"\r\n@inner\r\n' >outer
printf '%s\n' "'-DTEXT=\"a b\"' -framework Foundation -o my\\ cat.o" >inner
prints '' isa cc @outer
isa cc 'my cat.o' -o cat
prints 'a b' ./cat

# More than the kernel lets a command line hold, which is a quarter of the stack limit.
ulimit -s 2048
{ cat outer && printf -- '-Wall\n%.0s' {1..60000} && printf '%s\n' "-UTEXT '-DTEXT=\"c \\\\\\\\ d\"'"; } >long
prints '' isa cc @long
isa cc 'my cat.o' -o cat
prints 'c \ d' ./cat

echo @loop >loop
refuses 1 "'loop' includes itself" isa cc @loop
iconv -t UTF-16 inner >wide
refuses 1 "'wide' is UTF-16" isa cc @wide
refuses 1 '@missing' isa cc @missing
