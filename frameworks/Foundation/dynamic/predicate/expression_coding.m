// How expressions are coded. docs/foundation/archives.md lists the fields. A Mac has a class for each type of
// expression, so ours are archived under the names of those classes.
#include "core/coding/record_class.h"
#include "dynamic/predicate/functions.h"
#include "dynamic/predicate/predicate_coding.h"
#include <objc/runtime.h>

enum { MOST_PARTS = 3 };

// Constants, aggregates, key paths and functions have more fields than this table shows.
static const struct layout {
    NSString *class_name;
    NSString *detail_key;             // The detail is a string.
    NSString *part_keys[MOST_PARTS];  // The part whose key is "NSPredicate" is a predicate.
} layouts[] = {
    [NSConstantValueExpressionType] = {.class_name = @"NSConstantValueExpression"},
    [NSEvaluatedObjectExpressionType] = {.class_name = @"NSSelfExpression"},
    [NSVariableExpressionType] = {.class_name = @"NSVariableExpression", @"NSVariable"},
    [NSKeyPathExpressionType] = {.class_name = @"NSKeyPathExpression"},
    [NSFunctionExpressionType] = {.class_name = @"NSFunctionExpression"},
    [NSUnionSetExpressionType] = {.class_name = @"NSSetExpression",
                                  nil,
                                  {@"NSLeftExpression", @"NSRightExpression"}},
    [NSIntersectSetExpressionType] = {.class_name = @"NSSetExpression",
                                      nil,
                                      {@"NSLeftExpression", @"NSRightExpression"}},
    [NSMinusSetExpressionType] = {.class_name = @"NSSetExpression",
                                  nil,
                                  {@"NSLeftExpression", @"NSRightExpression"}},
    [FND_SPECIFIER_EXPRESSION] = {.class_name = @"NSKeyPathSpecifierExpression", @"NSKeyPath"},
    [FND_SYMBOL_EXPRESSION] = {.class_name = @"NSSymbolicExpression", @"NSToken"},
    [FND_ASSIGNMENT_EXPRESSION] = {.class_name = @"NSVariableAssignmentExpression",
                                   @"NSVariable",
                                   {@"NSSubexpression"}},
    [NSSubqueryExpressionType] = {.class_name = @"NSSubqueryExpression",
                                  @"NSVariable",
                                  {@"NSExpression", @"NSPredicate"}},
    [NSAggregateExpressionType] = {.class_name = @"NSAggregateExpression"},
    [NSAnyKeyExpressionType] = {.class_name = @"NSAnyKeyExpression"},
    [NSConditionalExpressionType] = {.class_name = @"NSTernaryExpression",
                                     nil,
                                     {@"NSPredicate", @"NSTrueExpression", @"NSFalseExpression"}},
};

// Returns NULL if that type cannot be archived.
static const struct layout *layout_of(NSUInteger type) {
    return type < sizeof layouts / sizeof *layouts && layouts[type].class_name ? &layouts[type] : NULL;
}

static void encode_constant(NSCoder *coder, id value) {
    if (value && !object_isClass(value))
        [coder _encodePart:value forKey:@"NSConstantValue"];
    else
        [coder _encodePart:value ? NSStringFromClass(value) : nil forKey:@"NSConstantValueClassName"];
}

static void encode_call(NSCoder *coder, NSExpression *call) {
    [coder _encodePart:call.function forKey:@"NSSelectorName"];
    [coder _encodePart:call.operand forKey:@"NSOperand"];
    [coder _encodePart:[NSMutableArray arrayWithArray:call.arguments] forKey:@"NSArguments"];
}

static NSExpression *decode_constant(NSCoder *coder) {
    NSString *class_name = fnd_coding_part(coder, [NSString class], @"NSConstantValueClassName");
    Class cls = class_name ? NSClassFromString(class_name) : Nil;
    bool is_allowed = cls == [_NSPredicateUtilities class] || ![coder requiresSecureCoding] ||
                      fnd_record_class_is_among(cls, [coder allowedClasses]);
    if (class_name && (!cls || !is_allowed))
        return fnd_coding_fail(coder, @"A predicate names the class '%@', which is missing or not allowed",
                               class_name);
    if (cls) return [NSExpression expressionForConstantValue:cls];
    NSSet *classes = [fnd_coding_user_info_classes() setByAddingObjectsFromArray:@[
        [NSSet class], [NSOrderedSet class], [NSNull class], [NSUUID class], [NSValue class]
    ]];
    return [NSExpression expressionForConstantValue:[coder _decodePartOfClass:Nil extraClasses:classes
                                                                       forKey:@"NSConstantValue"]];
}

