// Any memory whose first word is a class can receive a message, and its ivars are whatever lies above
// that word. First an array poses as a Badge, then a local variable does, and its "ivars" are its
// neighbours in the stack frame. That layout holds only at -O0, with no stack protector or sanitizer.
//
// flags: -framework Foundation
// modes: -fobjc-arc -O0 -fno-stack-protector, -fno-objc-arc -O0 -fno-stack-protector
// skip: asan tsan (a sanitizer rearranges the frame)
// skip: leaks (without ARC, nothing releases the objects)
#import <Foundation/Foundation.h>

@interface Badge : NSObject
@property(nonatomic, copy) NSString *first;
@property(nonatomic, copy) NSString *second;
- (void)show;
- (void)showBoth;
@end
@implementation Badge
- (void)show {
    NSLog(@"first %@", self.first);
}
- (void)showBoth {
    NSLog(@"first %@, second %@", self.first, self.second);
}
@end

@interface Screen : NSObject
- (void)appear;
- (void)reappear;
@end
@implementation Screen
- (void)appear {
}
- (void)reappear {
}
@end

@interface Menu : Screen
@end
@implementation Menu
// The super call leaves {self, Menu} in the frame, just above the next local.
- (void)appear {
    [super appear];
    id header = [Badge class];
    void *forged = &header;
    [(__bridge id)forged showBoth];
}
- (void)reappear {
    [super reappear];
    NSString *neighbour = @"next door";
    id header = [Badge class];
    void *forged = &header;
    [(__bridge id)forged show];
    (void)neighbour;
}
@end

int main(void) {
    @autoreleasepool {
        const void *words[] = {(__bridge void *)[Badge class], (__bridge void *)@"one",
                               (__bridge void *)@"two"};
        [(__bridge id)(void *)words showBoth];

        Menu *menu = [Menu new];
        [menu appear];
        [menu reappear];
    }
    return 0;
}

// expect: first one, second two
// expect: first <Menu: ADDRESS>, second Menu
// expect: first next door
