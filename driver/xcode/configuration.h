// One target in one build configuration: its platform, what it makes, and its settings.
//
// The levels, from the lowest: Xcode's defaults, the project's .xcconfig, the project, the target's
// .xcconfig, and the target.
#pragma once
#include "xcode/project.h"
#include "xcode/xcconfig.h"

// In the order of preference.
enum platform { PLATFORM_MACOS, PLATFORM_IOS, PLATFORM_TVOS, PLATFORM_WATCHOS, PLATFORM_VISIONOS };

struct configuration {
    const struct xcode_target *target;
    const char *name;  // Such as "Debug".
    enum platform platform;
    struct settings *settings;
    struct xcconfig_problems problems;
    bool has_product;  // It is false for UI tests, app extensions and targets that only run scripts.
    enum product_kind kind;
};

// With no name, or one that the target does not have, this is Debug, or else the target's default.
const struct configuration *configuration_of(const struct xcode_target *target, const char *name);

bool configuration_makes_library(const struct configuration *configuration);

const char *configuration_platform_name(enum platform platform);

// The absolute path of a file that a setting or the project names, spelled as it is on disk if it exists.
const char *configuration_path(const struct configuration *configuration, const char *path);

// The same for a file reference or a group.
const char *configuration_path_of(const struct configuration *configuration, node reference);

// Whether the target uses CocoaPods, and `pod install` has not been run.
bool configuration_lacks_pods(const struct configuration *configuration);

// Warns of each .xcconfig that is missing. One that is broken is a fatal error.
void configuration_report_problems(const struct configuration *configuration);
