#include "xcode/choice.h"

#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/suggest.h"
#include "base/text.h"
#include "base/unicode.h"
#include "plan/names.h"
#include "xcode/members.h"

static const char *describe(const struct xcode_target *target) {
    return text_format("'%s' in %s", unicode_printable(target->name), path_show(target->project->path));
}

// Returns NULL if the target is gone.
static const struct xcode_target *resolve(const struct scheme_target *named) {
    const struct project *project = checkout_read_project(named->project);
    const struct xcode_target *target = project_target(project, named->id);
    LIST_EACH(other, project->targets)
        if (!target && text_equal((*other)->name, named->name)) target = *other;
    return target;
}

static void add_targets(struct configurations *all, const struct project *project) {
    LIST_EACH(target, project->targets) LIST_ADD(all, configuration_of(*target, NULL));
}

static struct configurations all_targets(const struct checkout *checkout) {
    struct configurations all = {0};
    LIST_EACH(path, checkout->projects) add_targets(&all, checkout_read_project(*path));
    return all;
}

static bool suits(const struct configuration *configuration, bool wants_tests) {
    enum product_kind kind = configuration->kind;
    return configuration->has_product &&
           (wants_tests ? kind == PRODUCT_TESTS : kind == PRODUCT_TOOL || kind == PRODUCT_APP);
}

const char *choice_sources_of(const struct configuration *configuration) {
    struct members members = members_of(configuration);
    struct words paths = {0};
    LIST_EACH(member, members)
        if (member->role == ROLE_SOURCE && names_language(member->path)) words_add(&paths, member->path);
    words_sort(paths);
    return words_join(paths, "\n");
}

// Lower is better, and the text is compared in order. A project nearer the top often has the others as
// sub-projects.
static const char *rank(const struct checkout *checkout, const struct configuration *configuration) {
    const struct xcode_target *target = configuration->target;
    bool is_at_top = text_equal(path_folder(target->project->path), checkout->folder);
    return text_format("%d%d%d%d%d", checkout_standing(checkout, target->project->path),
                       configuration->kind == PRODUCT_TESTS && names_suggest_example(target->name),
                       !*choice_sources_of(configuration), configuration->platform, !is_at_top);
}

static struct configurations best_of(const struct checkout *checkout, struct configurations candidates) {
    struct configurations best = {0};
    const char *best_rank = NULL;
    LIST_EACH(candidate, candidates) {
        const char *own_rank = rank(checkout, *candidate);
        int order = best_rank ? strcmp(own_rank, best_rank) : -1;
        if (order > 0) continue;
        if (order < 0) best.count = 0;
        best_rank = own_rank;
        LIST_ADD(&best, *candidate);
    }
    return best;
}

static const struct scheme_action *action_of(const struct scheme *scheme, bool wants_tests) {
    return wants_tests ? &scheme->test : &scheme->run;
}

static struct choice choice_of_scheme(const struct scheme *scheme, bool wants_tests) {
    struct choice choice = {.scheme = scheme, .action = action_of(scheme, wants_tests)};
    LIST_EACH(named, choice.action->targets) {
        const struct xcode_target *target = resolve(named);
        const struct configuration *configuration =
            target ? configuration_of(target, choice.action->configuration) : NULL;
        if (configuration && suits(configuration, wants_tests))
            LIST_ADD(&choice.targets, (struct chosen){configuration, named->skipped_tests});
    }
    return choice;
}

static const struct chosen *find_in(const struct choice *choice, const struct configuration *configuration) {
    LIST_EACH(chosen, choice->targets)
        if (chosen->configuration->target == configuration->target) return chosen;
    return NULL;
}

// The first scheme that has the target supplies its configuration and its arguments.
static struct choice choice_of_target(const struct configuration *configuration, struct schemes schemes) {
    struct choice choice = {0};
    struct chosen chosen = {.configuration = configuration};
    LIST_EACH(scheme, schemes) {
        struct choice whole = choice_of_scheme(scheme, configuration->kind == PRODUCT_TESTS);
        const struct chosen *found = find_in(&whole, configuration);
        if (!found) continue;
        choice.action = whole.action;
        chosen = *found;
        break;
    }
    LIST_ADD(&choice.targets, chosen);
    return choice;
}

static _Noreturn void fail_for_tie(struct configurations tied, const char *what) {
    struct words lines = {0};
    LIST_EACH(one, tied) words_add(&lines, text_format("  %s", describe((*one)->target)));
    message_fail("%zu targets could be %s:\n%s\n  hint: choose one with --scheme NAME, or name its project",
                 tied.count, what, words_join(lines, "\n"));
}

// Both lists of sources are sorted, so one pass is enough. Targets that have only Swift are never the same.
static bool has_all_sources(const struct configuration *whole, const struct configuration *part) {
    if (whole == part) return true;
    if (!*choice_sources_of(part)) return false;
    struct words sources = words_split(choice_sources_of(whole), '\n');
    struct words wanted = words_split(choice_sources_of(part), '\n');
    size_t found = 0;
    LIST_EACH(source, sources) found += found < wanted.count && text_equal(*source, wanted.items[found]);
    return found == wanted.count;
}

// A program stands only for those with the same sources. Tests also stand for a subset of themselves.
static bool stands_for_all(const struct configuration *one, struct configurations all) {
    LIST_EACH(other, all)
        if (!has_all_sources(one, *other) || (one->kind != PRODUCT_TESTS && !has_all_sources(*other, one)))
            return false;
    return true;
}

