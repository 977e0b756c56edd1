// How predicates are coded. docs/foundation/archives.md lists the fields. On a Mac a comparison has an
// operator object, so ours is archived under the names of those objects' classes.
#include "dynamic/predicate/predicate_coding.h"
#include "dynamic/predicate/comparison.h"
#include "dynamic/predicate/predicate.h"

NSArray *fnd_predicate_decode_array(NSCoder *coder, Class cls, NSString *key) {
    NSArray *array = [coder _decodePartOfClass:[NSArray class] extraClasses:[NSSet setWithObject:cls]
                                        forKey:key];
    for (id member in array)
        if (![member isKindOfClass:cls]) return nil;
    return array;
}

@interface _NSPredicateOperator : NSObject <NSSecureCoding> {
  @package
    struct fnd_operator _operator;
}
@end

static bool is_order(NSPredicateOperatorType type) {
    return type <= NSGreaterThanOrEqualToPredicateOperatorType;
}

static bool is_equality(NSPredicateOperatorType type) {
    return type == NSEqualToPredicateOperatorType || type == NSNotEqualToPredicateOperatorType;
}

static NSString *mac_class_name(NSPredicateOperatorType type) {
    switch (type) {
    case NSMatchesPredicateOperatorType: return @"NSMatchingPredicateOperator";
    case NSLikePredicateOperatorType: return @"NSLikePredicateOperator";
    case NSBeginsWithPredicateOperatorType:
    case NSEndsWithPredicateOperatorType: return @"NSSubstringPredicateOperator";
    case NSInPredicateOperatorType:
    case NSContainsPredicateOperatorType: return @"NSInPredicateOperator";
    case NSBetweenPredicateOperatorType: return @"NSBetweenPredicateOperator";
    case NSCustomSelectorPredicateOperatorType: return @"NSCustomPredicateOperator";
    default: return is_order(type) ? @"NSComparisonPredicateOperator" : @"NSEqualityPredicateOperator";
    }
}

@implementation _NSPredicateOperator
FND_SECURE_CODING_METHODS

- (NSArray<NSString *> *)_macClassNames {
    return @[ mac_class_name(_operator.type), @"NSPredicateOperator", @"NSObject" ];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSPredicateOperatorType type = _operator.type;
    [coder encodeInteger:(NSInteger)type forKey:@"NSOperatorType"];
    [coder encodeInteger:(NSInteger)_operator.modifier forKey:@"NSModifier"];
    [coder encodeInteger:(NSInteger)_operator.options
                  forKey:is_equality(type) || is_order(type) ? @"NSOptions" : @"NSFlags"];
    if (is_equality(type)) [coder encodeBool:type == NSNotEqualToPredicateOperatorType forKey:@"NSNegate"];
    if (is_order(type)) [coder encodeInteger:(NSInteger)type forKey:@"NSVariant"];
    if (type == NSBeginsWithPredicateOperatorType || type == NSEndsWithPredicateOperatorType)
        [coder encodeInteger:type == NSEndsWithPredicateOperatorType forKey:@"NSPosition"];
    if (_operator.selector)
        [coder _encodePart:NSStringFromSelector(_operator.selector) forKey:@"NSSelectorName"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if (!(self = [super init])) return nil;
    _operator.type = [coder decodeIntegerForKey:@"NSOperatorType"];
    _operator.modifier = [coder decodeIntegerForKey:@"NSModifier"];
    _operator.options = [coder decodeIntegerForKey:@"NSOptions"] | [coder decodeIntegerForKey:@"NSFlags"];
    if (_operator.type == NSEqualToPredicateOperatorType && [coder decodeBoolForKey:@"NSNegate"])
        _operator.type = NSNotEqualToPredicateOperatorType;
    if (_operator.type == NSCustomSelectorPredicateOperatorType)
        _operator.selector =
            NSSelectorFromString(fnd_coding_part(coder, [NSString class], @"NSSelectorName"));
    bool is_valid = [coder containsValueForKey:@"NSOperatorType"] && fnd_operator_is_valid(_operator);
    return is_valid ? self : fnd_coding_refuse(self, coder, "predicate operator");
}

@end

static id marked_if_untrusted(NSPredicate *predicate, NSCoder *coder) {
    if (predicate) predicate->_node.awaits_permission = [coder requiresSecureCoding];
    return predicate;
}

@implementation NSPredicate (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    if ([self isKindOfClass:[NSBlockPredicate class]])
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"cannot encode a block");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if ([self isMemberOfClass:[NSPredicate class]] || [self isKindOfClass:[NSBlockPredicate class]])
        return fnd_coding_refuse(self, coder, "NSPredicate");
    return [self init];
}

@end

@implementation NSComparisonPredicate (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    _NSPredicateOperator *relation = [[_NSPredicateOperator new] autorelease];
    relation->_operator = _operator;
    [coder _encodePart:_left forKey:@"NSLeftExpression"];
    [coder _encodePart:_right forKey:@"NSRightExpression"];
    [coder _encodePart:relation forKey:@"NSPredicateOperator"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    _NSPredicateOperator *relation =
        fnd_coding_part(coder, [_NSPredicateOperator class], @"NSPredicateOperator");
    NSExpression *left = fnd_predicate_decode_part(coder, [NSExpression class], @"NSLeftExpression");
    NSExpression *right = fnd_predicate_decode_part(coder, [NSExpression class], @"NSRightExpression");
    if (!relation || !left || !right) return fnd_coding_refuse(self, coder, "NSComparisonPredicate");
    return marked_if_untrusted([self _initWithLeft:left operation:relation->_operator right:right], coder);
}

@end

@implementation NSCompoundPredicate (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeInteger:(NSInteger)[self compoundPredicateType] forKey:@"NSCompoundPredicateType"];
    [coder _encodePart:[self subpredicates] forKey:@"NSSubpredicates"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *parts = fnd_predicate_decode_array(coder, [NSPredicate class], @"NSSubpredicates");
    NSUInteger type = [coder decodeIntegerForKey:@"NSCompoundPredicateType"];
    if (!parts || ![coder containsValueForKey:@"NSCompoundPredicateType"] || type > NSOrPredicateType)
        return fnd_coding_refuse(self, coder, "NSCompoundPredicate");
    return marked_if_untrusted([self initWithType:type subpredicates:parts], coder);
}

@end
