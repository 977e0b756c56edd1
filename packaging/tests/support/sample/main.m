// flags: -fobjc-arc
#import "Cat.h"

int main(void) {
    @autoreleasepool {
        Cat *tom = [Cat new];
        [tom setValue:@"Tom" forKey:@"name"];
        puts([tom speak].UTF8String);
    }
}
