// A folder of resources. The bundle of a program or a shared library is the folder that holds it.
#pragma once
#include <Foundation/NSString.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSBundle : NSObject
// There is one object for each folder, and it lasts for ever. A path that is no folder gives nil.
@property(class, readonly, strong) NSBundle *mainBundle;
+ (NSBundle *)bundleForClass:(Class)cls;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;
// The main bundle, and those that have been asked for.
@property(class, readonly, copy) NSArray<NSBundle *> *allBundles;
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
// Contents/Resources or Resources, if there is such a folder, or else the bundle itself.
@property(nullable, readonly, copy) NSString *resourcePath;
@property(nullable, readonly, copy) NSURL *resourceURL;
// Nil except for the main bundle.
@property(nullable, readonly, copy) NSString *executablePath;
@property(nullable, readonly, copy) NSURL *executableURL;

// From Info.plist.
@property(nullable, readonly, copy) NSDictionary<NSString *, id> *infoDictionary;
@property(nullable, readonly, copy) NSString *bundleIdentifier;
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;

// These also look in en.lproj and Base.lproj. Without a name, they give the first file of the type.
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

// The key's entry in TABLE.strings, or Localizable.strings; failing that the value, or if that is empty the
// key.
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table __attribute__((format_arg(1)));
@end

NS_ASSUME_NONNULL_END

#define NSLocalizedStringWithDefaultValue(key, name, bundle, fallback, comment)                              \
    [(bundle) localizedStringForKey:(key) value:(fallback)table:(name)]
#define NSLocalizedStringFromTableInBundle(key, name, bundle, comment)                                       \
    NSLocalizedStringWithDefaultValue(key, name, bundle, @"", comment)
#define NSLocalizedStringFromTable(key, name, comment)                                                       \
    NSLocalizedStringFromTableInBundle(key, name, NSBundle.mainBundle, comment)
#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)
