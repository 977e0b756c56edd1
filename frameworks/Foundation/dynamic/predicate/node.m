#include "core/coding/record_class.h"
#include "core/collection/nesting.h"
#include "dynamic/predicate/expression.h"
#include <objc/runtime.h>

static struct fnd_node *node_of(id part) {
    Class cls = object_getClass(part);
    if (fnd_record_class_descends(cls, [NSExpression class])) return &((NSExpression *)part)->_node;
    return fnd_record_class_descends(cls, [NSPredicate class]) ? &((NSPredicate *)part)->_node : NULL;
}

// A part without a node is a stand-in for a predicate, such as a mock.
struct fnd_node fnd_node_above(NSArray *parts) {
    struct fnd_node node = {0};
    for (id part in parts) {
        const struct fnd_node *below = node_of(part);
        if (!below) continue;
        node.height = MAX(node.height, below->height + 1);
        node.assigns |= below->assigns;
    }
    if (node.height > FND_NESTING_LIMIT)
        fnd_raise(NSInvalidArgumentException, @"A predicate or an expression is nested more than %d deep",
                  FND_NESTING_LIMIT);
    return node;
}

// A shared subtree is visited only once.
void fnd_node_allow(struct fnd_node *node, NSArray *parts) {
    if (node->is_allowed) return;
    for (NSPredicate *part in parts) [part allowEvaluation];
    node->awaits_permission = false;
    node->is_allowed = true;
}

NSArray *fnd_node_substitute(NSArray *parts, NSDictionary *variables) {
    NSMutableArray *results = [NSMutableArray array];
    for (id part in parts)
        [results addObject:[part isKindOfClass:[NSExpression class]]
                               ? (id)fnd_expression_substitute(part, variables)
                               : [part predicateWithSubstitutionVariables:variables]];
    return results;
}

id<NSFastEnumeration> fnd_predicate_members(id collection) {
    if ([collection isKindOfClass:[NSDictionary class]]) return [collection allValues];
    if ([collection respondsToSelector:@selector(countByEnumeratingWithState:objects:count:)])
        return collection;
    if (!fnd_without_null(collection)) return nil;
    fnd_raise(NSInvalidArgumentException, @"Can't use a collection's operator with %@ (not a collection)",
              collection);
}
