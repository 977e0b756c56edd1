#import <objc/NSObject.h>
#include <stdio.h>

@implementation NSObject (Plugin)
+ (void)load {
    puts("+[NSObject(Plugin) load]");
}

+ (NSUInteger)answer {
    return 42;
}
@end

@interface Plugin : NSObject
@end

@implementation Plugin
+ (void)load {
    puts("+[Plugin load]");
}

+ (NSUInteger)hash {
    return [self answer];
}
@end
