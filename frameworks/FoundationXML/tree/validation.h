#pragma once
#include "tree/node.h"

// Checks a document against its DTD. Returns an error whose message lists the faults, or nil if it is valid.
NSError *xml_validate(NSXMLDocument *document);
