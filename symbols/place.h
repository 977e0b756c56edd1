// From an address in a program to its place in the source, by the image's own DWARF and symbols.
// It needs only libc and libdw, and is for one thread at a time.
#pragma once
#include <stdint.h>

// The strings last until the process ends. What the image does not say is NULL or 0.
struct place {
    const char *image;     // As it was given.
    uint64_t address;      // As it was given.
    const char *function;  // "-[Cat init]" or "main". Code that was inlined has the name of its host.
    const char *file;      // The source's whole path, where the compiler recorded one.
    unsigned line;         // Also 0 for code that the compiler made up or merged.
};

// `address` is as the linker gave it: the address in the process less its image's l_addr. For the place of
// a call, pass the return address less one. An image that cannot be read gives an empty place.
// Answers are remembered, so asking again is quick and takes no more memory.
const struct place *place_find(const char *image, uint64_t address);

// The best short name that there is: "cat.m:31", else "main", else "cat+0x11a9". It is not escaped.
const char *place_label(const struct place *place);
