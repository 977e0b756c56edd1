#include "cf/conventions.h"
#include "cf/type_id.h"
#include "io/loading.h"
#include <Foundation/Foundation.h>

const CFStringRef kCFBundleInfoDictionaryVersionKey = (CFStringRef) @"CFBundleInfoDictionaryVersion";
const CFStringRef kCFBundleExecutableKey = (CFStringRef) @"CFBundleExecutable";
const CFStringRef kCFBundleIdentifierKey = (CFStringRef) @"CFBundleIdentifier";
const CFStringRef kCFBundleVersionKey = (CFStringRef) @"CFBundleVersion";
const CFStringRef kCFBundleDevelopmentRegionKey = (CFStringRef) @"CFBundleDevelopmentRegion";
const CFStringRef kCFBundleNameKey = (CFStringRef) @"CFBundleName";
const CFStringRef kCFBundleLocalizationsKey = (CFStringRef) @"CFBundleLocalizations";

CFTypeID CFBundleGetTypeID(void) { return FND_TYPE_ID_BUNDLE; }

CFBundleRef CFBundleGetMainBundle(void) {
    @autoreleasepool {
        return (CFBundleRef)NSBundle.mainBundle;
    }
}

CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier) {
    @autoreleasepool {
        return (CFBundleRef)[NSBundle bundleWithIdentifier:(NSString *)identifier];
    }
}

CFBundleRef CFBundleCreate(CFAllocatorRef allocator, CFURLRef url) {
    return FND_CF_OWNED([NSBundle bundleWithURL:(NSURL *)url]);
}

CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle) {
    @autoreleasepool {
        return (CFDictionaryRef)[(NSBundle *)bundle infoDictionary];
    }
}

CFDictionaryRef CFBundleGetLocalInfoDictionary(CFBundleRef bundle) {
    @autoreleasepool {
        return (CFDictionaryRef)[(NSBundle *)bundle localizedInfoDictionary];
    }
}

CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef key) {
    @autoreleasepool {
        return [(NSBundle *)bundle objectForInfoDictionaryKey:(NSString *)key];
    }
}

CFStringRef CFBundleGetIdentifier(CFBundleRef bundle) {
    @autoreleasepool {
        return (CFStringRef)[(NSBundle *)bundle bundleIdentifier];
    }
}

CFStringRef CFBundleGetDevelopmentRegion(CFBundleRef bundle) {
    @autoreleasepool {
        return (CFStringRef)[(NSBundle *)bundle developmentLocalization];
    }
}

CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle) { return FND_CF_OWNED([(NSBundle *)bundle bundleURL]); }

CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle executableURL]);
}

CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle resourceURL]);
}

CFURLRef CFBundleCopyBuiltInPlugInsURL(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle builtInPlugInsURL]);
}

CFURLRef CFBundleCopyPrivateFrameworksURL(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle privateFrameworksURL]);
}

CFURLRef CFBundleCopySharedSupportURL(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle sharedSupportURL]);
}

CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name, CFStringRef type, CFStringRef folder) {
    return CFBundleCopyResourceURLForLocalization(bundle, name, type, folder, NULL);
}

CFURLRef CFBundleCopyResourceURLForLocalization(CFBundleRef bundle, CFStringRef name, CFStringRef type,
                                                CFStringRef folder, CFStringRef localization) {
    return FND_CF_OWNED([(NSBundle *)bundle URLForResource:(NSString *)name withExtension:(NSString *)type
                                              subdirectory:(NSString *)folder
                                              localization:(NSString *)localization]);
}

CFURLRef CFBundleCopyResourceURLInDirectory(CFURLRef bundleURL, CFStringRef name, CFStringRef type,
                                            CFStringRef folder) {
    return FND_CF_OWNED([NSBundle URLForResource:(NSString *)name withExtension:(NSString *)type
                                    subdirectory:(NSString *)folder
                                 inBundleWithURL:(NSURL *)bundleURL]);
}

CFArrayRef CFBundleCopyResourceURLsOfType(CFBundleRef bundle, CFStringRef type, CFStringRef folder) {
    return CFBundleCopyResourceURLsOfTypeForLocalization(bundle, type, folder, NULL);
}

CFArrayRef CFBundleCopyResourceURLsOfTypeForLocalization(CFBundleRef bundle, CFStringRef type,
                                                         CFStringRef folder, CFStringRef localization) {
    return FND_CF_OWNED([(NSBundle *)bundle URLsForResourcesWithExtension:(NSString *)type
                                                             subdirectory:(NSString *)folder
                                                             localization:(NSString *)localization]);
}

CFArrayRef CFBundleCopyBundleLocalizations(CFBundleRef bundle) {
    return FND_CF_OWNED([(NSBundle *)bundle localizations]);
}

CFArrayRef CFBundleCopyPreferredLocalizationsFromArray(CFArrayRef localizations) {
    return CFBundleCopyLocalizationsForPreferences(localizations, NULL);
}

CFArrayRef CFBundleCopyLocalizationsForPreferences(CFArrayRef localizations, CFArrayRef languages) {
    return FND_CF_OWNED([NSBundle preferredLocalizationsFromArray:(NSArray *)localizations
                                                   forPreferences:(NSArray *)languages]);
}

CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef key, CFStringRef value,
                                        CFStringRef table) {
    return FND_CF_OWNED([(NSBundle *)bundle localizedStringForKey:(NSString *)key value:(NSString *)value
                                                            table:(NSString *)table]);
}

Boolean CFBundleIsExecutableLoaded(CFBundleRef bundle) {
    @autoreleasepool {
        return [(NSBundle *)bundle isLoaded];
    }
}

Boolean CFBundleLoadExecutable(CFBundleRef bundle) {
    return CFBundleLoadExecutableAndReturnError(bundle, NULL);
}

Boolean CFBundleLoadExecutableAndReturnError(CFBundleRef bundle, CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(error, [(NSBundle *)bundle loadAndReturnError:&failure] ? @YES : nil) !=
           NULL;
}

void *CFBundleGetFunctionPointerForName(CFBundleRef bundle, CFStringRef name) {
    return CFBundleGetDataPointerForName(bundle, name);
}

void *CFBundleGetDataPointerForName(CFBundleRef bundle, CFStringRef name) {
    @autoreleasepool {
        return fnd_bundle_find_symbol((NSBundle *)bundle, (NSString *)name);
    }
}
