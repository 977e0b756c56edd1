#include "base/prefix.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"

const char *prefix_command(void) {
    const char *command = path_resolve("/proc/self/exe");
    if (!command) message_fail("cannot tell where the isa command is: /proc/self/exe: %s", strerror(errno));
    return command;
}

static const char *find_prefix(void) {
    const char *chosen = text_from_environment("ISA_PREFIX");
    const char *prefix = chosen ? path_resolve(chosen) : path_folder(path_folder(prefix_command()));
    if (prefix && file_is_folder(path_join(prefix, "lib/isa"))) return prefix;
    if (chosen) message_fail("ISA_PREFIX is '%s', which holds no Isa: it has no folder lib/isa", chosen);
    message_fail("cannot find Isa's libraries: there is no folder %s\n"
                 "  hint: link to the isa command instead of copying it, or set ISA_PREFIX",
                 path_join(prefix, "lib/isa"));
}

const char *prefix_path(const char *relative) {
    static const char *prefix;
    if (!prefix) prefix = find_prefix();
    return path_join(prefix, relative);
}
