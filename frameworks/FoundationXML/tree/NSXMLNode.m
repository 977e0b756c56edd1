#include "tree/building.h"
#include "tree/mirror.h"

static Class class_for_kind(NSXMLNodeKind kind) {
    if (kind == NSXMLDocumentKind) return NSXMLDocument.class;
    if (kind == NSXMLElementKind) return NSXMLElement.class;
    if (kind == NSXMLDTDKind) return NSXMLDTD.class;
    return kind >= NSXMLEntityDeclarationKind ? NSXMLDTDNode.class : NSXMLNode.class;
}

// An object of `cls` if that can be of this kind, and otherwise of the usual class.
static id allocate(Class cls, NSXMLNodeKind kind) NS_RETURNS_RETAINED {
    Class usual = class_for_kind(kind);
    BOOL fits = [cls isSubclassOfClass:usual];
    for (NSXMLNodeKind other = NSXMLDocumentKind;
         other <= NSXMLEntityDeclarationKind && usual == NSXMLNode.class; other++)
        if (class_for_kind(other) != usual && [cls isSubclassOfClass:class_for_kind(other)]) fits = NO;
    return [fits ? cls : usual alloc];
}

static NSXMLNode *make(Class cls, NSXMLNodeKind kind, NSString *name, NSString *value) {
    NSXMLNode *node = [allocate(cls, kind) initWithKind:kind];
    node->_name = [name copy];
    node->_value = [value copy];
    return node;
}

static NSString *string_for(id value) {
    if (!value || [value isKindOfClass:NSString.class]) return value;
    if ([value isKindOfClass:NSData.class]) return [value base64EncodedStringWithOptions:0];
    if ([value isKindOfClass:NSURL.class]) return [value absoluteString];
    if ([value isKindOfClass:NSDate.class]) return [[NSISO8601DateFormatter new] stringFromDate:value];
    if (value == (__bridge id)kCFBooleanTrue) return @"true";
    if (value == (__bridge id)kCFBooleanFalse) return @"false";
    if (![value isKindOfClass:NSArray.class]) return [value description];
    NSMutableArray *items = [NSMutableArray new];
    for (id item in value) [items addObject:string_for(item)];
    return [items componentsJoinedByString:@" "];
}

@implementation NSXMLNode

- (instancetype)init {
    return [self initWithKind:NSXMLInvalidKind];
}

- (instancetype)initWithKind:(NSXMLNodeKind)kind {
    return [self initWithKind:kind options:0];
}

- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options {
    Class cls = class_for_kind(kind);
    if (cls != NSXMLNode.class && ![self isKindOfClass:cls])
        return [[cls alloc] initWithKind:kind options:options];
    if (!(self = [super init])) return nil;
    _kind = kind;
    _options = options;
    return self;
}

- (void)dealloc {
    xml_mirror_remove(self);
    xml_abandon(_children);
}

#pragma mark Making nodes

+ (id)document {
    return [allocate(self, NSXMLDocumentKind) initWithRootElement:nil];
}

+ (id)documentWithRootElement:(NSXMLElement *)element {
    return [allocate(self, NSXMLDocumentKind) initWithRootElement:element];
}

+ (id)elementWithName:(NSString *)name {
    return [(NSXMLElement *)allocate(self, NSXMLElementKind) initWithName:name];
}

+ (id)elementWithName:(NSString *)name URI:(NSString *)URI {
    return [allocate(self, NSXMLElementKind) initWithName:name URI:URI];
}

+ (id)elementWithName:(NSString *)name stringValue:(NSString *)string {
    return [allocate(self, NSXMLElementKind) initWithName:name stringValue:string];
}

+ (id)elementWithName:(NSString *)name children:(NSArray *)children attributes:(NSArray *)attributes {
    NSXMLElement *element = [self elementWithName:name];
    [element setChildren:children];
    element.attributes = attributes;
    return element;
}

+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)string {
    return make(self, NSXMLAttributeKind, name, string);
}

+ (id)attributeWithName:(NSString *)name URI:(NSString *)URI stringValue:(NSString *)string {
    NSXMLNode *attribute = make(self, NSXMLAttributeKind, name, string);
    attribute.URI = URI;
    return attribute;
}

