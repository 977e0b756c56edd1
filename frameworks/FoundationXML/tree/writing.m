// Writes a tree as text. This is not left to libxml2, because a Mac lays the text out in its own way, and
// each node may have its own options.
#include "tree/writing.h"
#include "tree/escaping.h"
#include <libxml/HTMLparser.h>

enum { INDENTATION = 4 };

static const NSXMLNodeOptions quote_options = NSXMLNodeUseSingleQuotes | NSXMLNodeUseDoubleQuotes;

@interface _NSXMLWriter : NSObject {
  @package
    NSMutableString *_output;
    NSXMLNodeOptions _options;
    NSXMLDocumentContentKind _contentKind;
    NSString *_encodingName;     // For the XML declaration.
    NSStringEncoding _encoding;  // It is 0 if any character can be written.
    NSUInteger _depth;
    NSXMLNode *_inlineElement;  // The outermost open element that has text. Nothing in it is indented.
}
@end

@implementation _NSXMLWriter

// The writer's options if it has chosen among these, and otherwise the node's.
- (NSXMLNodeOptions)choiceAmong:(NSXMLNodeOptions)choices for:(NSXMLNode *)node {
    NSXMLNodeOptions chosen = _options & choices;
    return chosen && chosen != choices ? chosen : node->_options & choices;
}

- (BOOL)canEncode:(NSString *)text {
    return !_encoding || [text canBeConvertedToEncoding:_encoding];
}

- (void)startLine {
    if (!(_options & NSXMLNodePrettyPrint) || _inlineElement || !_output.length) return;
    if (![_output hasSuffix:@"\n"]) [_output appendString:@"\n"];
    [_output appendFormat:@"%*s", (int)(_depth * INDENTATION), ""];
}

- (void)addValueOf:(NSXMLNode *)node quote:(unichar)quote {
    NSString *value = node.stringValue ?: @"";
    if ((node->_options | _options) & NSXMLNodeNeverEscapeContents)
        [_output appendString:value];
    else
        xml_add_escaped(_output, value, quote, ![self canEncode:value]);
}

- (void)addAttribute:(NSXMLNode *)node {
    BOOL isSingle = [self choiceAmong:quote_options for:node] == NSXMLNodeUseSingleQuotes;
    [_output appendString:xml_safe_name(xml_attribute_name(node))];
    [_output appendString:isSingle ? @"='" : @"=\""];
    [self addValueOf:node quote:isSingle ? '\'' : '"'];
    [_output appendString:isSingle ? @"'" : @"\""];
}

- (void)addText:(NSXMLNode *)node {
    NSString *parentName = node->_parent.name.lowercaseString;
    NSString *value = node.stringValue ?: @"";
    if (node->_reference)
        [_output appendString:node->_reference];
    else if (_contentKind == NSXMLDocumentHTMLKind &&
             ([parentName isEqual:@"script"] || [parentName isEqual:@"style"]))
        // HTML has no references here. JavaScript and CSS read these escapes as the plain characters.
        [_output appendString:xml_replace(value, @"<(/|!--)", @"<\\\\$1")];
    else if (node->_options & NSXMLNodeIsCDATA && _contentKind != NSXMLDocumentHTMLKind &&
             [self canEncode:value])
        [_output appendString:xml_cdata(value)];
    else
        [self addValueOf:node quote:0];
}

- (NSString *)endOfEmpty:(NSXMLElement *)element {
    const htmlElemDesc *known =
        _contentKind == NSXMLDocumentXMLKind ? NULL : htmlTagLookup(xml_chars(element.name));
    if (known && known->empty) return _contentKind == NSXMLDocumentHTMLKind ? @">" : @" />";
    if (_contentKind != NSXMLDocumentHTMLKind && [self choiceAmong:NSXMLNodePreserveEmptyElements for:element] == NSXMLNodeCompactEmptyElement)
        return @"/>";
    return [NSString stringWithFormat:@"></%@>", xml_safe_name(element.name)];
}

static BOOL has_significant_space(NSXMLElement *element) {
    for (NSXMLNode *child in xml_nodes(element->_children))
        if (child->_kind == NSXMLTextKind) return YES;
    return [[element attributeForName:@"xml:space"].stringValue isEqual:@"preserve"];
}

// Returns whether the element has children, and so is still open.
- (BOOL)open:(NSXMLElement *)element {
    [_output appendString:@"<"];
    [_output appendString:xml_safe_name(element.name)];
    for (NSXMLNode *node in xml_written_attributes(element)) {
        [_output appendString:@" "];
        [self addAttribute:node];
    }
    [_output appendString:element.childCount ? @">" : [self endOfEmpty:element]];
    if (!element.childCount) return NO;
    if (!_inlineElement && _options & NSXMLNodePrettyPrint && has_significant_space(element))
        _inlineElement = element;
    _depth++;
    return YES;
}

- (void)close:(NSXMLNode *)element {
    _depth--;
    [self startLine];
    [_output appendFormat:@"</%@>", xml_safe_name(element.name)];
    if (_inlineElement == element) _inlineElement = nil;
}

