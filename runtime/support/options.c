#include "support/options.h"

#include "support/report.h"

#include <stdlib.h>
#include <strings.h>

#define INITIAL_VALUE(name, initial, help) RT_OPTION_##initial,
uint8_t rt_options[RT_OPTION_COUNT] = {RT_OPTIONS(INITIAL_VALUE)};

#define DESCRIPTION(name, initial, help) {"OBJC_" #name, help},
static const struct { const char *variable, *help; } descriptions[] = {RT_OPTIONS(DESCRIPTION)};

static enum rt_option_value parse(const char *text) {
    static const char *const yes[] = {"yes", "y", "1", "on", "true"};
    for (size_t i = 0; i < RT_COUNT(yes); i++)
        if (!strcasecmp(text, yes[i])) return RT_OPTION_ON;
    return strcasecmp(text, "fatal") ? RT_OPTION_OFF : RT_OPTION_FATAL;
}

static void print_help(void) {
    rt_log("Set one of these to YES to turn it on, or to \"fatal\" to make its warning stop the program.");
    for (int i = 0; i < RT_OPTION_COUNT; i++)
        rt_log("%s: %s", descriptions[i].variable, descriptions[i].help);
}

static void print_those_set(void) {
    for (int i = 0; i < RT_OPTION_COUNT; i++)
        if (rt_options[i] && secure_getenv(descriptions[i].variable))
            rt_log("%s is set", descriptions[i].variable);
}

void rt_options_read(void) {
    for (int i = 0; i < RT_OPTION_COUNT; i++) {
        const char *text = secure_getenv(descriptions[i].variable);
        if (text) rt_options[i] = parse(text);
    }
    if (rt_option(HELP)) print_help();
    if (rt_option(PRINT_OPTIONS)) print_those_set();
}

bool rt_options_want_inspector(void) {
    const char *zombies = secure_getenv("NSZombieEnabled");
    return secure_getenv("ISA_INSPECT") || (zombies && parse(zombies));
}
