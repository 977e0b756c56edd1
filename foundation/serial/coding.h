// How Foundation's own classes use a coder. A part is an object inside one of them: since their -isEqual: and
// -dealloc recurse over parts, the unarchiver limits how parts nest.
#pragma once
#include "support/attributes.h"
#include <Foundation/Foundation.h>

@interface NSCoder (FNDParts)
// Text that lies in the record itself, and is no object of the graph. Nil if it is missing.
- (void)_encodeText:(NSString *)text forKey:(NSString *)key;
- (NSString *)_decodeTextForKey:(NSString *)key;
- (void)_encodeParts:(NSArray *)parts forKey:(NSString *)key;
// The members of a collection, of the classes that are allowed now. Nil on failure. Keys and the members of a
// set are `hashed`.
- (NSArray *)_decodePartsForKey:(NSString *)key hashed:(BOOL)is_hashed;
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

void fnd_coding_encode_data(NSCoder *coder, NSData *data, NSString *key);
// Nil if the key is missing.
NSData *fnd_coding_data(NSCoder *coder, NSString *key);

// Each member of a collection, as many times as it counts.
NSArray *fnd_coding_members(id<NSFastEnumeration, NSObject> collection);

NSSet *fnd_coding_property_list_classes(void);

// Fails the decoding with NSCoderReadCorruptError, and returns nil.
FND_COLD id fnd_coding_fail(NSCoder *coder, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

// Ends an -initWithCoder: that found a value missing or wrong.
FND_COLD id fnd_coding_refuse(id receiver, NSCoder *coder, const char *class_name);

// clang-format off
#define FND_SECURE_CODING_METHODS + (BOOL)supportsSecureCoding { return YES; }
// clang-format on
