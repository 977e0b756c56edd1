#!/usr/bin/env bash
# With two processors, two sources are compiled at once.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

spy_on_clang
says hello >a.c
echo 'int b;' >b.c
# Neither compiler gets on until it has seen the other start.
(($(nproc) == 1)) || cat >before.sh <<'END'
touch "$step.started"
until [[ -e a.c.started && -e b.c.started ]]; do sleep 0.02; done
END
prints hello isa run a.c b.c
did 'a.c b.c link'
