// As on a Mac, arithmetic on integers gives an integer, and anything else gives a double. An integer result
// that does not fit in 64 bits becomes a double. A function of nil or NSNull is nil.
#include "dynamic/predicate/functions.h"
#include "core/value/cluster.h"
#include "dynamic/predicate/parse.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSDecimalNumber.h>
#include <math.h>
#include <objc/runtime.h>
#include <stdlib.h>

bool fnd_function_exists(NSString *name) {
    SEL selector = NSSelectorFromString(name);
    return class_getClassMethod([_NSPredicateUtilities class], selector) !=
           class_getClassMethod([NSObject class], selector);
}

bool fnd_function_is_built_in(NSExpression *expression) {
    NSExpression *receiver = expression->_type == NSFunctionExpressionType ? expression->_parts[0] : nil;
    return receiver && receiver->_detail == [_NSPredicateUtilities class] &&
           fnd_function_exists(expression->_detail);
}

static id checked(id value, Class cls) {
    if (!fnd_without_null(value)) return nil;
    if (![value isKindOfClass:cls])
        fnd_raise(NSInvalidArgumentException, @"A function of an expression needs an %@, not %@", cls, value);
    return value;
}

static NSNumber *number_of(id value) { return checked(value, [NSNumber class]); }
static NSString *string_of(id value) { return checked(value, [NSString class]); }

static bool is_integer(NSNumber *number) { return !strchr("fd", *number.objCType); }

// This type holds every signed and unsigned 64-bit integer, and the sum or difference of any two.
static __int128 integer_of(NSNumber *number) {
    struct fnd_scalar scalar = fnd_number_scalar(number);
    return scalar.type == FND_SCALAR_LARGE ? (__int128)(uint64_t)scalar.integer
                                           : fnd_scalar_to_signed(scalar);
}

static NSNumber *boxed(__int128 integer) {
    if (integer < INT64_MIN || integer > UINT64_MAX) return @((double)integer);
    return integer > INT64_MAX ? @((uint64_t)integer) : @((int64_t)integer);
}

// `operation` is the operator's character in C. As on a Mac, an integer divided by zero is zero.
static NSNumber *calculate(id first, char operation, id second) {
    NSNumber *left = number_of(first), *right = number_of(second);
    if (!left || !right) return nil;
    double x = left.doubleValue, y = right.doubleValue;
    bool is_exact = is_integer(left) && is_integer(right);
    __int128 a = is_exact ? integer_of(left) : 0, b = is_exact ? integer_of(right) : 0;
    switch (operation) {
    case '+': return is_exact ? boxed(a + b) : @(x + y);
    case '-': return is_exact ? boxed(a - b) : @(x - y);
    case '*': return is_exact && fabs(x * y) < 0x1p100 ? boxed(a * b) : @(x * y);
    default: return is_exact ? boxed(b ? a / b : 0) : @(x / y);
    }
}

// `operation` is the first character of the operator in C. A fraction is dropped.
static NSNumber *calculate_bits(id first, char operation, id second) {
    if (!number_of(first) || !number_of(second)) return nil;
    __int128 a = integer_of(first), b = integer_of(second);
    switch (operation) {
    case '&': return boxed(a & b);
    case '|': return boxed(a | b);
    case '^': return boxed(a ^ b);
    case '<': return @(b >= 0 && b < 64 ? (int64_t)((uint64_t)a << b) : 0);
    case '>': return boxed(a >> (b >= 0 && b < 64 ? b : 64));
    default: return boxed(b ? a % b : a);
    }
}

static NSNumber *apply(double (*function)(double), id value) {
    return number_of(value) ? @(function([value doubleValue])) : nil;
}

// An integer is whole already, and a double might not hold it.
static NSNumber *make_whole(double (*function)(double), id value) {
    return number_of(value) && is_integer(value) ? value : apply(function, value);
}