+ (id)namespaceWithName:(NSString *)name stringValue:(NSString *)string {
    return make(self, NSXMLNamespaceKind, name ?: @"", string);
}

+ (id)processingInstructionWithName:(NSString *)name stringValue:(NSString *)string {
    return make(self, NSXMLProcessingInstructionKind, name, string);
}

+ (id)commentWithStringValue:(NSString *)string {
    return make(self, NSXMLCommentKind, nil, string);
}

+ (id)textWithStringValue:(NSString *)string {
    return make(self, NSXMLTextKind, nil, string);
}

+ (id)DTDNodeWithXMLString:(NSString *)string {
    return [allocate(self, NSXMLEntityDeclarationKind) initWithXMLString:string];
}

#pragma mark Names

- (NSXMLNodeKind)kind {
    return _kind;
}

- (NSString *)name {
    return _name;
}

- (void)setName:(NSString *)name {
    if (_kind == NSXMLDocumentKind || _kind == NSXMLTextKind || _kind == NSXMLCommentKind) return;
    _name = [name copy];
    xml_mirror_update(self);
}

+ (NSString *)localNameForName:(NSString *)name {
    NSRange colon = [name rangeOfString:@":" options:NSLiteralSearch];
    return colon.length ? [name substringFromIndex:colon.location + 1] : name;
}

+ (NSString *)prefixForName:(NSString *)name {
    NSRange colon = [name rangeOfString:@":" options:NSLiteralSearch];
    return colon.length ? [name substringToIndex:colon.location] : @"";
}

- (NSString *)localName {
    return [NSXMLNode localNameForName:_name];
}

- (NSString *)prefix {
    return [NSXMLNode prefixForName:_name];
}

- (NSString *)URI {
    if (_URI) return _URI;
    NSXMLElement *scope = _kind == NSXMLElementKind                           ? (id)self
                          : _kind == NSXMLAttributeKind && self.prefix.length ? (id)_parent
                                                                              : nil;
    NSString *URI = [scope resolveNamespaceForName:_name].stringValue;
    return URI.length ? URI : nil;
}

- (void)setURI:(NSString *)URI {
    _URI = [URI copy];
    xml_mirror_update(self);
}

+ (NSXMLNode *)predefinedNamespaceForPrefix:(NSString *)prefix {
    NSString *URI = @{
        @"xml" : @"http://www.w3.org/XML/1998/namespace",
        @"xs" : @"http://www.w3.org/2001/XMLSchema",
        @"xsi" : @"http://www.w3.org/2001/XMLSchema-instance",
    }[prefix];
    return URI ? [NSXMLNode namespaceWithName:prefix stringValue:URI] : nil;
}

#pragma mark Values

- (NSString *)stringValue {
    if (_kind != NSXMLElementKind && _kind != NSXMLDocumentKind) return string_for(_value);
    NSMutableString *text = [NSMutableString new];
    xml_walk(
        self, ^BOOL(NSXMLNode *node) {
            if (node->_kind == NSXMLTextKind) [text appendString:node.stringValue ?: @""];
            return YES;
        }, nil);
    return [text copy];
}

- (void)setStringValue:(NSString *)string {
    self.objectValue = string;
}

- (void)setStringValue:(NSString *)string resolvingEntities:(BOOL)resolves {
    self.stringValue = resolves ? xml_resolve_references(string, self.rootDocument.DTD) : string;
}

- (id)objectValue {
    if (_kind != NSXMLElementKind && _kind != NSXMLDocumentKind) return _value;
    NSArray<NSXMLNode *> *children = xml_nodes(_children);
    return children.count == 1 && children[0]->_kind == NSXMLTextKind ? children[0]->_value
                                                                      : self.stringValue;
}

