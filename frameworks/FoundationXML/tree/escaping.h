// Makes a program's strings safe to write, so that none of them can become markup.
//
// XML has no way to write most control characters, U+FFFE, U+FFFF or half of a surrogate pair. Each becomes
// U+FFFD, since otherwise no parser would read the document.
#pragma once
#include "base/libxml.h"

// Appends text, with references for what could be markup. `quote` is the quotation mark around an attribute's
// value, or 0. If `isASCII` is set, every other character also becomes a reference.
void xml_add_escaped(NSMutableString *output, NSString *text, unichar quote, BOOL isASCII);

// A character that a name may not have becomes like _x003C_, as in SQL/XML.
NSString *xml_safe_name(NSString *name);

// These return the whole construct. A space breaks up anything that would end a comment or an instruction.
NSString *xml_comment(NSString *text);
NSString *xml_instruction(NSString *target, NSString *data);
NSString *xml_cdata(NSString *text);

// A system identifier, a public one and an entity's text, each with its quotation marks.
NSString *xml_system_literal(NSString *text);
NSString *xml_public_literal(NSString *text);
NSString *xml_entity_literal(NSString *text);
