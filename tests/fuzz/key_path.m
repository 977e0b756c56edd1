// Key paths, with their operators: read, written and observed.
// flags: -fobjc-arc
#include "support/target.h"

@interface Link : NSObject
@property(weak) Link *next;
@property NSArray *list;
@property NSSet *set;
@property NSDictionary *map;
@property id any;
@property double real;
@end

@implementation Link
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    CHECK(path);
}
@end

// A key names any method, such as -dealloc, so longer words than the link's own keys are left out.
static bool is_harmless(NSString *path) {
    for (NSString *key in [path componentsSeparatedByString:@"."])
        if ((key.length > 4 && ![key hasPrefix:@"@"]) ||
            [@[ @"init", @"_init", @"copy", @"zone", @"new", @"isa" ] containsObject:key])
            return false;
    for (NSString *word in @[ @"@_", @"@init", @"@dealloc", @"@re", @"@auto", @"@final", @"@zone", @"opy" ])
        if ([path containsString:word]) return false;
    return true;
}

void fuzz(NSData *input, const char *text) {
    NSString *path = string_of(input);
    if (!path || !is_harmless(path)) return;
    Link *root = [Link new], *member = [Link new];
    root.next = member.next = root;
    root.list = @[ member ];
    root.set = [NSSet setWithObject:member];
    root.map = [@{@"a" : @[ @1, @2.5, [NSNull null] ], @"b" : @[ @[ @1 ], @[ @1 ] ]} mutableCopy];
    NSArray *refusals = @[ NSUndefinedKeyException, NSInvalidArgumentException ];
    attempt(refusals, ^{
        [root valueForKeyPath:path];
    });
    bool is_observed = attempt(refusals, ^{
        [root addObserver:member forKeyPath:path
                  options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
                  context:NULL];
    });
    attempt(refusals, ^{
        [root setValue:@2 forKeyPath:path];
    });
    attempt(refusals, ^{
        root.next = member;
    });
    if (is_observed) [root removeObserver:member forKeyPath:path];
}
