#include "tree/building.h"
#include "tree/mirror.h"

static NSXMLNode *named(_NSXMLList *list, NSString *name) {
    for (NSXMLNode *node in xml_nodes(list))
        if ([node->_name isEqualToString:name]) return node;
    return nil;
}

static NSArray *contents(_NSXMLList *list) { return xml_nodes(list).count ? [list->_nodes copy] : nil; }

static BOOL has_name(NSXMLNode *node, NSString *localName, NSString *URI) {
    return [node.localName isEqualToString:localName] && xml_equal(node.URI, URI.length ? URI : nil);
}

// The order does not count.
static BOOL have_equal_nodes(_NSXMLList *a, _NSXMLList *b) {
    return [[NSSet setWithArray:xml_nodes(a) ?: @[]] isEqualToSet:[NSSet setWithArray:xml_nodes(b) ?: @[]]];
}

static void check_addition(NSXMLNode *node, NSXMLNodeKind kind, NSXMLElement *allowedParent) {
    xml_require(node.kind == kind, kind == NSXMLAttributeKind ? @"Not an attribute" : @"Not a namespace");
    xml_require(!node->_parent || node->_parent == allowedParent,
                @"Cannot add a node that has a parent; detach or copy first");
}

@implementation NSXMLElement

- (instancetype)init {
    return [self initWithKind:NSXMLElementKind];
}

- (instancetype)initWithName:(NSString *)name {
    return [self initWithName:name URI:nil];
}

- (instancetype)initWithName:(NSString *)name URI:(NSString *)URI {
    if (!(self = [self initWithKind:NSXMLElementKind options:0])) return nil;
    _name = [name copy];
    _URI = [URI copy];
    return self;
}

- (instancetype)initWithName:(NSString *)name stringValue:(NSString *)string {
    if ((self = [self initWithName:name URI:nil])) self.stringValue = string;
    return self;
}

- (instancetype)initWithXMLString:(NSString *)string error:(NSError **)error {
    NS_VALID_UNTIL_END_OF_SCOPE NSXMLDocument *document = [[NSXMLDocument alloc] initWithXMLString:string
                                                                                           options:0
                                                                                             error:error];
    NSXMLElement *root = document.rootElement;
    if (!root || !(self = [self initWithKind:NSXMLElementKind options:0])) return nil;
    [self _copyStateFrom:root];
    NSArray *children = root.children;
    xml_detach_all(root->_children);
    for (NSXMLNode *child in children) xml_append(self, child);
    return self;
}

- (void)dealloc {
    // The twins go first, while the attributes can still be found.
    xml_mirror_remove(self);
    xml_abandon(_attributes);
    xml_abandon(_namespaces);
}

- (void)_copyStateFrom:(NSXMLElement *)element {
    [super _copyStateFrom:element];
    for (NSXMLNode *node in xml_nodes(element->_namespaces)) xml_append(self, [node copy]);
    for (NSXMLNode *node in xml_nodes(element->_attributes)) xml_append(self, [node copy]);
}

- (BOOL)_hasStateOf:(NSXMLElement *)element {
    return [super _hasStateOf:element] && xml_equal(self.URI, element.URI) &&
           have_equal_nodes(_attributes, element->_attributes) &&
           have_equal_nodes(_namespaces, element->_namespaces);
}

#pragma mark Children

XML_CHILD_METHODS

- (NSArray<NSXMLElement *> *)elementsForName:(NSString *)name {
    NSString *URI =
        [NSXMLNode prefixForName:name].length ? [self resolveNamespaceForName:name].stringValue : nil;
    if (URI) return [self elementsForLocalName:[NSXMLNode localNameForName:name] URI:URI];
    NSMutableArray *elements = [NSMutableArray new];
    for (NSXMLNode *child in xml_nodes(_children))
        if (child->_kind == NSXMLElementKind && [child->_name isEqualToString:name])
            [elements addObject:child];
    return elements;
}

- (NSArray<NSXMLElement *> *)elementsForLocalName:(NSString *)localName URI:(NSString *)URI {
    NSMutableArray *elements = [NSMutableArray new];
    for (NSXMLNode *child in xml_nodes(_children))
        if (child->_kind == NSXMLElementKind && has_name(child, localName, URI)) [elements addObject:child];
    return elements;
}

