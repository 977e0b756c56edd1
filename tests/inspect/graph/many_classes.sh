#!/usr/bin/env bash
# Text and JSON take 20,000 classes, however deep; a picture of them is refused.
# skip: tsan (it is slow, and there is one thread)
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build forest "$SUPPORT/forest.m"
forest() { quietly isa "$1" ./forest "${@:3}" -- 20000 1 "$2"; }

# Shared ancestors are cut short, or this would be two gigabytes.
forest graph comb >text
prints 10001 grep -c '^isa ' text
(($(wc -c <text) < 10000000)) || fail "the text is too long"
grep -q '→ …$' text
prints 20001 grep -c . <(forest graph chain | sed -n '2s/ → /\n/gp' | grep -vx nil)
prints 20002 grep -c '^[{]' <(forest graph random --json)
prints 20001 grep -c '^@interface ' <(forest dump random)

echo old >old.svg
refuses 1 'there are 20001 classes, more than 100' isa graph ./forest -o old.svg -- 20000 1 chain
refuses 1 'hint: choose some with --class' isa graph ./forest -o old.svg -- 40 1 comb
prints old cat old.svg
forest graph random -o few.svg --class '*[a-z]1999?'
mentions 19999 labels few.svg
