// The program's path, and the images that it has loaded. They are ELF files, so there are no Mach-O headers.
#pragma once
#include <os/base.h>
#include <stdint.h>

// Copies the program's absolute path and returns 0. If that needs more than `*size` bytes, it sets `*size` to
// the number and returns -1.
OS_EXPORT int _NSGetExecutablePath(char *path, uint32_t *size);

// Image 0 is the program. For an index that is too large, the name is NULL and the slide is 0.
OS_EXPORT uint32_t _dyld_image_count(void);
OS_EXPORT const char *_dyld_get_image_name(uint32_t index);
OS_EXPORT intptr_t _dyld_get_image_vmaddr_slide(uint32_t index);
