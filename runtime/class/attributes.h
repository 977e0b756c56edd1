// A property's attribute string, such as T@"NSString",C,N,V_name. Attributes are separated by commas.
// Each is one character, or a longer name in double quotes, followed by its value.
#pragma once

#include <objc/runtime.h>

// The string for these attributes, from malloc. Those with a NULL value are left out.
char *rt_attributes_join(const objc_property_attribute_t *attributes, unsigned count);
