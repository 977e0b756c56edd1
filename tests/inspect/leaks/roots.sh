#!/usr/bin/env bash
# What a variable, a live thread or an open pool holds is no leak; weak and stale pointers hold nothing.
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build roots.m -fobjc-arc
cases global function_static weak_global inside_memory memory_like_a_block class_association method_block \
    thread_storage closed_pool open_pool caller_of_exit waiting_threads busy_threads finished_thread
if [[ $TEST_FLAGS == *-fsanitize* ]]; then
    skip_part "a sanitizer's malloc is not cleared, so reused memory can hide a leak"
else
    [[ $(summary -- reused_memory) == "1 NSObject" ]] || fail "old contents hid a leak"
fi

# expect: global: no leaks
# expect: function_static: no leaks
# expect: weak_global: 1 NSObject
# expect: inside_memory: no leaks
# expect: memory_like_a_block: no leaks
# expect: class_association: no leaks
# expect: method_block: no leaks
# expect: thread_storage: no leaks
# expect: closed_pool: 1 NSObject
# expect: open_pool: no leaks
# expect: caller_of_exit: 1 Knot
# expect:   Knot._itself → Knot
# expect: waiting_threads: 3 Knot
# expect:   Knot._itself → Knot [3 times]
# expect: busy_threads: no leaks
# expect: finished_thread: 1 Knot
# expect:   Knot._itself → Knot
