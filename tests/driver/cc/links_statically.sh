#!/usr/bin/env bash
# -static makes a program that needs no library, Foundation included.
# modes: -O0
# skip: asan tsan valgrind (they need a dynamic program)
source "$(dirname "$0")/../support/driver.sh"

write_cat_program
isa cc $TEST_FLAGS -static -fobjc-arc cat.m -framework Foundation -o cat 2>warnings
# ICU has a loader for plug-ins, which Foundation never calls. Only socket streams look up hosts.
prints '' sed "/in function .uprv_dl_open/,/Using 'dlopen'/d; /connection.m.o): in function/,/Using 'getaddrinfo'/d" warnings
prints 'Tom 3' run ./cat
[[ $(readelf -d cat) != *NEEDED* ]] || fail "the program is dynamic"