// A key path of a key path becomes one longer path.
static NSExpression *decode_call(NSCoder *coder, bool is_path) {
    NSString *name = fnd_coding_part(coder, [NSString class], @"NSSelectorName");
    NSExpression *receiver = fnd_predicate_decode_part(coder, [NSExpression class], @"NSOperand");
    NSArray<NSExpression *> *arguments =
        fnd_predicate_decode_array(coder, [NSExpression class], @"NSArguments");
    if (!name || !receiver || !arguments) return nil;
    NSExpression *argument = arguments.count == 1 ? arguments[0] : nil;
    bool is_lookup = argument && ([name isEqual:@"valueForKey:"] || [name isEqual:@"valueForKeyPath:"]);
    bool is_specified = is_lookup && argument->_type == FND_SPECIFIER_EXPRESSION && argument->_detail;
    if (!is_specified)
        return [NSExpression expressionForFunction:receiver selectorName:name arguments:arguments];
    NSString *path = argument->_detail;
    NSString *prefix = receiver->_type == NSKeyPathExpressionType ? receiver->_detail : nil;
    if (!is_path || (!prefix && receiver->_type != NSEvaluatedObjectExpressionType))
        return fnd_expression_path_of(receiver, path);
    if (![coder _spendWeight:(prefix.length + path.length) / 16]) return nil;
    return [NSExpression expressionForKeyPath:prefix ? [prefix stringByAppendingFormat:@".%@", path] : path];
}

static NSExpression *decode_by_layout(NSCoder *coder, NSExpressionType type) {
    const struct layout *layout = layout_of(type);
    if (!layout) return nil;
    NSString *detail =
        layout->detail_key ? fnd_coding_part(coder, [NSString class], layout -> detail_key) : nil;
    if (layout->detail_key && !detail) return nil;
    if (type == FND_SYMBOL_EXPRESSION && ![@[ @"FIRST", @"LAST", @"SIZE" ] containsObject:detail]) return nil;
    NSMutableArray *parts = [NSMutableArray array];
    for (size_t i = 0; i < MOST_PARTS && layout->part_keys[i]; i++) {
        NSString *key = layout->part_keys[i];
        id part = fnd_predicate_decode_part(
            coder, [key isEqualToString:@"NSPredicate"] ? [NSPredicate class] : [NSExpression class], key);
        if (!part) return nil;
        [parts addObject:part];
    }
    return fnd_expression_make(type, detail, parts);
}

// Returns nil if a field is missing or invalid.
static NSExpression *decode(NSCoder *coder, NSExpressionType type) {
    if (![coder containsValueForKey:@"NSExpressionType"]) return nil;
    if (type == NSConstantValueExpressionType) return decode_constant(coder);
    if (type == NSKeyPathExpressionType || type == NSFunctionExpressionType)
        return decode_call(coder, type == NSKeyPathExpressionType);
    if (type != NSAggregateExpressionType) return decode_by_layout(coder, type);
    NSArray *members = fnd_predicate_decode_array(coder, [NSExpression class], @"NSCollection");
    return members ? [NSExpression expressionForAggregate:members] : nil;
}

@implementation NSExpression (NSCoding)
FND_SECURE_CODING_METHODS

- (NSArray<NSString *> *)_macClassNames {
    if (!_parts || !layout_of(_type)) return nil;
    NSString *name = layout_of(_type)->class_name;
    if (_type == NSKeyPathExpressionType)
        return @[ name, @"NSFunctionExpression", @"NSExpression", @"NSObject" ];
    return @[ name, @"NSExpression", @"NSObject" ];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeInteger:(NSInteger)_type forKey:@"NSExpressionType"];
    if (!_parts) return;
    const struct layout *layout = layout_of(_type);
    if (!layout) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"cannot encode a block");
    if (_type == NSConstantValueExpressionType) encode_constant(coder, _detail);
    if (_type == NSAggregateExpressionType) [coder _encodePart:_parts forKey:@"NSCollection"];
    if (_selector) encode_call(coder, self);
    if (layout->detail_key) [coder _encodePart:_detail forKey:layout->detail_key];
    for (size_t i = 0; i < MOST_PARTS && layout->part_keys[i]; i++)
        [coder _encodePart:_parts[i] forKey:layout->part_keys[i]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    [self autorelease];
    NSExpressionType type = [coder decodeIntegerForKey:@"NSExpressionType"];
    NSExpression *decoded = [self class] == [NSExpression class]
                                ? [decode(coder, type) retain]
                                : [[self retain] initWithExpressionType:type];
    if (!decoded) return fnd_coding_refuse(nil, coder, "NSExpression");
    decoded->_node.awaits_permission = [coder requiresSecureCoding];
    return decoded;
}

@end
