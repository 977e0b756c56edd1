#include "compiler/link.h"

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/prefix.h"
#include "base/text.h"
#include "compiler/manifest.h"

static const char *runtime_folder(const struct request *request) {
    return prefix_path(request->sanitizes_threads ? "lib/isa/tsan" : "lib/isa");
}

static bool is_linked(const struct request *request, const struct framework *framework) {
    return !framework->is_part && words_contain(request->frameworks, framework->name);
}

// A framework adds categories, which no symbol refers to, so the linker must keep all of it.
static void add_framework(struct words *command, const struct framework *framework, bool is_static) {
    WORDS_ADD(command, is_static ? "-Wl,--push-state,--whole-archive" : "-Wl,--push-state,--no-as-needed",
              text_format("-l%s", framework->library), "-Wl,--pop-state");
}

void link_add_opening(struct words *command, const struct request *request) {
    // If the script were missing, the linker would find GCC's libobjc instead.
    const char *script = path_join(runtime_folder(request), request->is_static ? "libobjc.a" : "libobjc.so");
    if (!file_exists(script)) message_fail("cannot link: this build of Isa has no %s", script);
    if (request->sanitizes_threads && !file_exists(path_join(runtime_folder(request), "libisa" ISA_SO)))
        message_fail(
            "cannot link: Isa is not yet built for ThreadSanitizer\n  hint: run make in its checkout");
    words_add(command, text_format("-L%s", runtime_folder(request)));
    words_add(command, "-Wl,-z,relro,-z,now,-z,noexecstack");

    // Within one image, +load methods run and categories apply in the order of linking.
    LIST_EACH(framework, manifest_get()->frameworks)
        if (request->is_static && is_linked(request, framework)) add_framework(command, framework, true);
}

static void add_closing_frameworks(struct words *command, const struct request *request) {
    LIST_EACH(framework, manifest_get()->frameworks) {
        if (!is_linked(request, framework)) continue;
        if (request->is_static) {
            LIST_EACH(library, framework->static_libraries) words_add(command, text_format("-l%s", *library));
        } else {
            add_framework(command, framework, false);
        }
    }
}

static void add_default_libraries(struct words *command, const struct request *request) {
    words_add(command, "-lobjc");  // A linker script, which also brings System if the program uses it.
    // Exceptions need the C++ library. The shared runtime links it already, so only a static link adds it.
    if (request->is_static) words_add(command, request->uses_libcxx ? "-lc++" : "-lstdc++");
    // On a Mac the mathematical functions are part of the C library.
    WORDS_ADD(command, "-Wl,--push-state,--as-needed", "-lm", "-Wl,--pop-state");
}

// -Wl would split the folder's name at a comma.
static void add_run_path(struct words *command, const char *folder) {
    WORDS_ADD(command, "-Xlinker", "-rpath", "-Xlinker", folder);
}

void link_add_closing(struct words *command, const struct request *request) {
    words_add(command, text_format("-L%s", prefix_path("lib")));
    add_closing_frameworks(command, request);
    if (!request->omits_default_libraries) add_default_libraries(command, request);

    if (request->sanitizes_threads) add_run_path(command, runtime_folder(request));
    if (!request->is_static) add_run_path(command, prefix_path("lib"));
    // Without this option lld discards the class and category lists. gold rejects the option.
    if (request->uses_lld && request->collects_sections) words_add(command, "-Wl,-z,nostart-stop-gc");
}
