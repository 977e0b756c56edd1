// --whole-archive alone would also pull in the plain C members, whose unused references and
// duplicate symbols then break a link that works on a Mac. So it is applied to a copy of the
// archive that holds only the Objective-C members; the original follows, to supply the rest.
#include "compiler/categories.h"

#include <ar.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "compiler/flags.h"

#define THIN_ARMAG "!<thin>\n"

static bool starts_with(struct contents file, const char *magic) {
    return file.size >= SARMAG && memcmp(file.bytes, magic, SARMAG) == 0;
}

// Going by the names of sections works for both ELF and LLVM bitcode.
static bool holds_objc(struct contents contents) {
    return file_contents_include(contents, "objc_catlist") ||
           file_contents_include(contents, "objc_classlist");
}

// The member at `offset`, with its header and padding; its size is 0 at the archive's end.
// The linker reads only the members that it needs, so it would not notice that categories are lost.
static struct contents member_at(const char *path, struct contents archive, size_t offset) {
    if (offset == archive.size) return (struct contents){0};
    const struct ar_hdr *header = (const struct ar_hdr *)(archive.bytes + offset);
    size_t left = archive.size - offset;
    if (left >= sizeof *header && memcmp(header->ar_fmag, ARFMAG, sizeof header->ar_fmag) == 0) {
        size_t size = strtoul(text_copy(header->ar_size, sizeof header->ar_size), NULL, 10);
        size_t whole = sizeof *header + size + size % 2;
        if (size <= left - sizeof *header)
            return (struct contents){archive.bytes + offset, whole < left ? whole : left};
    }
    message_fail("the archive '%s' is damaged or cut short", path);
}

static const char *copy_objc_members(const char *path, struct contents archive) {
    int copy = file_create_anonymous();
    file_write(copy, ARMAG, SARMAG);
    struct contents member;
    for (size_t offset = SARMAG; (member = member_at(path, archive, offset)).size; offset += member.size) {
        bool is_name_table = memcmp(member.bytes, "// ", 3) == 0;
        bool is_index = memcmp(member.bytes, "/ ", 2) == 0 || memcmp(member.bytes, "/SYM64/", 7) == 0;
        if (is_name_table || (!is_index && holds_objc(member))) file_write(copy, member.bytes, member.size);
    }
    return file_anonymous_path(copy);
}

// The file that the linker will take for -lNAME, if it is in a folder that the user named.
static const char *find_library(const struct request *request, const char *name) {
    struct words folders = {0};
    words_append(&folders, request->library_folders);
    const char *search = text_from_environment("LIBRARY_PATH");
    if (search) words_append(&folders, words_split(search, ':'));

    struct words names = {0};
    if (*name == ':') words_add(&names, name + 1);
    if (!request->is_static) words_add(&names, text_format("lib%s.so", name));
    words_add(&names, text_format("lib%s.a", name));
    for (size_t i = 0; i < folders.count; i++)
        for (size_t j = 0; j < names.count; j++) {
            const char *path = path_join(folders.items[i], names.items[j]);
            if (file_exists(path)) return path;
        }
    return NULL;
}

// Build systems list an archive twice to settle a cycle, and its members must be loaded only once.
static void load_objc_members(struct words *arguments, struct words *seen, const char *path) {
    const char *real_path = path ? path_resolve(path) : NULL;
    if (!real_path || words_contain(*seen, real_path)) return;
    struct contents file = file_map(real_path);
    const char *whole = NULL;
    if (starts_with(file, THIN_ARMAG)) whole = real_path;  // Its members are elsewhere: keep them all.
    if (starts_with(file, ARMAG) && holds_objc(file)) whole = copy_objc_members(path, file);
    if (!whole) return;
    words_add(seen, real_path);
    WORDS_ADD(arguments, "-Wl,--push-state,--whole-archive", "-Xlinker", whole, "-Wl,--pop-state");
}

struct words categories_keep(const struct request *request) {
    struct words arguments = {0}, seen = {0};
    for (size_t i = 0; i < request->arguments.count; i++) {
        const char *word = request->arguments.items[i], *library = text_after(word, "-l");
        if (flags_take_value(word)) {
            WORDS_ADD(&arguments, word, request->arguments.items[++i]);
        } else if (library || *word != '-') {
            load_objc_members(&arguments, &seen, library ? find_library(request, library) : word);
            WORDS_ADD(&arguments, "-Wl,--push-state,--no-as-needed", word, "-Wl,--pop-state");
        } else {
            words_add(&arguments, word);
        }
    }
    return arguments;
}
