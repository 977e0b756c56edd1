// A protocol's properties are all listed as required, on the instance side or the class side.
#include "../class/support/model.h"

@protocol Base
@property(readonly) int needed;
@property(class) char shared;
@optional
@property(copy) id wished;
@end

@protocol Derived <Base>
@end

#define copy_required(protocol, count) protocol_copyPropertyList2(protocol, count, YES, YES)
#define copy_optional(protocol, count) protocol_copyPropertyList2(protocol, count, NO, YES)
#define copy_class_side(protocol, count) protocol_copyPropertyList2(protocol, count, YES, NO)

int main(void) {
    Protocol *base = @protocol(Base), *derived = @protocol(Derived);
    CHECK_STRING(property_getAttributes(protocol_getProperty(derived, "needed", YES, YES)), "Ti,R");
    CHECK_STRING(property_getAttributes(protocol_getProperty(derived, "shared", YES, NO)), "Tc");
    CHECK_STRING(property_getName(protocol_getProperty(derived, "wished", YES, YES)), "wished");
    CHECK_EQUAL(protocol_getProperty(base, "wished", NO, YES), NULL);
    CHECK_EQUAL(protocol_getProperty(base, "needed", NO, YES), NULL);
    CHECK_EQUAL(protocol_getProperty(base, "needed", YES, NO), NULL);
    CHECK_EQUAL(protocol_getProperty(base, "shared", YES, YES), NULL);

    CHECK_LIST(protocol_copyPropertyList, base, property_getName, "needed wished");
    CHECK_LIST(copy_required, base, property_getName, "needed wished");
    CHECK_LIST(copy_class_side, base, property_getName, "shared");
    CHECK_LIST(copy_optional, base, property_getName, "");
    CHECK_LIST(copy_required, derived, property_getName, "");
}
