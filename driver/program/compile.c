#include "program/compile.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/prefix.h"
#include "base/text.h"
#include "compiler/command.h"
#include "fragment/own_types.h"
#include "plan/system_libraries.h"
#include "program/header_map.h"
#include "program/jobs.h"
#include "program/modules.h"
#include "program/platform.h"
#include "program/precompiled.h"

#define FOUNDATION "Foundation/Foundation.h"
#define UIKIT "UIKit/UIKit.h"
#define APPKIT "AppKit/AppKit.h"
#define BRINGS_FOUNDATION "Foundation XCTest SenTestingKit QuartzCore AppKit Cocoa"

// What all the sources of one product share.
struct compiler {
    struct build *build;
    struct product *product;
    const struct imports *imports;
    struct words header_options;  // These find the product's own headers, and play no part in finding Isa's.
    const char *headers_digest;  // It stands for the header maps, which depend on nothing else but the names.
};

// On a Mac's disk, <objc/Runtime.h> finds runtime.h.
static const char *find_in_other_case(const char *name) {
    static struct table known;
    const char *found = strchr(name, '/') ? table_get(&known, name) : "";
    if (!found) {
        const char *path = prefix_path(path_join("include/isa", name));
        table_set(&known, name, found = file_exists(path) ? "" : file_find_as_on_mac(path) ?: "");
    }
    return *found ? found : NULL;
}

static void add_header_map(struct compiler *compiler, const char *option, struct words names,
                           struct words headers) {
    if (!names.count) return;
    const char *path = context_path(compiler->build, compiler->product->id, option, ".hmap");
    header_map_write(path, names, headers);
    WORDS_ADD(&compiler->header_options, option, path);
}

// The second map comes after the system's folders, so that a library's Time.h does not answer <time.h>.
static void prepare_headers(struct compiler *compiler) {
    struct product *product = compiler->product;
    system_libraries_add_options(product, imports_reach(compiler->imports));
    struct words possible_names = imports_possible_names(compiler->imports);
    struct words names = {0}, headers = {0}, own_names = {0}, own_headers = {0};
    struct table own = {0};
    struct words own_paths = imports_own_headers(compiler->imports);
    LIST_EACH(path, own_paths) table_add(&own, *path);
    LIST_EACH(name, possible_names) {
        const char *header = find_in_other_case(*name) ?: imports_find(compiler->imports, *name);
        if (!header) continue;
        words_add(&names, *name);
        words_add(&headers, header);
        // As in Xcode, this one comes first, but it has only names with no folder.
        if (!product->uses_header_map || strchr(*name, '/') || !table_get(&own, header) ||
            !text_equal(*name, path_name(header)))
            continue;
        words_add(&own_names, *name);
        words_add(&own_headers, header);
    }
    add_header_map(compiler, "-iquote", own_names, own_headers);
    LIST_EACH(folder, product->header_folders) WORDS_ADD(&compiler->header_options, "-iquote", *folder);
    add_header_map(compiler, "-idirafter", names, headers);
}

// A file's own options come last, so that the user's -fobjc-arc leaves a project's exceptions alone.
static struct words language_options(const struct compiler *compiler, const struct source *source) {
    const struct product *product = compiler->product;
    struct words options = {0};
    WORDS_ADD(&options, "-g", "-fcolor-diagnostics", ALLOW_UNUSED);
    // An undeclared function is most often one that Isa lacks, and its result would be cut to an int.
    if (!context_is_snippet(product))
        WORDS_ADD(&options, "-fPIC", "-Werror=implicit-function-declaration", "-ferror-limit=50");
    words_append(&options, product->options);
    if (text_after(source->language, "objective-c")) words_append(&options, product->objc_options);
    if (!text_after(source->language, "assembler"))
        words_append(&options, strstr(source->language, "++") ? product->cxx_options : product->c_options);
    words_append(&options, user_options_for_compiling(&compiler->build->user, source->language));
    words_append(&options, source->options);
    return options;
}

// A project gets nothing that it did not ask for: its sources may have their own `struct objc_class`.
static struct words implied_headers(const struct compiler *compiler, const struct source *source) {
    struct words headers = {0};
    if (!compiler->product->is_scanned || compiler->build->target->omits_prefix ||
        !text_after(source->language, "objective-c"))
        return headers;
    words_add(&headers, FOUNDATION);
    if (!context_is_snippet(compiler->product)) return headers;
    WORDS_ADD(&headers, "objc/message.h", "objc/runtime.h");
    if (compiler->product->needs_ios) words_add(&headers, UIKIT);
    return headers;
}

