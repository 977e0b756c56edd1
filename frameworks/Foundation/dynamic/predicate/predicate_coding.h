// What the coding of predicates and of expressions share.
#pragma once
#include "core/coding/coding.h"

// Returns nil unless the value is an array of objects of that class.
NSArray *fnd_predicate_decode_array(NSCoder *coder, Class cls, NSString *key);

// Decodes a predicate or an expression. The classes that are allowed now stay allowed for its constants.
static inline id fnd_predicate_decode_part(NSCoder *coder, Class cls, NSString *key) {
    return [coder _decodePartOfClass:cls extraClasses:[NSSet set] forKey:key];
}
