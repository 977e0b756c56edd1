#include "compiler/manifest.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/prefix.h"

static const char *manifest_path(void) { return prefix_path("lib/isa/manifest.json"); }

_Noreturn static void refuse(const char *reason) {
    message_fail("cannot read %s: %s\n  hint: build or install Isa again", manifest_path(), reason);
}

static const char *string_of(const json_t *value) {
    if (!json_is_string(value)) refuse("a name is missing");
    return json_string_value(value);
}

static const json_t *array_at(const json_t *object, const char *key) {
    const json_t *array = json_object_get(object, key);
    if (!json_is_array(array)) refuse("a list is missing");
    return array;
}

static struct words words_at(const json_t *object, const char *key) {
    const json_t *array = array_at(object, key);
    struct words words = {0};
    for (size_t i = 0; i < json_array_size(array); i++)
        words_add(&words, string_of(json_array_get(array, i)));
    return words;
}

static void add_framework(struct manifest *manifest, const json_t *entry) {
    struct framework framework = {
        .name = string_of(json_object_get(entry, "name")),
        .library = string_of(json_object_get(entry, "library")),
        .other_names = words_at(entry, "other_names"),
        .platforms = words_at(entry, "platforms"),
        .requires = words_at(entry, "requires"),
        .is_part = words_at(entry, "part_of").count > 0,
        .static_libraries = words_at(entry, "static_libraries"),
    };
    LIST_ADD(&manifest->frameworks, framework);
    words_append(&manifest->modules, words_at(entry, "modules"));
}

const struct manifest *manifest_get(void) {
    static struct manifest manifest;
    static const json_t *root;  // It owns the manifest's strings.
    if (root) return &manifest;

    const char *text = file_read_text(manifest_path());
    if (!text) refuse(strerror(errno));
    json_error_t error;
    root = json_loads(text, 0, &error);
    if (!root) refuse(error.text);

    manifest.flags = words_at(root, "flags");
    manifest.aarch64_flags = words_at(root, "aarch64_flags");
    manifest.modules = words_at(json_object_get(root, "runtime"), "modules");
    const json_t *frameworks = array_at(root, "frameworks");
    for (size_t i = 0; i < json_array_size(frameworks); i++)
        add_framework(&manifest, json_array_get(frameworks, i));
    return &manifest;
}
