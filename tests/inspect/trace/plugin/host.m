#import <Foundation/Foundation.h>
#include <dlfcn.h>
#include <unistd.h>

int main(void) {
    [NSObject class];
    if (chdir("plugins") || !dlopen("./plugin.so", RTLD_NOW)) return 1;
    [NSObject hash];
    return 0;
}