- (void)normalizeAdjacentTextNodesPreservingCDATA:(BOOL)preservesCDATA {
    NSMutableArray<NSXMLNode *> *kept = [NSMutableArray new];
    NSMutableString *run;  // The value of the last node that was kept, if more text may join it.
    for (NSXMLNode *child in self.children) {
        xml_detach(child);
        BOOL isPlainText = child->_kind == NSXMLTextKind && !child->_reference &&
                           !(child->_options & NSXMLNodeNeverEscapeContents) &&
                           !(preservesCDATA && child->_options & NSXMLNodeIsCDATA);
        if (isPlainText && !child.stringValue.length) continue;
        if (isPlainText && run) {
            [run appendString:child.stringValue];
            kept.lastObject->_value = run;
            kept.lastObject->_options &= ~NSXMLNodeIsCDATA;
            continue;
        }
        run = isPlainText ? [child.stringValue mutableCopy] : nil;
        [kept addObject:child];
    }
    for (NSXMLNode *child in kept) xml_append(self, child);
}

#pragma mark Attributes

- (NSArray<NSXMLNode *> *)attributes {
    return contents(_attributes);
}

- (void)setAttributes:(NSArray<NSXMLNode *> *)attributes {
    for (NSXMLNode *attribute in attributes) check_addition(attribute, NSXMLAttributeKind, self);
    xml_detach_all(_attributes);
    for (NSXMLNode *attribute in attributes) [self addAttribute:attribute];
}

- (void)setAttributesWithDictionary:(NSDictionary<NSString *, NSString *> *)attributes {
    xml_detach_all(_attributes);
    for (NSString *name in attributes)
        xml_append(self, [NSXMLNode attributeWithName:name stringValue:attributes[name]]);
}

- (void)setAttributesAsDictionary:(NSDictionary *)attributes {
    [self setAttributesWithDictionary:attributes];
}

- (void)addAttribute:(NSXMLNode *)attribute {
    if (!attribute) return;
    check_addition(attribute, NSXMLAttributeKind, nil);
    NSXMLNode *old = named(_attributes, attribute->_name);
    xml_attach(self, attribute, old ? xml_index(old) : xml_nodes(_attributes).count);
    [old detach];
}

- (void)removeAttributeForName:(NSString *)name {
    [[self attributeForName:name] detach];
}

- (NSXMLNode *)attributeForName:(NSString *)name {
    NSXMLNode *attribute = named(_attributes, name);
    if (attribute || ![NSXMLNode prefixForName:name].length) return attribute;
    NSString *URI = [self resolveNamespaceForName:name].stringValue;
    return URI ? [self attributeForLocalName:[NSXMLNode localNameForName:name] URI:URI] : nil;
}

- (NSXMLNode *)attributeForLocalName:(NSString *)localName URI:(NSString *)URI {
    for (NSXMLNode *attribute in xml_nodes(_attributes))
        if (has_name(attribute, localName, URI)) return attribute;
    return nil;
}

#pragma mark Namespaces

- (NSArray<NSXMLNode *> *)namespaces {
    return contents(_namespaces);
}

- (void)setNamespaces:(NSArray<NSXMLNode *> *)namespaces {
    for (NSXMLNode *namespace in namespaces) check_addition(namespace, NSXMLNamespaceKind, self);
    xml_detach_all(_namespaces);
    for (NSXMLNode *namespace in namespaces) [self addNamespace:namespace];
}

- (void)addNamespace:(NSXMLNode *)namespace {
    if (!namespace) return;
    check_addition(namespace, NSXMLNamespaceKind, nil);
    if (!named(_namespaces, namespace->_name)) xml_append(self, namespace);
}

- (void)removeNamespaceForPrefix:(NSString *)prefix {
    [named(_namespaces, prefix) detach];
}

- (NSXMLNode *)namespaceForPrefix:(NSString *)prefix {
    return named(_namespaces, prefix);
}

static NSXMLElement *parent_element(NSXMLNode *node) {
    return node->_parent && node->_parent->_kind == NSXMLElementKind ? (NSXMLElement *)node->_parent : nil;
}

static NSXMLNode *resolve(NSXMLElement *element, NSString *prefix) {
    for (; element; element = parent_element(element)) {
        NSXMLNode *namespace = named(element->_namespaces, prefix);
        if (namespace) return namespace;
    }
    return [prefix isEqual:@"xml"] ? [NSXMLNode predefinedNamespaceForPrefix:prefix] : nil;
}

- (NSXMLNode *)resolveNamespaceForName:(NSString *)name {
    return resolve(self, [NSXMLNode prefixForName:name]);
}

- (NSString *)resolvePrefixForNamespaceURI:(NSString *)URI {
    for (NSXMLElement *element = self; element; element = parent_element(element))
        for (NSXMLNode *namespace in xml_nodes(element->_namespaces))
            if ([namespace.stringValue isEqual:URI] && resolve(self, namespace->_name) == namespace)
                return namespace->_name;
    return [resolve(nil, @"xml").stringValue isEqual:URI] ? @"xml" : nil;
}

@end
