#!/usr/bin/env bash
# A send that is a tail call keeps its own line and its depth.
# modes: -O2, -Os -fuse-ld=lld, -O2 -fno-plt
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace tail.m -fno-objc-arc | messages
# expect: tail.m:31  +[Cat class]
# expect: tail.m:27  +[Cat alloc]
# expect: tail.m:27  -[Cat init]
# expect: tail.m:33  -[Cat greet]
# expect: tail.m:18    -[Cat hash]
# expect: tail.m:19    -[Cat speak]
# expect: tail.m:14      -[Cat hash]
# expect: tail.m:15      -[Cat purr]
# expect: tail.m:33  -[Cat greet]
# expect: tail.m:18    -[Cat hash]
# expect: tail.m:19    -[Cat speak]
# expect: tail.m:14      -[Cat hash]
# expect: tail.m:15      -[Cat purr]
# expect: tail.m:34  +[Cat newKitten]
# expect: tail.m:9     +[Cat alloc]
# expect: tail.m:9     -[Cat init]
