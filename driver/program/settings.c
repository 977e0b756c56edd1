#include "program/settings.h"

#include <string.h>

#include "base/message.h"
#include "base/text.h"
#include "compiler/flags.h"

// One list of options serves every language and the link, so some always go unused.
#define ALLOW_UNUSED "-Wno-unused-command-line-argument"

static bool changes_the_product(const char *option) {
    bool names_output = text_after(option, "-o") && !text_after(option, "-objc");
    return flags_prevent_linking(option) || names_output ||
           text_is_one_of(option, "-shared -r -### --output");
}

struct settings settings_read(struct words compiler_options) {
    struct settings settings = {.language = NULL};
    for (size_t i = 0; i < compiler_options.count; i++) {
        const char *option = compiler_options.items[i];
        if (changes_the_product(option))
            message_fail_usage("'%s' has no place in a build that is made to be run\n"
                               "  hint: 'isa cc' takes it, and keeps what it makes",
                               option);
        const char *value = flags_take_value(option) ? compiler_options.items[++i] : NULL;
        if (text_after(option, "-x"))
            settings.language = value ? value : option + 2;
        else if (text_equal(option, "-ObjC"))
            words_add(&settings.options, "-Wl,-ObjC");  // To clang it would also set the language.
        else
            WORDS_ADD(&settings.options, option, value);  // A NULL value just ends the list.
    }
    return settings;
}

static bool suits(const char *option, const char *language) {
    if (text_after(option, "-std=") || text_after(option, "--std="))
        return !strstr(option, "++") == !strstr(language, "++");
    return !flags_are_for_linker(option);
}

struct words settings_for_compiling(const struct settings *settings, const char *language) {
    struct words options = {0};
    WORDS_ADD(&options, "-O0", "-g", "-DDEBUG=1", ALLOW_UNUSED);
    words_add(&options, strstr(language, "++") ? "-std=gnu++20" : "-std=gnu17");
    if (text_after(language, "objective-c")) WORDS_ADD(&options, "-fobjc-arc", "-fobjc-weak");
    for (size_t i = 0; i < settings->options.count; i++) {
        const char *option = settings->options.items[i];
        const char *value = flags_take_value(option) ? settings->options.items[++i] : NULL;
        if (suits(option, language)) WORDS_ADD(&options, option, value);
    }
    return options;
}

struct words settings_for_linking(const struct settings *settings) {
    struct words options = {0};
    words_append(&options, settings->options);
    WORDS_ADD(&options, ALLOW_UNUSED, "-framework", "Foundation");
    return options;
}
