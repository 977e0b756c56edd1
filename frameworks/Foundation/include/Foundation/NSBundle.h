// A folder of resources, such as an app or a framework. The bundle of a bare program or shared library is the
// folder that holds it.
#pragma once
#include <Foundation/NSNotification.h>
#include <Foundation/NSString.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSBundle : NSObject
// There is one NSBundle for each folder, and it is never deallocated. A path that is not a folder gives nil.
@property(class, readonly, strong) NSBundle *mainBundle;
+ (NSBundle *)bundleForClass:(Class)cls;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;
// These methods see the bundles whose code is loaded, and the bundles that the program has already asked for.
// allBundles leaves out frameworks.
@property(class, readonly, copy) NSArray<NSBundle *> *allBundles;
@property(class, readonly, copy) NSArray<NSBundle *> *allFrameworks;
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
// Contents/Resources, a framework's Resources, or the bundle itself if it is flat.
@property(nullable, readonly, copy) NSString *resourcePath;
@property(nullable, readonly, copy) NSURL *resourceURL;
// Nil if the bundle has no code.
@property(nullable, readonly, copy) NSString *executablePath;
@property(nullable, readonly, copy) NSURL *executableURL;
// The folders PlugIns, Frameworks and SharedSupport, which may not exist.
@property(nullable, readonly, copy) NSString *builtInPlugInsPath;
@property(nullable, readonly, copy) NSURL *builtInPlugInsURL;
@property(nullable, readonly, copy) NSString *privateFrameworksPath;
@property(nullable, readonly, copy) NSURL *privateFrameworksURL;
@property(nullable, readonly, copy) NSString *sharedSupportPath;
@property(nullable, readonly, copy) NSURL *sharedSupportURL;

// The contents of Info.plist.
@property(nullable, readonly, copy) NSDictionary<NSString *, id> *infoDictionary;
@property(nullable, readonly, copy) NSString *bundleIdentifier;
@property(nullable, readonly, copy) NSString *developmentLocalization;
// The contents of InfoPlist.strings.
@property(nullable, readonly, copy) NSDictionary<NSString *, id> *localizedInfoDictionary;
// Returns the localized value if there is one, and otherwise the value from Info.plist.
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;

// The names of the .lproj folders, and the languages that Info.plist names.
@property(readonly, copy) NSArray<NSString *> *localizations;
// The localization that suits the user best, followed by any more general form of it: en-GB, then en.
@property(readonly, copy) NSArray<NSString *> *preferredLocalizations;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                                          forPreferences:(nullable NSArray<NSString *> *)languages;

// These methods search the resources that are not localized, then the preferred localizations, the
// development localization and Base.lproj. If the name is nil, they return the first file of the type.
- (nullable NSString *)pathForResource:(nullable NSString *)name ofType:(nullable NSString *)type;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(nullable NSString *)folder;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type
                                     inDirectory:(nullable NSString *)folder;
- (nullable NSURL *)URLForResource:(nullable NSString *)name withExtension:(nullable NSString *)type;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)type
                      subdirectory:(nullable NSString *)folder;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)type
                                                subdirectory:(nullable NSString *)folder;

// These methods search the resources that are not localized, and then the given localization.
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(nullable NSString *)folder
                       forLocalization:(nullable NSString *)localization;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type
                                     inDirectory:(nullable NSString *)folder
                                 forLocalization:(nullable NSString *)localization;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)type
                      subdirectory:(nullable NSString *)folder
                      localization:(nullable NSString *)localization;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)type
                                                subdirectory:(nullable NSString *)folder
                                                localization:(nullable NSString *)localization;

// These methods search the bundle at the given path or URL.
+ (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(NSString *)bundlePath;
+ (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type inDirectory:(NSString *)bundlePath;
+ (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)type
                      subdirectory:(nullable NSString *)folder
                   inBundleWithURL:(NSURL *)bundleURL;
+ (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)type
                                                subdirectory:(nullable NSString *)folder
                                             inBundleWithURL:(NSURL *)bundleURL;

// Returns the key's entry in TABLE.strings, or in Localizable.strings if the table is nil. If there is no
// entry it returns `value`, or the key if `value` is nil or empty.
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table __attribute__((format_arg(1)));
@end

// A bundle posts this when one of its methods has loaded its code. NSLoadedClasses has the classes' names.
FOUNDATION_EXPORT NSNotificationName const NSBundleDidLoadNotification;
FOUNDATION_EXPORT NSString *const NSLoadedClasses;

// A bundle's code is a shared object, and is never unloaded.
@interface NSBundle (NSBundleLoading)
@property(readonly, getter=isLoaded) BOOL loaded;
- (BOOL)load;
- (BOOL)loadAndReturnError:(NSError **)error;
// These members load the code if necessary. The principal class is the NSPrincipalClass of Info.plist, or
// else the bundle's first class.
- (nullable Class)classNamed:(NSString *)name;
@property(nullable, readonly) Class principalClass;
@end

NS_ASSUME_NONNULL_END

#define NSLocalizedStringWithDefaultValue(key, name, bundle, fallback, comment)                              \
    [(bundle) localizedStringForKey:(key) value:(fallback)table:(name)]
#define NSLocalizedStringFromTableInBundle(key, name, bundle, comment)                                       \
    NSLocalizedStringWithDefaultValue(key, name, bundle, @"", comment)
#define NSLocalizedStringFromTable(key, name, comment)                                                       \
    NSLocalizedStringFromTableInBundle(key, name, NSBundle.mainBundle, comment)
#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)
