#include "plan/dependencies.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"

static struct words lines_of(const char *path) { return words_split(file_read_text(path) ?: "", '\n'); }

static const char *name_in_address(const char *address) {
    while (text_ends_with(address, "/")) address = text_copy(address, strlen(address) - 1);
    return text_is_one_of(path_extension(address), ".git .json") ? path_stem(address) : path_name(address);
}

static void add(struct dependencies *all, struct dependency dependency) {
    LIST_EACH(known, *all) {
        if (strcasecmp(known->name, dependency.name) != 0) continue;
        if (!known->address && dependency.address) *known = dependency;
        return;
    }
    LIST_ADD(all, dependency);
}

static void read_podfile(struct dependencies *all, const char *path) {
    struct words lines = lines_of(path);
    LIST_EACH(line, lines) {
        struct words pod = text_match(*line, "^[ \t]*pod[ \t(]*['\"]([^'\"/]+)");
        struct words git = text_match(*line, "(:git *=>|git:) *['\"]([^'\"]+)");
        if (pod.count)
            add(all, (struct dependency){pod.items[1], git.count ? git.items[2] : NULL, .manifest = path});
    }
}

// This one also has the pods that other pods need.
static void read_pod_lock(struct dependencies *all, const char *path) {
    struct words lines = lines_of(path);
    LIST_EACH(line, lines) {
        struct words pod = text_match(*line, "^  - \"?([^ /]+)[^ ]* \\([0-9]");
        if (pod.count) add(all, (struct dependency){pod.items[1], .manifest = path});
    }
}

static void read_cartfile(struct dependencies *all, const char *path) {
    struct words lines = lines_of(path);
    LIST_EACH(line, lines) {
        struct words entry = text_match(*line, "^[ \t]*(github|git|binary)[ \t]+\"([^\"]+)\"");
        if (!entry.count) continue;
        const char *address = entry.items[2];
        if (text_equal(entry.items[1], "github") && !strchr(address, ':'))
            address = text_format("https://github.com/%s", address);
        add(all, (struct dependency){name_in_address(address), address, .manifest = path});
    }
}

static void read_package(struct dependencies *all, const char *path) {
    struct words lines = lines_of(path);
    LIST_EACH(line, lines) {
        struct words url = text_match(*line, "url: *\"([^\"]+)\"");
        if (url.count && !text_after(text_trim(*line), "//"))
            add(all, (struct dependency){name_in_address(url.items[1]), url.items[1], .manifest = path});
    }
}

static bool is_empty(const char *folder) {
    struct words names;
    return !file_list(folder, &names) || !names.count;
}

// Adds the submodules that are not checked out.
static void read_submodules(struct dependencies *all, const char *path) {
    struct words lines = lines_of(path);
    struct dependency submodule = {0};
    LIST_EACH(line, lines) {
        struct words entry = text_match(text_trim(*line), "^(path|url)[ \t]*=[ \t]*\"?([^\"]+)");
        if (*text_trim(*line) == '[') submodule = (struct dependency){.manifest = path};
        if (!entry.count) continue;
        if (text_equal(entry.items[1], "path"))
            submodule.folder = path_from(path_folder(path), entry.items[2]);
        else
            submodule.address = entry.items[2];
        if (!submodule.manifest || !submodule.folder || !submodule.address || !is_empty(submodule.folder))
            continue;
        submodule.name = name_in_address(submodule.address);
        add(all, submodule);
    }
}

static void read_folder(struct dependencies *all, const char *folder) {
    read_submodules(all, path_join(folder, ".gitmodules"));
    read_podfile(all, path_join(folder, "Podfile"));
    read_pod_lock(all, path_join(folder, "Podfile.lock"));
    read_cartfile(all, path_join(folder, "Cartfile"));
    read_cartfile(all, path_join(folder, "Cartfile.private"));
    read_package(all, path_join(folder, "Package.swift"));
}

