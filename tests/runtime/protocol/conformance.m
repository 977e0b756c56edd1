// Conformance follows adopted protocols, and for the runtime's function no superclass.
#include "../class/support/model.h"

@protocol Eating
@end
@protocol Living <Eating>
@end
@protocol Purring <Living>
@end
@protocol Hunting
@end
@protocol Flying
@end

@interface Cat : NSObject <Purring>
@end
@implementation Cat
@end

@interface Cat (Wild) <Hunting>
@end
@implementation Cat (Wild)
@end

int main(void) {
    Protocol *eating = @protocol(Eating), *purring = @protocol(Purring), *flying = @protocol(Flying);
    CHECK_STRING(protocol_getName(purring), "Purring");
    CHECK_EQUAL(objc_getProtocol("Purring"), purring);
    CHECK_EQUAL(objc_getProtocol("Barking"), nil);
    CHECK(protocol_conformsToProtocol(purring, purring) && protocol_conformsToProtocol(purring, eating));
    CHECK(!protocol_conformsToProtocol(eating, purring));
    CHECK(protocol_isEqual(purring, purring) && !protocol_isEqual(purring, eating));

    Class cat = [Cat class], kitten = make_class(cat, "Kitten");
    CHECK(class_conformsToProtocol(cat, eating) && class_conformsToProtocol(cat, @protocol(Hunting)));
    CHECK(!class_conformsToProtocol(cat, flying));
    CHECK(!class_conformsToProtocol(cat, @protocol(NSObject)));
    CHECK(!class_conformsToProtocol(kitten, purring));
    CHECK([kitten conformsToProtocol:eating] && [kitten conformsToProtocol:@protocol(NSObject)]);

    CHECK(!class_addProtocol(cat, purring));
    CHECK(!class_addProtocol(cat, eating));
    CHECK(class_addProtocol(kitten, purring));
    CHECK(class_addProtocol(cat, flying));
    CHECK([kitten conformsToProtocol:flying]);
    CHECK_LIST(class_copyProtocolList, cat, protocol_getName, "Flying Hunting Purring");
    CHECK_LIST(class_copyProtocolList, kitten, protocol_getName, "Purring");
}
