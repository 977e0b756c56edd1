// A protocol is an instance of Protocol, safe to retain and release, with four methods of its own.
#include "../class/support/model.h"
#include <objc/Protocol.h>

@protocol Base
- (int)inherited;
@end

@protocol Derived <Base>
- (void)own;
+ (char)shared;
@end

static void check_is_immortal_object(Protocol *protocol) {
    CHECK_EQUAL(object_getClass(protocol), objc_getClass("Protocol"));
    CHECK([protocol isKindOfClass:[NSObject class]]);
    CHECK(!object_isClass(protocol));
    @autoreleasepool {
        CHECK_EQUAL([[protocol retain] autorelease], protocol);
        CHECK_EQUAL(SEND(id, protocol, "retain"), protocol);
        SEND(void, protocol, "release");
    }
    CHECK([protocol isEqual:protocol]);
    CHECK_EQUAL(objc_getProtocol([protocol name]), protocol);
}

int main(void) {
    Protocol *derived = @protocol(Derived), *made = objc_allocateProtocol("Made");
    objc_registerProtocol(made);
    CHECK_EQUAL([Protocol superclass], [NSObject class]);
    check_is_immortal_object(derived);
    check_is_immortal_object(made);

    CHECK_STRING([derived name], "Derived");
    CHECK([derived conformsTo:@protocol(Base)]);
    CHECK(![@protocol(Base) conformsTo:derived]);
    CHECK(![derived isEqual:@protocol(Base)]);

    struct objc_method_description *own = [derived descriptionForInstanceMethod:@selector(own)];
    CHECK_STRING([derived descriptionForInstanceMethod:@selector(inherited)]->types, "i16@0:8");
    CHECK_STRING([derived descriptionForClassMethod:@selector(shared)]->types, "c16@0:8");
    CHECK_EQUAL(own->name, @selector(own));
    CHECK_STRING(own->types, "v16@0:8");
    CHECK_EQUAL([derived descriptionForClassMethod:@selector(own)], NULL);
    CHECK_EQUAL([derived descriptionForInstanceMethod:@selector(shared)], NULL);
}
