// A format from a .stringsdict file. It is a string such as "%#@files@ left", which also carries the rules
// that replace each variable with the plural form that suits its argument.
#pragma once
#include "base/format/format.h"
#include "support/classes.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

FND_DECLARE_CLASS(__NSLocalizedString);

// Returns the format for an entry of the file, or nil if the entry has none. The plurals are those of
// `language` or, if that is nil, of the current locale.
NSString *fnd_plural_format(NSDictionary *entry, NSString *language);

// Works like fnd_format, for an instance of __NSLocalizedString.
const char *fnd_plural_format_render(struct fnd_buffer *result, NSString *format, va_list arguments,
                                     fnd_format_describer *describe, const struct fnd_format_locale *locale);
