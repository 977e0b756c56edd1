// The grammar of a format:
//
//     predicate   = conjunction {OR conjunction}
//     conjunction = factor {AND factor}
//     factor      = NOT factor | "(" predicate ")" | TRUEPREDICATE | FALSEPREDICATE | comparison
//     comparison  = [ANY | SOME | ALL | NONE] expression (relation ["[" letters "]"] | selector) expression
//     expression  = unary {infix unary} | $variable ":=" expression
//     unary       = ("-" | "+" | "~") unary | primary {"." path | "." $variable | "[" index "]"}
//     index       = FIRST | LAST | SIZE | expression
//     primary     = string | number | TRUE | FALSE | NIL | SELF | ANYKEY | $variable | %directive | path
//                 | "(" expression ")" | "{" list "}" | function "(" list ")"
//                 | CAST "(" expression "," expression ")" | FUNCTION "(" expression "," string ["," list]
//                 ")" | SUBQUERY "(" expression "," $variable "," predicate ")" | TERNARY "(" predicate ","
//                 expression "," expression ")"
//     path        = (name | %K) {"." (name | %K)}
//
// syntax.m has the relations and the infix operators.
#pragma once
#include <Foundation/NSComparisonPredicate.h>
#include <Foundation/NSValue.h>

// These take the arguments from the list if there is one, and otherwise from the array. They raise
// NSInvalidArgumentException for a format that they cannot read.
NSPredicate *fnd_predicate_parse(NSString *format, va_list *list, NSArray *array);
NSExpression *fnd_expression_parse(NSString *format, va_list *list, NSArray *array);

// Returns nil unless the whole text is a decimal number, as a format would have it.
NSNumber *fnd_predicate_parse_number(NSString *text);