- (void)setObjectValue:(id)value {
    if ([value isKindOfClass:NSString.class]) value = [value copy];
    if (_kind == NSXMLElementKind) {
        xml_detach_all(_children);
        if (!value || [value isEqual:@""]) return;
        NSXMLNode *text =
            [[NSXMLNode alloc] initWithKind:NSXMLTextKind
                                    options:_options & (NSXMLNodeIsCDATA | NSXMLNodeNeverEscapeContents)];
        text->_value = value;
        xml_append(self, text);
    } else if (_kind != NSXMLDocumentKind) {
        _value = value;
        _reference = nil;
        xml_mirror_update(self);
    }
}

#pragma mark The tree

- (NSUInteger)index {
    return xml_index(self);
}

- (NSUInteger)level {
    NSUInteger level = 0;
    for (NSXMLNode *above = _parent; above; above = above->_parent) level++;
    return level;
}

- (NSXMLDocument *)rootDocument {
    NSXMLNode *root = self;
    while (root->_parent) root = root->_parent;
    return root->_kind == NSXMLDocumentKind ? (NSXMLDocument *)root : nil;
}

- (NSXMLNode *)parent {
    return _parent;
}

- (NSUInteger)childCount {
    return xml_nodes(_children).count;
}

- (NSArray<NSXMLNode *> *)children {
    return xml_nodes(_children).count ? [_children->_nodes copy] : nil;
}

- (NSXMLNode *)childAtIndex:(NSUInteger)index {
    return xml_nodes(_children)[index];
}

static BOOL is_child(NSXMLNode *node) {
    return node->_parent && xml_list_of(node) == node->_parent->_children;
}

- (NSXMLNode *)previousSibling {
    return is_child(self) && xml_index(self) ? xml_list_of(self)->_nodes[xml_index(self) - 1] : nil;
}

- (NSXMLNode *)nextSibling {
    if (!is_child(self) || self == xml_list_of(self)->_nodes.lastObject) return nil;
    return xml_list_of(self)->_nodes[xml_index(self) + 1];
}

- (NSXMLNode *)previousNode {
    NSXMLNode *node = self.previousSibling;
    if (!node) return is_child(self) ? _parent : nil;
    while (node.childCount) node = node->_children->_nodes.lastObject;
    return node;
}

- (NSXMLNode *)nextNode {
    if (self.childCount) return [self childAtIndex:0];
    for (NSXMLNode *node = self; is_child(node); node = node->_parent)
        if (node.nextSibling) return node.nextSibling;
    return nil;
}

- (void)detach {
    xml_detach(self);
}

#pragma mark Copying and comparing

- (void)_copyStateFrom:(NSXMLNode *)node {
    _name = node->_name;
    _URI = node->_URI;
    _value = node->_value;
    _reference = node->_reference;
}

- (id)copyWithZone:(NSZone *)zone {
    __block NSXMLNode *root, *open;
    xml_walk(
        self,
        ^BOOL(NSXMLNode *node) {
            NSXMLNode *copy = [[node.class alloc] initWithKind:node->_kind options:node->_options];
            [copy _copyStateFrom:node];
            if (open) xml_append(open, copy);
            root = root ?: copy;
            open = copy;
            return YES;
        },
        ^(NSXMLNode *node) {
            open = open->_parent;
        });
    return root;
}

- (BOOL)_hasStateOf:(NSXMLNode *)node {
    return xml_equal(_name, node->_name) && xml_equal(string_for(_value), string_for(node->_value)) &&
           xml_equal(_reference, node->_reference);
}

- (BOOL)isEqual:(id)object {
    if (self == object) return YES;
    if (![object isKindOfClass:NSXMLNode.class]) return NO;
    // While the numbers of children agree, the two walks stay in step.
    __block NSXMLNode *other = object;
    __block BOOL isEqual = YES;
    xml_walk(
        self, ^BOOL(NSXMLNode *node) {
            if (!isEqual) return NO;
            if (node != self) other = other.nextNode;
            return isEqual = node->_kind == other->_kind && node.childCount == other.childCount &&
                             [node _hasStateOf:other];
        }, nil);
    return isEqual;
}

- (NSUInteger)hash {
    return (_name.hash * 31 + string_for(_value).hash) * 31 + _kind;
}

- (NSString *)description {
    return self.XMLString;
}

@end
