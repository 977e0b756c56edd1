// The two formats of a property list. Readers make immutable objects. Writers take only a list that has
// passed a survey.
#pragma once
#include <Foundation/NSPropertyList.h>

// On failure these return nil and set `cause`.
id fnd_plist_read_xml(NSData *data, NSString **cause);
id fnd_plist_read_binary(const uint8_t *bytes, size_t count, NSString **cause);

NSData *fnd_plist_write_xml(id list);
NSData *fnd_plist_write_binary(id list);

// XML has no element for a reference, and spells it as a dictionary with this one key.
#define FND_PLIST_REFERENCE_KEY @"CF$UID"

// The first and last moments that XML's four-digit years can name, from the reference date.
#define FND_PLIST_XML_FIRST_DATE (-63145526400.0)
#define FND_PLIST_XML_LAST_DATE 252423993599.0
