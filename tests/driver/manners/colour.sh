#!/usr/bin/env bash
# Colour and progress appear only on a terminal, and NO_COLOR stops the colour, clang's too.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

export TERM=xterm
on_terminal() { python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$ISA" "$@" </dev/null; }
in_pipe() { isa "$@" 2>&1 || true; }
is_coloured() { if [[ $("$@") == *$'\e['* ]]; then echo yes; else echo no; fi; }
echo 'int main( {' >bad.c
echo 'int main(void) {}' >empty.m
for command in help rnu 'cc -c bad.c' 'run bad.c' 'graph --all empty.m' 'dump --all empty.m'; do
    prints yes is_coloured on_terminal $command
    prints no is_coloured in_pipe $command
    NO_COLOR=1 prints no is_coloured on_terminal $command
done
prints no is_coloured on_terminal dump --all --json empty.m
TERM=dumb prints no is_coloured on_terminal help
NO_COLOR='' prints yes is_coloured on_terminal help
mentions $'\e[1mbad.c:1' on_terminal run bad.c

says hello >a.c
echo 'int b;' >b.c
mentions 'Compiling 2 of 2' on_terminal run a.c b.c
prints hello isa run a.c b.c -O1
