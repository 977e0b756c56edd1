#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface Animal : NSObject
@end
@implementation Animal
@end

@interface Robot : NSObject
@end
@implementation Robot
@end

@interface Dog : Animal
@end
@implementation Dog
@end

int main(void) {
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    class_setSuperclass([Dog class], [Robot class]);
    objc_duplicateClass([Dog class], "Twin", 0);
    Class gone = objc_allocateClassPair([Animal class], "Gone", 0);
    objc_registerClassPair(gone);
    objc_disposeClassPair(gone);
}
