#!/usr/bin/env bash
# Of two classes with one name both work, lookup finds the first, and a warning names both images.
source "$(dirname "$0")/../../support/images.sh"

warning="Class Twin is implemented in both .*libfirst.so.* and .*libsecond.so"
program main "$SOURCES/main.m"
for edition in first second; do
    library "$edition" "-DEDITION=\"$edition\"" "$SOURCES/twin.m"
done

succeeds ./main local
said "$warning"
said "^loads: first second$"
said "^found: first; own: first second$"

# Here ELF binds both libraries to the first class, which must not be loaded twice.
ASAN_OPTIONS="${ASAN_OPTIONS-}:detect_odr_violation=0" succeeds ./main global
said "$warning"
said "^loads: first$"
said "^found: first; own: first first$"

OBJC_DEBUG_DUPLICATE_CLASSES=NO succeeds ./main local
never_said "implemented in both"
OBJC_DEBUG_DUPLICATE_CLASSES=fatal aborts ./main local
said "$warning"
