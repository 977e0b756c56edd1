#include "test.h"

#include <dlfcn.h>

@interface Host : NSObject
@end

@implementation Host
+ (void)load {
    puts("+[Host load] begins");
    CHECK(dlopen("./libplugin.so", RTLD_NOW));
    printf("Plugin answers %lu\n", [objc_getClass("Plugin") hash]);
    puts("+[Host load] ends");
}
@end

int main(void) { puts("main"); }
