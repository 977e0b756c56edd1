#!/usr/bin/env bash
# What Isa adds, and a Mac's link flags, draw no warning at any stage, in any language.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

strict=(-Wall -Wextra -Werror -framework Foundation -lobjc)
for source in a.c a.m a.cpp a.mm; do
    says hello >$source
    prints '' isa cc "${strict[@]}" -c $source
done
for stage in -E -S -M -MM -fsyntax-only; do
    prints '' isa cc "${strict[@]}" -ObjC $stage a.m -o out
done
prints '' isa cc "${strict[@]}" -ObjC -g a.o -o a
prints hello ./a
prints '' isa cc -Werror -r a.o -o partial.o
prints '' isa cc -Werror partial.o -o a
prints hello ./a

echo .text >empty.s
prints '' isa cc -Werror -c empty.s
echo 'int f(void);' >f.h
prints '' isa cc -Werror f.h -o f.pch
prints '' isa cc -Werror -x objective-c-header f.h -o f.pch

# The user's own unused options are still reported.
refuses 1 "'linker' input unused" isa cc -Werror -c a.m -lz
