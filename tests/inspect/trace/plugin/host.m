#import <Foundation/Foundation.h>
#include <dlfcn.h>

int main(void) {
    [NSObject class];
    if (!dlopen("./plugin.so", RTLD_NOW)) return 1;
    [NSObject hash];
    return 0;
}
