#!/usr/bin/env bash
# Each thread has its own number and nesting, and lines are whole.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace threads.m | LC_ALL=C sort | uniq -c
# expect:     500 [thread 2] pets.h:11       -[Cat breathe]                Cat → found in Animal
# expect:     500 [thread 2] threads.m:6   -[Cat speak]                    Cat → found in Animal
# expect:     500 [thread 3] pets.h:11       -[Cat breathe]                Cat → found in Animal
# expect:     500 [thread 3] threads.m:6   -[Cat speak]                    Cat → found in Animal
# expect:     500 [thread 4] pets.h:11       -[Cat breathe]                Cat → found in Animal
# expect:     500 [thread 4] threads.m:6   -[Cat speak]                    Cat → found in Animal
# expect:     500 pets.h:11       -[Cat breathe]                Cat → found in Animal
# expect:       1 threads.m:11  +[Cat new]                      Cat (meta) → Animal (meta) → found in NSObject (meta)
# expect:     500 threads.m:6   -[Cat speak]                    Cat → found in Animal
