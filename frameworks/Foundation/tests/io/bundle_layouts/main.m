// Prints what it knows of its bundles, with paths relative to the working folder.
#import <Foundation/Foundation.h>

int flat_lives(void);

@interface Deep : NSObject
@end

static const char *relative(NSString *path) {
    return [path substringFromIndex:NSFileManager.defaultManager.currentDirectoryPath.length + 1].UTF8String;
}

static void show(const char *label, NSBundle *bundle) {
    printf("%s %s, %s, %s, %s\n", label, relative(bundle.bundlePath),
           bundle.bundleIdentifier.UTF8String ?: "(null)", relative(bundle.executablePath),
           relative(bundle.resourcePath));
}

static void list(const char *label, NSArray<NSBundle *> *bundles) {
    NSArray *names = [bundles valueForKeyPath:@"bundlePath.lastPathComponent"];
    names = [names sortedArrayUsingSelector:@selector(compare:)];
    printf("%s %s\n", label, [names componentsJoinedByString:@" "].UTF8String);
}

static void load(NSBundle *bundle) {
    printf("plug-in %s", bundle.isLoaded ? "loaded" : "not loaded");
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    id observer =
        [center addObserverForName:NSBundleDidLoadNotification object:bundle queue:nil
                        usingBlock:^(NSNotification *note) {
                            printf(", notified of %s",
                                   [note.userInfo[NSLoadedClasses] componentsJoinedByString:@" "].UTF8String);
                        }];
    Class principal = bundle.principalClass;
    bool is_loaded =
        bundle.isLoaded && [bundle classNamed:@"Toy"] == principal && ![bundle classNamed:@"Deep"];
    int (*lives)(void) = CFBundleGetFunctionPointerForName(
        CFBundleGetBundleWithIdentifier(CFSTR("org.cats.Flat")), CFSTR("flat_lives"));
    printf(", %s, principal %s, %d lives\n", is_loaded ? "loaded" : "not loaded",
           NSStringFromClass(principal).UTF8String, lives());
    [center removeObserver:observer];
}

int main(void) {
    @autoreleasepool {
        show("main", NSBundle.mainBundle);
        show("by identifier", [NSBundle bundleWithIdentifier:@"org.cats.Flat"]);
        show("by class", [NSBundle bundleForClass:[Deep class]]);
        list("frameworks", NSBundle.allFrameworks);
        list("bundles", NSBundle.allBundles);
        load([NSBundle bundleWithPath:@"Toy.plugin"]);
        puts(NSLocalizedString(@"hello", nil).UTF8String);
    }
    return flat_lives() != 9;
}
