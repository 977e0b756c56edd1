// Making expressions, and taking them apart.
#include "dynamic/predicate/expression.h"
#include "dynamic/predicate/format.h"
#include "dynamic/predicate/functions.h"
#include "dynamic/predicate/parse.h"
#include <Foundation/NSKeyValueCoding.h>

static bool is_constant(NSExpression *expression) {
    return expression->_type == NSConstantValueExpressionType ||
           (expression->_type == NSAggregateExpressionType && expression->_detail);
}

// Returns nil unless all the expressions are constants.
static NSArray *constant_values(NSArray<NSExpression *> *expressions) {
    NSMutableArray *values = [NSMutableArray array];
    for (NSExpression *expression in expressions) {
        if (!is_constant(expression) || !expression->_parts) return nil;
        [values addObject:expression->_detail ?: [NSNull null]];
    }
    return [NSArray arrayWithArray:values];
}

NSExpression *fnd_expression_make(NSExpressionType type, id detail, NSArray *parts) {
    NSExpression *expression = [[[NSExpression alloc] initWithExpressionType:type] autorelease];
    if (type == NSAggregateExpressionType) detail = constant_values(parts);
    if (parts) expression->_node = fnd_node_above(parts);
    expression->_node.assigns |= type == FND_ASSIGNMENT_EXPRESSION;
    expression->_detail = type == NSConstantValueExpressionType ? [detail retain] : [detail copy];
    expression->_parts = [parts copy] ?: [NSArray new];
    if (type == NSFunctionExpressionType) expression->_selector = NSSelectorFromString(detail);
    if (type == NSKeyPathExpressionType)
        expression->_selector = [detail rangeOfString:@"." options:NSLiteralSearch].length
                                    ? @selector(valueForKeyPath:)
                                    : @selector(valueForKey:);
    return expression;
}

NSExpression *fnd_expression_for(id value) {
    return [value isKindOfClass:[NSExpression class]] ? value
                                                      : [NSExpression expressionForConstantValue:value];
}

NSExpression *fnd_expression_path_of(NSExpression *receiver, NSString *path) {
    return fnd_expression_make(NSFunctionExpressionType, @"valueForKeyPath:",
                               @[ receiver, fnd_expression_make(FND_SPECIFIER_EXPRESSION, path, nil) ]);
}

NSString *fnd_expression_specified_path(NSExpression *expression) {
    if (expression->_selector != @selector(valueForKeyPath:) || expression->_parts.count != 2) return nil;
    NSExpression *argument = expression->_parts[1];
    return argument->_type == FND_SPECIFIER_EXPRESSION ? argument->_detail : nil;
}

// A subquery's own variable hides an outer one of the same name, but only in its predicate.
static NSArray *substitute_in_subquery(NSExpression *subquery, NSDictionary *variables) {
    NSMutableDictionary *others = [[variables mutableCopy] autorelease];
    [others removeObjectForKey:subquery->_detail];
    return @[
        fnd_expression_substitute(subquery.collection, variables),
        [subquery.predicate predicateWithSubstitutionVariables:others]
    ];
}

NSExpression *fnd_expression_substitute(NSExpression *expression, NSDictionary *variables) {
    if (expression->_type == NSVariableExpressionType && expression->_detail &&
        variables[expression->_detail])
        return fnd_expression_for(variables[expression->_detail]);
    if (!expression->_parts.count) return expression;
    NSArray *parts = expression->_type == NSSubqueryExpressionType
                         ? substitute_in_subquery(expression, variables)
                         : fnd_node_substitute(expression->_parts, variables);
    NSExpression *result = fnd_expression_make(expression->_type, expression->_detail, parts);
    result->_node.awaits_permission = expression->_node.awaits_permission;
    return result;
}

static id required(struct fnd_call call, id argument, Class cls) {
    if (![argument isKindOfClass:cls])
        fnd_misuse(call, NSInvalidArgumentException, @"the argument %@ is not an %@", argument, cls);
    return argument;
}

