// How collections are coded. docs/foundation/archives.md lists the keys, which can never change.
#include "collection/sort_descriptor.h"
#include "serial/coding.h"
#include "support/memory.h"
#include "support/misuse.h"

static NSString *const objects_key = @"NS.objects", *const keys_key = @"NS.keys";

@implementation NSArray (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableArray class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeParts:self forKey:objects_key options:0];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *objects = [coder _decodePartsForKey:objects_key options:0];
    return objects ? [self initWithArray:objects] : fnd_coding_refuse(self, coder, "NSArray");
}

@end

@implementation NSDictionary (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableDictionary class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSArray *keys = [self allKeys];
    [coder _encodeParts:keys forKey:keys_key options:0];
    [coder _encodeParts:[self objectsForKeys:keys notFoundMarker:[NSNull null]] forKey:objects_key options:0];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *keys = [coder _decodePartsForKey:keys_key options:FND_PARTS_ARE_HASHED | FND_PARTS_ARE_COPIED];
    NSArray *objects = [coder _decodePartsForKey:objects_key options:0];
    bool is_valid = keys && objects && [keys count] == [objects count];
    return is_valid ? [self initWithObjects:objects forKeys:keys]
                    : fnd_coding_refuse(self, coder, "NSDictionary");
}

@end

@implementation NSSet (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return [self isKindOfClass:[NSCountedSet class]] ? [self class]
                                                     : fnd_coding_public_class(self, [NSMutableSet class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeParts:fnd_coding_members(self) forKey:objects_key options:0];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *objects = [coder _decodePartsForKey:objects_key options:FND_PARTS_ARE_HASHED];
    return objects ? [self initWithArray:objects] : fnd_coding_refuse(self, coder, "NSSet");
}

@end

@implementation NSOrderedSet (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableOrderedSet class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeParts:fnd_coding_members(self) forKey:objects_key options:0];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *objects = [coder _decodePartsForKey:objects_key options:FND_PARTS_ARE_HASHED];
    return objects ? [self initWithArray:objects] : fnd_coding_refuse(self, coder, "NSOrderedSet");
}

@end

// Nil unless the data is whole ranges of valid indexes, in ascending order.
static NSIndexSet *indexes_from_ranges(NSData *data) {
    if (!data || [data length] % sizeof(NSRange) != 0) return nil;
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (size_t i = 0, end = 0; i < [data length] / sizeof(uint64_t); i += 2) {
        NSRange range = NSMakeRange(fnd_coding_word_at(data, i), fnd_coding_word_at(data, i + 1));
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
        fnd_coding_add_word(ranges, range.location);
        fnd_coding_add_word(ranges, range.length);
    }];
    fnd_coding_encode_data(coder, ranges, @"NS.ranges");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSIndexSet *indexes = indexes_from_ranges(fnd_coding_data(coder, @"NS.ranges"));
    return indexes ? [self initWithIndexSet:indexes] : fnd_coding_refuse(self, coder, "NSIndexSet");
}

@end

@implementation NSIndexPath (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableData *words = [NSMutableData data];
    for (NSUInteger i = 0; i < [self length]; i++) fnd_coding_add_word(words, [self indexAtPosition:i]);
    fnd_coding_encode_data(coder, words, @"NS.indexes");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *words = fnd_coding_data(coder, @"NS.indexes");
    if (!words || [words length] % sizeof(uint64_t) != 0)
        return fnd_coding_refuse(self, coder, "NSIndexPath");
    NSUInteger *indexes = fnd_memory_autoreleased([words length]), count = [words length] / sizeof(uint64_t);
    for (NSUInteger i = 0; i < count; i++) indexes[i] = fnd_coding_word_at(words, i);
    return [self initWithIndexes:indexes length:count];
}

@end

@implementation NSSortDescriptor (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    if (![self selector]) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"cannot encode a comparator");
    [coder encodeObject:[self key] forKey:@"NSKey"];
    [coder encodeBool:[self ascending] forKey:@"NSAscending"];
    [coder encodeObject:NSStringFromSelector([self selector]) forKey:@"NSSelector"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [self initWithKey:fnd_coding_part(coder, [NSString class], @"NSKey")
                   ascending:[coder decodeBoolForKey:@"NSAscending"]
                    selector:NSSelectorFromString(fnd_coding_part(coder, [NSString class], @"NSSelector"))];
    if (self) _awaits_permission = [coder requiresSecureCoding];
    return self;
}

@end
