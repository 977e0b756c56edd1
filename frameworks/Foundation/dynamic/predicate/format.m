// Where a Mac's text would be read back with another meaning, this text differs from it. A number has as many
// digits as it needs, a whole double in a function keeps its ".0", and an unusual key becomes a string.
#include "dynamic/predicate/format.h"
#include "core/collection/nesting.h"
#include "dynamic/predicate/functions.h"
#include "dynamic/predicate/parse.h"
#include "dynamic/predicate/syntax.h"
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDecimalNumber.h>
#include <math.h>

struct writer {
    NSMutableString *text;
    bool is_in_function;
};

static void put(struct writer writer, NSString *text) { [writer.text appendString:text ?: @"(null)"]; }

static void put_string(struct writer writer, NSString *string) {
    for (NSString *special in @[ @"\\", @"\"" ])
        string = [string stringByReplacingOccurrencesOfString:special
                                                   withString:[@"\\" stringByAppendingString:special]
                                                      options:NSLiteralSearch
                                                        range:NSMakeRange(0, string.length)];
    [writer.text appendFormat:@"\"%@\"", string];
}

static NSString *exact_text(NSNumber *number, NSString *usual) {
    double real = number.doubleValue;
    if (isinf(real)) return real > 0 ? @"1e999" : @"-1e999";
    return [fnd_predicate_parse_number(usual) isEqual:number] ? usual
                                                              : [NSString stringWithFormat:@"%.17g", real];
}

static void put_number(struct writer writer, NSNumber *number) {
    bool is_real = strchr("fd", *number.objCType);
    NSString *text = number.description;
    if (is_real && ![number isKindOfClass:[NSDecimalNumber class]]) text = exact_text(number, text);
    put(writer, text);
    if (is_real && writer.is_in_function && !strpbrk(text.UTF8String, ".en")) put(writer, @".0");
}

static void put_constant(struct writer writer, id value) {
    if ([value isKindOfClass:[NSArray class]] || [value isKindOfClass:[NSSet class]] ||
        [value isKindOfClass:[NSOrderedSet class]]) {
        FND_NEST(((struct fnd_call) { value, @selector(description) }));
        size_t count = 0;
        put(writer, @"{");
        for (id member in value) {
            if (count++) put(writer, @", ");
            put_constant(writer, member);
        }
        put(writer, @"}");
    } else if ([value isKindOfClass:[NSDate class]]) {
        double seconds = [value timeIntervalSinceReferenceDate];
        [writer.text appendFormat:@"CAST(%@, \"NSDate\")",
                                  exact_text(@(seconds), [NSString stringWithFormat:@"%f", seconds])];
    } else if ([value isKindOfClass:[NSString class]]) {
        put_string(writer, value);
    } else if ([value isKindOfClass:[NSNumber class]]) {
        put_number(writer, value);
    } else {
        put(writer, fnd_without_null(value) ? [value description] : @"nil");
    }
}

// A name that is a reserved word gains a "#".
static void put_plain_path(struct writer writer, NSString *path) {
    size_t count = 0;
    NSCharacterSet *dot = [NSCharacterSet characterSetWithCharactersInString:@"."];
    for (NSString *name in [path componentsSeparatedByCharactersInSet:dot])
        [writer.text
            appendFormat:@"%s%s%@", count++ ? "." : "", fnd_syntax_is_reserved(name) ? "#" : "", name];
}

static void put_expression(struct writer writer, NSExpression *expression);

static void put_list(struct writer writer, NSString *opening, NSArray *parts, NSString *closing) {
    size_t count = 0;
    put(writer, opening);
    for (id part in parts) {
        if (count++) put(writer, @", ");
        if ([part isKindOfClass:[NSExpression class]])
            put_expression(writer, part);
        else
            put(writer, [part predicateFormat]);
    }
    put(writer, closing);
}

// Returns NULL unless the expression is written as an operator between two operands.
static const struct fnd_infix *infix_of(NSExpression *expression) {
    if (!expression->_parts.count) return NULL;
    bool is_binary_call = expression->_parts.count == 3 && fnd_function_is_built_in(expression);
    for (const struct fnd_infix *infix = fnd_infixes; infix->spelling; infix++)
        if (infix->function ? is_binary_call && [infix->function isEqualToString:expression->_detail]
                            : infix->type == expression->_type)
            return infix;
    return NULL;
}