#define REQUIRED(argument, Class) required(FND_CALL, argument, [Class class])

static NSArray *expressions_for(id collection) {
    NSMutableArray *expressions = [NSMutableArray array];
    for (id member in fnd_predicate_members(collection)) [expressions addObject:fnd_expression_for(member)];
    return expressions;
}

static NSExpression *set_operation(struct fnd_call call, NSExpressionType type, id left, id right) {
    Class cls = [NSExpression class];
    return fnd_expression_make(type, nil, @[ required(call, left, cls), required(call, right, cls) ]);
}

@implementation NSExpression

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSExpression *expression = fnd_expression_parse(format, &arguments, nil);
    va_end(arguments);
    return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments {
    va_list copy;
    va_copy(copy, arguments);
    NSExpression *expression = fnd_expression_parse(format, &copy, nil);
    va_end(copy);
    return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return fnd_expression_parse(format, NULL, arguments);
}

+ (NSExpression *)expressionForConstantValue:(id)value {
    return fnd_expression_make(NSConstantValueExpressionType, value, nil);
}

+ (NSExpression *)expressionForEvaluatedObject {
    return fnd_expression_make(NSEvaluatedObjectExpressionType, nil, nil);
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
    return fnd_expression_make(NSVariableExpressionType, REQUIRED(name, NSString), nil);
}

+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath {
    return fnd_expression_make(NSKeyPathExpressionType, REQUIRED(keyPath, NSString), nil);
}

+ (NSExpression *)expressionForAnyKey {
    return fnd_expression_make(NSAnyKeyExpressionType, nil, nil);
}

