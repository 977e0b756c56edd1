// An unanswered message goes on to the forwarding target, unless that is nil or the receiver.
#include "../class/support/model.h"

static id class_target;

@interface Relay : NSObject {
  @public
    id target;
}
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector {
    CHECK_EQUAL(selector, @selector(work));
    return target;
}

+ (id)forwardingTargetForSelector:(SEL)selector {
    return class_target;
}
@end

@interface Worker : NSObject
@end
@implementation Worker
- (id)work {
    return self;
}
+ (id)work {
    return self;
}
@end

int main(void) {
    id worker = [Worker new];
    Relay *near = [Relay new], *far = [Relay new];
    near->target = worker;
    CHECK_EQUAL([(id)near work], worker);
    CHECK(![near respondsToSelector:@selector(work)]);

    // The target is asked for each time, and may forward in its turn.
    near->target = far;
    far->target = [Worker class];
    CHECK_EQUAL([(id)near work], [Worker class]);
    class_target = near;
    CHECK_EQUAL(SEND(id, [Relay class], "work"), [Worker class]);

    const char *phrase = formatted("-[Relay work]: unrecognized selector sent to instance %p", (void *)far);
    far->target = nil;
    CHECK_FATAL(phrase, [(id)near work]);
    far->target = far;
    CHECK_FATAL(phrase, [(id)near work]);

    // A method that is _objc_msgForward exists, and forwards.
    far->target = worker;
    class_addMethod([Relay class], @selector(work), _objc_msgForward, "@@:");
    CHECK_EQUAL([(id)near work], worker);
    CHECK([near respondsToSelector:@selector(work)]);
    CHECK_EQUAL(((id(*)(id, SEL))_objc_msgForward)(far, @selector(work)), worker);

    Class bare = make_class(Nil, "Bare");
    CHECK_FATAL("+[Bare work]: unrecognized selector sent to instance", SEND(id, bare, "work"));
    [worker release];
    [near release];
    [far release];
}