// As on a Mac, an operator's result is always in parentheses when it is an operand, whatever the precedence.
static void put_operand(struct writer writer, NSExpression *operand, bool needs_parentheses) {
    if (needs_parentheses || infix_of(operand) || operand->_type == FND_ASSIGNMENT_EXPRESSION)
        put_list(writer, @"(", @[ operand ], @")");
    else
        put_expression(writer, operand);
}

static void put_infix(struct writer writer, const struct fnd_infix *infix, NSArray *parts) {
    put_operand(writer, parts[parts.count - 2], false);
    [writer.text appendFormat:@" %s ", infix->spelling];
    put_operand(writer, parts.lastObject, false);
}

static bool is_number(NSExpression *expression) {
    return [expression->_detail isKindOfClass:[NSNumber class]];
}

static void put_message(struct writer writer, NSExpression *receiver, NSString *name, NSArray *arguments) {
    put_list(writer, @"FUNCTION(", @[ receiver ], @", ");
    put_string(writer, name);
    put_list(writer, arguments.count ? @" , " : @"", arguments, @")");
}

static void put_path(struct writer writer, NSExpression *receiver, NSString *path) {
    if (!fnd_syntax_is_plain_path(path)) {
        put_message(writer, receiver ?: [NSExpression expressionForEvaluatedObject],
                    @"valueForKeyPath:", @[ fnd_expression_for(path) ]);
        return;
    }
    if (receiver) {
        // Without parentheses, the dot would become a part of a number or of another path.
        put_operand(writer, receiver,
                    is_number(receiver) || receiver->_type == NSKeyPathExpressionType ||
                        fnd_expression_specified_path(receiver));
        put(writer, @".");
    }
    put_plain_path(writer, path);
}

static void put_function(struct writer writer, NSExpression *function) {
    NSString *name = function->_detail, *path = fnd_expression_specified_path(function);
    NSArray<NSExpression *> *arguments = fnd_expression_arguments(function);
    if (path) {
        put_path(writer, function->_parts[0], path);
    } else if (!fnd_function_is_built_in(function)) {
        put_message(writer, function->_parts[0], name, arguments);
    } else if (arguments.count == 2 && [name isEqualToString:@"objectFrom:withIndex:"]) {
        put_operand(writer, arguments[0], is_number(arguments[0]));
        put_list(writer, @"[", @[ arguments[1] ], @"]");
    } else {
        bool is_cast = arguments.count == 2 && [name isEqualToString:@"castObject:toType:"];
        put(writer, is_cast ? @"CAST" : name);
        put_list(writer, @"(", arguments, @")");
    }
}

static void put_expression(struct writer writer, NSExpression *expression) {
    NSArray *parts = expression->_parts;
    id detail = expression->_detail;
    if (!parts) return put(writer, expression.description);
    writer.is_in_function |= expression->_type == NSFunctionExpressionType;
    const struct fnd_infix *infix = infix_of(expression);
    if (infix) return put_infix(writer, infix, parts);
    switch ((NSUInteger)expression->_type) {
    case NSConstantValueExpressionType: return put_constant(writer, detail);
    case NSEvaluatedObjectExpressionType: return put(writer, @"SELF");
    case NSVariableExpressionType: return [writer.text appendFormat:@"$%@", detail];
    case NSKeyPathExpressionType: return put_path(writer, nil, detail);
    case NSFunctionExpressionType: return put_function(writer, expression);
    case NSAggregateExpressionType: return put_list(writer, @"{", parts, @"}");
    case NSConditionalExpressionType: return put_list(writer, @"TERNARY(", parts, @")");
    case NSSubqueryExpressionType:
        return put_list(writer, @"SUBQUERY(",
                        @[ parts[0], [NSExpression expressionForVariable:detail], parts[1] ], @")");
    case NSBlockExpressionType:
        return put_list(writer, [NSString stringWithFormat:@"BLOCK(%p%s", detail, parts.count ? ", " : ""],
                        parts, @")");
    case FND_ASSIGNMENT_EXPRESSION:
        return put_list(writer, [NSString stringWithFormat:@"$%@ := ", detail], parts, @"");
    case NSAnyKeyExpressionType: return put(writer, @"ANYKEY");
    default: return put(writer, detail);
    }
}

NSString *fnd_expression_format(NSExpression *expression) {
    struct writer writer = {[NSMutableString string], false};
    put_expression(writer, expression);
    return [NSString stringWithString:writer.text];
}
