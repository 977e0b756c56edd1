// libxml2 evaluates XPath on a tree of its own nodes. The first query on a tree gives each of its nodes such
// a twin, whose `_private` field points back. From then on each change to the tree is also made to the twins,
// so a loop that queries and edits does not copy the whole tree each time.
//
// Either a whole tree is mirrored or none of it is. Namespaces and the nodes of a DTD have no twins.
#pragma once
#include "tree/node.h"

// Mirrors the node's tree if necessary. Returns the twin, or NULL if this node has none. Threads may call
// this at the same time.
xmlNode *xml_mirror(NSXMLNode *node);

// Frees the twins of a node and of all that is in it.
void xml_mirror_remove(NSXMLNode *node);

// Makes those twins again, after the node was added or changed, if its tree is mirrored.
void xml_mirror_update(NSXMLNode *node);

// The first namespace that the tree has had for each prefix, as an xmlNs.
xmlHashTable *xml_mirror_prefixes(const xmlDoc *document);
