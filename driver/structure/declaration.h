// A class's members, spelled as in an @interface. Nothing here is escaped, or ends in a semicolon.
#pragma once
#include "structure/model.h"

// "__weak Cat *_friend"
const char *declaration_of_ivar(const struct ivar *ivar);

// "@property (nonatomic, copy) NSString *name". `owner` is the class or the metaclass.
const char *declaration_of_property(const struct class *owner, const struct property *property);

// "- (void)feed:(id)arg1 times:(int)arg2"
const char *declaration_of_method(const struct class *owner, const struct method *method);

// The name of the function that the method runs, or NULL if its image has no symbol for it.
const char *declaration_function(const struct method *method);
