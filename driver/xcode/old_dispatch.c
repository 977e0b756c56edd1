#include "xcode/old_dispatch.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

static bool is_for_old_system(const struct configuration *configuration) {
    if (configuration->platform == PLATFORM_MACOS)
        return text_match(settings_text(configuration->settings, "MACOSX_DEPLOYMENT_TARGET"),
                          "^10\\.[0-7](\\.|$)")
            .count;
    return configuration->platform == PLATFORM_IOS &&
           text_match(settings_text(configuration->settings, "IPHONEOS_DEPLOYMENT_TARGET"), "^[2-5](\\.|$)")
               .count;
}

bool old_dispatch_is_needed(const struct configuration *configuration, const char *source) {
    if (!is_for_old_system(configuration) ||
        !settings_is(configuration->settings, "CLANG_ENABLE_OBJC_ARC", "YES"))
        return false;
    const char *text = file_read(source).bytes;
    if (!text || !strstr(text, "dispatch_re")) return false;
    struct words lines = words_split(text, '\n');
    int depth = 0;
    LIST_EACH(line, lines) {
        depth += text_match(*line, "^[ \t]*#[ \t]*if").count > 0;
        depth -= text_match(*line, "^[ \t]*#[ \t]*endif").count > 0;
        if (depth == 0 && text_match(*line, "^[^/#]*dispatch_(retain|release)[ \t]*\\(").count) return true;
    }
    return false;
}
