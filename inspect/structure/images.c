#include "structure/images.h"

#include "core/channel.h"

#include <link.h>
#include <string.h>

#define EACH_SEGMENT(segment, image, type)                                                                   \
    for (const ElfW(Phdr) * (segment) = (image)->dlpi_phdr;                                                  \
         (segment) < (image)->dlpi_phdr + (image)->dlpi_phnum; (segment)++)                                  \
        if ((segment)->p_type == (type))

static int send_image(struct dl_phdr_info *image, size_t size, void *unused) {
    uintptr_t start = UINTPTR_MAX, end = 0;
    EACH_SEGMENT(segment, image, PT_LOAD) {
        if (!end) start = image->dlpi_addr + segment->p_vaddr;
        end = image->dlpi_addr + segment->p_vaddr + segment->p_memsz;
    }
    inspect_send("image", "suuu", image->dlpi_name, image->dlpi_addr, start, end);
    return 0;
}

void inspect_images_send(void) { dl_iterate_phdr(send_image, NULL); }

// The start object's note holds the distance from itself to the descriptor.
static const struct rt_image_descriptor *descriptor_in(const char *notes, size_t size) {
    static const struct {
        ElfW(Nhdr) header;
        char name[sizeof RT_NOTE_NAME];
    } opening = {{sizeof RT_NOTE_NAME, sizeof(int32_t), RT_NOTE_TYPE}, RT_NOTE_NAME};
    const char *note = memmem(notes, size, &opening, sizeof opening);
    return note ? (const void *)(note + sizeof opening + *(const int32_t *)(note + sizeof opening)) : NULL;
}

static int visit_image(struct dl_phdr_info *image, size_t size, void *visit) {
    EACH_SEGMENT(segment, image, PT_NOTE) {
        const struct rt_image_descriptor *descriptor =
            descriptor_in((const char *)(image->dlpi_addr + segment->p_vaddr), segment->p_filesz);
        const struct rt_image *registered = descriptor ? rt_load_acquire(&descriptor->image) : NULL;
        if (registered) ((void (*)(const struct rt_image *))visit)(registered);
    }
    return 0;
}

void inspect_images_each(void (*visit)(const struct rt_image *image)) {
    dl_iterate_phdr(visit_image, (void *)visit);
}
