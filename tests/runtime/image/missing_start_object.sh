#!/usr/bin/env bash
# A shared object that was linked without -lobjc is never registered. Using it stops with that cause and its
# name.
# modes: -O0
source "$(dirname "$0")/../../support/images.sh"

compile -c -fPIC "$SOURCES/stray.m"
"$ISA_CC" "${test_flags[@]}" -shared stray.o -o libstray.so
program main "$SOURCES/main.m" -lstray

for use in its-selector its-class its-instance; do
    aborts ./main "$use"
    said "libstray.so.* was linked without Isa's start object"
done
