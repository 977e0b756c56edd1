// Builds trees from the reader's events.
#pragma once
#include "tree/node.h"

struct xml_source {
    NSData *data;
    NSURL *URL;    // Where the data came from, or nil.
    BOOL is_utf8;  // Whether to ignore the encoding that it declares.
};

// These fill an empty node. They always set the error, to nil if there is none.
BOOL xml_build_document(NSXMLDocument *document, struct xml_source source, NSXMLNodeOptions options,
                        NSError **error);
BOOL xml_build_dtd(NSXMLDTD *DTD, struct xml_source source, NSXMLNodeOptions options, NSError **error);

// Replaces the references in a text. One to an entity that is unknown or external stays as it is.
NSString *xml_resolve_references(NSString *text, NSXMLDTD *DTD);
