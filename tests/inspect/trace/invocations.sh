#!/usr/bin/env bash
# Full forwarding shows each step under its message, and what the invocation sends under those.
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace proxy.m
# expect: proxy.m:38  +[Dog new]                      Dog (meta) → found in NSObject (meta)
# expect: proxy.m:39  +[Leash alloc]                  Leash (meta) → found in NSProxy (meta)
# expect: proxy.m:40  +[Leash resolveInstanceMethod:fetch:]  resolver: Leash (meta) → found in NSProxy (meta)
# expect: proxy.m:40  -[Leash fetch:]                 Leash → NSProxy → not found; forwarded
# expect: proxy.m:40    -[Leash forwardingTargetForSelector:fetch:]  forwarding: Leash → found in NSProxy
# expect: proxy.m:40    -[Leash methodSignatureForSelector:fetch:]  forwarding: found in Leash
# expect: proxy.m:21      +[Dog instanceMethodSignatureForSelector:]  Dog (meta) → found in NSObject (meta) (NSForwarding)
# expect: proxy.m:40    -[Leash forwardInvocation:]   forwarding: found in Leash
# expect: proxy.m:24      -[NSInvocation invokeWithTarget:]  found in NSInvocation
# expect: proxy.m:24        -[Dog fetch:]             found in Dog; by Foundation
# expect: proxy.m:9           -[Dog hash]             Dog → found in NSObject
# expect: proxy.m:40  +[Leash resolveInstanceMethod:fetch:]  resolver: Leash (meta) → found in NSProxy (meta)
# expect: proxy.m:40  -[Leash fetch:]                 Leash → NSProxy → not found; forwarded
# expect: proxy.m:40    -[Leash forwardingTargetForSelector:fetch:]  forwarding: Leash → found in NSProxy
# expect: proxy.m:40    -[Leash methodSignatureForSelector:fetch:]  forwarding: found in Leash
# expect: proxy.m:21      +[Dog instanceMethodSignatureForSelector:]  Dog (meta) → found in NSObject (meta) (NSForwarding)
# expect: proxy.m:40    -[Leash forwardInvocation:]   forwarding: found in Leash
# expect: proxy.m:24      -[NSInvocation invokeWithTarget:]  found in NSInvocation
# expect: proxy.m:24        -[Dog fetch:]             found in Dog; by Foundation
# expect: proxy.m:9           -[Dog hash]             Dog → found in NSObject
# expect: proxy.m:41  -[Leash isKindOfClass:]         Leash → found in NSProxy
# expect: proxy.m:41    -[Leash methodSignatureForSelector:]  found in Leash; by Foundation
# expect: proxy.m:21      +[Dog instanceMethodSignatureForSelector:]  Dog (meta) → found in NSObject (meta) (NSForwarding)
# expect: proxy.m:41    -[Leash forwardInvocation:]   found in Leash; by Foundation
# expect: proxy.m:24      -[NSInvocation invokeWithTarget:]  found in NSInvocation
# expect: proxy.m:43  +[Hooked new]                   Hooked (meta) → Dog (meta) → found in NSObject (meta)
# expect: proxy.m:43  -[Hooked sit]                   found in Hooked, added at run time as _objc_msgForward; forwarded
# expect: proxy.m:43    -[Hooked forwardingTargetForSelector:sit]  forwarding: Hooked → Dog → found in NSObject
# expect: proxy.m:43    -[Hooked methodSignatureForSelector:sit]  forwarding: Hooked → Dog → found in NSObject (NSForwarding)
# expect: proxy.m:43    -[Hooked forwardInvocation:]  forwarding: found in Hooked
# expect: proxy.m:44  -[Leash methodSignatureForSelector:]  found in Leash
# expect: proxy.m:21    +[Dog instanceMethodSignatureForSelector:]  Dog (meta) → found in NSObject (meta) (NSForwarding)
