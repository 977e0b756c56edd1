#include "tree/building.h"

NSArray<NSXMLNode *> *xml_declarations(NSXMLDTD *DTD) {
    if (!DTD) return @[];
    return [DTD.children ?: @[] arrayByAddingObjectsFromArray:DTD->_externalDeclarations ?: @[]];
}

@implementation NSXMLDTD

- (instancetype)init {
    return [self initWithKind:NSXMLDTDKind];
}

- (instancetype)initWithData:(NSData *)data options:(NSXMLNodeOptions)options error:(NSError **)error {
    self = [self initWithKind:NSXMLDTDKind options:0];
    return self && xml_build_dtd(self, (struct xml_source){.data = data ?: [NSData new]}, options, error)
               ? self
               : nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)URL options:(NSXMLNodeOptions)options error:(NSError **)error {
    self = [self initWithKind:NSXMLDTDKind options:0];
    NSData *data = [NSData dataWithContentsOfURL:URL options:0 error:error];
    return self && data && xml_build_dtd(self, (struct xml_source){.data = data, .URL = URL}, options, error)
               ? self
               : nil;
}

- (void)_copyStateFrom:(NSXMLDTD *)DTD {
    [super _copyStateFrom:DTD];
    _publicID = DTD.publicID;
    _systemID = DTD.systemID;
    if (DTD->_externalDeclarations)
        _externalDeclarations = [[NSMutableArray alloc] initWithArray:DTD->_externalDeclarations
                                                            copyItems:YES];
}

- (BOOL)_hasStateOf:(NSXMLDTD *)DTD {
    return
        [super _hasStateOf:DTD] && xml_equal(_publicID, DTD.publicID) && xml_equal(_systemID, DTD.systemID);
}

XML_CHILD_METHODS

// A parameter entity is found only if no general entity has its name.
static NSXMLDTDNode *find(NSXMLDTD *self, NSXMLNodeKind kind, NSString *name, NSString *elementName) {
    NSXMLDTDNode *parameter;
    for (NSXMLDTDNode *node in xml_declarations(self)) {
        if (node->_kind != kind || ![node->_name isEqual:name] || !xml_equal(node->_elementName, elementName))
            continue;
        if (node.DTDKind != NSXMLEntityParameterKind) return node;
        parameter = parameter ?: node;
    }
    return parameter;
}

- (NSXMLDTDNode *)entityDeclarationForName:(NSString *)name {
    return find(self, NSXMLEntityDeclarationKind, name, nil);
}

- (NSXMLDTDNode *)notationDeclarationForName:(NSString *)name {
    return find(self, NSXMLNotationDeclarationKind, name, nil);
}

- (NSXMLDTDNode *)elementDeclarationForName:(NSString *)name {
    return find(self, NSXMLElementDeclarationKind, name, nil);
}

- (NSXMLDTDNode *)attributeDeclarationForName:(NSString *)name elementName:(NSString *)elementName {
    return find(self, NSXMLAttributeDeclarationKind, name, elementName);
}

+ (NSXMLDTDNode *)predefinedEntityDeclarationForName:(NSString *)name {
    const xmlEntity *entity = xmlGetPredefinedEntity(xml_chars(name));
    if (!entity) return nil;
    NSXMLDTDNode *node = [[NSXMLDTDNode alloc] initWithKind:NSXMLEntityDeclarationKind];
    node.DTDKind = NSXMLEntityPredefined;
    node.name = name;
    node.stringValue = xml_string(entity->content);
    return node;
}

@end

@implementation NSXMLDTDNode

- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options {
    if (!(self = [super initWithKind:kind options:options]) || kind < NSXMLEntityDeclarationKind) return self;
    if (kind == NSXMLEntityDeclarationKind) _DTDKind = NSXMLEntityGeneralKind;
    if (kind == NSXMLAttributeDeclarationKind) _DTDKind = NSXMLAttributeCDATAKind;
    if (kind == NSXMLElementDeclarationKind) _DTDKind = NSXMLElementDeclarationUndefinedKind;
    return self;
}

- (instancetype)initWithXMLString:(NSString *)string {
    NSXMLDTD *DTD = [[NSXMLDTD alloc] initWithData:[string dataUsingEncoding:NSUTF8StringEncoding] options:0
                                             error:NULL];
    NSXMLNode *node = DTD.childCount == 1 ? [DTD childAtIndex:0] : nil;
    if (node.kind < NSXMLEntityDeclarationKind) return nil;
    self = [self initWithKind:node.kind options:0];
    [self _copyStateFrom:node];
    return self;
}

- (BOOL)isExternal {
    return self.systemID != nil;
}

- (void)_copyStateFrom:(NSXMLDTDNode *)node {
    [super _copyStateFrom:node];
    _DTDKind = node.DTDKind;
    _publicID = node.publicID;
    _systemID = node.systemID;
    _notationName = node.notationName;
    _elementName = node->_elementName;
    _choices = node->_choices;
    _presence = node->_presence;
}

- (BOOL)_hasStateOf:(NSXMLDTDNode *)node {
    return [self.XMLString isEqual:node.XMLString];
}

@end
