// Objects, classes, blocks and protocols describe themselves as on a Mac, to programs and to debuggers.
// flags: -framework Foundation
#include "../support/checks.h"

extern const char *_NSPrintForDebugger(id object);

@interface Cat : NSObject
@end
@implementation Cat
@end

@interface Shy : NSObject
@end
@implementation Shy
- (NSString *)debugDescription {
    @throw [NSException exceptionWithName:@"Shy" reason:@"go away" userInfo:nil];
}
@end

int main(void) {
    @autoreleasepool {
        Cat *tom = [[Cat new] autorelease];
        CHECK_TEXT(tom.description, format_unchecked(@"<Cat: %p>", tom).UTF8String);
        NSLog(@"%@ %@", tom.debugDescription, [Cat debugDescription]);  // expect: <Cat: ADDRESS> Cat
        NSLog(@"%@", object_getClass([Cat class]));                     // expect: Cat
        NSLog(@"%@", @protocol(NSCopying));                             // expect: <Protocol: ADDRESS>

        id block = ^{
        };
        NSLog(@"%@", block);  // expect: <__NSGlobalBlock__: ADDRESS>
        puts(_NSPrintForDebugger(block));
        // expect: <__NSGlobalBlock__: ADDRESS>
        // expect:  signature: "v8@?0"
        // expect:  invoke   : ADDRESS

        CHECK_STRING(_NSPrintForDebugger(nil), "nil");
        CHECK_STRING(_NSPrintForDebugger(@"你好"), "你好");
        CHECK_STRING(_NSPrintForDebugger(@42), "42");
        puts(_NSPrintForDebugger([[Shy new] autorelease]));  // expect: <Shy: ADDRESS> raised Shy: go away

        Class root = objc_allocateClassPair(Nil, "Bare", 0);
        objc_registerClassPair(root);
        puts(_NSPrintForDebugger((id)&root));  // expect: <Bare: ADDRESS>
    }
}
