// Predicates and expressions form one immutable tree, and each of them has a node that describes its subtree.
//
// The depth of a tree is limited when it is made, so the code that evaluates, prints, compares or frees a
// tree may recurse without a check. A subtree may be shared.
#pragma once
#include "core/support/misuse.h"
#include <Foundation/NSComparisonPredicate.h>
#include <Foundation/NSNull.h>
#include <stdbool.h>
#include <string.h>

struct fnd_node {
    uint16_t height;         // The number of levels below this one.
    bool assigns;            // The subtree has an assignment, so it needs a mutable dictionary of variables.
    bool awaits_permission;  // It came from an untrusted archive, and could name any method.
    bool is_allowed;         // The whole subtree has received -allowEvaluation.
};

@interface NSPredicate () {
  @package
    struct fnd_node _node;
}
@end

// Makes the node above these predicates and expressions. Raises if the tree would be too deep.
struct fnd_node fnd_node_above(NSArray *parts);

// Implements -allowEvaluation.
void fnd_node_allow(struct fnd_node *node, NSArray *parts);

static inline void fnd_node_check_permission(const struct fnd_node *node, struct fnd_call call) {
    if (FND_UNLIKELY(node->awaits_permission))
        fnd_misuse(call, NSInternalInconsistencyException,
                   @"it was decoded securely, so send -allowEvaluation first");
}

// Returns the dictionary in which a predicate's expressions read and assign variables.
static inline NSMutableDictionary *fnd_node_context(const struct fnd_node *node, NSDictionary *bindings) {
    if (FND_LIKELY(!node->assigns) || [bindings isKindOfClass:[NSMutableDictionary class]])
        return (id)bindings;
    return [NSMutableDictionary dictionaryWithDictionary:bindings ?: @{}];
}

// Returns the predicates and expressions with these variables replaced.
NSArray *fnd_node_substitute(NSArray *parts, NSDictionary *variables);

// In predicates, NSNull means the same as nil.
static inline id fnd_without_null(id value) { return value == [NSNull null] ? nil : value; }

// Returns the values of a dictionary, and any other collection itself. Returns nil for nil and NSNull, and
// raises for anything else.
id<NSFastEnumeration> fnd_predicate_members(id collection);