// The folder and those above it, up to the top of its git checkout; or the folder alone if it is in none.
static struct words folders_up_to_checkout(const char *folder) {
    struct words folders = {0};
    for (;; folder = path_folder(folder)) {
        words_add(&folders, folder);
        if (file_exists(path_join(folder, ".git")) || file_exists(path_join(folder, ".gitmodules")))
            return folders;
        if (text_equal(folder, "/")) return (struct words){folders.items, .count = 1};
    }
}

// A path names a folder, or the podspec in it.
struct words dependencies_local_pods(const char *project_folder) {
    struct words folders = folders_up_to_checkout(project_folder), pods = {0};
    LIST_EACH(folder, folders) {
        if (!file_exists(path_join(*folder, "Podfile"))) continue;
        struct words lines = lines_of(path_join(*folder, "Podfile"));
        LIST_EACH(line, lines) {
            struct words pod = text_match(*line, "^[ \t]*pod[ \t(][^#]*(:path *=>|path:) *['\"]([^'\"]+)");
            const char *path = pod.count ? path_resolve(path_from(*folder, pod.items[2])) : NULL;
            if (path) words_add_once(&pods, file_is_folder(path) ? path : path_folder(path));
        }
        break;
    }
    return pods;
}

// A repository's name often has more after the library's, as in Pets-ObjC, pets.objc or Pets-iOS.
static bool is_called(const struct dependency *dependency, const char *name) {
    size_t length = strlen(name);
    return length && !strncasecmp(dependency->name, name, length) && strchr("-_.", dependency->name[length]);
}

static bool is_present(const struct plan *plan, const struct dependency *dependency) {
    LIST_EACH(product, plan->products)
        if (is_called(dependency, (*product)->name)) return true;
    LIST_EACH(folder, plan->checkouts)
        if (is_called(dependency, path_name(*folder))) return true;
    return false;
}

struct dependencies dependencies_missing(const struct plan *plan) {
    struct dependencies all = {0}, missing = {0};
    LIST_EACH(checkout, plan->checkouts) {
        struct words folders = folders_up_to_checkout(*checkout);
        LIST_EACH(folder, folders) read_folder(&all, *folder);
    }
    LIST_EACH(address, plan->packages)
        add(&all, (struct dependency){name_in_address(*address), *address, .manifest = "project.pbxproj"});
    LIST_EACH(dependency, all)
        if (!is_present(plan, dependency)) LIST_ADD(&missing, *dependency);
    return missing;
}

const struct dependency *dependencies_find(struct dependencies dependencies, const char *name) {
    LIST_EACH(dependency, dependencies)
        if (is_called(dependency, name)) return dependency;
    return NULL;
}

const char *dependencies_describe(const struct dependency *dependency) {
    const char *address = dependency->address ? text_format(" (%s)", dependency->address) : "";
    return unicode_printable(
        text_format("%s%s, from %s", dependency->name, address, path_show(dependency->manifest)));
}

// The path with the links in it followed, as far as they lead to something.
static const char *follow_links(const char *path, int links_left) {
    const char *real = path_resolve(path);
    if (real || strlen(path) >= PATH_MAX || text_equal(path, "/")) return real ?: path;
    const char *folder = follow_links(path_folder(path), links_left);
    path = path_join(folder, path_name(path));
    char target[PATH_MAX];
    ssize_t length = links_left ? readlink(path, target, sizeof target) : -1;
    return length > 0 ? follow_links(path_from(folder, text_copy(target, (size_t)length)), links_left - 1)
                      : path;
}

const char *dependencies_explain_empty_submodule(const char *path) {
    enum { MAX_LINKS = 3 };
    path = follow_links(path, MAX_LINKS);
    struct dependencies submodules = {0};
    struct words folders = folders_up_to_checkout(path);
    LIST_EACH(folder, folders) read_submodules(&submodules, path_join(*folder, ".gitmodules"));
    LIST_EACH(submodule, submodules)
        if (path_inside(path, submodule->folder))
            return unicode_printable(text_format("the submodule '%s' (%s) is not checked out",
                                                 path_show(submodule->folder), submodule->address));
    return NULL;
}
