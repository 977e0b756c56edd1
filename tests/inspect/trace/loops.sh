#!/usr/bin/env bash
# A send that has returned is never taken for the parent of a later one.
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace loops.m | messages
# expect: loops.m:24  +[Kitten alloc]
# expect: loops.m:24  -[Kitten init]
# expect: loops.m:10    -[Kitten init] (super)
# expect: loops.m:24  +[Kitten alloc]
# expect: loops.m:24  -[Kitten init]
# expect: loops.m:10    -[Kitten init] (super)
# expect: loops.m:26  -[Kitten speak]
# expect: pets.h:11     -[Kitten breathe]
# expect: loops.m:26  -[Kitten breathe]
# expect: loops.m:26  -[Kitten hash]
# expect: loops.m:26  -[Kitten self]
# expect: loops.m:27  -[Kitten speak]
# expect: pets.h:11     -[Kitten breathe]
# expect: loops.m:17  -[Kitten breathe]
# expect: loops.m:29  -[Kitten performSelector:]
# expect: loops.m:29    -[Kitten speak]
# expect: pets.h:11       -[Kitten breathe]
# expect: loops.m:30  +[Cat new]
# expect: loops.m:30  -[Kitten setFriend:]
# expect: loops.m:30  +[Cat new]
# expect: loops.m:30  -[Kitten setFriend:]
# expect: loops.m:30  +[Cat new]
# expect: loops.m:30  -[Kitten setFriend:]

# objc_storeStrong retains from a frame of its own, then releases as a tail call.
trace loops.m --json --selector retain --selector release --class Cat |
    jq -r 'select(.place.function == "-[Kitten setFriend:]") | "\(.depth) \(.event)"'
# expect: 0 retain
# expect: 0 retain
# expect: 0 release
# expect: 0 retain
# expect: 0 release
