// The attributes of compiled properties, whole and one by one. Class properties belong to the metaclass.
#include "support/model.h"

struct point {
    int x, y;
};

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(readonly, getter=isAlive) BOOL alive;
@property struct point place;
@property(class, readonly) int population;
@end
@implementation Person
@dynamic place;
+ (int)population {
    return 0;
}
@end

@interface Person (Extra)
@property(retain) id pet;
@end
@implementation Person (Extra)
@dynamic pet;
@end

static const char *attributes(Class cls, const char *name) {
    return property_getAttributes(class_getProperty(cls, name));
}

int main(void) {
    Class person = [Person class], child = make_class(person, "Child");
    CHECK_STRING(attributes(person, "name"), "T@\"NSString\",C,N,V_name");
    CHECK_STRING(attributes(person, "alive"), "Tc,R,GisAlive,V_alive");
    CHECK_STRING(attributes(child, "place"), "T{point=ii},D");
    CHECK_STRING(attributes(child, "pet"), "T@,&,D");
    CHECK_STRING(attributes(metaclass_of(child), "population"), "Ti,R");
    CHECK_EQUAL(class_getProperty(person, "population"), NULL);
    CHECK_EQUAL(class_getProperty(metaclass_of(person), "name"), NULL);
    CHECK_LIST(class_copyPropertyList, person, property_getName, "pet name alive place");
    CHECK_LIST(class_copyPropertyList, metaclass_of(person), property_getName, "population");

    objc_property_t name = class_getProperty(person, "name");
    CHECK_COPIED_STRING(property_copyAttributeValue(name, "T"), "@\"NSString\"");
    CHECK_COPIED_STRING(property_copyAttributeValue(name, "V"), "_name");
    CHECK_COPIED_STRING(property_copyAttributeValue(name, "C"), "");
    CHECK_COPIED_STRING(property_copyAttributeValue(name, "R"), NULL);
    CHECK_COPIED_STRING(property_copyAttributeValue(name, "V_"), NULL);
    CHECK_COPIED_STRING(property_copyAttributeValue(name, ""), NULL);
    CHECK_COPIED_STRING(property_copyAttributeValue(name, NULL), NULL);

    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(name, &count);
    for (unsigned i = 0; i < count; i++) printf("%s=%s\n", list[i].name, list[i].value);
    // expect: T=@"NSString"
    // expect: C=
    // expect: N=
    // expect: V=_name
    CHECK(!list[count].name && !list[count].value);
    free(list);
}
