// The records that clang emits for methods, ivars, properties, protocols and categories. They are in
// writable memory, and the runtime uses them in place.
#pragma once

#include "abi/offsets.h"

#include <objc/runtime.h>

struct objc_method {
    SEL name;           // The compiler writes a C string; the runtime interns it with the class.
    const char *types;  // The encoding of the result and the arguments.
    IMP imp;            // Changed by swizzling, so read it with rt_load where no lock is held.
};
_Static_assert(offsetof(struct objc_method, name) == RT_METHOD_NAME, "assembly reads it");
_Static_assert(offsetof(struct objc_method, imp) == RT_METHOD_IMP, "assembly reads it");

struct method_list_t {
    uint32_t entsize, count;
    struct objc_method methods[];
};

struct objc_ivar {
    // The variable through which code finds the ivar; NULL for an anonymous bit field. It is 64 bits
    // on x86-64 and 32 on aarch64, so the runtime uses its low half on both. It may be read-only if
    // the compiler knows that the ivar cannot move.
    int32_t *offset;
    const char *name, *type;
    uint32_t log2_alignment, size;
};

struct ivar_list_t {
    uint32_t entsize, count;
    struct objc_ivar ivars[];
};

struct objc_property {
    const char *name, *attributes;
};

struct property_list_t {
    uint32_t entsize, count;
    struct objc_property properties[];
};

// Entries point to their own image's copy of each protocol.
struct protocol_list_t {
    uintptr_t count;
    struct protocol_t *protocols[];
};

// The order of a protocol's method lists, which its extended types follow too.
enum { RT_REQUIRED_INSTANCE, RT_REQUIRED_CLASS, RT_OPTIONAL_INSTANCE, RT_OPTIONAL_CLASS, RT_METHOD_KINDS };

struct protocol_t {
    Class isa;  // NULL until the runtime sets it.
    const char *name;
    struct protocol_list_t *protocols;
    struct method_list_t *methods[RT_METHOD_KINDS];
    struct property_list_t *instanceProperties;
    uint32_t size;
    uint32_t flags;  // Zero from the compiler; see class/protocol.c.
    const char **extendedMethodTypes;
    const char *demangledName;  // For Swift; always NULL.
    struct property_list_t *classProperties;
};

struct category_t {
    const char *name;
    Class cls;  // NULL if it is a weak import that is missing.
    struct method_list_t *instanceMethods, *classMethods;
    struct protocol_list_t *protocols;
    struct property_list_t *instanceProperties, *classProperties;
};

// Any of the lists above may be NULL, which is an empty one.
#define RT_LIST_COUNT(list) ((list) ? (list)->count : 0)
