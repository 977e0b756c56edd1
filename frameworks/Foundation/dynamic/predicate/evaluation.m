// Computing the value of an expression.
#include "dynamic/predicate/expression.h"
#include "dynamic/predicate/functions.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSMethodSignature.h>
#include <objc/message.h>
#include <objc/runtime.h>

struct scope {
    id object;
    NSMutableDictionary *context;
};

static id value_of(NSExpression *part, struct scope scope) {
    return [part expressionValueWithObject:scope.object context:scope.context];
}

static NSArray *values_of(NSArray<NSExpression *> *parts, struct scope scope) {
    NSMutableArray *values = [NSMutableArray arrayWithCapacity:parts.count];
    for (NSExpression *part in parts) [values addObject:value_of(part, scope) ?: [NSNull null]];
    return values;
}

// A variable may hold an expression. That expression is given no variables, so it cannot refer to itself.
static id read_variable(NSString *name, struct scope scope) {
    id value = scope.context[name];
    if (!value)
        fnd_raise(NSInvalidArgumentException, @"Can't get value for '%@' in bindings %@.", name,
                  scope.context);
    return [value isKindOfClass:[NSExpression class]] ? value_of(value, (struct scope){scope.object, nil})
                                                      : value;
}

static id assign(NSExpression *assignment, struct scope scope) {
    if (!scope.context)
        fnd_raise(NSInternalInconsistencyException, @"Can't assign to '%@' without a context.",
                  assignment->_detail);
    id value = value_of(assignment->_parts[0], scope);
    scope.context[assignment->_detail] = value ?: [NSNull null];
    return value;
}

static bool is_object_type(const char *type) {
    type += strspn(type, "rnNoORV");
    return *type == '@' || *type == '#';
}

// A missing argument is nil.
static id send_checked(id receiver, SEL selector, NSArray<NSExpression *> *arguments, struct scope scope) {
    NSMethodSignature *signature = [receiver methodSignatureForSelector:selector];
    if (!signature)
        fnd_raise(NSInvalidArgumentException, @"%@: unrecognized selector sent by a function expression",
                  fnd_call_description((struct fnd_call){receiver, selector}));
    bool fits = arguments.count + 2 <= signature.numberOfArguments &&
                (!signature.methodReturnLength || is_object_type(signature.methodReturnType));
    for (NSUInteger i = 2; i < signature.numberOfArguments; i++)
        fits &= is_object_type([signature getArgumentTypeAtIndex:i]);
    if (!fits)
        fnd_raise(NSInvalidArgumentException,
                  @"%@ can't be a function: it must take %lu objects, and return an object or nothing",
                  fnd_call_description((struct fnd_call){receiver, selector}), arguments.count);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = selector;
    for (NSUInteger i = 0; i < arguments.count; i++)
        [invocation setArgument:&(id){value_of(arguments[i], scope)} atIndex:(NSInteger)i + 2];
    [invocation invokeWithTarget:receiver];
    id result = nil;
    if (signature.methodReturnLength) [invocation getReturnValue:&result];
    return result;
}

static id call(NSExpression *function, struct scope scope) {
    NSArray<NSExpression *> *parts = function->_parts;
    id receiver = value_of(parts[0], scope);
    if (!receiver) return nil;
    NSString *path = fnd_expression_specified_path(function);
    if (path) return [receiver valueForKeyPath:path];
    if (receiver != [_NSPredicateUtilities class] || parts.count != 3 ||
        !fnd_function_is_binary(function->_selector))
        return send_checked(receiver, function->_selector, fnd_expression_arguments(function), scope);
    // Arithmetic and indexes are common enough to avoid the cost of an invocation.
    id left = value_of(parts[1], scope), right = value_of(parts[2], scope);
    return ((id(*)(id, SEL, id, id))objc_msgSend)(receiver, function->_selector, left, right);
}

static NSMutableSet *set_of(NSExpression *part, struct scope scope) {
    NSMutableSet *set = [NSMutableSet set];
    for (id member in fnd_predicate_members(value_of(part, scope))) [set addObject:member];
    return set;
}

static NSSet *combine_sets(NSExpression *operation, struct scope scope) {
    NSMutableSet *left = set_of(operation->_parts[0], scope), *right = set_of(operation->_parts[1], scope);
    if (operation->_type == NSUnionSetExpressionType) [left unionSet:right];
    if (operation->_type == NSIntersectSetExpressionType) [left intersectSet:right];
    if (operation->_type == NSMinusSetExpressionType) [left minusSet:right];
    return left;
}

// Inside the predicate, SELF is still the outer object.
static id select_members(NSExpression *subquery, struct scope scope) {
    id collection = value_of(subquery->_parts[0], scope);
    NSMutableArray *selected = [NSMutableArray array];
    NSMutableDictionary *variables = [NSMutableDictionary dictionaryWithDictionary:scope.context ?: @{}];
    for (id member in fnd_predicate_members(collection)) {
        variables[subquery->_detail] = member;
        if ([subquery->_parts[1] evaluateWithObject:scope.object substitutionVariables:variables])
            [selected addObject:member];
    }
    return [collection isKindOfClass:[NSSet class]] ? (id)[NSSet setWithArray:selected] : selected;
}

static id choose(NSArray *parts, struct scope scope) {
    bool is_true = [parts[0] evaluateWithObject:scope.object substitutionVariables:scope.context];
    return value_of(parts[is_true ? 1 : 2], scope);
}

id fnd_expression_evaluate(NSExpression *expression, id object, NSMutableDictionary *context) {
    struct scope scope = {object, context};
    id detail = expression->_detail;
    switch ((NSUInteger)expression->_type) {
    case NSConstantValueExpressionType:
    case FND_SPECIFIER_EXPRESSION: return detail;
    case NSEvaluatedObjectExpressionType: return object;
    case NSVariableExpressionType: return read_variable(detail, scope);
    case NSKeyPathExpressionType:
        return ((id(*)(id, SEL, id))objc_msgSend)(object, expression->_selector, detail);
    case NSFunctionExpressionType: return call(expression, scope);
    case NSUnionSetExpressionType:
    case NSIntersectSetExpressionType:
    case NSMinusSetExpressionType: return combine_sets(expression, scope);
    case NSSubqueryExpressionType: return select_members(expression, scope);
    case NSAggregateExpressionType: return detail ?: values_of(expression->_parts, scope);
    case NSConditionalExpressionType: return choose(expression->_parts, scope);
    case NSBlockExpressionType:
        return expression.expressionBlock(object, values_of(expression->_parts, scope), context);
    case FND_SYMBOL_EXPRESSION: return expression;
    case FND_ASSIGNMENT_EXPRESSION: return assign(expression, scope);
    default: fnd_raise(NSInvalidArgumentException, @"Cannot evaluate any key expression");
    }
}
