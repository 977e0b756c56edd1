#import <objc/NSObject.h>

@interface Animal : NSObject
@end

@interface Cat : Animal {
  @public
    int _age;
    double _weight;
}
@end

@implementation Cat
- (int)grow {
    _age = 7;
    _weight = 3.5;
    return _age;  // grown
}
@end

int main(void) { return [[Cat new] grow]; }
