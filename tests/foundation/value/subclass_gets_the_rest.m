// A subclass of NSNumber that supplies the primitives has every other method.
// flags: -framework Foundation
#include "../support/checks.h"

@interface Wrapped : NSNumber
@end

@implementation Wrapped {
    NSValue *_value;
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
    self = [super init];
    _value = [NSValue valueWithBytes:bytes objCType:type];
    return self;
}

- (const char *)objCType {
    return _value.objCType;
}

- (void)getValue:(void *)buffer {
    [_value getValue:buffer];
}

@end

@interface Hollow : NSValue
@end
@implementation Hollow
@end

int main(void) {
    @autoreleasepool {
        NSNumber *number = [Wrapped numberWithFloat:2.5F];
        CHECK_CLASS(number, "Wrapped");
        CHECK_EQUAL(number.intValue, 2);
        CHECK_TEXT(number.description, "2.5");
        CHECK([number isEqual:@2.5] && [@2.5 isEqual:number] && number.hash == @(2.5).hash);
        CHECK([[Wrapped numberWithBool:YES] isEqual:@YES]);

        NSNumber *impostor = (NSNumber *)[Wrapped valueWithRange:NSMakeRange(1, 2)];
        CHECK_RAISES(NSInvalidArgumentException, "Wrapped is not a number", (void)impostor.intValue);
        CHECK_RAISES(NSInvalidArgumentException, "Define -[Hollow objCType]!",
                     [[[Hollow new] autorelease] hash]);
    }
}
