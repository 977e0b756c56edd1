#include "xcode/compiler_options.h"

#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/prefix.h"
#include "base/text.h"
#include "compiler/flags.h"
#include "plan/names.h"

static const struct {
    const char *setting, *value, *option;
    enum { FOR_ALL, FOR_OBJC, FOR_CXX } languages;
} switches[] = {
    {"CLANG_ENABLE_OBJC_ARC", "YES", "-fobjc-arc", FOR_OBJC},
    {"CLANG_ENABLE_OBJC_WEAK", "YES", "-fobjc-weak", FOR_OBJC},
    {"CLANG_ENABLE_OBJC_ARC_EXCEPTIONS", "YES", "-fobjc-arc-exceptions", FOR_OBJC},
    {"GCC_ENABLE_CPP_EXCEPTIONS", "NO", "-fno-exceptions", FOR_CXX},
    {"GCC_ENABLE_CPP_RTTI", "NO", "-fno-rtti", FOR_CXX},
    {"GCC_THREADSAFE_STATICS", "NO", "-fno-threadsafe-statics", FOR_CXX},
    {"ENABLE_NS_ASSERTIONS", "NO", "-DNS_BLOCK_ASSERTIONS=1", FOR_ALL},
    {"GCC_CHAR_IS_UNSIGNED_CHAR", "YES", "-funsigned-char", FOR_ALL},
    {"GCC_SHORT_ENUMS", "YES", "-fshort-enums", FOR_ALL},
    {"GCC_ENABLE_TRIGRAPHS", "YES", "-trigraphs", FOR_ALL},
    {"GCC_ENABLE_PASCAL_STRINGS", "YES", "-fpascal-strings", FOR_ALL},
    {"GCC_ENABLE_BUILTIN_FUNCTIONS", "NO", "-fno-builtin", FOR_ALL},
    {"GCC_STRICT_ALIASING", "NO", "-fno-strict-aliasing", FOR_ALL},
    {"GCC_FAST_MATH", "YES", "-ffast-math", FOR_ALL},
};

// Recent versions of clang make errors of these, which were warnings when most projects were written.
#define OLD_WARNINGS                                                                                         \
    "int-conversion implicit-int incompatible-pointer-types incompatible-function-pointer-types return-type"

// Options of Apple's clang and platforms, options that write or load other files, and warnings.
static bool is_dropped(const char *option) {
    if (text_after(option, "-W")) return !text_after(option, "-Wno-") && !text_after(option, "-Wp,-D");
    return flags_prevent_linking(option) || flags_are_for_linker(option) || *option != '-' ||
           text_match(
               option,
               "^--?(arch|target|isysroot|sysroot|iframework|F|B|o|M|X|mllvm|config|stdlib=|pedantic|"
               "m[a-z-]*-version-min=|mdynamic-no-pic|mkernel|mpascal-strings|serialize|save-temps|index-|"
               "f(embed-bitcode|application-extension|objc-(gc|abi-version|legacy-dispatch|runtime)|"
               "(no-)?constant-cfstrings|(pass-)?plugin|lto|profile-|test-coverage|coverage-|"
               "module|cxx-modules|visibility|apple-|altivec))")
               .count;
}

// The options that take a path, which is relative to the project's folder.
static const char *path_option_in(const char *word) {
    static const char *const options[] = {"-I", "-iquote", "-isystem", "-idirafter", "-include", "-imacros"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (text_after(word, options[i])) return options[i];
    return NULL;
}

struct words compiler_options_translate(const struct configuration *configuration, struct words flags) {
    struct words options = {0};
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i], *path_option = path_option_in(flag);
        const char *value = flags_take_value(flag) ? flags.items[++i] : NULL;
        if (i == flags.count || is_dropped(flag)) continue;
        if (path_option) {
            const char *name = value ?: text_after(flag, path_option),
                       *path = configuration_path(configuration, name);
            // A file to include may also be one that the compiler finds on its search path.
            WORDS_ADD(&options, path_option,
                      file_exists(path) || !text_is_one_of(path_option, "-include -imacros") ? path : name);
        } else {
            WORDS_ADD(&options, flag, value);
        }
    }
    return options;
}

static void add_folders_under(struct words *folders, const char *folder) {
    words_add(folders, folder);
    struct words names;
    file_list(folder, &names);
    LIST_EACH(name, names) {
        const char *path = path_join(folder, *name);
        if (**name != '.' && !names_is_package(*name) && file_is_folder(path) && !file_is_link(path))
            add_folders_under(folders, path);
    }
}

// A path that ends with /** stands for all the folders under it too. A Mac's own folders are simply not
// found.
static void add_search_paths(struct words *options, const struct configuration *configuration,
                             const char *setting, const char *option) {
    struct words paths = settings_list(configuration->settings, setting), folders = {0};
    LIST_EACH(path, paths) {
        bool is_recursive = text_equal(path_name(*path), "**");
        const char *folder = configuration_path(configuration, is_recursive ? path_folder(*path) : *path);
        if (!file_is_folder(folder) || text_is_one_of(folder, "/ /usr /usr/include")) continue;
        if (is_recursive)
            add_folders_under(&folders, folder);
        else
            words_add(&folders, folder);
    }
    LIST_EACH(folder, folders) WORDS_ADD(options, option, *folder);
}