- (void)addDTD:(NSXMLDTD *)DTD defaultName:(NSString *)name {
    [_output appendString:xml_write_document_type(DTD, name)];
    if (DTD.childCount) [_output appendString:@" [\n"];
    for (NSXMLNode *child in DTD.children) [_output appendFormat:@"%@\n", child.XMLString];
    [_output appendString:DTD.childCount ? @"]>" : @">"];
}

- (void)addPrologOf:(NSXMLDocument *)document {
    NSNumber *standalone = document->_declaredStandalone;
    if (_contentKind != NSXMLDocumentHTMLKind && (document.version || _encodingName || standalone)) {
        [_output appendString:@"<?xml version=\""];
        xml_add_escaped(_output, document.version ?: @"1.0", '"', YES);
        if (_encodingName) [_output appendString:@"\" encoding=\""];
        xml_add_escaped(_output, _encodingName, '"', YES);
        if (standalone)
            [_output appendString:standalone.boolValue ? @"\" standalone=\"yes" : @"\" standalone=\"no"];
        [_output appendString:@"\"?>"];
    }
    if (!document.DTD) return;
    if (_output.length) [_output appendString:@"\n"];
    [self addDTD:document.DTD defaultName:document.rootElement.name];
    [_output appendString:@"\n"];
}

// Returns whether the node's children come next.
- (BOOL)enter:(NSXMLNode *)node {
    [self startLine];
    switch (node->_kind) {
    case NSXMLInvalidKind: break;
    case NSXMLDocumentKind: [self addPrologOf:(NSXMLDocument *)node]; return YES;
    case NSXMLElementKind: return [self open:(NSXMLElement *)node];
    case NSXMLAttributeKind:
    case NSXMLNamespaceKind: [self addAttribute:node]; break;
    case NSXMLTextKind: [self addText:node]; break;
    case NSXMLCommentKind: [_output appendString:xml_comment(node.stringValue)]; break;
    case NSXMLProcessingInstructionKind:
        [_output appendString:xml_instruction(node.name, node.stringValue)];
        break;
    case NSXMLDTDKind: [self addDTD:(NSXMLDTD *)node defaultName:nil]; break;
    default: [_output appendString:xml_write_declaration((NSXMLDTDNode *)node)];
    }
    return NO;
}

@end

NSString *xml_attribute_name(NSXMLNode *node) {
    if (node->_kind == NSXMLAttributeKind) return node.name ?: @"";
    return node.name.length ? [@"xmlns:" stringByAppendingString:node.name] : @"xmlns";
}

NSString *xml_declared_prefix(NSXMLNode *node) {
    NSString *name = xml_attribute_name(node);
    return [name isEqualToString:@"xmlns"] ? @""
           : [name hasPrefix:@"xmlns:"]    ? [NSXMLNode localNameForName:name]
                                           : nil;
}

NSArray<NSXMLNode *> *xml_written_attributes(NSXMLElement *element) {
    if (!element->_namespaces) return xml_nodes(element->_attributes);
    NSMutableArray *nodes = [element->_namespaces->_nodes mutableCopy];
    for (NSXMLNode *attribute in xml_nodes(element->_attributes))
        if (![element namespaceForPrefix:xml_declared_prefix(attribute)]) [nodes addObject:attribute];
    return nodes;
}

static NSString *write_node(NSXMLNode *root, NSXMLNodeOptions options, NSString *encodingName,
                            NSStringEncoding encoding) {
    _NSXMLWriter *writer = [_NSXMLWriter new];
    writer->_output = [NSMutableString new];
    writer->_options = options;
    writer->_contentKind = root.rootDocument.documentContentKind;
    writer->_encodingName = encodingName;
    writer->_encoding = encoding;
    if (writer->_contentKind == NSXMLDocumentTextKind) {
        if (root->_kind == NSXMLDocumentKind) return root.stringValue;
        writer->_contentKind = NSXMLDocumentXMLKind;
    }
    xml_walk(
        root,
        ^BOOL(NSXMLNode *node) {
            @autoreleasepool {
                return [writer enter:node];
            }
        },
        ^(NSXMLNode *node) {
            @autoreleasepool {
                if (node->_kind == NSXMLElementKind) [writer close:node];
            }
        });
    return [writer->_output copy];
}

NSData *xml_write_data(NSXMLDocument *document, NSXMLNodeOptions options) {
    NSString *name = document.characterEncoding;
    NSStringEncoding encoding = name ? xml_encoding_named(name) : 0;
    NSData *data;
    if (encoding && encoding != NSUTF8StringEncoding)
        data = [write_node(document, options, name, encoding) dataUsingEncoding:encoding];
    if (name && encoding != NSUTF8StringEncoding) name = @"UTF-8";
    return data
               ?: [write_node(document, options, name, 0) dataUsingEncoding:NSUTF8StringEncoding
                                                       allowLossyConversion:YES];
}

@implementation NSXMLNode (Writing)

- (NSString *)XMLString {
    return [self XMLStringWithOptions:0];
}

- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options {
    return write_node(self, options,
                      _kind == NSXMLDocumentKind ? ((NSXMLDocument *)self).characterEncoding : nil, 0);
}

- (NSString *)canonicalXMLStringPreservingComments:(BOOL)preservesComments {
    return xml_write_canonical(self, preservesComments);
}

@end
