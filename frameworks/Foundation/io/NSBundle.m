// There is one bundle for each folder, and it is never freed. As on a Mac, a bundle reads its Info.plist and
// each table of strings once, and it chooses its language once.
#include "System/lock/lock.h"
#include "core/string/names.h"
#include "io/bundle_layout.h"
#include "io/enumerator.h"
#include "io/languages.h"
#include "io/resources.h"
#include "io/strings_file.h"
#include <Foundation/Foundation.h>
#include <objc/runtime.h>

static struct isa_lock caches_lock;

// Every bundle that has been made, by its path.
static NSMutableDictionary<NSString *, NSBundle *> *bundles ISA_GUARDED_BY(caches_lock);

static id cached_value(NSMutableDictionary **cache, NSString *key) {
    ISA_HOLD(&caches_lock);
    return (*cache)[key];
}

// Returns a cache's value for a key, and calls `make` if there is none yet. A value is cached for ever, but
// nil is not cached. One lock guards every cache. It is not held while `make` runs, so two threads may both
// make a value. Both then get the value that was stored first.
static id cached(NSMutableDictionary **cache, NSString *key, id (^make)(void)) {
    id known = cached_value(cache, key);
    if (known) return known;
    id value = make();
    ISA_HOLD(&caches_lock);
    if (!*cache) *cache = [NSMutableDictionary new];
    if (!(*cache)[key]) (*cache)[key] = value;
    return (*cache)[key];
}

static NSArray<NSBundle *> *known_bundles(void) {
    [NSBundle mainBundle];
    for (NSString *path in fnd_bundles_loaded()) [NSBundle bundleWithPath:path];
    ISA_HOLD(&caches_lock);
    return bundles.allValues;
}

static NSArray<NSBundle *> *bundles_of_kind(bool are_frameworks) {
    NSMutableArray<NSBundle *> *found = [NSMutableArray array];
    for (NSBundle *bundle in known_bundles())
        if (fnd_bundle_is_framework(bundle.bundlePath) == are_frameworks) [found addObject:bundle];
    return found;
}

// The path is kept, because the program's file may be replaced or removed while it runs.
static NSString *program_path(void) {
    static NSMutableDictionary *cache;
    return cached(&cache, @"program", ^{
        return fnd_path_resolved(@"/proc/self/exe")
                   ?: fnd_path_resolved(fnd_name_string(program_invocation_name));
    });
}

