#!/usr/bin/env bash
# --lifetime gives each change of a count, and without it only the program's own -dealloc shows.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace life.m -fno-objc-arc --lifetime
# expect: life.m:21  +[Cat alloc]                    Cat (meta) → found in NSObject (meta)
# expect: life.m:21    new Cat                       ADDRESS: count 1, 16 bytes
# expect: life.m:21  -[Cat init]                     Cat → found in NSObject
# expect: life.m:22  +[Toy new]                      Toy (meta) → found in NSObject (meta)
# expect: life.m:22    new Toy                       ADDRESS: count 1, 16 bytes
# expect: life.m:22  -[Toy autorelease]              ADDRESS: count 1, to be released by the pool
# expect: life.m:22  -[Cat setToy:]                  found in Cat
# expect: life.m:10    -[Toy retain]                 ADDRESS: count 1 → 2
# expect: life.m:24  weak Cat                        ADDRESS: count 1 → 2
# expect: life.m:24  -[Cat autorelease]              ADDRESS: count 2, to be released by the pool
# expect: life.m:24  -[Cat hash]                     Cat → found in NSObject
# expect: life.m:25  -[Cat retain]                   ADDRESS: count 2 → 3
# expect: life.m:26  -[Cat release]                  ADDRESS: count 3 → 2
# expect: life.m:27  -[Cat release]                  ADDRESS: count 2 → 1
# expect: life.m:28  -[Cat release]                  ADDRESS: count 1 → 0
# expect: life.m:28    -[Cat dealloc]                ADDRESS: found in Cat; by the runtime
# expect: life.m:14      -[Toy release]              ADDRESS: count 2 → 1
# expect: life.m:15      -[Cat dealloc] (super)      ADDRESS: search starts at NSObject → found in NSObject
# expect: life.m:28  -[Toy release]                  ADDRESS: count 1 → 0
# expect: life.m:28    -[Toy dealloc]                ADDRESS: Toy → found in NSObject; by the runtime

trace life.m -fno-objc-arc | messages
# expect: life.m:21  +[Cat alloc]
# expect: life.m:21  -[Cat init]
# expect: life.m:22  +[Toy new]
# expect: life.m:22  -[Cat setToy:]
# expect: life.m:24  -[Cat hash]
# expect: life.m:28  -[Cat dealloc]
