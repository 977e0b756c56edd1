// The links between nodes: adding, removing and walking.
#include "tree/mirror.h"

@implementation _NSXMLList
@end

static _NSXMLList *__strong *list_for(NSXMLNode *parent, NSXMLNodeKind kind) {
    if (kind == NSXMLAttributeKind) return &((NSXMLElement *)parent)->_attributes;
    if (kind == NSXMLNamespaceKind) return &((NSXMLElement *)parent)->_namespaces;
    return &parent->_children;
}

_NSXMLList *xml_list_of(NSXMLNode *node) { return *list_for(node->_parent, node->_kind); }

NSUInteger xml_index(NSXMLNode *node) {
    return node->_parent ? node->_position - xml_list_of(node)->_firstPosition : 0;
}

// Renumbers the shorter side of the list, before a node is added (+1) or after one is removed (-1).
static void renumber(_NSXMLList *list, NSUInteger index, NSInteger change) {
    NSUInteger count = list->_nodes.count;
    if (index < count / 2) {
        list->_firstPosition -= change;
        for (NSUInteger i = 0; i < index; i++) list->_nodes[i]->_position -= change;
    } else {
        for (NSUInteger i = index; i < count; i++) list->_nodes[i]->_position += change;
    }
}

void xml_attach(NSXMLNode *parent, NSXMLNode *node, NSUInteger index) {
    xml_mirror_remove(node);
    _NSXMLList *list = *list_for(parent, node->_kind);
    if (!list) {
        list = *list_for(parent, node->_kind) = [_NSXMLList new];
        list->_nodes = [NSMutableArray new];
    }
    renumber(list, index, 1);
    [list->_nodes insertObject:node atIndex:index];
    node->_parent = parent;
    node->_position = list->_firstPosition + (NSInteger)index;
    xml_mirror_update(node);
}

void xml_append(NSXMLNode *parent, NSXMLNode *node) {
    xml_attach(parent, node, xml_nodes(*list_for(parent, node->_kind)).count);
}

void xml_detach(NSXMLNode *node) {
    NSXMLNode *parent = node->_parent;
    if (!parent) return;
    xml_mirror_remove(node);
    _NSXMLList *list = xml_list_of(node);
    NSUInteger index = xml_index(node);
    BOOL isNamespace = node->_kind == NSXMLNamespaceKind;
    node->_parent = nil;
    // Code without ARC commonly detaches a node and then adds it elsewhere, without retaining it.
    __attribute__((unused)) __autoreleasing NSXMLNode *kept = node;
    [list->_nodes removeObjectAtIndex:index];
    renumber(list, index, -1);
    if (isNamespace) xml_mirror_update(parent);
}

void xml_detach_all(_NSXMLList *list) {
    while (xml_nodes(list).count) xml_detach(list->_nodes.lastObject);
}

void xml_abandon(_NSXMLList *list) {
    // The lists that the outermost call on this thread has yet to empty.
    static _Thread_local __unsafe_unretained NSMutableArray<NSMutableArray *> *waiting;
    if (!list) return;
    for (NSXMLNode *node in list->_nodes) node->_parent = nil;
    if (waiting) {
        [waiting addObject:list->_nodes];
        return;
    }
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableArray<NSMutableArray *> *lists =
        [[NSMutableArray alloc] initWithObjects:list->_nodes, nil];
    waiting = lists;
    while (lists.count) {
        NSMutableArray *nodes = lists.lastObject;
        [lists removeLastObject];
        [nodes removeAllObjects];
    }
    waiting = nil;
}

void xml_walk(NSXMLNode *root, BOOL(NS_NOESCAPE ^ enter)(NSXMLNode *),
              void(NS_NOESCAPE ^ leave)(NSXMLNode *)) {
    __unsafe_unretained NSXMLNode *node = root;
    for (;;) {
        BOOL isEntered = enter(node);
        if (isEntered && xml_nodes(node->_children).count) {
            node = node->_children->_nodes[0];
            continue;
        }
        if (isEntered && leave) leave(node);
        while (node != root && node == node->_parent->_children->_nodes.lastObject) {
            node = node->_parent;
            if (leave) leave(node);
        }
        if (node == root) return;
        node = node->_parent->_children->_nodes[xml_index(node) + 1];
    }
}

#pragma mark Checked changes

void xml_require(BOOL condition, NSString *reason) {
    if (!condition) [NSException raise:NSInternalInconsistencyException format:@"%@", reason];
}

static void check_kind(NSXMLNode *parent, NSXMLNodeKind kind) {
    if (kind == NSXMLCommentKind || kind == NSXMLProcessingInstructionKind) return;
    if (parent->_kind == NSXMLElementKind)
        xml_require(
            kind == NSXMLElementKind || kind == NSXMLTextKind,
            @"Elements can only have text, elements, processing instructions, and comments as children");
    else if (parent->_kind == NSXMLDocumentKind)
        xml_require(kind == NSXMLElementKind,
                    @"Documents can only have an element, processing instructions, and comments as children");
    else
        xml_require(kind >= NSXMLEntityDeclarationKind,
                    @"DTDs can only have declarations, processing instructions, and comments as children");
}

// Checks everything before anything changes. The children in `replaced` are about to be removed.
static void check_children(NSXMLNode *parent, NSArray<NSXMLNode *> *children, NSRange replaced) {
    NSHashTable *seen = children.count > 1
                            ? [NSHashTable hashTableWithOptions:NSPointerFunctionsObjectPointerPersonality]
                            : nil;
    NSUInteger elements = 0;
    for (NSXMLNode *child in children) {
        if (!child->_reference) check_kind(parent, child.kind);
        BOOL isFree =
            !child->_parent || (child->_parent == parent && NSLocationInRange(xml_index(child), replaced));
        xml_require(isFree && ![seen containsObject:child],
                    @"Cannot add a child that has a parent; detach or copy first");
        [seen addObject:child];
        for (NSXMLNode *above = parent; above; above = child->_children ? above->_parent : nil)
            xml_require(above != child, @"Cannot add a node to itself or to its descendant");
        elements += child->_kind == NSXMLElementKind;
    }
    if (parent->_kind != NSXMLDocumentKind) return;
    for (NSXMLNode *child in xml_nodes(parent->_children))
        elements += child->_kind == NSXMLElementKind && !NSLocationInRange(xml_index(child), replaced);
    xml_require(elements <= 1, @"A document can only have one root element");
}

static void replace_children(NSXMLNode *parent, NSRange range, NSArray<NSXMLNode *> *children) {
    NSUInteger count = xml_nodes(parent->_children).count;
    if (range.location > count || range.length > count - range.location)
        [NSException raise:NSRangeException format:@"index (%lu) beyond bounds (%lu)", range.location, count];
    check_children(parent, children, range);
    for (NSUInteger i = range.length; i--;) xml_detach(parent->_children->_nodes[range.location + i]);
    for (NSXMLNode *child in children) xml_attach(parent, child, range.location++);
}

void xml_insert_children(NSXMLNode *parent, NSArray<NSXMLNode *> *children, NSUInteger index) {
    replace_children(parent, NSMakeRange(index, 0), children);
}

void xml_remove_child(NSXMLNode *parent, NSUInteger index) {
    replace_children(parent, NSMakeRange(index, 1), nil);
}

void xml_replace_child(NSXMLNode *parent, NSUInteger index, NSXMLNode *child) {
    replace_children(parent, NSMakeRange(index, 1), @[ child ]);
}

void xml_set_children(NSXMLNode *parent, NSArray<NSXMLNode *> *children) {
    replace_children(parent, NSMakeRange(0, xml_nodes(parent->_children).count), children);
}
