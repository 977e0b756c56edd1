// What the classes of the tree share.
//
// The tree is made of our own objects, since a node must keep its identity and its class, and may outlive its
// document. A program can build a tree of any depth, so nothing here recurses.
#pragma once
#include "reader/reader.h"

// A node's children, attributes or namespaces.
@interface _NSXMLList : NSObject {
  @package
    NSMutableArray<NSXMLNode *> *_nodes;
    // The position of the first node. A node's index is its position less this, so that a change at either
    // end of the list renumbers no other node.
    NSInteger _firstPosition;
}
@end

@interface NSXMLNode () {
  @package
    NSXMLNodeKind _kind;
    NSXMLNodeOptions _options;
    NSString *_name, *_URI;
    id _value;
    // For an empty text node that stands for an entity which was not loaded: the reference, as in "&name;".
    NSString *_reference;
    __unsafe_unretained NSXMLNode *_parent;  // The parent clears it when it is deallocated.
    NSInteger _position;
    _NSXMLList *_children;  // Like the other lists, it is nil until it is needed.
    xmlNode *_twin;         // See mirror.h.
}
// Copies what a subclass adds, but not the children.
- (void)_copyStateFrom:(__kindof NSXMLNode *)node;
// Compares the same.
- (BOOL)_hasStateOf:(__kindof NSXMLNode *)node;
@end

@interface NSXMLElement () {
  @package
    _NSXMLList *_attributes, *_namespaces;
}
@end

@interface NSXMLDocument () {
  @package
    NSNumber *_declaredStandalone;  // It is nil unless it was set or read.
}
@end

@interface NSXMLDTD () {
  @package
    NSMutableArray<NSXMLDTDNode *>
        *_externalDeclarations;  // It is nil unless the external subset was loaded.
}
@end

@interface NSXMLDTDNode () {
  @package
    NSString *_elementName, *_choices, *_presence;  // As in _NSXMLDeclaration.
}
@end

static inline NSArray<NSXMLNode *> *xml_nodes(_NSXMLList *list) { return list ? list->_nodes : nil; }

// The children of a DTD, and then the declarations of its external subset. The DTD may be nil.
NSArray<NSXMLNode *> *xml_declarations(NSXMLDTD *DTD);

// The list that holds a node which has a parent.
_NSXMLList *xml_list_of(NSXMLNode *node);
NSUInteger xml_index(NSXMLNode *node);

// Adds a node to the parent's list for its kind. The caller has checked that it may go there.
void xml_attach(NSXMLNode *parent, NSXMLNode *node, NSUInteger index);
void xml_append(NSXMLNode *parent, NSXMLNode *node);
void xml_detach(NSXMLNode *node);
void xml_detach_all(_NSXMLList *list);

// Forgets the parent of each node, and releases them without recursion. It is for `dealloc`.
void xml_abandon(_NSXMLList *list);

// Visits a node and its descendants in document order. `enter` returns whether to visit the children too.
// `leave` may be nil, and is called only if `enter` returned YES.
void xml_walk(NSXMLNode *root, BOOL(NS_NOESCAPE ^ enter)(NSXMLNode *),
              void(NS_NOESCAPE ^ leave)(NSXMLNode *));

// These check their arguments as a Mac does.
void xml_insert_children(NSXMLNode *parent, NSArray<NSXMLNode *> *children, NSUInteger index);
void xml_remove_child(NSXMLNode *parent, NSUInteger index);
void xml_replace_child(NSXMLNode *parent, NSUInteger index, NSXMLNode *child);
void xml_set_children(NSXMLNode *parent, NSArray<NSXMLNode *> *children);
void xml_require(BOOL condition, NSString *reason);

// The three classes that have children each declare these methods, and NSXMLNode must not have them.
// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define XML_CHILD_METHODS                                                                                    \
    - (void)addChild:(NSXMLNode *)child { [self insertChild:child atIndex:xml_nodes(_children).count]; }     \
    - (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index {                                       \
        xml_insert_children(self, child ? @[ child ] : nil, index);                                          \
    }                                                                                                        \
    - (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index {                      \
        xml_insert_children(self, children, index);                                                          \
    }                                                                                                        \
    - (void)removeChildAtIndex:(NSUInteger)index { xml_remove_child(self, index); }                          \
    - (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node {                               \
        xml_replace_child(self, index, node);                                                                \
    }                                                                                                        \
    - (void)setChildren:(NSArray<NSXMLNode *> *)children { xml_set_children(self, children); }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

static inline BOOL xml_equal(id a, id b) { return a == b || [a isEqual:b]; }
