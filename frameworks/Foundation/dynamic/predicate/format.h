// Writing an expression as a format, in a Mac's style.
#pragma once
#include <Foundation/NSExpression.h>

NSString *fnd_expression_format(NSExpression *expression);
