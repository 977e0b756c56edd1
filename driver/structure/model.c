#include "structure/model.h"

#include <string.h>

#include "base/text.h"

const char *model_label(const struct class *class) {
    if (!class) return "nil";
    return class->is_meta ? text_format("%s (meta)", class->name) : class->name;
}

const char *model_instance_label(const struct class *class) {
    bool sounds_like_vowel = strspn(class->name, "AEIO") || text_after(class->name, "NS");
    return text_format("%s %s", sounds_like_vowel ? "an" : "a", class->name);
}