static NSMutableArray *all_members(id collection) {
    NSMutableArray *members = [NSMutableArray array];
    for (id member in fnd_predicate_members(collection)) [members addObject:member];
    return members;
}

static NSMutableArray *present_members(id collection) {
    NSMutableArray *members = all_members(collection);
    [members removeObjectIdenticalTo:[NSNull null]];
    return members;
}

static id extreme(id collection, NSComparisonResult direction) {
    id best = nil;
    for (NSNumber *member in present_members(collection))
        if (!best || [member compare:best] == direction) best = member;
    return best;
}

static id member_for_symbol(id collection, NSString *symbol) {
    NSArray *members = [collection isKindOfClass:[NSArray class]] ? collection : all_members(collection);
    if ([symbol isEqualToString:@"SIZE"]) return @(members.count);
    return [symbol isEqualToString:@"FIRST"] ? members.firstObject : members.lastObject;
}

static id cast_to_number(id value) {
    if ([value isKindOfClass:[NSDate class]]) return @([value timeIntervalSinceReferenceDate]);
    if (![value isKindOfClass:[NSString class]]) return number_of(value);
    return fnd_predicate_parse_number(value) ?: @([value doubleValue]);
}

@interface NSObject (FNDLocation)
- (double)distanceFromLocation:(id)location;
@end

@implementation _NSPredicateUtilities

bool fnd_function_is_binary(SEL selector) {
    return selector == @selector(add:to:) || selector == @selector(from:subtract:) ||
           selector == @selector(multiply:by:) || selector == @selector(divide:by:) ||
           selector == @selector(bitwiseAnd:with:) || selector == @selector(objectFrom:withIndex:);
}

// clang-format off
+ (id)add:(id)a to:(id)b { return calculate(a, '+', b); }
+ (id)from:(id)a subtract:(id)b { return calculate(a, '-', b); }
+ (id)multiply:(id)a by:(id)b { return calculate(a, '*', b); }
+ (id)divide:(id)a by:(id)b { return calculate(a, '/', b); }

+ (id)modulus:(id)a by:(id)b { return calculate_bits(a, '%', b); }
+ (id)bitwiseAnd:(id)a with:(id)b { return calculate_bits(a, '&', b); }
+ (id)bitwiseOr:(id)a with:(id)b { return calculate_bits(a, '|', b); }
+ (id)bitwiseXor:(id)a with:(id)b { return calculate_bits(a, '^', b); }
+ (id)leftshift:(id)a by:(id)b { return calculate_bits(a, '<', b); }
+ (id)rightshift:(id)a by:(id)b { return calculate_bits(a, '>', b); }
+ (id)onesComplement:(id)a { return number_of(a) ? @(~[a longLongValue]) : nil; }

+ (id)sqrt:(id)a { return apply(sqrt, a); }
+ (id)log:(id)a { return apply(log10, a); }
+ (id)ln:(id)a { return apply(log, a); }
+ (id)exp:(id)a { return apply(exp, a); }
+ (id)floor:(id)a { return make_whole(floor, a); }
+ (id)ceiling:(id)a { return make_whole(ceil, a); }
+ (id)trunc:(id)a { return make_whole(trunc, a); }

+ (id)uppercase:(id)a { return string_of(a).uppercaseString; }
+ (id)lowercase:(id)a { return string_of(a).lowercaseString; }
+ (id)canonical:(id)a { return string_of(a).decomposedStringWithCanonicalMapping; }
+ (id)length:(id)a { return string_of(a) ? @([a length]) : nil; }

+ (id)count:(id)collection { return member_for_symbol(collection, @"SIZE"); }
+ (id)min:(id)collection { return extreme(collection, NSOrderedAscending); }
+ (id)max:(id)collection { return extreme(collection, NSOrderedDescending); }

+ (id)now { return [NSDate date]; }
+ (id)random { return @(arc4random() / 0x1p32); }
+ (id)randomn:(id)limit { return [self random:limit]; }
+ (id)noindex:(id)a { return a; }
// clang-format on

