#include "tree/building.h"
#include <libxml/HTMLparser.h>

@interface _NSXMLBuilder : NSObject <_NSXMLHandler> {
  @package
    __unsafe_unretained _NSXMLReader *_reader;  // It retains the builder.
    NSXMLNodeOptions _options;
    NSXMLDocument *_document;
    NSXMLDTD *_standaloneDTD;  // It is set if only a DTD is being read.
    NSXMLNode *_open;          // The innermost open element, or the document.
    NSMutableString *_text;    // Text that has no node yet.
    // The outermost open element in which xml:space asks to keep white space, or nil.
    NSXMLNode *_spacePreserver;
    Class _nodeClass, _elementClass;
}
@end

@implementation _NSXMLBuilder

- (instancetype)initWithDocument:(NSXMLDocument *)document options:(NSXMLNodeOptions)options {
    if (!(self = [super init])) return nil;
    _open = _document = document;
    _options = options;
    _text = [NSMutableString new];
    _nodeClass = [document.class replacementClassForClass:NSXMLNode.class];
    _elementClass = [document.class replacementClassForClass:NSXMLElement.class];
    return self;
}

- (NSXMLNode *)newNode:(NSXMLNodeKind)kind name:(NSString *)name value:(NSString *)value {
    NSXMLNode *node = [[_nodeClass alloc] initWithKind:kind options:0];
    node->_name = name;
    node->_value = value;
    return node;
}

- (void)finishText {
    if (!_text.length) return;
    if (_open != _document) xml_append(_open, [self newNode:NSXMLTextKind name:nil value:[_text copy]]);
    [_text setString:@""];
}

// Adds a node where the reader is.
- (void)add:(NSXMLNode *)node {
    [self finishText];
    if (_reader.subset == XML_NO_SUBSET)
        xml_append(_open, node);
    else if (_standaloneDTD || _reader.subset == XML_INTERNAL_SUBSET)
        xml_append(_document.DTD, node);
    else if (node->_kind >= NSXMLEntityDeclarationKind)
        [_document.DTD->_externalDeclarations addObject:(NSXMLDTDNode *)node];
}

- (void)readDocumentStart {
    _document.version = _reader.version;
    _document.characterEncoding = _reader.encoding;
    _document->_declaredStandalone = _reader.standalone;
}

- (void)readDocumentType:(NSString *)name publicID:(NSString *)publicID systemID:(NSString *)systemID {
    NSXMLDTD *DTD = _document.DTD =
        _standaloneDTD ?: [[_document.class replacementClassForClass:NSXMLDTD.class] new];
    if (_standaloneDTD) return;
    DTD.name = name;
    DTD.publicID = publicID;
    DTD.systemID = systemID;
    DTD->_externalDeclarations = [NSMutableArray new];
}

- (void)readDeclaration:(_NSXMLDeclaration *)declaration {
    NSXMLDTDNode *node =
        [[[_document.class replacementClassForClass:NSXMLDTDNode.class] alloc] initWithKind:declaration->_kind
                                                                                    options:0];
    node.DTDKind = declaration->_DTDKind;
    node.name = declaration->_name;
    node.stringValue = declaration->_value;
    node.publicID = declaration->_publicID;
    node.systemID = declaration->_systemID;
    node.notationName = declaration->_notationName;
    node->_elementName = declaration->_elementName;
    node->_choices = declaration->_choices;
    node->_presence = declaration->_presence;
    [self add:node];
}

