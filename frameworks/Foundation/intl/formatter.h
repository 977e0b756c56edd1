// Each of Foundation's formatters has a dictionary of settings, and some also keep an ICU formatter. That
// is made from the settings when it is needed, and is discarded when they change. The object's own
// lock guards both.
#pragma once
#include "System/lock/lock.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSFormatter.h>

@class NSError, NSNumberFormatter;

ISA_LOCK_FAMILY(fnd_formatter_locks);

// The lock is recursive because ICU's formatter is made under it from the getters of the properties, which
// take it too, and which a subclass may override.
#define FND_HOLD_FORMATTER(formatter) ISA_HOLD_AS(fnd_formatter_locks, &(formatter)->_lock)

@interface NSFormatter () {
  @package
    struct isa_recursive_lock _lock;
    // The keys are property names, in the order in which they were last set. Archives contain these names.
    struct {
        NSMutableDictionary<NSString *, id> *settings ISA_GUARDED_BY(fnd_formatter_locks);
    } _guarded;
}
- (void)_dropFormat;
// Returns nil if the string is not valid.
- (id)_valueFromString:(NSString *)string;
@end

id fnd_formatter_setting(NSFormatter *formatter, NSString *name);
// A nil value removes the setting.
void fnd_formatter_change(NSFormatter *formatter, NSString *name, id value);

// Returns the setting "numberFormatter", which it makes on first use, so that the user can change it in
// place.
NSNumberFormatter *fnd_formatter_numbers(NSFormatter *formatter);

// Implements -getObjectValue:forString:range:error:.
BOOL fnd_formatter_read(NSFormatter *formatter, id *object, NSString *string, NSRange *range,
                        NSError **error);

// These code the settings of a formatter of Foundation's class `cls`. fnd_formatter_decode is an initializer.
void fnd_formatter_encode(NSCoder *coder, NSFormatter *formatter, Class cls);
id fnd_formatter_decode(NSFormatter *NS_RELEASES_ARGUMENT formatter, NSCoder *coder,
                        Class cls) NS_RETURNS_RETAINED;

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
// These macros define the accessors of a property. The getter returns the expression `read`, in which `name`
// is the setting's name.
#define FND_OBJECT_SETTING(type, getter, setter, read)                                  \
    - (type)getter { NSString *name = @ #getter; return read; }                         \
    - (void)setter:(type)value { fnd_formatter_change(self, @ #getter, value); }
#define FND_SCALAR_SETTING(type, getter, setter, read)                                  \
    - (type)getter { NSString *name = @ #getter; return (type)[read integerValue]; }    \
    - (void)setter:(type)value { fnd_formatter_change(self, @ #getter, @(value)); }
// Defines the methods that are the same in each formatter that writes text but cannot read it.
#define FND_WRITING_FORMATTER(name)                                                                         \
    + (BOOL)supportsSecureCoding { return YES; }                                                            \
    - (void)encodeWithCoder:(NSCoder *)coder { fnd_formatter_encode(coder, self, [name class]); }           \
    - (id)initWithCoder:(NSCoder *)coder { return fnd_formatter_decode(self, coder, [name class]); }        \
    - (id)_valueFromString:(NSString *)string { return nil; }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

#define FND_STORED_SETTING fnd_formatter_setting(self, name)
