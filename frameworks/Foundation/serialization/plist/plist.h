// The three formats of a property list. Readers make immutable objects. Writers take only a list that has
// been validated (validation.h).
#pragma once
#include <Foundation/NSPropertyList.h>

// On failure, each reader returns nil and sets `cause`. fnd_plist_read_text reads XML or an old-style list,
// and sets `format`.
id fnd_plist_read_text(NSData *data, bool may_declare_encoding, NSPropertyListFormat *format,
                       NSString **cause);
// The text is UTF-8, unless `may_declare_encoding` is true and the XML declaration names another encoding.
id fnd_plist_read_xml(const char *bytes, size_t count, bool may_declare_encoding, NSString **cause);
id fnd_plist_read_openstep(const char *utf8, size_t count, NSString **cause);
id fnd_plist_read_binary(const uint8_t *bytes, size_t count, NSString **cause);

NSData *fnd_plist_write_xml(id list);
NSData *fnd_plist_write_binary(id list);

// XML has no element for a reference, and spells it as a dictionary with this one key.
#define FND_PLIST_REFERENCE_KEY @"CF$UID"

// The farthest that a date in XML may be from the reference date, in seconds. Its year then fits in an int.
#define FND_PLIST_XML_DATE_LIMIT 1e16

// Returns a deep copy of a valid property list, autoreleased.
id fnd_plist_copy(id list, NSPropertyListMutabilityOptions options);