+ (id)random:(id)limit {
    if (!number_of(limit)) return nil;
    uint64_t bits = (uint64_t)arc4random() << 32 | arc4random();
    return boxed(integer_of(limit) > 0 ? bits % integer_of(limit) : 0);
}

+ (id)abs:(id)a {
    return number_of(a) && is_integer(a) ? boxed(MAX(integer_of(a), -integer_of(a))) : apply(fabs, a);
}

+ (id)raise:(id)base toPower:(id)exponent {
    return number_of(base) && number_of(exponent) ? @(pow([base doubleValue], [exponent doubleValue])) : nil;
}

+ (id)sum:(id)collection {
    NSNumber *total = @0;
    for (id member in present_members(collection)) total = calculate(total, '+', member);
    return total;
}

+ (id)average:(id)collection {
    NSArray *members = present_members(collection);
    return members.count ? @([[self sum:members] doubleValue] / (double)members.count) : nil;
}

+ (id)median:(id)collection {
    NSMutableArray *members = present_members(collection);
    for (id member in members) number_of(member);
    [members sortUsingSelector:@selector(compare:)];
    NSUInteger count = members.count;
    if (count == 0) return nil;
    return count % 2 ? members[count / 2] : [self average:@[ members[count / 2 - 1], members[count / 2] ]];
}

// Returns an array of the most frequent members, in the order of their first appearance.
+ (id)mode:(id)collection {
    NSArray *members = present_members(collection);
    NSCountedSet *counts = [NSCountedSet setWithArray:members];
    NSUInteger most = 0;
    for (id member in counts) most = MAX(most, [counts countForObject:member]);
    NSMutableArray *modes = [NSMutableArray array];
    for (id member in [NSOrderedSet orderedSetWithArray:members])
        if ([counts countForObject:member] == most) [modes addObject:member];
    return modes;
}

// This is the standard deviation of a population, not of a sample.
+ (id)stddev:(id)collection {
    NSArray *members = present_members(collection);
    double mean = [[self average:members] doubleValue], squares = 0;
    for (NSNumber *member in members) squares += pow(member.doubleValue - mean, 2);
    return members.count ? @(sqrt(squares / (double)members.count)) : nil;
}

+ (id)distanceToLocation:(id)first fromLocation:(id)second {
    return fnd_without_null(first) && fnd_without_null(second) ? @([first distanceFromLocation:second]) : nil;
}

+ (id)objectFrom:(id)collection withIndex:(id)index {
    if (!fnd_without_null(collection) || !index) return nil;
    if ([index isKindOfClass:[NSExpression class]] && [index expressionType] == FND_SYMBOL_EXPRESSION)
        return member_for_symbol(collection, ((NSExpression *)index)->_detail);
    if ([collection isKindOfClass:[NSDictionary class]]) return [collection objectForKey:index];
    if (![collection isKindOfClass:[NSOrderedSet class]]) checked(collection, [NSArray class]);
    return number_of(index) ? [collection objectAtIndex:[index integerValue]] : nil;
}

+ (id)castObject:(id)value toType:(id)type {
    if (!fnd_without_null(value)) return nil;
    if ([type isEqual:@"NSNumber"]) return cast_to_number(value);
    if ([type isEqual:@"NSString"])
        return [([value isKindOfClass:[NSDate class]] ? cast_to_number(value) : value) description];
    if ([type isEqual:@"NSDate"])
        return [NSDate dateWithTimeIntervalSinceReferenceDate:[cast_to_number(value) doubleValue]];
    if (![type isEqual:@"NSDecimalNumber"])
        fnd_raise(NSInvalidArgumentException, @"Can't cast %@ to %@", value, type);
    return [value isKindOfClass:[NSString class]]
               ? [NSDecimalNumber decimalNumberWithString:value]
               : [NSDecimalNumber decimalNumberWithDecimal:[cast_to_number(value) decimalValue]];
}

@end
