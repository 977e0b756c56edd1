#!/usr/bin/env bash
# bash completes verbs, options, their values and frameworks, and leaves the rest to file names.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

# shellcheck source=/dev/null
source "$(dirname "$ISA")/../share/bash-completion/completions/isa"
offers() {
    COMP_WORDS=(isa "$@") COMP_CWORD=$#
    _isa
    echo "${COMPREPLY[*]}"
}
prints run offers ru
mentions 'run graph dump ' offers ''
mentions ' cc c++ ' offers ''
prints '--all --at' offers graph --a
prints 'start end' offers dump --at ''
prints --version offers --v
prints '--no-project --no-prefix' offers run a.m --no
prints 'Foundation FoundationXML' offers cc -framework F
prints run offers help ru
prints 'man bash zsh' offers help --format ''
prints '' offers run a
prints '' offers run a.m -- --no
mentions '-o default -F _isa' complete -p isa