static void add_definitions(struct words *options, struct settings *settings, const char *setting) {
    struct words definitions = settings_list(settings, setting);
    LIST_EACH(definition, definitions) words_add(options, text_format("-D%s", *definition));
}

static void add_standard(struct words *options, struct settings *settings, const char *setting,
                         const char *otherwise) {
    const char *standard = text_trim(settings_text(settings, setting));
    if (!*standard || text_equal(standard, "compiler-default")) standard = otherwise;
    // Clang 14 knows the newest standards only by the names that they had as drafts.
    if (text_ends_with(standard, "23"))
        standard =
            text_format("%.*s2%s", (int)strlen(standard) - 2, standard, strchr(standard, '+') ? "b" : "x");
    words_add(options, text_equal(standard, "ansi") ? "-ansi" : text_format("-std=%s", standard));
}

static void add_switches(struct product *product, struct settings *settings) {
    struct words *lists[] = {[FOR_ALL] = &product->options,
                             [FOR_OBJC] = &product->objc_options,
                             [FOR_CXX] = &product->cxx_options};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        if (settings_is(settings, switches[i].setting, switches[i].value))
            words_add(lists[switches[i].languages], switches[i].option);
    words_add(&product->options,
              text_format("-O%s", text_trim(settings_text(settings, "GCC_OPTIMIZATION_LEVEL"))));
    words_add(&product->options,
              settings_is(settings, "GCC_NO_COMMON_BLOCKS", "YES") ? "-fno-common" : "-fcommon");
    words_add(&product->options, text_format("-DOBJC_OLD_DISPATCH_PROTOTYPES=%d",
                                             !settings_is(settings, "ENABLE_STRICT_OBJC_MSGSEND", "YES")));
    product->uses_modules = settings_is(settings, "CLANG_ENABLE_MODULES", "YES");
}

// Old templates name a header of the system, as in .../Frameworks/Cocoa.framework/Headers/Cocoa.h.
static const char *find_prefix_header(const struct configuration *configuration, const char *setting) {
    static const char marker[] = ".framework/";
    const char *path = configuration_path(configuration, setting), *end = strstr(setting, marker);
    if (!end || file_find_as_on_mac(path)) return path;
    const char *framework = strrchr(text_format("/%.*s", (int)(end - setting), setting), '/');
    return file_find_as_on_mac(prefix_path(text_format("include/isa%s%s", framework, strrchr(end, '/'))))
               ?: path;
}

void compiler_options_fill(struct product *product, const struct configuration *configuration) {
    struct settings *settings = configuration->settings;
    // Under -std=c99, glibc hides the POSIX functions, and a Mac does not.
    WORDS_ADD(&product->options, "-D_DEFAULT_SOURCE=1", "-Wno-unknown-warning-option");
    struct words warnings = words_split(OLD_WARNINGS, ' ');
    LIST_EACH(warning, warnings) words_add(&product->options, text_format("-Wno-error=%s", *warning));
    add_switches(product, settings);
    add_definitions(&product->options, settings, "GCC_PREPROCESSOR_DEFINITIONS");
    add_definitions(&product->options, settings, "GCC_PREPROCESSOR_DEFINITIONS_NOT_USED_IN_PRECOMPS");

    add_search_paths(&product->options, configuration, "USER_HEADER_SEARCH_PATHS", "-iquote");
    add_search_paths(&product->options, configuration, "HEADER_SEARCH_PATHS", "-I");
    add_search_paths(&product->options, configuration, "SYSTEM_HEADER_SEARCH_PATHS", "-isystem");
    if (settings_is(settings, "ALWAYS_SEARCH_USER_PATHS", "YES"))
        add_search_paths(&product->options, configuration, "USER_HEADER_SEARCH_PATHS", "-idirafter");
    words_append(&product->options,
                 compiler_options_translate(configuration, settings_list(settings, "WARNING_CFLAGS")));
    if (settings_is(settings, "GCC_WARN_INHIBIT_ALL_WARNINGS", "YES")) words_add(&product->options, "-w");

    add_standard(&product->c_options, settings, "GCC_C_LANGUAGE_STANDARD", "gnu17");
    add_standard(&product->cxx_options, settings, "CLANG_CXX_LANGUAGE_STANDARD", "gnu++14");
    words_append(&product->c_options,
                 compiler_options_translate(configuration, settings_list(settings, "OTHER_CFLAGS")));
    words_append(&product->cxx_options,
                 compiler_options_translate(configuration, settings_list(settings, "OTHER_CPLUSPLUSFLAGS")));

    const char *prefix = settings_text(settings, "GCC_PREFIX_HEADER");
    if (*prefix) words_add(&product->prefix_headers, find_prefix_header(configuration, prefix));
}
