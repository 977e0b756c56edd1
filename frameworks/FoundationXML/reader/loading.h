// Loads external entities, from files or through Foundation's URL loading.
#pragma once
#include "reader/reader.h"

// Whether the reader's policy lets its document refer to this URL.
BOOL xml_may_load(_NSXMLReader *reader, NSURL *URL);

// Loads a URL that a document has named, and that xml_may_load allows. Returns nil if that fails.
NSData *xml_load_entity(_NSXMLReader *reader, NSURL *URL);

// The encoding that an XML declaration at the start of the text names, or nil.
NSString *xml_declared_encoding(NSString *text);

// The text of an external entity, without its declaration. Returns nil if it is not valid in its encoding.
NSString *xml_decode_entity(NSData *data);
