// How Foundation's own classes use a coder. A part is an object inside one of them: since their -isEqual: and
// -dealloc recurse over parts, the unarchiver limits how parts nest.
#pragma once
#include "support/attributes.h"
#include <Foundation/Foundation.h>

enum fnd_parts_options {
    FND_PARTS_ARE_CONDITIONAL = 1 << 0,
    FND_PARTS_MAY_BE_NIL = 1 << 1,  // FND_ABSENT_PART stands for nil, both ways.
    FND_PARTS_ARE_HASHED = 1 << 2,  // Or compared in some other way.
    FND_PARTS_ARE_COPIED = 1 << 3,
    FND_PARTS_ARE_USER_INFO = 1 << 4,  // The classes of fnd_coding_user_info are allowed too.
};

#define FND_ABSENT_PART ((id)[NSCoder class])

@interface NSCoder (FNDParts)
// Text that lies in the record itself, and is no object of the graph. Nil if it is missing.
- (void)_encodeText:(NSString *)text forKey:(NSString *)key;
- (NSString *)_decodeTextForKey:(NSString *)key;
- (void)_encodeParts:(NSArray *)parts forKey:(NSString *)key options:(enum fnd_parts_options)options;
// The members of a collection, of the classes that are allowed now. Nil on failure.
- (NSArray *)_decodePartsForKey:(NSString *)key options:(enum fnd_parts_options)options;
// One part, which may also be of the `extra` classes inside. Nil if it is missing, and a failure if it is not
// a `cls`.
- (id)_decodePartOfClass:(Class)cls extraClasses:(NSSet *)extra forKey:(NSString *)key;
// Ends a top-level decode, which runs as the block.
- (id)_decodeTopLevel:(id (^)(void))decode error:(NSError **)error;
@end

static inline id fnd_coding_part(NSCoder *coder, Class cls, NSString *key) {
    return [coder _decodePartOfClass:cls extraClasses:nil forKey:key];
}

// A dictionary of whatever is allowed now, and of property lists, URLs and errors.
NSDictionary *fnd_coding_user_info(NSCoder *coder, NSString *key);
NSSet *fnd_coding_user_info_classes(void);

void fnd_coding_encode_data(NSCoder *coder, NSData *data, NSString *key);
// Nil if the key is missing.
NSData *fnd_coding_data(NSCoder *coder, NSString *key);

// Lists of numbers are data: 64 bits each, the lowest byte first.
void fnd_coding_add_word(NSMutableData *words, uint64_t word);
uint64_t fnd_coding_word_at(NSData *words, size_t index);

// The mutable class or its superclass. A user's subclass is archived as one of those too, as on a Mac.
static inline Class fnd_coding_public_class(id object, Class mutable_class) {
    return [object isKindOfClass:mutable_class] ? mutable_class : [mutable_class superclass];
}

// Each member of a collection, as many times as it counts.
NSArray *fnd_coding_members(id<NSFastEnumeration, NSObject> collection);

NSSet *fnd_coding_property_list_classes(void);

// Fails the decoding with NSCoderReadCorruptError, and returns nil.
FND_COLD id fnd_coding_fail(NSCoder *coder, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

// Ends an -initWithCoder: that found a value missing or wrong.
FND_COLD id fnd_coding_refuse(id receiver, NSCoder *coder, const char *class_name);

// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FND_SECURE_CODING_METHODS + (BOOL)supportsSecureCoding { return YES; }
// clang-format on
