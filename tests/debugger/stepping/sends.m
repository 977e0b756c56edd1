// Each send is followed by a test, which finds lines by the words in their comments.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static int calls;

struct territory {
    long fences[8];
};

@interface Animal : NSObject
@end

@implementation Animal
- (void)speak {
    calls++;  // inherited
}
- (void)fetch {
    calls++;  // fetch
}
@end

@interface Cat : Animal
@end

@interface Cat (Unwritten)
- (void)hunt;
- (void)nap;
- (void)fly;
@end

@interface Butler : NSObject
@end

static void hunt(id self, SEL selector) {
    calls++;  // hunt
}

@implementation Cat
+ (void)initialize {
    [[Animal new] fetch];  // initialize
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    return selector == @selector(hunt) && class_addMethod(self, selector, (IMP)hunt, "v@:");
}
- (instancetype)init {
    return [super init];  // init
}
- (void)speak {
    [super speak];  // speak
}
- (struct territory)territory {
    return (struct territory){{1}};  // territory
}
- (NSString *)description {
    [self fetch];   // description
    return @"Tom";  // returning
}
@end

@implementation Butler
- (void)dealloc {
    calls++;  // dealloc
}
- (id)forwardingTargetForSelector:(SEL)selector {
    return [Animal new];
}
@end

int main(void) {
    IMP nap = imp_implementationWithBlock(^(id self) {
        calls++;  // nap
    });
    id butler = [Butler new];
    Cat *nobody = nil;
    Cat *tom = [[Cat alloc] init];  // create
    class_addMethod([Cat class], @selector(nap), nap, "v@:");
    [tom speak];                             // uncached
    [tom speak];                             // cached
    [tom territory];                         // structure
    [tom hunt];                              // resolved
    [tom nap];                               // block
    [butler fetch];                          // forwarded
    [tom performSelector:@selector(fetch)];  // performed
    tom = [Cat new];                         // new
    [nobody speak];                          // nil
    [tom hash];                              // runtime's
    [NSString stringWithFormat:@"%@", tom];  // Foundation's
    [NSString stringWithFormat:@"%@", tom];  // interrupted
    butler = nil;                            // dropped
    @try {
        [tom fly];  // unrecognized
    } @catch (NSException *exception) {
        calls++;  // caught
    }
    [tom speak];  // source
    return 0;     // end
}
