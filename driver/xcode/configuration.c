#include "xcode/configuration.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "plan/dependencies.h"

static const struct {
    const char *name;
    const char *sdk_prefix;  // Of the values of SDKROOT.
    const char *sdk;         // What tests run on.
} platforms[] = {
    [PLATFORM_MACOS] = {"macOS", "macosx", "macosx"},
    [PLATFORM_IOS] = {"iOS", "iphone", "iphonesimulator"},
    [PLATFORM_TVOS] = {"tvOS", "appletv", "appletvsimulator"},
    [PLATFORM_WATCHOS] = {"watchOS", "watch", "watchsimulator"},
    [PLATFORM_VISIONOS] = {"visionOS", "xr", "xrsimulator"},
};
enum { PLATFORM_COUNT = sizeof platforms / sizeof *platforms };

// Xcode's defaults, where they are not empty or NO, for the settings that we read or that projects build on.
static const char *const defaults[][2] = {
    {"PRODUCT_NAME", "$(TARGET_NAME)"},
    {"PRODUCT_MODULE_NAME", "$(PRODUCT_NAME:c99extidentifier)"},
    {"EXECUTABLE_NAME", "$(PRODUCT_NAME)"},
    {"SYMROOT", "$(SRCROOT)/build"},
    {"BUILD_DIR", "$(SYMROOT)"},
    {"CONFIGURATION_BUILD_DIR", "$(BUILD_DIR)/$(CONFIGURATION)"},
    {"BUILT_PRODUCTS_DIR", "$(CONFIGURATION_BUILD_DIR)"},
    {"TARGET_BUILD_DIR", "$(CONFIGURATION_BUILD_DIR)"},
    {"DERIVED_FILE_DIR", "$(SYMROOT)/DerivedSources"},
    {"DERIVED_SOURCES_DIR", "$(DERIVED_FILE_DIR)"},
    {"DEVELOPER_DIR", "/Applications/Xcode.app/Contents/Developer"},
    {"OTHER_CPLUSPLUSFLAGS", "$(OTHER_CFLAGS)"},
    {"GCC_OPTIMIZATION_LEVEL", "s"},
    {"GCC_ENABLE_PASCAL_STRINGS", "YES"},
    {"ALWAYS_SEARCH_USER_PATHS", "YES"},
    {"VERSION_INFO_STRING",
     "@(#)PROGRAM:$(PRODUCT_NAME)  PROJECT:$(PROJECT_NAME)-$(CURRENT_PROJECT_VERSION)"},
};

// A shared .xcconfig often lives in a submodule, which a fresh checkout lacks. Such files nearly always say
// this.
static const char *const new_project_defaults[][2] = {
    {"CLANG_ENABLE_OBJC_ARC", "YES"},
    {"CLANG_ENABLE_MODULES", "YES"},
    {"GCC_OPTIMIZATION_LEVEL", "0"},
    {"GCC_PREPROCESSOR_DEFINITIONS", "DEBUG=1"},
};

bool configuration_makes_library(const struct configuration *configuration) {
    return plan_is_library(&(struct product){.kind = configuration->kind});
}

const char *configuration_platform_name(enum platform platform) { return platforms[platform].name; }

const char *configuration_path(const struct configuration *configuration, const char *path) {
    path = path_from(configuration->target->project->folder, path);
    return file_find_as_on_mac(path) ?: path;
}

const char *configuration_path_of(const struct configuration *configuration, node reference) {
    const char *path = project_path_of(configuration->target->project, reference);
    return configuration_path(configuration, settings_expand(configuration->settings, path));
}

static node find_configuration(const struct project *project, node owner, const char *name) {
    node list = project_object(project, owner, "buildConfigurationList");
    struct nodes all = project_objects(project, list, "buildConfigurations");
    const char *choices[] = {name, "Debug", "Development",
                             project_string(project, list, "defaultConfigurationName")};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        LIST_EACH(one, all)
            if (choices[i] && text_equal(project_string(project, *one, "name") ?: "", choices[i]))
                return *one;
    }
    return all.count ? all.items[0] : NULL;
}

