#!/usr/bin/env bash
# Seeded: in random graphs the tool finds just the objects that are lost, and a true cycle through each in one.
# modes: -O2
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build random.m -fobjc-arc
for seed in {1..16}; do
    "$ISA" leaks ./program --json -- "$seed" >report 2>truth || (($? == 1))
    jq -r '(.leaks[] | select(.kind == "instance") | "leak \(.class)"),
           (.cycles[] | [.steps[] | select(.kind == "instance") | .class] |
               "cycle \(.[])", "edge \(range(length) as $i | "\(.[$i - 1]) \(.[$i])")")' report | sort -u >found
    diff <(grep -v ^edge truth | sort) <(grep -v ^edge found) || fail "seed $seed"
    [[ -z $(comm -13 <(sort -u truth) found) ]] || fail "seed $seed: a cycle has a false step"
    cat found >>all
done
(($(grep -c ^cycle all) > 50)) || fail "the graphs have too few cycles to test anything"
