// How collections are coded. docs/foundation/archives.md lists the keys, which can never change.
#include "serial/coding.h"
#include <endian.h>

static NSString *const objects_key = @"NS.objects", *const keys_key = @"NS.keys";

// The first of the two that the collection is a kind of. A user's subclass is archived as that too, as on a
// Mac.
static Class public_class(id collection, Class mutable_class) {
    return [collection isKindOfClass:mutable_class] ? mutable_class : [mutable_class superclass];
}

@implementation NSArray (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return public_class(self, [NSMutableArray class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeParts:self forKey:objects_key];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *objects = [coder _decodePartsForKey:objects_key hashed:NO];
    return objects ? [self initWithArray:objects] : fnd_coding_refuse(self, coder, "NSArray");
}

@end

@implementation NSDictionary (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return public_class(self, [NSMutableDictionary class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSArray *keys = [self allKeys];
    [coder _encodeParts:keys forKey:keys_key];
    [coder _encodeParts:[self objectsForKeys:keys notFoundMarker:[NSNull null]] forKey:objects_key];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *keys = [coder _decodePartsForKey:keys_key hashed:YES];
    NSArray *objects = [coder _decodePartsForKey:objects_key hashed:NO];
    bool is_valid = keys && objects && [keys count] == [objects count];
    for (id key in keys) is_valid &= [key respondsToSelector:@selector(copyWithZone:)];
    return is_valid ? [self initWithObjects:objects forKeys:keys]
                    : fnd_coding_refuse(self, coder, "NSDictionary");
}

@end

@implementation NSSet (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return [self isKindOfClass:[NSCountedSet class]] ? [self class]
                                                     : public_class(self, [NSMutableSet class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeParts:fnd_coding_members(self) forKey:objects_key];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *objects = [coder _decodePartsForKey:objects_key hashed:YES];
    return objects ? [self initWithArray:objects] : fnd_coding_refuse(self, coder, "NSSet");
}

@end

// Nil unless the data is whole ranges of valid indexes, in ascending order.
static NSIndexSet *indexes_from_ranges(NSData *data) {
    if (!data || [data length] % sizeof(NSRange) != 0) return nil;
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (size_t at = 0, end = 0; at < [data length]; at += sizeof(NSRange)) {
        NSRange range;
        [data getBytes:&range range:NSMakeRange(at, sizeof range)];
        range = NSMakeRange(le64toh(range.location), le64toh(range.length));
        if (range.location < end || range.location > NSNotFound || range.length > NSNotFound - range.location)
            return nil;
        [indexes addIndexesInRange:range];
        end = NSMaxRange(range);
    }
    return indexes;
}

@implementation NSIndexSet (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableData *ranges = [NSMutableData data];
    [self enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        [ranges appendBytes:&(NSRange){htole64(range.location), htole64(range.length)} length:sizeof range];
    }];
    fnd_coding_encode_data(coder, ranges, @"NS.ranges");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSIndexSet *indexes = indexes_from_ranges(fnd_coding_data(coder, @"NS.ranges"));
    return indexes ? [self initWithIndexSet:indexes] : fnd_coding_refuse(self, coder, "NSIndexSet");
}

@end
