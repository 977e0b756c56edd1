#!/usr/bin/env bash
# Classes and categories survive each linker, even when it collects unused sections.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

write_category_program
isa cc -c -ffunction-sections -fdata-sections main.m speak.m
for linker in bfd gold lld; do
    prints '' isa cc -Werror -fuse-ld=$linker -Wl,-O1,--gc-sections main.o speak.o -o program
    prints kept ./program
done
isa cc --ld-path="$(command -v ld.lld)" -Xlinker --gc-sections main.o speak.o -o program
prints kept ./program
