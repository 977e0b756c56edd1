#!/usr/bin/env bash
# --selector and --class narrow a trace and --all widens it. Depth counts only what is shown.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace ../steps/steps.m --selector fetch --selector 'l*d' | messages
# expect: steps.m:15  +[Dog load]
# expect: steps.m:27  +[Dog load]
# expect: steps.m:56  +[Cat resolveInstanceMethod:fetch]
# expect: steps.m:56  -[Cat fetch]
# expect: steps.m:56    -[Cat forwardingTargetForSelector:fetch]
# expect: steps.m:56    -[Puppy fetch]
# expect: steps.m:56  +[Cat resolveInstanceMethod:fetch]
# expect: steps.m:56  -[Cat fetch]
# expect: steps.m:56    -[Cat forwardingTargetForSelector:fetch]
# expect: steps.m:56    -[Puppy fetch]

trace ../steps/steps.m --class 'Pup*' | messages
# expect: steps.m:53  +[Puppy initialize]
# expect: steps.m:19    +[Puppy class]
# expect: steps.m:53  +[Puppy new]
# expect: steps.m:56  -[Puppy fetch]
# expect: steps.m:22    -[Puppy hash]
# expect: steps.m:56  -[Puppy fetch]
# expect: steps.m:22    -[Puppy hash]

# A class also stands for the methods that it supplied.
trace ../puzzles/cat.m --class Cat --selector init | messages
# expect: cat.m:39  -[Cat init]
# expect: cat.m:23    -[Cat init] (super)
# expect: cat.m:46  -[Spy init]

trace ../puzzles/cat.m --selector 'alloc*'  | messages
trace ../puzzles/cat.m --selector 'alloc*' --class Spy --all
# expect: cat.m:39  +[Cat alloc]
# expect: cat.m:46  +[Spy alloc]                    Spy (meta) → Cat (meta) → Animal (meta) → found in NSObject (meta); by the runtime

trace ../puzzles/cat.m --selector isKindOfClass
# expect: isa: warning: no message matched --selector
# expect:   hint: a selector includes its colons, as in 'setName:'; 'setName*' matches either way

trace ../puzzles/cat.m --class Kat || echo "status $?"
# expect: isa: error: the program has no class 'Kat'
# expect:   hint: did you mean 'Cat'?
# expect: status 1
