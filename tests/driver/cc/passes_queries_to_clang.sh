#!/usr/bin/env bash
# With no input, isa cc answers as clang does, and links nothing.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

for query in --version -v -dumpversion -dumpmachine -print-resource-dir; do
    prints "$("$ISA_CC" $query 2>&1)" isa cc $query
done
refuses 1 'no input files' isa cc
refuses 1 'no input files' isa cc -framework Foundation -o program
refuses 1 'missing.m' isa cc missing.m
refuses 2 "'-o' needs a value" isa cc a.m -o
