#include "xcode/reader.h"

#include <string.h>

#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "plan/dependencies.h"
#include "plan/examples.h"
#include "xcode/choice.h"
#include "xcode/members.h"

struct products_reader reader_make(struct plan *plan, const struct checkout *first,
                                   struct checkouts libraries) {
    struct products_reader reader = {.plan = plan};
    LIST_EACH(checkout, libraries) words_append(&reader.projects, checkout->projects);
    words_append(&reader.projects, first->projects);
    // A project that is named by itself still has the projects beside it, such as Pods.
    if (first->folder && !first->is_folder)
        words_append(&reader.projects, checkout_find(first->folder).projects);
    return reader;
}

// An example's tests are the library's only if the checkout has no others, as in CocoaPods' template.
static bool has_other_tests(const struct checkout *checkout, const struct choice *choice) {
    struct table built = {0};
    LIST_EACH(chosen, choice->targets) {
        struct members members = members_of(chosen->configuration);
        LIST_EACH(member, members) table_add(&built, member->path);
    }
    struct scan scan = scan_gather((struct words){(const char *[]){checkout->folder}, .count = 1},
                                   &(struct filter){0}, false);
    LIST_EACH(path, scan.sources)
        if (examples_is_named_as_test(*path) && checkout_standing(checkout, *path) == STANDING_MAIN &&
            !table_get(&built, *path))
            return true;
    return false;
}

static void announce(const struct choice *choice) {
    const struct configuration *first = choice->targets.items[0].configuration;
    struct words names = {0};
    LIST_EACH(chosen, choice->targets)
        words_add(&names, unicode_printable(chosen->configuration->target->name));
    const char *scheme =
        choice->scheme ? text_format(", by the scheme '%s'", unicode_printable(choice->scheme->name)) : "";
    message_note("building '%s' in %s (%s, %s)%s", words_join(names, "', '"),
                 path_show(first->target->project->path), configuration_platform_name(first->platform),
                 unicode_printable(first->name), scheme);
}

static void add_arguments(struct plan *plan, const struct scheme_action *action, struct settings *settings) {
    LIST_EACH(argument, action->arguments)
        words_append(&plan->arguments, settings_expand_list(settings, *argument));
    LIST_EACH(variable, action->environment)
        words_add(&plan->environment, settings_expand(settings, *variable));
}

bool reader_add_choice(struct products_reader *reader, const struct checkout *checkout,
                       const struct target *target) {
    if (!checkout->projects.count) {
        if (target->scheme || (checkout->folder && !checkout->is_folder))
            message_fail("there is no Xcode project in '%s'", checkout->operand);
        return false;
    }
    const char *wanted = target->wants_tests ? "unit-test target" : "tool or app";
    struct choice choice = choice_make(checkout, target);
    if (!choice.targets.count && !checkout->is_folder)
        message_fail("'%s' has no %s\n  hint: --list shows its targets", checkout->operand, wanted);
    if (choice.is_example && target->wants_tests && has_other_tests(checkout, &choice)) {
        message_note("scanning '%s', as no project in it builds its tests", checkout->operand);
        return false;
    }
    if (!choice.targets.count) {
        message_note("scanning '%s', as no project in it has a %s", checkout->operand, wanted);
        return false;
    }

    announce(&choice);
    struct schemes schemes = {0};
    scheme_read_all(&schemes, choice.targets.items[0].configuration->target->project->path);
    LIST_EACH(scheme, schemes)
        if (scheme->error) message_warn("%s; this scheme is not used", scheme->error);
    words_add(&reader->plan->checkouts, checkout->folder);
    LIST_EACH(chosen, choice.targets) {
        struct product *product = products_add(reader, chosen->configuration);
        if (product->lacks_pods)
            words_append(&reader->local_pods,
                         dependencies_local_pods(chosen->configuration->target->project->folder));
        product->skipped_tests = chosen->skipped_tests;
        if (!plan_has_product(reader->plan->roots, product)) LIST_ADD(&reader->plan->roots, product);
    }
    if (choice.action)
        add_arguments(reader->plan, choice.action, choice.targets.items[0].configuration->settings);
    return true;
}
