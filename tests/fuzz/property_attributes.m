// The runtime's splitting of a property's attributes.
// flags: -fobjc-arc
#include "support/target.h"

void fuzz(NSData *input, const char *text) {
    if (!*text) return;
    // An attribute of one letter is stored as that letter and its value, so this gives back any text.
    objc_property_attribute_t whole = {(char[]){*text, 0}, text + 1};
    Class cls = objc_allocateClassPair(NSObject.class, "Fuzzed", 0);
    CHECK(class_addProperty(cls, "name", &whole, 1));
    objc_property_t property = class_getProperty(cls, "name");
    CHECK_STRING(property_getAttributes(property), text);
    unsigned count;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    for (unsigned i = 0; i < count; i += 1 + count / 8) {
        char *value = property_copyAttributeValue(property, list[i].name);
        CHECK(strstr(text, list[i].value) && (value || !*list[i].name));
        free(value);
    }
    class_replaceProperty(cls, "name", list, count);
    free(list);
    objc_disposeClassPair(cls);
}
