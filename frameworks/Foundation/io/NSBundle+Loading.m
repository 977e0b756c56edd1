// Loading a bundle's code, and finding its classes.
#include "core/string/names.h"
#include "io/loading.h"
#include "io/plug_ins.h"
#include <Foundation/Foundation.h>
#include <objc/runtime.h>

NSNotificationName const NSBundleDidLoadNotification = @"NSBundleDidLoadNotification";
NSString *const NSLoadedClasses = @"NSLoadedClasses";

// Returns NULL unless the code is loaded.
static void *handle_of(NSBundle *bundle) {
    if (!fnd_plug_in_open || !bundle.executablePath) return NULL;
    return fnd_plug_in_open(bundle == NSBundle.mainBundle ? NULL : fnd_name_bytes(bundle.executablePath),
                            NULL);
}

// The names are in the order in which the classes were linked.
static NSArray<NSString *> *class_names_of(NSBundle *bundle) {
    unsigned count = 0;
    const char **list = objc_copyClassNamesForImage(fnd_name_bytes(bundle.executablePath), &count);
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    for (unsigned i = 0; i < count; i++) [names addObject:fnd_name_string(list[i])];
    free((void *)list);
    return names;
}

static NSError *loading_error(NSBundle *bundle, NSInteger code, NSString *reason, const char *cause) {
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[NSLocalizedFailureErrorKey] = [NSString
        stringWithFormat:@"The bundle “%@” couldn’t be loaded.", bundle.bundlePath.lastPathComponent];
    details[NSLocalizedFailureReasonErrorKey] = reason;
    details[NSDebugDescriptionErrorKey] = cause ? fnd_name_string(cause) : nil;
    details[NSFilePathErrorKey] = bundle.executablePath;
    details[@"NSBundlePath"] = bundle.bundlePath;
    return [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
}

// Returns nil after a success.
static NSError *load_code(NSBundle *bundle) {
    NSString *path = bundle.executablePath;
    if (!path)
        return loading_error(bundle, NSFileNoSuchFileError, @"Its executable couldn’t be located.", NULL);
    if (!fnd_plug_in_open)
        return loading_error(bundle, NSExecutableNotLoadableError, @"The program is linked statically.",
                             NULL);
    const char *cause = NULL;
    if (!fnd_plug_in_open(fnd_name_bytes(path), &cause))
        return loading_error(bundle, NSExecutableLoadError, @"It is damaged or missing necessary resources.",
                             cause);
    [NSNotificationCenter.defaultCenter postNotificationName:NSBundleDidLoadNotification object:bundle
                                                    userInfo:@{NSLoadedClasses : class_names_of(bundle)}];
    return nil;
}

void *fnd_bundle_find_symbol(NSBundle *bundle, NSString *name) {
    void *handle = [bundle load] ? handle_of(bundle) : NULL;
    return handle ? fnd_plug_in_find(handle, fnd_name_bytes(name)) : NULL;
}

@implementation NSBundle (NSBundleLoading)

- (BOOL)isLoaded {
    return self == NSBundle.mainBundle || handle_of(self);
}

- (BOOL)load {
    return [self loadAndReturnError:NULL];
}

- (BOOL)loadAndReturnError:(NSError **)error {
    NSError *failure = self.isLoaded ? nil : load_code(self);
    if (failure && error) *error = failure;
    return !failure;
}

- (Class)classNamed:(NSString *)name {
    Class cls = [self load] ? NSClassFromString(name) : Nil;
    return cls && [NSBundle bundleForClass:cls] == self ? cls : Nil;
}

- (Class)principalClass {
    if (![self load]) return Nil;
    id name = self.infoDictionary[@"NSPrincipalClass"];
    Class named = [name isKindOfClass:[NSString class]] ? NSClassFromString(name) : Nil;
    return named ?: NSClassFromString(class_names_of(self).firstObject ?: @"");
}

@end
