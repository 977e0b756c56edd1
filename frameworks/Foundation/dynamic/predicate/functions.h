// The built-in functions of expressions.
#pragma once
#include "dynamic/predicate/expression.h"

// Each class method is a function. The class has a Mac's name, because archives contain it.
@interface _NSPredicateUtilities : NSObject
@end

bool fnd_function_exists(NSString *name);

// Whether this is one of the common functions that take two objects and return one.
bool fnd_function_is_binary(SEL selector);

// Whether the expression is a call of a built-in function.
bool fnd_function_is_built_in(NSExpression *expression);