// Test targets that one scheme runs together are no real tie.
static struct choice choose_among(const struct checkout *checkout, struct configurations candidates,
                                  struct schemes schemes) {
    struct configurations best = best_of(checkout, candidates);
    if (!best.count) return (struct choice){0};
    LIST_EACH(one, best)
        if (stands_for_all(*one, best)) return choice_of_target(*one, schemes);
    if (best.items[0]->kind != PRODUCT_TESTS) fail_for_tie(best, "the program to run");

    LIST_EACH(scheme, schemes) {
        struct choice choice = choice_of_scheme(scheme, true);
        bool has_all = true;
        LIST_EACH(one, best) has_all &= find_in(&choice, *one) != NULL;
        if (has_all) return choice;
    }
    fail_for_tie(best, "the tests to run");
}

static struct choice choose_unasked(const struct checkout *checkout, bool wants_tests) {
    for (enum standing standing = STANDING_MAIN; standing < STANDING_OTHER_OWNER; standing++) {
        struct configurations all = {0}, candidates = {0};
        LIST_EACH(path, checkout->projects) {
            if (checkout_standing(checkout, *path) != standing) continue;
            const struct project *project = checkout_read_project(*path);
            if (project->error) message_fail("%s", project->error);
            add_targets(&all, project);
        }
        LIST_EACH(one, all)
            if (suits(*one, wants_tests)) LIST_ADD(&candidates, *one);
        if (!candidates.count) continue;
        struct choice choice = choose_among(checkout, candidates, checkout_schemes(checkout));
        choice.is_example = standing == STANDING_EXAMPLE;
        return choice;
    }
    return (struct choice){0};
}

static bool depends_on(const struct xcode_target *target, const struct xcode_target *other) {
    struct nodes dependencies = project_objects_if_any(target->project, target->object, "dependencies");
    LIST_EACH(dependency, dependencies)
        if (target->project == other->project &&
            text_equal(project_string(target->project, *dependency, "target") ?: "", other->id))
            return true;
    return false;
}

// The name of a library or an app stands for the tests that depend on it. Tests can be run and debugged too.
static struct configurations targets_named(struct configurations all, const char *name, bool wants_tests,
                                           bool *is_known) {
    struct configurations found = {0};
    LIST_EACH(named, all) {
        if (strcasecmp((*named)->target->name, name) != 0) continue;
        *is_known = true;
        if (suits(*named, wants_tests) || suits(*named, true)) LIST_ADD(&found, *named);
        LIST_EACH(tests, all)
            if (wants_tests && !suits(*named, true) && suits(*tests, true) &&
                depends_on((*tests)->target, (*named)->target))
                LIST_ADD(&found, *tests);
    }
    return found;
}

static _Noreturn void fail_for_name(const struct checkout *checkout, const char *name, struct schemes schemes,
                                    struct configurations all) {
    LIST_EACH(path, checkout->projects)
        if (checkout_read_project(*path)->error) message_fail("%s", checkout_read_project(*path)->error);
    struct words names = {0};
    LIST_EACH(scheme, schemes) words_add_once(&names, unicode_printable(scheme->name));
    LIST_EACH(one, all) words_add_once(&names, unicode_printable((*one)->target->name));
    message_fail("there is no scheme or target '%s' in '%s'%s\n  hint: --list shows them", name,
                 checkout->operand, suggest_hint(name, names));
}

static struct choice choose_by_name(const struct checkout *checkout, const char *name, bool wants_tests) {
    struct schemes schemes = checkout_schemes(checkout);
    bool is_known = false;
    LIST_EACH(scheme, schemes) {
        if (strcasecmp(scheme->name, name) != 0) continue;
        if (scheme->error) message_fail("%s", scheme->error);
        is_known = true;
        struct choice choice = choice_of_scheme(scheme, wants_tests);
        if (!choice.targets.count && !wants_tests) choice = choice_of_scheme(scheme, true);
        if (choice.targets.count) return choice;
    }
    struct configurations all = all_targets(checkout),
                          found = targets_named(all, name, wants_tests, &is_known);
    if (found.count) return choose_among(checkout, found, schemes);
    if (!is_known) fail_for_name(checkout, name, schemes, all);
    message_fail("'%s' has no %s\n  hint: --list shows the schemes and targets", name,
                 wants_tests ? "unit tests" : "tool or app to run");
}

static bool has_main_in(const struct configuration *configuration, const char *folder) {
    struct members members = members_of(configuration);
    LIST_EACH(member, members)
        if (member->role == ROLE_SOURCE && text_equal(path_stem(member->path), "main") &&
            path_inside(member->path, folder))
            return true;
    return false;
}

const struct xcode_target *choice_app_in_folder(const char *folder) {
    struct configurations all = {0}, apps = {0};
    struct words names = {0};
    file_list(path_folder(folder), &names);
    LIST_EACH(name, names) {
        if (!text_ends_with(*name, ".xcodeproj")) continue;
        const struct project *project = checkout_read_project(path_join(path_folder(folder), *name));
        if (!project->error) add_targets(&all, project);
    }
    LIST_EACH(one, all)
        if (suits(*one, false) && (*one)->platform == PLATFORM_IOS && has_main_in(*one, folder))
            LIST_ADD(&apps, *one);
    return apps.count == 1 ? apps.items[0]->target : NULL;
}

struct choice choice_make(const struct checkout *checkout, const struct target *target) {
    return target->scheme ? choose_by_name(checkout, target->scheme, target->wants_tests)
                          : choose_unasked(checkout, target->wants_tests);
}
