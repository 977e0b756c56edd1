// Key-value coding, observed setters and forwarded invocations.
#import "data.h"

@interface Account : NSObject {
    long balance;
    NSString *owner;
}
@property(nonatomic) long balance;
@property(nonatomic, retain) NSString *owner;
- (long)add:(long)first to:(long)second;
@end

@implementation Account
@synthesize balance, owner;
- (long)add:(long)first to:(long)second {
    return first + second;
}
@end

static Account *account;
static id *numbers, *keys;

static void make_account(void) {
    account = [Account new];
    numbers = data_numbers();
    keys = data_keys();
}

CASE(kvc_object, .setup = make_account) {
    EACH_OPERATION(i) {
        [account setValue:keys[i] forKey:@"owner"];
        CHECK([account valueForKey:@"owner"] == keys[i]);
    }
}

CASE(kvc_scalar, .setup = make_account) {
    EACH_OPERATION(i) {
        [account setValue:numbers[i] forKey:@"balance"];
        CHECK([[account valueForKey:@"balance"] longValue] == i);
    }
}

CASE(kvc_path, .setup = make_account) {
    EACH_OPERATION(i) {
        [account setOwner:keys[i]];
        CHECK([[account valueForKeyPath:@"owner.length"] longValue] == 27);
    }
}

static long observed_sum;

@interface Auditor : NSObject
@end

@implementation Auditor
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    observed_sum += [[change objectForKey:NSKeyValueChangeNewKey] longValue];
}
@end

static void make_observed(void) {
    make_account();
    [account addObserver:[Auditor new] forKeyPath:@"balance"
                 options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld
                 context:NULL];
}

CASE(kvo_set, .setup = make_observed) {
    EACH_ROUND(n) {
        observed_sum = 0;
        EACH_ITEM(i) {
            [account setBalance:i];
        }
        CHECK(observed_sum == INDEX_SUM);
    }
}

@interface Agent : NSProxy
@end

@implementation Agent
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [account methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:account];
}
@end

static id agent;

static void make_agent(void) {
    make_account();
    agent = [Agent alloc];
}

CASE(forward_invocation, .setup = make_agent) {
    EACH_OPERATION(i) CHECK([agent add:i to:7] == i + 7);
}
