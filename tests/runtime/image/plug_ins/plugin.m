// flags: -Wno-objc-protocol-method-implementation
#include "host.h"

#include <stdio.h>

@protocol Pluggable
@end

@interface Widget : Host <Pluggable>
@end

@implementation Widget {
    const char *_label;
}

+ (void)load {
    puts("+[Widget load]");
}

- (id)init {
    self.retains = -1;
    _label = "widget";
    return self;
}

- (const char *)describe {
    return _label;
}

- (void)knownOnlyToThePlugin {
}
@end

@implementation Host (Plugin)
+ (int)edition {
    return 2;
}

- (id)retain {
    self.retains++;
    return [super retain];
}
@end
