#!/usr/bin/env bash
# The depth is right after an exception, a longjmp, and an +initialize that throws.
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace unwind.m | messages
# expect: unwind.m:35  +[Lion new]
# expect: unwind.m:37  -[Lion hunt]
# expect: unwind.m:18    -[Lion roar]
# expect: unwind.m:20    -[Lion breathe]
# expect: unwind.m:39  -[Lion speak]
# expect: pets.h:11      -[Lion breathe]
# expect: unwind.m:41  -[Lion leap]
# expect: unwind.m:43  +[Grump initialize]
# expect: unwind.m:45  -[Lion speak]
# expect: pets.h:11      -[Lion breathe]
