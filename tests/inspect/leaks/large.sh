#!/usr/bin/env bash
# A million objects, in a list or a ring, need no deep stack and give a short report.
# modes: -O2
# skip: asan tsan (too slow)
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build large.m -fobjc-arc
ulimit -s 1024
LENGTH=1000000 cases ring
LENGTH=100000 cases reachable mixed_ring doubly_linked

# expect: ring: 1000000 Node
# expect:   Node._next (×1000000) → Node
# expect: reachable: no leaks
# expect: mixed_ring: 50000 Node, 50000 Other
# expect:   Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → Node._next → Other._next → … 99984 more … → Node
# expect: doubly_linked: 100000 Node
# expect:   Node._next → Node._previous → Node