static void write_sources(const struct build *build, struct product *product) {
    LIST_EACH(source, product->sources) {
        if (!source->text) continue;
        const char *folder = context_path(build, product->id, "sources", "");
        file_make_folder(folder);
        source->path = context_provide(path_join(folder, path_name(source->path)), source->text);
    }
}

// Xcode's paths are absolute, and tests find their data through __FILE__.
static const char *spell_source(const struct compiler *compiler, const struct source *source) {
    const char *folder =
        context_is_snippet(compiler->product) ? NULL : path_resolve(path_folder(source->path));
    return folder ? path_join(folder, path_name(source->path)) : source->path;
}

static bool includes_files(struct words options) {
    LIST_EACH(option, options)
        if (text_after(*option, "-include") || text_after(*option, "--include") ||
            text_after(*option, "-imacros"))
            return true;
    return false;
}

#define APPKIT_CLASS "NS(Color|ColorSpace|Font|Image|(Mutable)?ParagraphStyle|Shadow)\\b"

// Whether the files name one of AppKit's classes, and do not declare one as a stand-in.
static bool uses_appkit(struct words files) {
    static struct table read, users, declarers;
    bool has_use = false;
    LIST_EACH(path, files) {
        const char *text = table_add(&read, *path) ? file_read_text(*path) : NULL;
        if (text && text_match(text, "\\b" APPKIT_CLASS).count) {
            table_add(&users, *path);
            if (text_match(text, "@interface[ \t]+" APPKIT_CLASS "[ \t]*:").count)
                table_add(&declarers, *path);
        }
        if (table_get(&declarers, *path)) return false;
        has_use |= table_get(&users, *path) != NULL;
    }
    return has_use;
}

static bool imports_a_pod(const struct compiler *compiler, const struct reach *reach) {
    if (!compiler->product->lacks_pods) return false;
    LIST_EACH(library, compiler->product->libraries)
        if (words_contain(reach->modules, (*library)->module ?: (*library)->name)) return true;
    return false;
}

// Xcode's XCTest imports UIKit on iOS and AppKit on a Mac, and so does the module that CocoaPods makes for a
// pod. Code relies on that. Returns the header to include instead, or NULL. Few programs for a Mac need
// AppKit, and the rest start faster without it.
static const char *implied_kit(const struct compiler *compiler, const char *path) {
    const struct product *product = compiler->product;
    if (product->kind != PRODUCT_TESTS && !product->lacks_pods) return NULL;
    struct words roots = {0};
    words_append(&roots, product->prefix_headers);
    words_add(&roots, path);
    struct reach reach = imports_follow(compiler->imports, roots);
    if (!words_contain(reach.names, "XCTest/XCTest.h") && !words_contain(reach.modules, "XCTest") &&
        !imports_a_pod(compiler, &reach))
        return NULL;
    return product->is_for_ios ? UIKIT : uses_appkit(reach.files) ? APPKIT : NULL;
}

// Most of a compile goes to reading the headers of Foundation and UIKit. So they join the prefix wherever
// that changes nothing.
static struct prefix prefix_of(const struct compiler *compiler, const struct source *source, const char *path,
                               struct words options) {
    struct prefix prefix = {
        .language = source->language, .headers = implied_headers(compiler, source), .options = options};
    if (text_after(source->language, "assembler") || (source->text && !compiler->product->is_scanned))
        return prefix;
    prefix.files = compiler->product->prefix_headers;
    const char *implied = text_after(source->language, "objective-c") ? implied_kit(compiler, path) : NULL;
    if (implied) words_add(&prefix.headers, implied);
    if (!prefix.files.count && text_after(source->language, "objective-c") && !includes_files(options)) {
        if (imports_starts_with(compiler->imports, path, "UIKit"))
            words_add_once(&prefix.headers, UIKIT);
        else if (!prefix.headers.count && imports_starts_with(compiler->imports, path, BRINGS_FOUNDATION))
            words_add(&prefix.headers, FOUNDATION);
    }
    if (prefix.files.count) {
        prefix.header_options = compiler->header_options;
        prefix.fact = compiler->headers_digest;
    }
    return prefix;
}

// A snippet may define one of the runtime's types, such as `struct objc_super`. The pre-included headers then
// get another name for theirs, from a macro. Returns a header that ends those macros, or NULL if there are
// none.
static const char *make_room_for_own_types(const struct compiler *compiler, const struct source *source,
                                           struct words *options) {
    if (!context_is_snippet(compiler->product) || !implied_headers(compiler, source).count) return NULL;
    const char *path = source->path;
    struct words names =
        own_types_in(imports_follow(compiler->imports, (struct words){&path, .count = 1}).files);
    if (!names.count) return NULL;
    LIST_EACH(name, names) words_add(options, text_format("-D%1$s=isa_%1$s", *name));
    const char *text = text_format("#undef %s\n", words_join(names, "\n#undef "));
    return context_provide(context_path(compiler->build, "own types", text, ".h"), text);
}

