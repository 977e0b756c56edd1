// The four lookups agree on a hit, and each has its own way to miss.
#include "support/model.h"

@interface Kettle : NSObject
@end
@implementation Kettle
@end

__attribute__((objc_runtime_name("Renamed")))
@interface Written : NSObject
@end
@implementation Written
@end

int main(void) {
    Class kettle = objc_getClass("Kettle");
    CHECK_EQUAL(kettle, [Kettle class]);
    CHECK_EQUAL(objc_lookUpClass("Kettle"), kettle);
    CHECK_EQUAL(objc_getRequiredClass("Kettle"), kettle);
    CHECK_EQUAL(objc_getMetaClass("Kettle"), object_getClass(kettle));
    CHECK_EQUAL(objc_getClass("Renamed"), [Written class]);

    const char *misses[] = {"Written", "kettle", "Kettl", "Kettle ", ""};
    for (size_t i = 0; i < sizeof misses / sizeof *misses; i++) {
        CHECK_EQUAL(objc_getClass(misses[i]), Nil);
        CHECK_EQUAL(objc_lookUpClass(misses[i]), Nil);
    }
    CHECK_EQUAL(objc_getMetaClass("Foo"), Nil);  // expect: class `Foo' not linked into application
    CHECK_FATAL("link error: class 'Foo' not found", objc_getRequiredClass("Foo"));
}
