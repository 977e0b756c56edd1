#include "core/coding/record_class.h"
#include "core/collection/set.h"
#include <objc/runtime.h>

bool fnd_record_class_descends(Class cls, Class ancestor) {
    while (cls && cls != ancestor) cls = class_getSuperclass(cls);
    return cls;
}

bool fnd_record_class_is_among(Class cls, NSSet<Class> *classes) {
    for (Class allowed in classes)
        if (fnd_record_class_descends(cls, allowed)) return true;
    return false;
}

bool fnd_record_class_is_private(Class cls) {
    static const char *const prefixes[] = {"__NS",       "_NS",        "NSPlaceholder",  "NSTagged",
                                           "NSConcrete", "NSConstant", "NSKVONotifying_"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++)
        if (!strncmp(class_getName(cls), prefixes[i], strlen(prefixes[i]))) return true;
    return false;
}

// The nearest class, from this one up, that has a method of its own for the selector.
static Class implementer(Class cls, SEL selector, Method (*find)(Class, SEL)) {
    Method method = find(cls, selector);
    while (class_getSuperclass(cls) && find(class_getSuperclass(cls), selector) == method)
        cls = class_getSuperclass(cls);
    return cls;
}

// A user's subclass keeps its own name.
NSArray<NSString *> *fnd_record_class_mac_names(Class cls, id object) {
    SEL selector = @selector(_macClassNames);
    bool has_names = class_respondsToSelector(cls, selector) &&
                     implementer(cls, selector, class_getInstanceMethod) == cls && [object isKindOfClass:cls];
    return has_names ? [object _macClassNames] : nil;
}

Class fnd_record_class_for_mac_name(NSString *name, NSSet<Class> *wanted) {
    static const struct {
        NSString *mac_name;
        const char *own_name;
    } counterparts[] = {
        {@"NSDecimalNumberPlaceholder", "NSDecimalNumber"},
        {@"NSSimpleRegularExpressionCheckingResult", "NSTextCheckingResult"},
        {@"NSExtendedRegularExpressionCheckingResult", "NSTextCheckingResult"},
        {@"NSComplexRegularExpressionCheckingResult", "NSTextCheckingResult"},
        {@"NSConstantValueExpression", "NSExpression"},
        {@"NSSelfExpression", "NSExpression"},
        {@"NSVariableExpression", "NSExpression"},
        {@"NSKeyPathExpression", "NSExpression"},
        {@"NSFunctionExpression", "NSExpression"},
        {@"NSAggregateExpression", "NSExpression"},
        {@"NSKeyPathSpecifierExpression", "NSExpression"},
        {@"NSSetExpression", "NSExpression"},
        {@"NSSymbolicExpression", "NSExpression"},
        {@"NSVariableAssignmentExpression", "NSExpression"},
        {@"NSSubqueryExpression", "NSExpression"},
        {@"NSAnyKeyExpression", "NSExpression"},
        {@"NSTernaryExpression", "NSExpression"},
        {@"NSCustomPredicateOperator", "_NSPredicateOperator"},
        {@"NSEqualityPredicateOperator", "_NSPredicateOperator"},
        {@"NSComparisonPredicateOperator", "_NSPredicateOperator"},
        {@"NSBetweenPredicateOperator", "_NSPredicateOperator"},
        {@"NSInPredicateOperator", "_NSPredicateOperator"},
        {@"NSSubstringPredicateOperator", "_NSPredicateOperator"},
        {@"NSLikePredicateOperator", "_NSPredicateOperator"},
        {@"NSMatchingPredicateOperator", "_NSPredicateOperator"},
    };
    for (size_t i = 0; i < sizeof counterparts / sizeof *counterparts; i++) {
        if (![counterparts[i].mac_name isEqualToString:name]) continue;
        Class cls = objc_getClass(counterparts[i].own_name);
        return !fnd_record_class_is_private(cls) || [wanted containsObject:cls] ? cls : Nil;
    }
    return Nil;
}

NSString *fnd_record_class_secure_coding_problem(Class cls) {
    if (![cls conformsToProtocol:@protocol(NSSecureCoding)] ||
        ![cls respondsToSelector:@selector(supportsSecureCoding)] || ![cls supportsSecureCoding])
        return [NSString stringWithFormat:@"Class '%@' does not adopt NSSecureCoding", cls];
    Class decoder = implementer(cls, @selector(initWithCoder:), class_getInstanceMethod);
    Class declarer = implementer(cls, @selector(supportsSecureCoding), class_getClassMethod);
    if (decoder == declarer || ![decoder isSubclassOfClass:declarer]) return nil;
    return [NSString
        stringWithFormat:@"Class '%@' overrides -initWithCoder: and does not override +supportsSecureCoding",
                         decoder];
}

Class fnd_record_class_stand_in(Class cls) {
    Class mutable_classes[] = {[NSMutableArray class],
                               [NSMutableDictionary class],
                               [NSMutableSet class],
                               [NSMutableOrderedSet class],
                               [NSCountedSet class]};
    for (size_t i = 0; i < sizeof mutable_classes / sizeof *mutable_classes; i++)
        if (cls == mutable_classes[i] || cls == class_getSuperclass(mutable_classes[i]))
            return mutable_classes[i];
    return Nil;
}

void fnd_record_class_fill_stand_in(id stand_in, id collection) {
    if ([collection isKindOfClass:[NSDictionary class]])
        [stand_in addEntriesFromDictionary:collection];
    else if ([collection isKindOfClass:[NSCountedSet class]])
        for (id member in collection)
            fnd_set_add_counted(stand_in, member, [collection countForObject:member]);
    else
        for (id member in collection) [stand_in addObject:member];
}