- (void)readStartTag:(_NSXMLTag *)tag {
    NSXMLNodeOptions style = _options & NSXMLNodePreserveEmptyElements;
    if (style == NSXMLNodePreserveEmptyElements) style = tag->_isCompact ? NSXMLNodeCompactEmptyElement : 0;
    NSXMLElement *element = [[_elementClass alloc] initWithKind:NSXMLElementKind options:style];
    element->_name = tag->_name;
    element->_URI = tag->_URI.length ? tag->_URI : nil;
    for (NSUInteger i = 0; i < tag->_prefixes.count; i++)
        xml_append(element, [self newNode:NSXMLNamespaceKind name:tag->_prefixes[i]
                                    value:tag->_namespaceURIs[i]]);
    for (NSUInteger i = 0; i < tag->_attributeNames.count; i++) {
        NSXMLNode *attribute = [self newNode:NSXMLAttributeKind name:tag->_attributeNames[i]
                                       value:tag->_attributeValues[i]];
        attribute->_URI = tag->_attributeURIs[i].length ? tag->_attributeURIs[i] : nil;
        xml_append(element, attribute);
        if (!_spacePreserver && [attribute->_name isEqualToString:@"xml:space"] &&
            [attribute->_value isEqual:@"preserve"])
            _spacePreserver = element;
    }
    // Only a repaired text can have something after its root element. That goes at the end of the root.
    if (_open == _document && _document.rootElement) _open = _document.rootElement;
    [self add:element];
    _open = element;
}

// White space is indentation if the element has no other text. Spaces that are all that an element contains
// are its value.
static void remove_indentation(NSXMLNode *element) {
    NSArray<NSXMLNode *> *children = xml_nodes(element->_children);
    NSUInteger texts = 0;
    for (NSXMLNode *child in children) {
        if (child->_kind != NSXMLTextKind) continue;
        if (child->_reference || child->_options & NSXMLNodeIsCDATA || !xml_is_blank(child->_value)) return;
        texts++;
    }
    if (!texts || (children.count == 1 && ![children[0]->_value containsString:@"\n"])) return;
    element->_children = nil;
    for (NSXMLNode *child in children) {
        child->_parent = nil;
        if (child->_kind != NSXMLTextKind) xml_append(element, child);
    }
}

// In HTML, white space shows beside an element such as <b>, and inside one.
static BOOL has_inline_html(NSXMLNode *element) {
    for (NSXMLNode *child in xml_nodes(element->_children)) {
        NSXMLNode *named = child->_kind == NSXMLElementKind ? child : element;
        const htmlElemDesc *known = htmlTagLookup(xml_chars(named->_name));
        if (known && known->isinline) return YES;
    }
    return NO;
}

- (void)readEndTag:(_NSXMLTag *)tag {
    if (_open == _document) return;
    [self finishText];
    NSXMLNodeOptions keeping = NSXMLNodePreserveWhitespace | NSXMLNodePromoteSignificantWhitespace;
    BOOL showsSpace = _options & NSXMLDocumentTidyHTML && has_inline_html(_open);
    if (!_spacePreserver && !(_options & keeping) && !showsSpace) remove_indentation(_open);
    if (_spacePreserver == _open) _spacePreserver = nil;
    _open = _open.parent;
}

- (void)readText:(NSString *)text {
    [_text appendString:text];
}

- (void)readCDATA:(NSString *)text {
    if (!(_options & NSXMLNodePreserveCDATA) && !xml_is_blank(text)) {
        [self readText:text];
        return;
    }
    // A blank section must not be taken for indentation.
    if (!text.length && !(_options & NSXMLNodePreserveCDATA)) return;
    NSXMLNode *node = [self newNode:NSXMLTextKind name:nil value:text];
    node->_options = NSXMLNodeIsCDATA;
    [self add:node];
}

- (void)readComment:(NSString *)text {
    [self add:[self newNode:NSXMLCommentKind name:nil value:text]];
}

- (void)readInstruction:(NSString *)target data:(NSString *)data {
    [self add:[self newNode:NSXMLProcessingInstructionKind name:target value:data]];
}

- (void)readSkippedReference:(NSString *)reference {
    NSXMLNode *node = [self newNode:NSXMLTextKind name:nil value:@""];
    node->_reference = reference;
    [self add:node];
}

@end

