#include "core/collection/element.h"
#include "dynamic/predicate/comparison.h"
#include "dynamic/predicate/expression.h"
#include "dynamic/predicate/syntax.h"

enum { OPTION_COUNT = sizeof FND_OPTION_LETTERS - 1 };

bool fnd_operator_is_valid(struct fnd_operator operation) {
    bool has_relation = operation.type == NSCustomSelectorPredicateOperatorType
                            ? operation.selector != NULL
                            : fnd_syntax_spelling(operation.type) != NULL;
    return has_relation && operation.modifier <= NSAnyPredicateModifier &&
           !(operation.options >> OPTION_COUNT);
}

NSComparisonPredicate *fnd_comparison_make(NSExpression *left, struct fnd_operator operation,
                                           NSExpression *right) {
    return [[[NSComparisonPredicate alloc] _initWithLeft:left operation:operation right:right] autorelease];
}

@implementation NSComparisonPredicate
@synthesize leftExpression = _left, rightExpression = _right;

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options {
    return [[[self alloc] initWithLeftExpression:left rightExpression:right modifier:modifier type:type
                                         options:options] autorelease];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)selector {
    return [[[self alloc] initWithLeftExpression:left rightExpression:right
                                  customSelector:selector] autorelease];
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options {
    return [self _initWithLeft:left operation:(struct fnd_operator){modifier, type, options, NULL}
                         right:right];
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                        customSelector:(SEL)selector {
    struct fnd_operator operation = {.type = NSCustomSelectorPredicateOperatorType, .selector = selector};
    return [self _initWithLeft:left operation:operation right:right];
}

- (instancetype)_initWithLeft:(NSExpression *)left
                    operation:(struct fnd_operator)operation
                        right:(NSExpression *)right {
    FND_OWNED owned = self = [super init];
    if (!self) return nil;
    if (![left isKindOfClass:[NSExpression class]] || ![right isKindOfClass:[NSExpression class]])
        fnd_raise(NSInvalidArgumentException, @"A comparison needs two expressions, not %@ and %@", left,
                  right);
    if (!fnd_operator_is_valid(operation))
        fnd_raise(NSInvalidArgumentException, @"A comparison has an unknown operator, modifier or option");
    _operator = operation;
    _left = [left retain];
    _right = [right retain];
    _node = fnd_node_above(@[ left, right ]);
    return fnd_keep(&owned);
}

- (void)dealloc {
    [_left release];
    [_right release];
    [(id)_compiled release];
    [super dealloc];
}

- (NSPredicateOperatorType)predicateOperatorType {
    return _operator.type;
}

- (NSComparisonPredicateModifier)comparisonPredicateModifier {
    return _operator.modifier;
}

- (NSComparisonPredicateOptions)options {
    return _operator.options;
}

- (SEL)customSelector {
    return _operator.selector;
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    fnd_node_check_permission(&_node, FND_CALL);
    NSMutableDictionary *context = fnd_node_context(&_node, bindings);
    id left = [_left expressionValueWithObject:object context:context];
    id right = [_right expressionValueWithObject:object context:context];
    if (_operator.modifier == NSDirectPredicateModifier) return fnd_comparison_holds(self, left, right);
    bool is_any = _operator.modifier == NSAnyPredicateModifier;
    for (id member in fnd_predicate_members(left))
        if (fnd_comparison_holds(self, member, right) == is_any) return is_any;
    return !is_any;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    NSExpression *left = fnd_expression_substitute(_left, variables);
    NSExpression *right = fnd_expression_substitute(_right, variables);
    NSComparisonPredicate *result = [[[self class] alloc] _initWithLeft:left operation:_operator right:right];
    result->_node.awaits_permission = _node.awaits_permission;
    return [result autorelease];
}

- (void)allowEvaluation {
    fnd_node_allow(&_node, [NSArray arrayWithObjects:_left, _right, nil]);
}

// Comparing the formats is not enough, because different constants can have the same description.
- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSComparisonPredicate class]]) return NO;
    NSComparisonPredicate *other = object;
    return !memcmp(&other->_operator, &_operator, sizeof _operator) && [other->_left isEqual:_left] &&
           [other->_right isEqual:_right];
}

- (NSUInteger)hash {
    return ([_left hash] * 31 + _operator.type) * 31 + [_right hash];
}

- (NSString *)predicateFormat {
    static const char *const modifiers[] = {[NSDirectPredicateModifier] = "",
                                            [NSAllPredicateModifier] = "ALL ",
                                            [NSAnyPredicateModifier] = "ANY "};
    char letters[OPTION_COUNT + 1] = "", *end = letters;
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (_operator.options >> i & 1) *end++ = FND_OPTION_LETTERS[i];
    NSString *relation = NSStringFromSelector(_operator.selector) ?: @(fnd_syntax_spelling(_operator.type));
    return [NSString stringWithFormat:@"%s%@ %@%s%s%s %@", modifiers[_operator.modifier], _left, relation,
                                      *letters ? "[" : "", letters, *letters ? "]" : "", _right];
}

@end
