// The sections in which clang lists an image's Objective-C, for both C and assembly. Each is an array
// of pointers. Their order is that of struct rt_image_descriptor, which is ABI: only add at the end.
#pragma once

#define RT_SECTIONS(X)                                                                                       \
    X(objc_selrefs, SEL)                   /* one per file that uses a selector; starts as a C string */     \
    X(objc_classlist, Class)               /* the classes that the image defines */                          \
    X(objc_nlclslist, Class)               /* those of them that have a +load */                             \
    X(objc_catlist, struct category_t *)   /* its categories */                                              \
    X(objc_nlcatlist, struct category_t *) /* those of them that have a +load */                             \
    X(objc_protolist, struct protocol_t *) /* its copies of the protocols that it uses */                    \
    X(objc_protorefs, struct protocol_t *) /* what @protocol() reads */                                      \
    X(objc_classrefs, Class)               /* what a class name in code reads */                             \
    X(objc_superrefs, Class)               /* what a send to super reads */

// The ELF note that leads to the descriptor. Its type is the descriptor's version.
#define RT_NOTE_NAME "Isa"
#define RT_NOTE_TYPE 1
