// A copied list ends in zero, is NULL when empty, needs no count, and leaves out what is inherited.
#include "support/model.h"

@protocol Inner
@property int inner;
@end
@protocol Outer <Inner>
@end

@interface Full : NSObject <Outer> {
    int first, second;
}
@end
@implementation Full
@dynamic inner;
- (void)work {
}
+ (void)plan {
}
@end

@interface Empty : Full
@end
@implementation Empty
@end

static void check_lists_nothing(Class cls) {
    CHECK_LIST(class_copyIvarList, cls, ivar_getName, "");
    CHECK_LIST(class_copyMethodList, cls, method_name, "");
    CHECK_LIST(class_copyPropertyList, cls, property_getName, "");
    CHECK_LIST(class_copyProtocolList, cls, protocol_getName, "");
    CHECK(!class_copyIvarList(cls, NULL));
    CHECK(!class_copyMethodList(cls, NULL));
    CHECK(!class_copyPropertyList(cls, NULL));
    CHECK(!class_copyProtocolList(cls, NULL));
}

static void check_is_list(void *list) {
    CHECK(list && *(void **)list);
    free(list);
}

int main(void) {
    Class full = [Full class];
    CHECK_LIST(class_copyIvarList, full, ivar_getName, "first second");
    CHECK_LIST(class_copyMethodList, full, method_name, "work");
    CHECK_LIST(class_copyMethodList, metaclass_of(full), method_name, "plan");
    CHECK_LIST(class_copyPropertyList, full, property_getName, "inner");
    CHECK_LIST(class_copyProtocolList, full, protocol_getName, "Outer");
    check_is_list(class_copyIvarList(full, NULL));
    check_is_list(class_copyMethodList(full, NULL));
    check_is_list(class_copyPropertyList(full, NULL));
    check_is_list(class_copyProtocolList(full, NULL));
    check_lists_nothing([Empty class]);
    check_lists_nothing(Nil);

    CHECK_LIST(protocol_copyProtocolList, @protocol(Outer), protocol_getName, "Inner");
    CHECK_LIST(protocol_copyProtocolList, @protocol(Inner), protocol_getName, "");
    CHECK_LIST(protocol_copyProtocolList, nil, protocol_getName, "");
    CHECK_LIST(protocol_copyPropertyList, @protocol(Inner), property_getName, "inner");
    CHECK_LIST(protocol_copyPropertyList, @protocol(Outer), property_getName, "");
    CHECK_LIST(protocol_copyPropertyList, nil, property_getName, "");
    check_is_list(protocol_copyProtocolList(@protocol(Outer), NULL));
    check_is_list(protocol_copyPropertyList(@protocol(Inner), NULL));
    check_is_list(protocol_copyMethodDescriptionList(@protocol(Inner), YES, YES, NULL));

    unsigned count = 1;
    CHECK(!protocol_copyMethodDescriptionList(nil, YES, YES, &count) && count == 0);
    count = 1;
    CHECK(!property_copyAttributeList(NULL, &count) && count == 0);
}
