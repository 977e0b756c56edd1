// A value that is computed from an object, such as one side of a comparison. docs/foundation/predicates.md
// has the grammar of formats and the built-in functions.
#pragma once
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

@class NSPredicate;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSExpressionType) {
    NSConstantValueExpressionType = 0,
    NSEvaluatedObjectExpressionType,
    NSVariableExpressionType,
    NSKeyPathExpressionType,
    NSFunctionExpressionType,
    NSUnionSetExpressionType,
    NSIntersectSetExpressionType,
    NSMinusSetExpressionType,
    NSSubqueryExpressionType = 13,
    NSAggregateExpressionType,
    NSAnyKeyExpressionType,
    NSBlockExpressionType = 19,
    NSConditionalExpressionType,
};

FOUNDATION_CLASS_EXPORT
@interface NSExpression : NSObject <NSCopying>
// A format that cannot be read raises NSInvalidArgumentException.
+ (NSExpression *)expressionWithFormat:(NSString *)format, ...;
+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments;
+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(nullable NSArray *)arguments;

+ (NSExpression *)expressionForConstantValue:(nullable id)value;
+ (NSExpression *)expressionForEvaluatedObject;
+ (NSExpression *)expressionForVariable:(NSString *)name;
+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath;
// As on a Mac, this one stands for any key when a predicate is translated, and cannot be evaluated.
+ (NSExpression *)expressionForAnyKey;
+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)members;
+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate;
+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)trueExpression
                           falseExpression:(NSExpression *)falseExpression;
// The name is that of a built-in function, such as "sum:".
+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments;
// The method must take objects, and return an object or nothing.
+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(nullable NSArray *)arguments;
// The block is given the values of the arguments, with NSNull for nil.
+ (NSExpression *)expressionForBlock:(id (^)(id _Nullable object, NSArray *values,
                                             NSMutableDictionary *_Nullable context))block
                           arguments:(nullable NSArray<NSExpression *> *)arguments;

// For a subclass, which overrides -expressionValueWithObject:context:.
- (instancetype)initWithExpressionType:(NSExpressionType)type;
@property(readonly) NSExpressionType expressionType;

// Each of these raises NSInvalidArgumentException for a type of expression that has no such part.
@property(nullable, readonly, retain) id constantValue;
@property(readonly, copy) NSString *keyPath;
@property(readonly, copy) NSString *variable;
@property(readonly, copy) NSString *function;
@property(readonly, copy) NSExpression *operand;
@property(nullable, readonly, copy) NSArray<NSExpression *> *arguments;
@property(readonly, retain) id collection;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, copy) NSExpression *leftExpression;
@property(readonly, copy) NSExpression *rightExpression;
@property(readonly, copy) NSExpression *trueExpression;
@property(readonly, copy) NSExpression *falseExpression;
@property(readonly, copy) id (^expressionBlock)(id _Nullable, NSArray *, NSMutableDictionary *_Nullable);

// The context has the values of the variables.
- (nullable id)expressionValueWithObject:(nullable id)object context:(nullable NSMutableDictionary *)context;

// A securely decoded expression raises an exception on evaluation until you call this method, because its key
// paths and functions could name any method.
- (void)allowEvaluation;
@end

NS_ASSUME_NONNULL_END
