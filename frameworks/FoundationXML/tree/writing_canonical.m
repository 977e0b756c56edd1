// Writes Canonical XML 1.0. libxml2's own writer refuses a namespace such as "example.com" that is not an
// absolute URI, and those are common.
#include "tree/escaping.h"
#include "tree/writing.h"

static void add_attribute(NSMutableString *output, NSXMLNode *node) {
    [output appendFormat:@"%@=\"", xml_safe_name(xml_attribute_name(node))];
    xml_add_escaped(output, node.stringValue, '"', NO);
    [output appendString:@"\""];
}

// The URI that an element declares or inherits for a prefix. It is empty if there is none.
static NSString *URI_in_scope(NSXMLNode *element, NSString *prefix) {
    for (; element.kind == NSXMLElementKind; element = element.parent)
        for (NSXMLNode *node in xml_written_attributes((NSXMLElement *)element))
            if ([xml_declared_prefix(node) isEqual:prefix]) return node.stringValue ?: @"";
    return @"";
}

// The outermost element also gets the namespaces and the xml: attributes of its ancestors.
static NSArray<NSXMLNode *> *attributes_of(NSXMLElement *element, BOOL isOutermost) {
    NSMutableDictionary<NSString *, NSXMLNode *> *named = [NSMutableDictionary new];
    for (NSXMLNode *above = element; above.kind == NSXMLElementKind; above = isOutermost ? above.parent : nil)
        for (NSXMLNode *node in xml_written_attributes((NSXMLElement *)above)) {
            NSString *name = xml_attribute_name(node);
            if (!named[name] && (above == element || xml_declared_prefix(node) || [name hasPrefix:@"xml:"]))
                named[name] = node;
        }
    // A declaration that changes nothing is left out.
    for (NSXMLNode *node in named.allValues) {
        NSString *prefix = xml_declared_prefix(node);
        if (prefix &&
            [URI_in_scope(isOutermost ? nil : element.parent, prefix) isEqual:node.stringValue ?: @""])
            named[xml_attribute_name(node)] = nil;
    }
    return named.allValues;
}

// Namespaces come first, by prefix, and then attributes by URI and local name. The order is that of code
// points, which is also that of UTF-8.
static const char *sort_key(NSXMLNode *node) {
    NSString *prefix = xml_declared_prefix(node);
    return (const char *)xml_chars(
        prefix ? [@"0" stringByAppendingString:prefix]
               : [NSString stringWithFormat:@"1%@\1%@", node.URI ?: @"", node.localName]);
}

static void add_start_tag(NSMutableString *output, NSXMLElement *element, BOOL isOutermost) {
    [output appendFormat:@"<%@", xml_safe_name(element.name)];
    NSArray *sorted =
        [attributes_of(element, isOutermost) sortedArrayUsingComparator:^NSComparisonResult(id a, id b) {
            int order = strcmp(sort_key(a), sort_key(b));
            return (order > 0) - (order < 0);
        }];
    for (NSXMLNode *node in sorted) {
        [output appendString:@" "];
        add_attribute(output, node);
    }
    [output appendString:@">"];
}

NSString *xml_write_canonical(NSXMLNode *root, BOOL preservesComments) {
    NSMutableString *output = [NSMutableString new];
    xml_walk(
        root,
        ^BOOL(NSXMLNode *node) {
            NSXMLNodeKind kind = node->_kind;
            if (kind >= NSXMLDTDKind || (kind == NSXMLCommentKind && !preservesComments)) return NO;
            @autoreleasepool {
                if (output.length && node->_parent.kind == NSXMLDocumentKind) [output appendString:@"\n"];
                if (kind == NSXMLElementKind)
                    add_start_tag(output, (NSXMLElement *)node, node == root);
                else if (kind == NSXMLTextKind)
                    xml_add_escaped(output, node.stringValue, 0, NO);
                else if (kind == NSXMLAttributeKind || kind == NSXMLNamespaceKind)
                    add_attribute(output, node);
                else if (kind != NSXMLDocumentKind)
                    [output appendString:node.XMLString];
            }
            return YES;
        },
        ^(NSXMLNode *node) {
            if (node->_kind == NSXMLElementKind) [output appendFormat:@"</%@>", xml_safe_name(node.name)];
        });
    return output;
}
