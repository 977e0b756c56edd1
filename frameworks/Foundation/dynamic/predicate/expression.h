// One class represents every type of expression, as a detail and a list of parts:
//
//     Type                   Detail                 Parts
//     constant               the value, or nil
//     SELF, ANYKEY
//     variable               its name
//     key path, specifier    the path
//     symbol                 FIRST, LAST or SIZE
//     function               the selector's name    the receiver, and then the arguments
//     set operation                                 left, right
//     aggregate              see `_detail`          the members
//     subquery               the variable's name    the collection, the predicate
//     conditional                                   the predicate, the true and the false expression
//     assignment             the variable's name    the value
//     block                  the block              the arguments
//
// As on a Mac, arithmetic, an index and a cast are calls of built-in functions. A key path of anything but
// the evaluated object, as in `$x.name`, is a call of -valueForKeyPath: whose argument is a specifier.
#pragma once
#include "dynamic/predicate/node.h"

// A Mac has these types too, with these numbers, and does not publish them.
#define FND_SPECIFIER_EXPRESSION ((NSExpressionType)10)
#define FND_SYMBOL_EXPRESSION ((NSExpressionType)11)
#define FND_ASSIGNMENT_EXPRESSION ((NSExpressionType)12)

@interface NSExpression () {
  @package
    struct fnd_node _node;
    NSExpressionType _type;
    id _detail;       // For an aggregate of constants, the array of their values.
    NSArray *_parts;  // Nil only in an instance of the user's subclass.
    SEL _selector;    // What a function or a key path sends.
}
@end

NSExpression *fnd_expression_make(NSExpressionType type, id detail, NSArray *parts);

// Returns the value if it is an expression, and otherwise a constant.
NSExpression *fnd_expression_for(id value);

// Returns the expression for `receiver.path`.
NSExpression *fnd_expression_path_of(NSExpression *receiver, NSString *path);

// Returns the path if the expression is of the form `receiver.path`, and otherwise nil.
NSString *fnd_expression_specified_path(NSExpression *expression);

NSExpression *fnd_expression_substitute(NSExpression *expression, NSDictionary *variables);

// Implements -expressionValueWithObject:context:, once its checks are made.
id fnd_expression_evaluate(NSExpression *expression, id object, NSMutableDictionary *context);

static inline NSArray<NSExpression *> *fnd_expression_arguments(NSExpression *function) {
    return [function->_parts subarrayWithRange:NSMakeRange(1, function->_parts.count - 1)];
}
