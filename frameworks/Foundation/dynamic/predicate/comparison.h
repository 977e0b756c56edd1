// What a comparison predicate does with the values of its two sides.
#pragma once
#include "dynamic/predicate/node.h"
#include <Foundation/NSRegularExpression.h>

struct fnd_operator {
    NSComparisonPredicateModifier modifier;
    NSPredicateOperatorType type;
    NSComparisonPredicateOptions options;
    SEL selector;  // Only for NSCustomSelectorPredicateOperatorType.
};

@interface NSComparisonPredicate () {
  @package
    struct fnd_operator _operator;
    NSExpression *_left, *_right;
    // An array of the first pattern that LIKE or MATCHES was given, and its regular expression. It is set
    // once, atomically.
    void *_compiled;
}
- (instancetype)_initWithLeft:(NSExpression *)left
                    operation:(struct fnd_operator)operation
                        right:(NSExpression *)right __attribute__((objc_method_family(init)));
@end

NSComparisonPredicate *fnd_comparison_make(NSExpression *left, struct fnd_operator operation,
                                           NSExpression *right);

bool fnd_operator_is_valid(struct fnd_operator operation);

// Compares two values with the predicate's operator and options. The modifier is not used.
bool fnd_comparison_holds(NSComparisonPredicate *predicate, id left, id right);
