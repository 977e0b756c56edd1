// flags: -fobjc-arc
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Dog : NSObject
@end

@implementation Dog
@end

int main(void) {
    Class (^metaclass)(id) = ^(id object) {
        return object_getClass([object class]);
    };
    printf("%s %d\n", class_getName(metaclass([Dog new])), class_isMetaClass(metaclass([Dog new])));
}