+ (NSExpression *)expressionForAggregate:(NSArray *)members {
    return fnd_expression_make(NSAggregateExpressionType, nil, expressions_for(members));
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right {
    return set_operation(FND_CALL, NSUnionSetExpressionType, left, right);
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right {
    return set_operation(FND_CALL, NSIntersectSetExpressionType, left, right);
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right {
    return set_operation(FND_CALL, NSMinusSetExpressionType, left, right);
}

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate {
    return fnd_expression_make(NSSubqueryExpressionType, REQUIRED(variable, NSString),
                               @[ REQUIRED(collection, NSExpression), REQUIRED(predicate, NSPredicate) ]);
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse {
    return fnd_expression_make(NSConditionalExpressionType, nil, @[
        REQUIRED(predicate, NSPredicate), REQUIRED(ifTrue, NSExpression), REQUIRED(ifFalse, NSExpression)
    ]);
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments {
    if (!fnd_function_exists(REQUIRED(name, NSString)))
        fnd_raise(NSInvalidArgumentException, @"%@ is not a supported method.", name);
    return [self expressionForFunction:[self expressionForConstantValue:[_NSPredicateUtilities class]]
                          selectorName:name
                             arguments:arguments];
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments {
    NSArray *receiver = @[ REQUIRED(target, NSExpression) ];
    return fnd_expression_make(NSFunctionExpressionType, REQUIRED(name, NSString),
                               [receiver arrayByAddingObjectsFromArray:expressions_for(arguments)]);
}

+ (NSExpression *)expressionForBlock:(id (^)(id, NSArray *, NSMutableDictionary *))block
                           arguments:(NSArray *)arguments {
    fnd_require_argument(FND_CALL, block);
    return fnd_expression_make(NSBlockExpressionType, block, expressions_for(arguments));
}

- (instancetype)initWithExpressionType:(NSExpressionType)type {
    if (!(self = [super init])) return nil;
    _type = type;
    return self;
}

- (void)dealloc {
    [_detail release];
    [_parts release];
    [super dealloc];
}

- (NSExpressionType)expressionType {
    return _type;
}

static void require_type(struct fnd_call call, bool is_right) {
    if (!is_right || !((NSExpression *)call.receiver)->_parts)
        fnd_misuse(call, NSInvalidArgumentException, @"this type of expression has no such part");
}

static bool is_set_operation(NSExpressionType type) {
    return type >= NSUnionSetExpressionType && type <= NSMinusSetExpressionType;
}

// As on a Mac, an aggregate gives its members.
- (id)constantValue {
    if (_type == NSAggregateExpressionType) return self.collection;
    require_type(FND_CALL, _type == NSConstantValueExpressionType);
    return _detail;
}

- (NSString *)keyPath {
    require_type(FND_CALL, _type == NSKeyPathExpressionType || _type == FND_SPECIFIER_EXPRESSION);
    return _detail;
}

- (NSString *)variable {
    require_type(FND_CALL, _type == NSVariableExpressionType || _type == NSSubqueryExpressionType ||
                               _type == FND_ASSIGNMENT_EXPRESSION);
    return _detail;
}

// A key path also presents itself as a call of -valueForKey: or -valueForKeyPath:.
- (NSString *)function {
    require_type(FND_CALL, _selector);
    return NSStringFromSelector(_selector);
}

- (NSExpression *)operand {
    require_type(FND_CALL, _selector);
    return _parts.firstObject ?: [NSExpression expressionForEvaluatedObject];
}

- (NSArray *)arguments {
    require_type(FND_CALL, _selector || _type == NSBlockExpressionType);
    if (_type == NSKeyPathExpressionType)
        return @[ fnd_expression_make(FND_SPECIFIER_EXPRESSION, _detail, nil) ];
    return _selector ? fnd_expression_arguments(self) : _parts;
}

- (id)collection {
    require_type(FND_CALL, _type == NSAggregateExpressionType || _type == NSSubqueryExpressionType);
    return _type == NSAggregateExpressionType ? _parts : _parts[0];
}

- (NSPredicate *)predicate {
    require_type(FND_CALL, _type == NSSubqueryExpressionType || _type == NSConditionalExpressionType);
    return _parts[_type == NSSubqueryExpressionType];
}

- (NSExpression *)leftExpression {
    require_type(FND_CALL, is_set_operation(_type));
    return _parts[0];
}

- (NSExpression *)rightExpression {
    require_type(FND_CALL, is_set_operation(_type));
    return _parts[1];
}

- (NSExpression *)trueExpression {
    require_type(FND_CALL, _type == NSConditionalExpressionType);
    return _parts[1];
}

- (NSExpression *)falseExpression {
    require_type(FND_CALL, _type == NSConditionalExpressionType);
    return _parts[2];
}

- (id (^)(id, NSArray *, NSMutableDictionary *))expressionBlock {
    require_type(FND_CALL, _type == NSBlockExpressionType);
    return _detail;
}

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
    fnd_node_check_permission(&_node, FND_CALL);
    if (!_parts) fnd_misuse_abstract(FND_CALL);
    return fnd_expression_evaluate(self, object, context);
}

- (void)allowEvaluation {
    fnd_node_allow(&_node, _parts);
}

// A constant array has the same format as an aggregate of constants, so the two are equal.
- (BOOL)isEqual:(id)object {
    NSExpression *other = object;
    if (other == self) return YES;
    if (![other isKindOfClass:[NSExpression class]] || !_parts || !other->_parts) return NO;
    id detail = fnd_without_null(_detail), other_detail = fnd_without_null(other->_detail);
    if (detail != other_detail && !(other_detail && [detail isEqual:other_detail])) return NO;
    return (is_constant(self) && is_constant(other)) ||
           (_type == other->_type && [_parts isEqualToArray:other->_parts]);
}

// Only the top of the tree counts, so a tree with shared parts is quick to hash.
- (NSUInteger)hash {
    return [fnd_without_null(_detail) hash] + (is_constant(self) ? 0 : _type * 31 + _parts.count);
}

- (NSString *)description {
    return _parts ? fnd_expression_format(self) : [super description];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