static NSURL *url_of(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

static NSURL *folder_url(NSString *path) { return path ? [NSURL fileURLWithPath:path isDirectory:YES] : nil; }

static NSArray<NSURL *> *urls_of(NSArray<NSString *> *paths) {
    NSMutableArray<NSURL *> *urls = [NSMutableArray array];
    for (NSString *path in paths) [urls addObject:url_of(path)];
    return urls;
}

static NSString *if_string(id value) { return [value isKindOfClass:[NSString class]] ? value : nil; }

@implementation NSBundle {
    NSString *_path;
    NSMutableDictionary<NSString *, id> *_answers;             // Cached answers, such as the Info.plist.
    NSMutableDictionary<NSString *, NSDictionary *> *_tables;  // Tables of strings, by name.
}

+ (NSBundle *)mainBundle {
    static NSMutableDictionary *cache;
    return cached(&cache, @"main", ^{
        return [NSBundle bundleWithPath:fnd_bundle_of_image(program_path())];
    });
}

+ (NSBundle *)bundleForClass:(Class)cls {
    static NSMutableDictionary *cache;
    const char *name = class_getImageName(cls);
    // The program's own name may be relative to a working folder that it has since left.
    if (!name || !strcmp(name, program_invocation_name)) return self.mainBundle;
    NSString *image = fnd_name_string(name);
    return cached(&cache, image, ^{
        return [NSBundle bundleWithPath:fnd_bundle_of_image(fnd_path_resolved(image))] ?: self.mainBundle;
    });
}

+ (instancetype)bundleWithPath:(NSString *)path {
    return [[[self alloc] initWithPath:path] autorelease];
}

+ (instancetype)bundleWithURL:(NSURL *)url {
    return [[[self alloc] initWithURL:url] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url {
    return [self initWithPath:url.isFileURL ? url.path : @""];
}

- (instancetype)initWithPath:(NSString *)path {
    if (!(self = [super init])) return nil;
    [self autorelease];
    _path = [fnd_path_resolved(path) copy];
    if (!fnd_path_is_folder(_path)) return nil;
    return [cached(&bundles, _path, ^{
        return self;
    }) retain];
}

- (void)dealloc {
    [_path release];
    [_answers release];
    [_tables release];
    [super dealloc];
}

+ (NSArray<NSBundle *> *)allBundles {
    return bundles_of_kind(false);
}

+ (NSArray<NSBundle *> *)allFrameworks {
    return bundles_of_kind(true);
}

// If two bundles have the same identifier, the one whose code is loaded is preferred.
+ (NSBundle *)bundleWithIdentifier:(NSString *)identifier {
    if ([self.mainBundle.bundleIdentifier isEqual:identifier]) return self.mainBundle;
    for (NSString *path in fnd_bundles_loaded()) {
        NSBundle *bundle = [NSBundle bundleWithPath:path];
        if ([bundle.bundleIdentifier isEqual:identifier]) return bundle;
    }
    for (NSBundle *bundle in known_bundles())
        if ([bundle.bundleIdentifier isEqual:identifier]) return bundle;
    return nil;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"NSBundle <%@>", _path];
}

#pragma mark Places

- (NSString *)bundlePath {
    return _path;
}

- (NSURL *)bundleURL {
    return folder_url(_path);
}

- (NSString *)resourcePath {
    return cached(&_answers, @"resourcePath", ^{
        return fnd_bundle_layout_of(_path).resources;
    });
}

- (NSURL *)resourceURL {
    return folder_url(self.resourcePath);
}

- (NSString *)executablePath {
    if (self == NSBundle.mainBundle) return program_path();
    NSString *name = if_string(self.infoDictionary[@"CFBundleExecutable"])
                         ?: _path.lastPathComponent.stringByDeletingPathExtension;
    NSString *path = fnd_resource_at(_path, name);
    if (!path || fnd_path_is_folder(path)) path = fnd_resource_at(fnd_bundle_layout_of(_path).code, name);
    return fnd_path_is_folder(path) ? nil : path;
}

- (NSURL *)executableURL {
    return url_of(self.executablePath);
}

- (NSString *)builtInPlugInsPath {
    return [fnd_bundle_layout_of(_path).contents stringByAppendingPathComponent:@"PlugIns"];
}

- (NSURL *)builtInPlugInsURL {
    return folder_url(self.builtInPlugInsPath);
}

- (NSString *)privateFrameworksPath {
    return [fnd_bundle_layout_of(_path).contents stringByAppendingPathComponent:@"Frameworks"];
}

- (NSURL *)privateFrameworksURL {
    return folder_url(self.privateFrameworksPath);
}

- (NSString *)sharedSupportPath {
    return [fnd_bundle_layout_of(_path).contents stringByAppendingPathComponent:@"SharedSupport"];
}

- (NSURL *)sharedSupportURL {
    return folder_url(self.sharedSupportPath);
}

#pragma mark Info.plist

static NSDictionary *read_info(NSString *path) {
    NSDictionary *info = path ? [NSDictionary dictionaryWithContentsOfFile:path] : @{};
    if (!info) NSLog(@"%@ cannot be read as a property list that holds a dictionary", path);
    return info ?: @{};
}

- (NSDictionary<NSString *, id> *)infoDictionary {
    return cached(&_answers, @"infoDictionary", ^{
        return read_info(fnd_bundle_layout_of(_path).info);
    });
}

- (NSString *)bundleIdentifier {
    return if_string(self.infoDictionary[@"CFBundleIdentifier"]);
}

- (NSString *)developmentLocalization {
    return if_string(self.infoDictionary[@"CFBundleDevelopmentRegion"]);
}

// Returns an empty table if the file is missing or cannot be read.
static NSDictionary *table_named(NSBundle *self, NSString *name) {
    return cached(&self->_tables, name, ^{
        NSString *path = [self pathForResource:name ofType:@"strings"];
        NSString *plurals = [self pathForResource:name ofType:@"stringsdict"];
        NSMutableDictionary *table = [NSMutableDictionary dictionary];
        if (path) [table addEntriesFromDictionary:fnd_strings_file_read(path)];
        if (plurals) [table addEntriesFromDictionary:fnd_strings_file_read_plurals(plurals)];
        return [NSDictionary dictionaryWithDictionary:table];
    });
}

- (NSDictionary<NSString *, id> *)localizedInfoDictionary {
    NSDictionary *table = table_named(self, @"InfoPlist");
    return table.count ? table : nil;
}

- (id)objectForInfoDictionaryKey:(NSString *)key {
    return self.localizedInfoDictionary[key] ?: self.infoDictionary[key];
}

#pragma mark Localizations

// The names of the .lproj folders, without the extension.
static NSArray<NSString *> *localizations_in(NSString *resources) {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    for (NSString *name in fnd_names_in_folder(resources))
        if ([name.pathExtension.lowercaseString isEqual:@"lproj"])
            [names addObject:name.stringByDeletingPathExtension];
    return names;
}

static NSArray<NSString *> *spellings_of(NSString *language, NSArray<NSString *> *localizations) {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    for (NSString *name in language ? localizations : nil)
        if (fnd_languages_are_same(name, language))
            [names insertObject:name atIndex:[name isEqual:language] ? 0 : names.count];
    return names;
}

- (NSArray<NSString *> *)localizations {
    NSMutableArray<NSString *> *names = [NSMutableArray arrayWithArray:localizations_in(self.resourcePath)];
    id listed = self.infoDictionary[@"CFBundleLocalizations"];
    NSArray *declared = [listed isKindOfClass:[NSArray class]] ? listed : @[];
    if (self.developmentLocalization) declared = [declared arrayByAddingObject:self.developmentLocalization];
    for (id name in declared)
        if (if_string(name) && !spellings_of(name, names).count) [names addObject:name];
    return names;
}

// If no localization suits the user's languages, the choice is `fallback`, or else English, or else the first
// localization.
static NSArray<NSString *> *choose(NSArray<NSString *> *localizations, NSArray<NSString *> *languages,
                                   NSString *fallback) {
    NSArray<NSString *> *chosen = fnd_languages_choose(localizations, languages);
    if (!chosen.count && fallback) chosen = fnd_languages_choose(localizations, @[ fallback ]);
    if (!chosen.count) chosen = fnd_languages_choose(localizations, @[ @"en" ]);
    return chosen.count ? chosen : @[ localizations.firstObject ?: @"en" ];
}

- (NSArray<NSString *> *)preferredLocalizations {
    return cached(&_answers, @"preferredLocalizations", ^{
        return [NSArray arrayWithArray:choose(self.localizations, NSLocale.preferredLanguages,
                                              self.developmentLocalization)];
    });
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations {
    return [self preferredLocalizationsFromArray:localizations forPreferences:nil];
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                                          forPreferences:(NSArray<NSString *> *)languages {
    return choose(localizations, languages ?: NSLocale.preferredLanguages, nil);
}

- (NSString *)localizedStringForKey:(NSString *)key value:(NSString *)value table:(NSString *)table {
    NSString *text = if_string(table_named(self, table.length ? table : @"Localizable")[key]);
    return text ?: value.length ? value : key ?: @"";
}

#pragma mark Resources

static NSArray<NSString *> *folders_to_search(NSBundle *self, NSString *localization) {
    NSString *resources = self.resourcePath;
    NSArray<NSString *> *present = localizations_in(resources);
    NSMutableArray<NSString *> *languages = [NSMutableArray array];
    if (localization.length) {
        [languages addObject:localization];
    } else if (present.count) {
        [languages addObjectsFromArray:self.preferredLocalizations];
        [languages addObjectsFromArray:@[ self.developmentLocalization ?: @"en", @"Base" ]];
    }
    NSMutableOrderedSet<NSString *> *folders = [NSMutableOrderedSet orderedSet];
    if (resources) [folders addObject:resources];
    for (NSString *language in languages) {
        for (NSString *name in spellings_of(language, present)) {
            NSString *folder = fnd_resource_at(resources, [name stringByAppendingString:@".lproj"]);
            if (folder) [folders addObject:folder];
        }
    }
    return folders.array;
}

// If `localization` is nil, the search uses the user's preferred localizations.
static struct fnd_resource_search search_of(NSBundle *self, NSString *type, NSString *subfolder,
                                            NSString *localization) {
    NSArray<NSString *> *folders =
        cached(&self->_answers, [@"folders " stringByAppendingString:localization ?: @""], ^{
            return folders_to_search(self, localization);
        });
    return (struct fnd_resource_search){self.bundlePath, folders, subfolder, type};
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)type {
    return [self pathForResource:name ofType:type inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)type inDirectory:(NSString *)folder {
    return [self pathForResource:name ofType:type inDirectory:folder forLocalization:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)type
                  inDirectory:(NSString *)folder
              forLocalization:(NSString *)localization {
    return fnd_resource_find(search_of(self, type, folder, localization), name);
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type inDirectory:(NSString *)folder {
    return [self pathsForResourcesOfType:type inDirectory:folder forLocalization:nil];
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type
                                     inDirectory:(NSString *)folder
                                 forLocalization:(NSString *)localization {
    return fnd_resource_list(search_of(self, type, folder, localization));
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)type {
    return [self URLForResource:name withExtension:type subdirectory:nil];
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)type subdirectory:(NSString *)folder {
    return url_of([self pathForResource:name ofType:type inDirectory:folder]);
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)type
             subdirectory:(NSString *)folder
             localization:(NSString *)localization {
    return url_of([self pathForResource:name ofType:type inDirectory:folder forLocalization:localization]);
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)type subdirectory:(NSString *)folder {
    return urls_of([self pathsForResourcesOfType:type inDirectory:folder]);
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)type
                                       subdirectory:(NSString *)folder
                                       localization:(NSString *)localization {
    return urls_of([self pathsForResourcesOfType:type inDirectory:folder forLocalization:localization]);
}

+ (NSString *)pathForResource:(NSString *)name ofType:(NSString *)type inDirectory:(NSString *)bundlePath {
    return [[NSBundle bundleWithPath:bundlePath] pathForResource:name ofType:type];
}

+ (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type inDirectory:(NSString *)bundlePath {
    return [[NSBundle bundleWithPath:bundlePath] pathsForResourcesOfType:type inDirectory:nil] ?: @[];
}

+ (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)type
             subdirectory:(NSString *)folder
          inBundleWithURL:(NSURL *)bundleURL {
    return [[NSBundle bundleWithURL:bundleURL] URLForResource:name withExtension:type subdirectory:folder];
}

+ (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)type
                                       subdirectory:(NSString *)folder
                                    inBundleWithURL:(NSURL *)bundleURL {
    return [[NSBundle bundleWithURL:bundleURL] URLsForResourcesWithExtension:type subdirectory:folder];
}

@end
