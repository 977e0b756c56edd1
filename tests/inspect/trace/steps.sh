#!/usr/bin/env bash
# +load, +initialize, resolvers and forwarding show as what they are.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace steps.m
# expect: steps.m:15  +[Dog load]                     called with no search, in Dog (meta)
# expect: steps.m:16    +[Dog initialize]             first use: found in Dog (meta)
# expect: steps.m:19      +[Dog class]                Dog (meta) → found in NSObject (meta)
# expect: steps.m:16    +[Dog hash]                   Dog (meta) → found in NSObject (meta)
# expect: steps.m:27  +[Dog load]                     called with no search, in Dog (meta) (Walks)
# expect: steps.m:53  +[Puppy initialize]             first use: Puppy (meta) → found in Dog (meta)
# expect: steps.m:19    +[Puppy class]                Puppy (meta) → Dog (meta) → found in NSObject (meta)
# expect: steps.m:53  +[Puppy new]                    Puppy (meta) → Dog (meta) → found in NSObject (meta)
# expect: steps.m:54  +[Cat new]                      Cat (meta) → found in NSObject (meta)
# expect: steps.m:55  +[Cat resolveInstanceMethod:fly]  resolver: found in Cat (meta)
# expect: steps.m:55  -[Cat fly]                      found in Cat, added at run time; runs __29+[Cat resolveInstanceMethod:]_block_invoke
# expect: steps.m:44    -[Cat hash]                   Cat → found in NSObject
# expect: steps.m:56  +[Cat resolveInstanceMethod:fetch]  resolver: found in Cat (meta)
# expect: steps.m:56  -[Cat fetch]                    Cat → NSObject → not found; forwarded
# expect: steps.m:56    -[Cat forwardingTargetForSelector:fetch]  forwarding: found in Cat
# expect: steps.m:56    -[Puppy fetch]                forwarding target: Puppy → found in Dog
# expect: steps.m:22      -[Puppy hash]               Puppy → Dog → found in NSObject
# expect: steps.m:56  +[Cat resolveInstanceMethod:fetch]  resolver: found in Cat (meta)
# expect: steps.m:56  -[Cat fetch]                    Cat → NSObject → not found; forwarded
# expect: steps.m:56    -[Cat forwardingTargetForSelector:fetch]  forwarding: found in Cat
# expect: steps.m:56    -[Puppy fetch]                forwarding target: Puppy → found in Dog
# expect: steps.m:22      -[Puppy hash]               Puppy → Dog → found in NSObject
# expect: steps.m:57  +[Dog initialize]               found in Dog (meta)
# expect: steps.m:19    +[Dog class]                  Dog (meta) → found in NSObject (meta)
