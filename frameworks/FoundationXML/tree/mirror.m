#include "tree/mirror.h"
#include "System/lock/lock.h"

// A document's `psvi` field holds these. A twin's namespace is in the table, and not in an ancestor, since a
// node may have a URI that nothing declares.
struct namespaces {
    xmlHashTable *by_prefix_and_uri, *by_prefix;
};

xmlHashTable *xml_mirror_prefixes(const xmlDoc *document) {
    return ((struct namespaces *)document->psvi)->by_prefix;
}

static xmlDoc *create_document(void) {
    xmlDoc *document = xmlNewDoc(NULL);
    struct namespaces *namespaces = malloc(sizeof *namespaces);
    if (!document || !namespaces) [NSException raise:NSMallocException format:@"Cannot evaluate XPath"];
    *namespaces = (struct namespaces){xmlHashCreate(8), xmlHashCreate(8)};
    document->psvi = namespaces;
    return document;
}

static void free_namespace(void *namespace, const xmlChar *prefix) { xmlFreeNs(namespace); }

static void free_document(xmlDoc *document) {
    struct namespaces *namespaces = document->psvi;
    xmlFreeDoc(document);
    xmlHashFree(namespaces->by_prefix, NULL);
    xmlHashFree(namespaces->by_prefix_and_uri, free_namespace);
    free(namespaces);
}

// xmlNewNs would refuse the prefix "xml".
static xmlNs *create_namespace(NSString *prefix, NSString *URI) {
    xmlNs *namespace = xmlNewNs(NULL, xml_chars(URI), NULL);
    if (prefix.length) namespace->prefix = xmlStrdup(xml_chars(prefix));
    return namespace;
}

// A name without a prefix gets no namespace, so that a query can match it. A prefix that is not declared
// stands for itself.
static xmlNs *shared_namespace(xmlDoc *document, NSString *prefix, NSString *URI) {
    if (!prefix.length) return NULL;
    struct namespaces *namespaces = document->psvi;
    xmlNs *namespace =
        xmlHashLookup2(namespaces->by_prefix_and_uri, xml_chars(prefix), xml_chars(URI ?: prefix));
    if (namespace) return namespace;
    namespace = create_namespace(prefix, URI ?: prefix);
    xmlHashAddEntry2(namespaces->by_prefix_and_uri, namespace->prefix, namespace->href, namespace);
    xmlHashAddEntry(namespaces->by_prefix, namespace->prefix, namespace);
    return namespace;
}

static xmlNode *create_named(NSXMLNode *node, xmlDoc *document) {
    NSString *prefix = node.prefix;
    xmlNs *namespace = prefix.length ? shared_namespace(document, prefix, node.URI) : NULL;
    if (node->_kind == NSXMLElementKind)
        return xmlNewDocNode(document, namespace, xml_chars(node.localName), NULL);
    xmlAttr *attribute = xmlNewDocProp(document, xml_chars(node.localName), NULL);
    attribute->ns = namespace;
    attribute->children = attribute->last = xmlNewDocText(document, xml_chars(node.stringValue));
    attribute->children->parent = (xmlNode *)attribute;
    return (xmlNode *)attribute;
}

static xmlNode *create_twin(NSXMLNode *node, xmlDoc *document) {
    switch (node->_kind) {
    case NSXMLDocumentKind: return (xmlNode *)document;
    case NSXMLElementKind:
    case NSXMLAttributeKind: return create_named(node, document);
    case NSXMLTextKind: return xmlNewDocText(document, xml_chars(node.stringValue));
    case NSXMLCommentKind: return xmlNewDocComment(document, xml_chars(node.stringValue));
    default: return xmlNewDocPI(document, xml_chars(node->_name), xml_chars(node.stringValue));
    }
}

// xmlAddChild would merge adjacent text, and so free a twin. An xmlAttr starts with the same fields as an
// xmlNode.
static void link_twin(NSXMLNode *node, xmlNode *parent) {
    xmlNode *twin = node->_twin;
    BOOL isAttribute = node->_kind == NSXMLAttributeKind;
    NSUInteger index = xml_index(node);
    twin->parent = parent;
    twin->prev = index ? xml_list_of(node)->_nodes[index - 1]->_twin : NULL;
    twin->next = twin->prev    ? twin->prev->next
                 : isAttribute ? (xmlNode *)parent->properties
                               : parent->children;
    if (twin->prev)
        twin->prev->next = twin;
    else if (isAttribute)
        parent->properties = (xmlAttr *)twin;
    else
        parent->children = twin;
    if (twin->next)
        twin->next->prev = twin;
    else if (!isAttribute)
        parent->last = twin;
}

static void add_twin(NSXMLNode *node, xmlDoc *document) {
    node->_twin = create_twin(node, document);
    node->_twin->_private = (__bridge void *)node;
    if (node->_kind != NSXMLDocumentKind)
        link_twin(node, node->_parent ? node->_parent->_twin : (xmlNode *)document);
}

static void add_twins(NSXMLNode *root, xmlDoc *document) {
    xml_walk(
        root, ^BOOL(NSXMLNode *node) {
            @autoreleasepool {
                add_twin(node, document);
                if (node->_kind != NSXMLElementKind) return YES;
                NSXMLElement *element = (NSXMLElement *)node;
                for (NSXMLNode *attribute in xml_nodes(element->_attributes)) add_twin(attribute, document);
                xmlNs **next = &node->_twin->nsDef;
                for (NSXMLNode *namespace in xml_nodes(element->_namespaces)) {
                    shared_namespace(document, namespace->_name, namespace.stringValue);
                    *next = create_namespace(namespace->_name, namespace.stringValue);
                    next = &(*next)->next;
                }
                return YES;
            }
        }, nil);
}

xmlNode *xml_mirror(NSXMLNode *node) {
    NSXMLNode *root = node;
    while (root->_parent) root = root->_parent;
    if (root->_kind == NSXMLInvalidKind || root->_kind == NSXMLAttributeKind ||
        root->_kind == NSXMLNamespaceKind || root->_kind >= NSXMLDTDKind)
        return NULL;
    // It is recursive because a subclass's methods run under it.
    static struct isa_recursive_lock lock;
    ISA_HOLD(&lock);
    if (!root->_twin) add_twins(root, create_document());
    return node->_twin;
}

void xml_mirror_remove(NSXMLNode *root) {
    xmlNode *twin = root->_twin;
    if (!twin) return;
    xml_walk(
        root, ^BOOL(NSXMLNode *node) {
            node->_twin = NULL;
            if (node->_kind != NSXMLElementKind) return YES;
            for (NSXMLNode *attribute in xml_nodes(((NSXMLElement *)node)->_attributes))
                attribute->_twin = NULL;
            return YES;
        }, nil);
    if (!root->_parent) {
        free_document(twin->doc);
        return;
    }
    xmlUnlinkNode(twin);
    xmlFreeNode(twin);
}

void xml_mirror_update(NSXMLNode *node) {
    // A namespace may give a URI to anything in its element.
    if (node->_kind == NSXMLNamespaceKind && node->_parent) node = node->_parent;
    xml_mirror_remove(node);
    if (node->_parent && node->_parent->_twin) add_twins(node, node->_parent->_twin->doc);
}
