// The program that the debuggers are tried on. Tests find a line by the word in its comment.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Animal : NSObject {
  @public
    int _legs;
}
- (void)speak;
@end

@interface Cat : Animal {
  @public
    double _weight;
    unsigned _purrs : 3;
    int _mood : 5;
    NSRange _whiskers;
}
@property(nonatomic) int age;
@property(nonatomic, copy) NSString *name;
@property(nonatomic, getter=isAsleep) BOOL asleep;
@end

@implementation Animal
- (void)speak {
    _legs += 0;  // inherited
}
@end

@implementation Cat
+ (void)initialize {
    [self description];
}
- (instancetype)init {
    self = [super init];  // init
    _legs = 4;
    _weight = 3.5;
    _purrs = 5;
    _mood = -7;
    _whiskers = NSMakeRange(2, 24);
    return self;
}
- (void)speak {
    [super speak];  // speak
    _age++;         // older
}
- (NSRange)whiskers {
    return _whiskers;  // whiskers
}
- (double)weightWith:(double)food times:(int)meals {
    return _weight + food * meals;
}
- (id)fall {
    return (__bridge id) * (void **)(uintptr_t)_legs;
}
@end

@interface Grump : NSObject
@end

@implementation Grump
- (NSString *)description {
    return [[Cat new] fall];
}
@end

static void stop_here(void) {}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) printf("argument <%s>\n", arguments[i]);
    @autoreleasepool {
        Cat *tom = [[Cat alloc] init];  // create
        [tom speak];                    // uncached
        [tom speak];                    // cached
        tom.name = @"Tom, who is no kitten";
        id anything = tom, number = @42, grump = [Grump new];
        __weak id watcher = tom;
        Class odd = objc_allocateClassPair([Cat class], "Кот <\"in\" 'boots'>", 0);
        objc_registerClassPair(odd);
        id puss = [odd new];
        Animal *stray = [Animal new];
        void *freed = (__bridge void *)stray;
        stray = nil;
        @autoreleasepool {
            __autoreleasing id pending = [Animal new];
            stop_here();  // ready
            printf("still here: %d\n",
                   tom.age + !anything + !number + !grump + !watcher + !puss + !pending + !freed);
        }
    }
}
