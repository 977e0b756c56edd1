#!/usr/bin/env bash
# A forked child is traced under its own number, inside the send that forked.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace fork.m | sed -E 's/process [0-9]+/process N/' | messages | LC_ALL=C sort | uniq -c
# expect:     300 [process N] fork.m:10    -[Cat speak]
# expect:     300 [process N] pets.h:11      -[Cat breathe]
# expect:       1 fork.m:16  +[Cat new]
# expect:       1 fork.m:17  -[Cat split]
# expect:     300 fork.m:18  -[Cat speak]
# expect:       1 fork.m:21  -[Cat hash]
# expect:     300 pets.h:11    -[Cat breathe]
