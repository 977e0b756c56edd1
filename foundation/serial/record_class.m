#include "serial/record_class.h"
#include "serial/coding.h"
#include <objc/runtime.h>

bool fnd_record_class_is_among(Class cls, NSSet<Class> *classes) {
    for (Class allowed in classes)
        for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
            if (ancestor == allowed) return true;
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

NSString *fnd_record_class_find_insecurity(Class cls) {
    if (![cls conformsToProtocol:@protocol(NSSecureCoding)] ||
        ![cls respondsToSelector:@selector(supportsSecureCoding)] || ![cls supportsSecureCoding])
        return [NSString stringWithFormat:@"Class '%@' does not adopt NSSecureCoding", cls];
    Class decoder = implementer(cls, @selector(initWithCoder:), class_getInstanceMethod);
    Class promiser = implementer(cls, @selector(supportsSecureCoding), class_getClassMethod);
    if (decoder == promiser || ![decoder isSubclassOfClass:promiser]) return nil;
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
    else
        [stand_in addObjectsFromArray:fnd_coding_members(collection)];
}
