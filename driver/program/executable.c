// Reads program headers only, as the loader does, so a stripped file is no different.
#include "program/executable.h"

#include <elf.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/text.h"

struct image {
    const char *path;
    struct contents file;
    Elf64_Ehdr header;
};

static _Noreturn void fail_as_damaged(const struct image *image) {
    message_fail("'%s' is damaged, or is not a 64-bit program", image->path);
}

static void read_at(const struct image *image, Elf64_Off offset, void *result, size_t size) {
    if (offset > image->file.size || size > image->file.size - offset) fail_as_damaged(image);
    memcpy(result, image->file.bytes + offset, size);
}

static Elf64_Phdr segment_at(const struct image *image, size_t index) {
    Elf64_Phdr segment;
    read_at(image, image->header.e_phoff + index * sizeof segment, &segment, sizeof segment);
    return segment;
}

static const char *string_at(const struct image *image, Elf64_Addr address) {
    for (size_t i = 0; i < image->header.e_phnum; i++) {
        Elf64_Phdr segment = segment_at(image, i);
        Elf64_Off inside = address - segment.p_vaddr, offset = segment.p_offset + inside;
        if (segment.p_type == PT_LOAD && inside < segment.p_filesz && offset < image->file.size &&
            memchr(image->file.bytes + offset, '\0', image->file.size - offset))
            return image->file.bytes + offset;
    }
    fail_as_damaged(image);
}

static Elf64_Dyn entry_at(const struct image *image, Elf64_Phdr dynamic, size_t index) {
    Elf64_Dyn entry;
    read_at(image, dynamic.p_offset + index * sizeof entry, &entry, sizeof entry);
    return entry;
}

static struct words needed_libraries(const struct image *image, Elf64_Phdr dynamic) {
    Elf64_Addr strings = 0;
    Elf64_Dyn entry;
    for (size_t i = 0; (entry = entry_at(image, dynamic, i)).d_tag != DT_NULL; i++)
        if (entry.d_tag == DT_STRTAB) strings = entry.d_un.d_ptr;

    struct words libraries = {0};
    for (size_t i = 0; (entry = entry_at(image, dynamic, i)).d_tag != DT_NULL; i++)
        if (entry.d_tag == DT_NEEDED) words_add(&libraries, string_at(image, strings + entry.d_un.d_val));
    return libraries;
}

static bool any_starts_with(struct words words, const char *prefix) {
    for (size_t i = 0; i < words.count; i++)
        if (text_after(words.items[i], prefix)) return true;
    return false;
}

bool executable_is_elf(const char *path) {
    struct contents file = file_map(path);
    return file.size >= SELFMAG && memcmp(file.bytes, ELFMAG, SELFMAG) == 0;
}

enum linkage executable_linkage(const char *path) {
    struct image image = {.path = path, .file = file_map(path)};
    read_at(&image, 0, &image.header, sizeof image.header);
    if (image.header.e_ident[EI_CLASS] != ELFCLASS64 || !image.header.e_phnum) fail_as_damaged(&image);

    struct words libraries = {0};
    for (size_t i = 0; i < image.header.e_phnum; i++) {
        Elf64_Phdr segment = segment_at(&image, i);
        if (segment.p_filesz && segment.p_offset + segment.p_filesz > image.file.size)
            fail_as_damaged(&image);
        if (segment.p_type == PT_DYNAMIC) libraries = needed_libraries(&image, segment);
    }
    if (!image.header.e_entry) message_fail("'%s' is a library, not a program", path);
    if (any_starts_with(libraries, "libobjc.so.")) return LINKAGE_GCC;
    if (any_starts_with(libraries, "libisa.so.")) return LINKAGE_ISA;
    return libraries.count ? LINKAGE_NONE : LINKAGE_STATIC;
}
