// The types of dispatch, in each language.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DISPATCH_API_VERSION 20181008

// Dispatch objects are always Objective-C objects. Define this as 0 to hide that from the compiler.
#ifndef OS_OBJECT_USE_OBJC
#ifdef __OBJC__
#define OS_OBJECT_USE_OBJC 1
#else
#define OS_OBJECT_USE_OBJC 0
#endif
#endif
#define OS_OBJECT_HAVE_OBJC_SUPPORT OS_OBJECT_USE_OBJC

#ifdef __cplusplus
#define DISPATCH_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define DISPATCH_EXPORT extern __attribute__((visibility("default")))
#endif
#define DISPATCH_INLINE static __inline__ __attribute__((always_inline))
#define DISPATCH_NOESCAPE __attribute__((noescape))
#define DISPATCH_NORETURN __attribute__((noreturn))

// NOLINTBEGIN(bugprone-macro-parentheses)
#if OS_OBJECT_USE_OBJC
#include <objc/NSObject.h>
// clang-format off
#define DISPATCH_DECL_SUBCLASS(name, base) \
    @protocol OS_##name <OS_##base> @end   \
    typedef NSObject<OS_##name> *name##_t
@protocol OS_dispatch_object <NSObject>
@end
// clang-format on
typedef NSObject<OS_dispatch_object> *dispatch_object_t;
#define DISPATCH_DECL(name) DISPATCH_DECL_SUBCLASS(name, dispatch_object)
#define DISPATCH_RETURNS_RETAINED __attribute__((ns_returns_retained))
#elif defined(__cplusplus)
typedef struct dispatch_object_s {
} * dispatch_object_t;
#define DISPATCH_DECL_SUBCLASS(name, base) typedef struct name##_s : base##_s{} * name##_t
#define DISPATCH_DECL(name) DISPATCH_DECL_SUBCLASS(name, dispatch_object)
#define DISPATCH_RETURNS_RETAINED
#else
typedef union __attribute__((transparent_union)) {
    struct dispatch_object_s *_do;
    struct dispatch_queue_s *_dq;
    struct dispatch_queue_attr_s *_dqa;
    struct dispatch_group_s *_dg;
    struct dispatch_source_s *_ds;
    struct dispatch_semaphore_s *_dsema;
    struct dispatch_data_s *_ddata;
    struct dispatch_io_s *_dchannel;
} dispatch_object_t;
#define DISPATCH_DECL_SUBCLASS(name, base) typedef base##_t name##_t
#define DISPATCH_DECL(name) typedef struct name##_s *name##_t
#define DISPATCH_RETURNS_RETAINED
#endif

#if OS_OBJECT_USE_OBJC && __has_feature(objc_arc)
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 1
#define DISPATCH_GLOBAL_OBJECT(type, object) ((__bridge type)(void *)&(object))
#else
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 0
#define DISPATCH_GLOBAL_OBJECT(type, object) ((type)(void *)&(object))
#endif
// NOLINTEND(bugprone-macro-parentheses)

DISPATCH_DECL(dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_global, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_serial, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_main, dispatch_queue_serial);
DISPATCH_DECL_SUBCLASS(dispatch_queue_concurrent, dispatch_queue);
DISPATCH_DECL(dispatch_queue_attr);
DISPATCH_DECL(dispatch_group);
DISPATCH_DECL(dispatch_semaphore);
DISPATCH_DECL(dispatch_source);
DISPATCH_DECL(dispatch_data);
DISPATCH_DECL(dispatch_io);

typedef void (*dispatch_function_t)(void *context);
#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
#endif
