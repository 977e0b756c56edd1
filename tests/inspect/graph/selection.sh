#!/usr/bin/env bash
# --class, --all and --at decide which classes are shown.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build pets "$SUPPORT/pets.m"
names() { quietly isa "$1" --json ./pets "${@:2}" | jq -r '[.classes[].name] | join(" ")'; }

prints 'NSObject Animal Cat Parrot Early Late' names graph
prints 'NSObject Animal Cat Parrot Early Late' names dump
prints 'NSObject Animal Cat Late' names graph --class Late --class '[BC]a?'
prints 'Cat Late' names dump --class Late --class '[BC]a?'
prints 'Parrot' names dump --class 'P*'
prints 'Parrot Protocol' names dump --class 'P*' --all
prints 'Protocol' names dump --class Protocol
mentions ' NSBlock ' names graph --all

# Every +load has run, and main never does.
prints 'NSObject Animal Cat Parrot Early' names graph --at start
[[ ! -s quietly.err ]] || fail "main ran"
prints 'NSObject Animal Cat Parrot Early Late' names graph --at start --at end

refuses 1 "no class 'Parot'"$'\n'"  hint: did you mean 'Parrot'?" isa graph ./pets --class Cat --class Parot
refuses 1 "did you mean 'Cat'" isa dump ./pets --class cat
refuses 1 "'isa graph --all' lists" isa dump ./pets --class 'Zebra*'
refuses 2 "did you mean 'start'" isa dump ./pets --at strat

# A category makes one of Isa's classes the program's business.
printf '#import <objc/Protocol.h>\n@implementation Protocol (Mine)\n- (void)mine {}\n@end\n' >mine.m
build pets "$SUPPORT/pets.m" mine.m
prints 'NSObject Animal Cat Parrot Early Late Protocol' names dump
