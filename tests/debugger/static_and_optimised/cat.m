#import <objc/NSObject.h>

@interface Cat : NSObject
@end

@implementation Cat {
    int _age;
}
- (instancetype)init {
    _age = 3;
    return self;
}
- (int)age {
    return _age;
}
@end

int main(void) {
    Cat *tom = [Cat new];  // create
    return [tom age];      // ask
}
