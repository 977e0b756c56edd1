// Added properties spell their attributes in the order given, and cannot take an inherited name.
#include "support/model.h"

@interface Parent : NSObject
@property int compiled;
@end
@implementation Parent
@end

static const char *attributes(Class cls, const char *name) {
    return property_getAttributes(class_getProperty(cls, name));
}

static void check_spelling(Class cls) {
    char name[] = "fancy", value[] = "_fancy";
    objc_property_attribute_t given[] = {{"V", value}, {"R", NULL}, {"N", ""}, {"long", "value"}, {"T", "i"}};
    CHECK(class_addProperty(cls, name, given, 5));
    name[0] = value[0] = 'X';
    CHECK_STRING(attributes(cls, "fancy"), "V_fancy,N,\"long\"value,Ti");

    objc_property_t fancy = class_getProperty(cls, "fancy");
    CHECK_COPIED_STRING(property_copyAttributeValue(fancy, "long"), "value");
    CHECK_COPIED_STRING(property_copyAttributeValue(fancy, "l"), NULL);
    CHECK_COPIED_STRING(property_copyAttributeValue(fancy, "R"), NULL);
    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(fancy, &count);
    CHECK_EQUAL(count, 4);
    CHECK_STRING(list[2].name, "long");
    CHECK_STRING(list[2].value, "value");
    free(list);

    CHECK(class_addProperty(cls, "bare", NULL, 0));
    CHECK_STRING(attributes(cls, "bare"), "");
    CHECK_EQUAL(property_copyAttributeList(class_getProperty(cls, "bare"), &count), NULL);
    CHECK_EQUAL(count, 0);
}

int main(void) {
    Class child = make_class([Parent class], "Child");
    check_spelling(child);

    objc_property_attribute_t real[] = {{"T", "d"}};
    CHECK(!class_addProperty(child, "fancy", real, 1));
    CHECK(!class_addProperty(child, "compiled", real, 1));
    CHECK_STRING(attributes(child, "compiled"), "Ti,V_compiled");
    CHECK(class_addProperty(metaclass_of(child), "fancy", real, 1));

    class_replaceProperty(child, "fancy", real, 1);
    class_replaceProperty(child, "fresh", real, 1);
    class_replaceProperty([Parent class], "compiled", real, 1);
    CHECK_STRING(attributes(child, "fancy"), "Td");
    CHECK_STRING(attributes(child, "fresh"), "Td");
    CHECK_STRING(attributes(child, "compiled"), "Td");
    CHECK_LIST(class_copyPropertyList, child, property_getName, "fresh bare fancy");
}
