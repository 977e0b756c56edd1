#!/usr/bin/env bash
# The chains of each leaf go to standard output, and the program's own output to standard error.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

isa graph $TEST_FLAGS "$SUPPORT/pets.m" --class Cat --class Parrot 2>errors
# expect: isa         a Cat → Cat → Cat (meta) → NSObject (meta) ↺
# expect: superclass  Cat → Animal → NSObject → nil
# expect: superclass  Cat (meta) → Animal (meta) → NSObject (meta) → NSObject → nil
# expect:
# expect: isa         a Parrot → Parrot → Parrot (meta) → NSObject (meta) ↺
# expect: superclass  Parrot → Animal → NSObject → nil
# expect: superclass  Parrot (meta) → Animal (meta) → NSObject (meta) → NSObject → nil
prints 'main ran' cat errors

echo 'int main(void) {}' | isa graph $TEST_FLAGS - 2>&1
# expect: isa: warning: the program has no classes of its own
# expect:   hint: --all shows Isa's
# expect: isa         an NSObject → NSObject → NSObject (meta) ↺
# expect: superclass  NSObject → nil
# expect: superclass  NSObject (meta) → NSObject → nil