// If the options disagree, the strictest counts.
static NSXMLParserExternalEntityResolvingPolicy policy_for(NSXMLNodeOptions options) {
    if (options & NSXMLNodeLoadExternalEntitiesNever) return NSXMLParserResolveExternalEntitiesNever;
    if (options & NSXMLNodeLoadExternalEntitiesSameOriginOnly)
        return NSXMLParserResolveExternalEntitiesSameOriginOnly;
    if (options & NSXMLNodeLoadExternalEntitiesAlways) return NSXMLParserResolveExternalEntitiesAlways;
    return NSXMLParserResolveExternalEntitiesNever;
}

// Returns the error, or nil.
static NSError *build(NSXMLDocument *document, struct xml_source source, NSXMLNodeOptions options,
                      BOOL (^read)(_NSXMLReader *)) {
    _NSXMLBuilder *builder = [[_NSXMLBuilder alloc] initWithDocument:document options:options];
    builder->_standaloneDTD = document.DTD;
    _NSXMLReader *reader = [[_NSXMLReader alloc] initWithHandler:builder];
    builder->_reader = reader;
    reader.URL = source.URL;
    reader.ignoresDeclaredEncoding = source.is_utf8;
    reader.policy = policy_for(options);
    if (!read(reader)) return reader.error;
    [builder finishText];
    if (document.DTD && !reader.didLoadExternalSubset) document.DTD->_externalDeclarations = nil;
    return document.rootElement
               ? nil
               : xml_error(NSXMLParserEmptyDocumentError, @"The document has no element", 0, 0);
}

static void clear(NSXMLDocument *document) {
    xml_detach_all(document->_children);
    document.DTD = nil;
}

BOOL xml_build_document(NSXMLDocument *document, struct xml_source source, NSXMLNodeOptions options,
                        NSError **error) {
    BOOL isHTML = (options & NSXMLDocumentTidyHTML) != 0;
    if (isHTML) document.documentContentKind = NSXMLDocumentXHTMLKind;
    NSData *data = source.data;
    NSError *failure = build(document, source, options, ^BOOL(_NSXMLReader *reader) {
        return isHTML ? [reader readHTML:data] : [reader readData:data];
    });
    if (error) *error = failure;
    if (!failure || isHTML || !(options & NSXMLDocumentTidyXML)) return !failure;
    clear(document);
    return !build(document, source, options, ^BOOL(_NSXMLReader *reader) {
        return [reader readMalformedData:data];
    });
}

BOOL xml_build_dtd(NSXMLDTD *DTD, struct xml_source source, NSXMLNodeOptions options, NSError **error) {
    NSXMLDocument *document = [NSXMLDocument new];
    document.DTD = DTD;
    NSData *data = source.data;
    NSError *failure = build(document, source, options, ^BOOL(_NSXMLReader *reader) {
        return [reader readDTD:data];
    });
    if (error) *error = failure;
    return !failure;
}

// The text becomes the content of a small document, so that the reader's rules and limits apply.
NSString *xml_resolve_references(NSString *text, NSXMLDTD *DTD) {
    if (![text containsString:@"&"]) return text;
    NSMutableString *markup = [@"<!DOCTYPE a SYSTEM '' [" mutableCopy];
    for (NSXMLNode *node in xml_declarations(DTD))
        if (node.kind == NSXMLEntityDeclarationKind) [markup appendString:node.XMLString];
    NSString *content = xml_replace(text, @"&(?!(?:#[0-9]++|#x[0-9a-fA-F]++|[\\p{L}_][-.\\w]*+);)", @"&amp;");
    content = xml_replace(xml_replace(xml_replace(content, @"<", @"&lt;"), @">", @"&gt;"), @"\r", @"&#13;");
    [markup appendFormat:@"]><a>%@</a>", content];
    NSXMLDocument *document = [[NSXMLDocument alloc] initWithXMLString:markup
                                                               options:NSXMLNodePreserveWhitespace
                                                                 error:NULL];
    if (!document) return text;
    NSMutableString *resolved = [NSMutableString new];
    for (NSXMLNode *node in document.rootElement.children)
        [resolved appendString:node->_reference ?: node.stringValue];
    return resolved;
}
