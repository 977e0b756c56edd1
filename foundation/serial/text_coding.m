// How the classes around strings are coded. docs/foundation/archives.md lists the keys, which can never
// change.
#include "serial/coding.h"

@implementation NSCharacterSet (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableCharacterSet class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    fnd_coding_encode_data(coder, [self bitmapRepresentation], @"NSBitmap");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *bitmap = fnd_coding_data(coder, @"NSBitmap");
    if (!bitmap) return fnd_coding_refuse(self, coder, "NSCharacterSet");
    return [[[[self autorelease] class] characterSetWithBitmapRepresentation:bitmap] retain];
}

@end

@implementation NSRegularExpression (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self pattern] forKey:@"NSPattern"];
    [coder encodeInteger:(NSInteger)[self options] forKey:@"NSOptions"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *pattern = fnd_coding_part(coder, [NSString class], @"NSPattern");
    if (!pattern) return fnd_coding_refuse(self, coder, "NSRegularExpression");
    self = [self initWithPattern:pattern options:[coder decodeIntegerForKey:@"NSOptions"] error:NULL];
    return self ?: fnd_coding_refuse(nil, coder, "NSRegularExpression");
}

@end

// Nil unless there is a dictionary for each run, and the runs cover the text.
static NSAttributedString *joined_runs(NSString *text, NSData *lengths, NSArray *attributes) {
    if (!text || !lengths || !attributes || [lengths length] != [attributes count] * sizeof(uint64_t))
        return nil;
    NSMutableAttributedString *string = [[[NSMutableAttributedString alloc] initWithString:text] autorelease];
    NSUInteger start = 0, index = 0;
    for (NSDictionary *dictionary in attributes) {
        NSUInteger length = fnd_coding_word_at(lengths, index++);
        if (length > [text length] - start || ![dictionary isKindOfClass:[NSDictionary class]]) return nil;
        [string setAttributes:dictionary range:NSMakeRange(start, length)];
        start += length;
    }
    return start == [text length] ? string : nil;
}

@implementation NSAttributedString (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableAttributedString class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableData *lengths = [NSMutableData data];
    NSMutableArray *attributes = [NSMutableArray array];
    [self enumerateAttributesInRange:NSMakeRange(0, [self length]) options:0
                          usingBlock:^(NSDictionary *dictionary, NSRange range, BOOL *stop) {
                              fnd_coding_add_word(lengths, range.length);
                              [attributes addObject:dictionary];
                          }];
    [coder _encodeText:[self string] forKey:@"NS.string"];
    fnd_coding_encode_data(coder, lengths, @"NS.lengths");
    [coder _encodeParts:attributes forKey:@"NS.attributes" options:0];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *attributes = [coder _decodePartsForKey:@"NS.attributes"
                                            options:FND_PARTS_ARE_HASHED | FND_PARTS_ARE_USER_INFO];
    NSAttributedString *string = joined_runs([coder _decodeTextForKey:@"NS.string"],
                                             fnd_coding_data(coder, @"NS.lengths"), attributes);
    return string ? [self initWithAttributedString:string]
                  : fnd_coding_refuse(self, coder, "NSAttributedString");
}

@end

@implementation NSUUID (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    uuid_t bytes;
    [self getUUIDBytes:bytes];
    [coder encodeBytes:bytes length:sizeof bytes forKey:@"NS.uuidbytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *bytes = fnd_coding_data(coder, @"NS.uuidbytes");
    return [bytes length] == sizeof(uuid_t) ? [self initWithUUIDBytes:[bytes bytes]]
                                            : fnd_coding_refuse(self, coder, "NSUUID");
}

@end
