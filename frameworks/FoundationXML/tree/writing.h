#pragma once
#include "tree/node.h"

// The document in its own encoding. It is in UTF-8, and says so, if its encoding is unknown, or lacks a
// character that cannot be written as a reference.
NSData *xml_write_data(NSXMLDocument *document, NSXMLNodeOptions options);

// A DTD's declaration, or the start of the DTD itself up to its internal subset.
NSString *xml_write_declaration(NSXMLDTDNode *node);
NSString *xml_write_document_type(NSXMLDTD *DTD, NSString *defaultName);

NSString *xml_write_canonical(NSXMLNode *root, BOOL preservesComments);

// Programs often declare a namespace with an attribute named xmlns, so these take a node of either kind.
// The name under which it is written:
NSString *xml_attribute_name(NSXMLNode *node);
// The prefix that it declares, or nil if it is an ordinary attribute:
NSString *xml_declared_prefix(NSXMLNode *node);

// An element's namespaces and then its attributes, without an attribute that repeats a namespace.
NSArray<NSXMLNode *> *xml_written_attributes(NSXMLElement *element);