static struct unit *plan_unit(struct compiler *compiler, const struct source *source,
                              const char *extra_module) {
    const struct build *build = compiler->build;
    const char *base = context_path(build, compiler->product->id, source->path, ""),
               *path = spell_source(compiler, source);
    struct unit *unit = memory_allocate(sizeof *unit);
    *unit = (struct unit){compiler->product, source,
                          .step = {.source = path,
                                   .fact = compiler->headers_digest,
                                   .output = text_format("%s.o", base),
                                   .dependency_file = text_format("%s.d", base),
                                   .record = text_format("%s.record", base)}};

    struct words own = language_options(compiler, source), options = {0};
    const char *end_of_prefix = make_room_for_own_types(compiler, source, &own);
    struct module_use modules = {0};
    if (text_after(source->language, "objective-c"))
        modules = modules_add_options(&own, build, compiler->product, compiler->imports, path, extra_module);
    struct prefix prefix = prefix_of(compiler, source, path, own);
    LIST_EACH(header, modules.headers) words_add_once(&prefix.headers, *header);
    // One source with flags of its own would not repay the time to precompile for it.
    bool is_worth_it =
        !modules.builds_modules && !includes_files(own) && text_after(source->language, "objective-c") &&
        (!source->options.count || source->text || text_equal(source->options.items[0], "-fno-objc-arc"));
    unit->step.prefix = is_worth_it ? precompiled_provide(&prefix) : NULL;
    if (unit->step.prefix) {
        // Its own step has just checked the headers in it, so clang need not.
        WORDS_ADD(&options, "-include-pch", unit->step.prefix->output, "-Xclang", "-fno-validate-pch");
    } else {
        LIST_EACH(header, prefix.headers) WORDS_ADD(&options, "-include", *header);
        LIST_EACH(file, prefix.files) WORDS_ADD(&options, "-include", *file);
    }
    if (end_of_prefix) WORDS_ADD(&options, "-include", end_of_prefix);
    // A project's header map comes before its search paths, and a scan's folders come after the user's.
    if (!compiler->product->is_scanned) words_append(&options, compiler->header_options);
    words_append(&options, own);
    if (compiler->product->is_scanned) words_append(&options, compiler->header_options);
    WORDS_ADD(&options, "-MD", "-MP", "-MF", unit->step.dependency_file);
    WORDS_ADD(&options, "-c", "-x", source->language, path, "-o", unit->step.output);
    unit->step.command = command_for_clang(DRIVER_CC, options);
    return unit;
}

// Xcode turns an #import of a framework into an import of its module, which the macros before it cannot
// change. We import the text, because that is much quicker, and use the module only if the text does not
// compile. If the module does not help, the first errors stand.
static void retry_with_module(struct compiler *compiler, struct unit *unit) {
    const char *module = modules_blamed_for(compiler->build, compiler->product, &unit->step);
    if (!module) return;
    struct unit *retried = plan_unit(compiler, unit->source, module);
    compiler->build->has_grown |= jobs_run_one(&retried->step);
    if (!retried->step.has_failed) *unit = *retried;
}

void compile_all(struct build *build) {
    modules_discard_stale(build);
    struct steps steps = {0};
    struct words headers = plan_all_headers(build->plan);
    LIST_EACH(product, build->plan->products) {
        LIST_EACH(header, (*product)->headers) WORDS_ADD(&headers, header->owner);
    }
    const char *headers_digest = digest_of(headers);
    LIST(struct compiler) compilers = {0};
    LIST_EACH(product, build->plan->products) {
        if ((*product)->kind == PRODUCT_BUNDLE) continue;
        write_sources(build, *product);
        struct compiler compiler = {build, *product, imports_for(build->plan, *product),
                                    .headers_digest = headers_digest};
        prepare_headers(&compiler);
        platform_examine(build, *product, compiler.imports, compiler.header_options);
        LIST_ADD(&compilers, compiler);
    }
    platform_settle(build);
    LIST_EACH(compiler, compilers) {
        platform_add_options(build, compiler->product, compiler->imports);
        LIST_EACH(source, compiler->product->sources) {
            struct unit *unit = plan_unit(compiler, source, NULL);
            LIST_ADD(&build->units, unit);
            LIST_ADD(&steps, &unit->step);
        }
    }
    build->has_grown |= jobs_run(steps, !context_is_snippet(build->plan->roots.items[0])) > 0;
    LIST_EACH(compiler, compilers) {
        LIST_EACH(unit, build->units)
            if ((*unit)->product == compiler->product) retry_with_module(compiler, *unit);
    }
}
