#!/usr/bin/env bash
# A changed library is linked again, by every linker, and a shared one is found at run time.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

mkdir 'my libs'
make_archive() {
    echo "int number(void) { return $1; }" | isa cc -c -x c - -o number.o
    ar rc 'my libs/libnumber.a' number.o
}
printf '#include <stdio.h>\nint number(void);\nint main(void) { printf("%%d", number()); }\n' >main.c
for linker in bfd gold lld; do
    make_archive 1
    prints 1 isa run main.c -L 'my libs' -lnumber -fuse-ld=$linker
    make_archive 2
    prints 2 isa run main.c -L 'my libs' -lnumber -fuse-ld=$linker
done
echo 'int number(void) { return 3; }' | isa cc -shared -x c - -o 'my libs/libshared.so'
prints 3 isa run main.c -L 'my libs' -lshared