// Xcode 16 names a file in a synchronized folder by that folder and a relative path.
static const char *xcconfig_of(const struct configuration *configuration, node level) {
    const struct project *project = configuration->target->project;
    const char *id = project_string(project, level, "baseConfigurationReference");
    node file = id ? table_get(&project->objects, id) : NULL;
    if (file)
        return configuration_path_of(configuration,
                                     project_object(project, level, "baseConfigurationReference"));
    node folder = project_object(project, level, "baseConfigurationReferenceAnchor");
    const char *relative = project_string(project, level, "baseConfigurationReferenceRelativePath");
    return folder && relative ? path_from(configuration_path_of(configuration, folder), relative) : NULL;
}

// CocoaPods' files add only the pods' own paths and libraries, and one macro.
static bool is_from_cocoapods(const char *xcconfig) {
    return text_after(path_name(xcconfig), "Pods") != NULL;
}

bool configuration_lacks_pods(const struct configuration *configuration) {
    LIST_EACH(path, configuration->problems.missing_files)
        if (is_from_cocoapods(*path)) return true;
    return false;
}

// The keys have no order, and one with a condition wins over one without.
static void add_level(struct configuration *configuration, node level) {
    const struct project *project = configuration->target->project;
    const char *xcconfig = xcconfig_of(configuration, level);
    if (xcconfig) xcconfig_read(configuration->settings, xcconfig, &configuration->problems);
    if (xcconfig && is_from_cocoapods(xcconfig) && !file_find_as_on_mac(xcconfig)) {
        settings_assign(configuration->settings, "GCC_PREPROCESSOR_DEFINITIONS", "$(inherited) COCOAPODS=1",
                        project_place(project, level));
        settings_assign(configuration->settings, "OTHER_LDFLAGS", "$(inherited) -ObjC",
                        project_place(project, level));
    }
    node values = project_dictionary(project, level, "buildSettings");
    for (int conditional = 0; values && conditional <= 1; conditional++) {
        for (node key = values->items; key < values->items + values->count; key += 2) {
            if ((strchr(key->bytes, '[') != NULL) != conditional) continue;
            struct openstep_value entry = {OPENSTEP_DICTIONARY, .count = 2, .items = key};
            settings_assign(configuration->settings, key->bytes,
                            words_join(project_strings(project, &entry, key->bytes), " "),
                            project_place(project, key));
        }
    }
}

static void add_defaults(struct configuration *configuration) {
    const struct project *project = configuration->target->project;
    const char *literals[][2] = {
        {"SRCROOT", project->folder},
        {"SOURCE_ROOT", project->folder},
        {"PROJECT_DIR", project->folder},
        {"PROJECT_FILE_PATH", project->path},
        {"PROJECT", path_stem(project->path)},
        {"PROJECT_NAME", path_stem(project->path)},
        {"TARGET_NAME", configuration->target->name},
        {"TARGETNAME", configuration->target->name},
        {"CONFIGURATION", configuration->name},
        {"PLATFORM_NAME", platforms[configuration->platform].sdk},
        {"SDK_NAME", platforms[configuration->platform].sdk},
        {"DEVELOPMENT_LANGUAGE", project_string(project, project->object, "developmentRegion") ?: "en"},
    };
    for (size_t i = 0; i < sizeof literals / sizeof *literals; i++)
        settings_assign_literal(configuration->settings, literals[i][0], literals[i][1]);
    const char *place = project_place(project, configuration->target->object);
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        settings_assign(configuration->settings, defaults[i][0], defaults[i][1], place);
}

static void read_levels(struct configuration *configuration, node own_level) {
    const struct project *project = configuration->target->project;
    bool lacks_settings = false;
    LIST_EACH(path, configuration->problems.missing_files) lacks_settings |= !is_from_cocoapods(*path);

    configuration->problems = (struct xcconfig_problems){0};
    configuration->settings =
        settings_make(text_format("%s10.15", platforms[configuration->platform].sdk), configuration->name);
    add_defaults(configuration);
    for (size_t i = 0; lacks_settings && i < sizeof new_project_defaults / sizeof *new_project_defaults; i++)
        settings_assign_literal(configuration->settings, new_project_defaults[i][0],
                                new_project_defaults[i][1]);
    add_level(configuration, find_configuration(project, project->object, configuration->name));
    add_level(configuration,
              configuration->target->object);  // Xcode 1 and 2 kept settings in the target itself.
    add_level(configuration, own_level);
}

