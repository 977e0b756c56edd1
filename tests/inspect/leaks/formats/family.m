// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Child : NSObject
@property(copy) void (^onDone)(void);
@end
@implementation Child
@end

@interface Parent : NSObject
@property Child *child;
@property NSString *name;
@end
@implementation Parent
@end

Child *favourite;

int main(void) {
    for (int i = 0; i < 2; i++) {
        Parent *parent = [Parent new];  // <parent>
        Child *child = [Child new];     // <child>
        parent.child = child;
        child.onDone = ^{
            NSLog(@"%@", parent);
        };                                                                              // <block>
        if (i) parent.name = [[NSString alloc] initWithFormat:@"parent number %d", i];  // <name>
    }
    favourite = [Child new];  // <favourite>
    puts("the program's own output");
}
