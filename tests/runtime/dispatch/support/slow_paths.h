// Takes one send down each road that runs other code before the method, code that wrecks every register
// that it may. Whatever the messenger fails to save is then lost for certain.
#pragma once
#include "../../class/support/model.h"

static inline void wreck_registers(void) {
#ifdef __x86_64__
#define VECTOR_REGISTERS "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7"
    if (__builtin_cpu_supports("avx"))
        __asm__ volatile("vzeroall" ::
                             : VECTOR_REGISTERS, "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
                               "xmm15");
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7; pcmpeqd %%xmm\\n, %%xmm\\n; .endr;"
                     ".irp r,rax,rdi,rsi,rdx,rcx,r8,r9,r10,r11; movq $0, %%\\r; .endr" ::
                         : VECTOR_REGISTERS, "rax", "rdi", "rsi", "rdx", "rcx", "r8", "r9", "r10", "r11");
#else
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7; movi v\\n\\().16b, #255; .endr\n"
                     ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17; mov x\\n, #0; .endr" ::
                         : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "x0", "x1", "x2", "x3", "x4", "x5",
                           "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17");
#endif
}

static IMP imp_to_resolve;
static id forwarding_target;

@interface Wrecker : NSObject
@end
@implementation Wrecker
+ (void)initialize {
    wreck_registers();
}

+ (BOOL)resolveInstanceMethod:(SEL)selector {
    BOOL added = imp_to_resolve && class_addMethod(self, selector, imp_to_resolve, "");
    wreck_registers();
    return added;
}

- (id)forwardingTargetForSelector:(SEL)selector {
    wreck_registers();
    return forwarding_target;
}
@end

// An instance of a new class that is not yet initialized, and has this method unless `imp` is NULL.
static inline id new_wrecker(SEL selector, IMP imp) {
    static int made;
    Class cls = make_class(objc_getClass("Wrecker"), formatted("Wrecker%d", made++));
    if (imp) class_addMethod(cls, selector, imp, "");
    return class_createInstance(cls, 0);
}

// The method can check its self against this.
static id final_receiver;

// The first send takes the slow path, the second what that cached, the third what a flush left.
static inline void send_thrice(id receiver, void (*send)(id)) {
    final_receiver = forwarding_target ? forwarding_target : receiver;
    send(receiver);
    send(receiver);
    _objc_flush_caches(object_getClass(receiver));
    send(receiver);
    [receiver release];
}

// `send` sends `selector` and checks the result; `forward` is the form of _objc_msgForward that suits it.
static inline void take_every_path(SEL selector, IMP imp, IMP forward, void (*send)(id receiver)) {
    send_thrice(new_wrecker(selector, imp), send);

    imp_to_resolve = imp;
    send_thrice(new_wrecker(selector, NULL), send);
    imp_to_resolve = NULL;

    forwarding_target = new_wrecker(selector, imp);
    send_thrice(new_wrecker(selector, NULL), send);
    send_thrice(new_wrecker(selector, forward), send);
    [forwarding_target release];
    forwarding_target = nil;
}

// aarch64 returns large structures through a register of their own, so it needs no second messenger.
#ifndef __x86_64__
#define objc_msgSend_stret objc_msgSend
#define objc_msgSendSuper_stret objc_msgSendSuper
#define objc_msgSendSuper2_stret objc_msgSendSuper2
#define _objc_msgForward_stret _objc_msgForward
#endif