// If no setting names a platform, a missing .xcconfig may have done so, and the target's name is the only
// clue.
static enum platform find_platform(const struct configuration *configuration) {
    const char *sdk = settings_text(configuration->settings, "SDKROOT");
    const char *supported = settings_text(configuration->settings, "SUPPORTED_PLATFORMS");
    if (strstr(supported, "macosx")) return PLATFORM_MACOS;
    for (enum platform platform = 0; platform < (int)PLATFORM_COUNT; platform++) {
        if (*sdk && !text_equal(sdk, "auto")
                ? strcasestr(path_name(sdk), platforms[platform].sdk_prefix) != NULL
            : *supported ? strstr(supported, platforms[platform].sdk_prefix) != NULL
                         : configuration->problems.missing_files.count &&
                               strstr(configuration->target->name, platforms[platform].name))
            return platform;
    }
    return PLATFORM_MACOS;
}

static bool find_kind(const struct configuration *configuration, enum product_kind *kind) {
    const char *type = configuration->target->type;
    bool is_static = settings_is(configuration->settings, "MACH_O_TYPE", "staticlib");
    bool is_test_bundle =
        text_is_one_of(settings_text(configuration->settings, "WRAPPER_EXTENSION"), "xctest octest");
    if (text_equal(type, "tool"))
        *kind = PRODUCT_TOOL;
    else if (text_equal(type, "application"))
        *kind = PRODUCT_APP;
    else if (text_is_one_of(type, "bundle.unit-test bundle.ocunit-test") ||
             (text_equal(type, "bundle") && is_test_bundle))
        *kind = PRODUCT_TESTS;
    else if (text_is_one_of(type, "library.static framework.static") || is_static)
        *kind = PRODUCT_STATIC_LIBRARY;
    else if (text_equal(type, "framework"))
        *kind = PRODUCT_FRAMEWORK;
    else if (text_equal(type, "library.dynamic"))
        *kind = PRODUCT_SHARED_LIBRARY;
    else
        *kind = PRODUCT_BUNDLE;
    return *kind != PRODUCT_BUNDLE || text_equal(type, "bundle");
}

const struct configuration *configuration_of(const struct xcode_target *target, const char *name) {
    static struct table known;
    const struct project *project = target->project;
    node level = find_configuration(project, target->object, name);
    name = project_string(project, level, "name") ?: "Debug";
    const char *key = text_format("%p %s", (const void *)target, name);
    struct configuration *configuration = table_get(&known, key);
    if (configuration) return configuration;
    table_set(&known, key, configuration = memory_allocate(sizeof *configuration));
    *configuration = (struct configuration){target, name, .platform = PLATFORM_MACOS};

    // The settings tell the platform, which their own conditions depend on.
    read_levels(configuration, level);
    configuration->platform = find_platform(configuration);
    if (configuration->platform != PLATFORM_MACOS || configuration->problems.missing_files.count)
        read_levels(configuration, level);
    configuration->has_product = find_kind(configuration, &configuration->kind);

    // Our SDK is the system itself, so $(SDKROOT)/usr/include/libxml2 is where Linux has it too.
    settings_assign_literal(configuration->settings, "SDKROOT", "");
    settings_assign_literal(configuration->settings, "SDK_DIR", "");
    return configuration;
}

void configuration_report_problems(const struct configuration *configuration) {
    static struct table reported;
    if (configuration->problems.error) message_fail("%s", configuration->problems.error);
    LIST_EACH(path, configuration->problems.missing_files) {
        const char *submodule = dependencies_explain_empty_submodule(*path);
        const char *problem = submodule ? text_format("settings are missing, because %s", submodule)
                                        : text_format("the settings in '%s' are missing", path_show(*path));
        if (!is_from_cocoapods(*path) && table_add(&reported, problem))
            message_warn("%s; using a new project's defaults in their place", problem);
    }
}
