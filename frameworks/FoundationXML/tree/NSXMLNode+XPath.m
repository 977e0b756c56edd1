#include "tree/mirror.h"
#include <libxml/xpathInternals.h>

// Returns nil for the document that the mirror puts above a tree which has none.
static NSXMLNode *node_for(const xmlNode *twin) {
    if (twin->type != XML_NAMESPACE_DECL) return (__bridge NSXMLNode *)twin->_private;
    // In a node set, a namespace's `next` field is its element.
    const xmlNs *namespace = (const xmlNs *)twin;
    NSXMLElement *element = (__bridge NSXMLElement *)((xmlNode *)namespace->next)->_private;
    return [element
        resolveNamespaceForName:[xml_string(namespace->prefix) stringByAppendingString:@":a"] ?: @""];
}

// This replaces libxml2's function, because the twins are not in default namespaces.
static void namespace_uri(xmlXPathParserContext *parser, int count) {
    if (count > 1) {
        xmlXPathErr(parser, XPATH_INVALID_ARITY);
        return;
    }
    xmlNodeSet *set = count ? xmlXPathPopNodeSet(parser) : xmlXPathNodeSetCreate(parser->context->node);
    NSXMLNode *node = xmlXPathNodeSetIsEmpty(set) ? nil : node_for(set->nodeTab[0]);
    xmlXPathFreeNodeSet(set);
    if (!parser->error) valuePush(parser, xmlXPathNewString(xml_chars(node.URI)));
}

static xmlXPathFunction find_function(void *context, const xmlChar *name, const xmlChar *URI) {
    return !URI && xmlStrEqual(name, BAD_CAST "namespace-uri") ? namespace_uri : NULL;
}

static void register_prefix(void *namespace, void *context, const xmlChar *prefix) {
    if (prefix && !xmlXPathNsLookup(context, prefix))
        xmlXPathRegisterNs(context, prefix, ((xmlNs *)namespace)->href);
}

// A query may use any prefix in the tree. One that is declared for the node itself has that meaning.
static void register_prefixes(xmlXPathContext *context) {
    for (xmlNode *twin = context->node; twin; twin = twin->parent)
        for (xmlNs *namespace = twin->type == XML_ELEMENT_NODE ? twin->nsDef : NULL; namespace;
             namespace = namespace->next)
            register_prefix(namespace, context, namespace->prefix);
    xmlHashScan(xml_mirror_prefixes(context->doc), register_prefix, context);
}

// Returns nil if the result is not a set of nodes.
static NSArray *evaluate(NSString *path, xmlNode *twin) {
    xmlXPathContext *context = xmlXPathNewContext(twin->doc);
    context->node = twin;
    context->contextSize = context->proximityPosition = 1;
    xmlXPathRegisterFuncLookup(context, find_function, NULL);
    register_prefixes(context);
    xmlXPathObject *result = xmlXPathEval(xml_chars(path), context);
    NSMutableArray *nodes = result && result->type == XPATH_NODESET ? [NSMutableArray new] : nil;
    for (int i = 0; nodes && i < xmlXPathNodeSetGetLength(result->nodesetval); i++) {
        NSXMLNode *node = node_for(result->nodesetval->nodeTab[i]);
        if (node) [nodes addObject:node];
    }
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    return nodes;
}

// What a step must say to select this node and others like it.
static NSString *node_test(NSXMLNode *node) {
    switch (node->_kind) {
    case NSXMLAttributeKind: return [@"@" stringByAppendingString:node->_name ?: @""];
    case NSXMLNamespaceKind: return [@"namespace::" stringByAppendingString:node->_name ?: @""];
    case NSXMLTextKind: return @"text()";
    case NSXMLCommentKind: return @"comment()";
    case NSXMLProcessingInstructionKind: return @"processing-instruction()";
    default: return node->_name ?: @"";
    }
}

static NSString *step_to(NSXMLNode *node) {
    NSString *test = node_test(node);
    if (!node->_parent || xml_list_of(node) != node->_parent->_children) return test;
    NSUInteger position = 1;
    for (NSXMLNode *sibling = node.previousSibling; sibling; sibling = sibling.previousSibling)
        position += [node_test(sibling) isEqual:test];
    return [NSString stringWithFormat:@"%@[%lu]", test, position];
}

@implementation NSXMLNode (XPath)

- (NSString *)XPath {
    NSMutableArray *steps = [NSMutableArray new];
    for (NSXMLNode *node = self; node; node = node->_parent)
        [steps insertObject:node->_kind == NSXMLDocumentKind ? @"" : step_to(node) atIndex:0];
    return [steps componentsJoinedByString:@"/"];
}

- (NSArray *)nodesForXPath:(NSString *)path error:(NSError **)error {
    NSMutableArray<NSError *> *errors = [NSMutableArray new];
    NSArray *nodes;
    struct xml_error_scope scope;
    xml_errors_begin(&scope, xml_collect_error, (__bridge void *)errors);
    @try {
        xmlNode *twin = xml_mirror(self);
        nodes = twin ? evaluate(path, twin) : @[];
    } @finally {
        xml_errors_end(&scope);
    }
    if (errors.count) nodes = nil;
    NSString *cause = errors.firstObject.localizedDescription ?: @"The result is not a set of nodes";
    if (error)
        *error = nodes ? nil
                       : xml_error(NSXMLParserInternalError,
                                   [NSString stringWithFormat:@"%@, in the XPath %@", cause, path], 0, 0);
    return nodes;
}

@end
