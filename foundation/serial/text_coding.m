// How identifiers, attributed strings, character sets and regular expressions are archived.
#include "serial/coding.h"

@implementation NSUUID (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    uuid_t bytes;
    [self getUUIDBytes:bytes];
    fnd_coding_encode_data(coder, [NSData dataWithBytes:bytes length:sizeof bytes], @"NS.uuidbytes");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *data = fnd_coding_data(coder, @"NS.uuidbytes");
    return data.length == sizeof(uuid_t) ? [self initWithUUIDBytes:data.bytes]
                                         : fnd_coding_refuse(self, coder, "NSUUID");
}

@end

@implementation NSCharacterSet (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    fnd_coding_encode_data(coder, self.bitmapRepresentation, @"NSBitmap");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *bitmap = fnd_coding_data(coder, @"NSBitmap");
    if (!bitmap) return fnd_coding_refuse(self, coder, "NSCharacterSet");
    NSCharacterSet *set = [[self class] characterSetWithBitmapRepresentation:bitmap];
    [self release];
    return [set retain];
}

@end

@implementation NSRegularExpression (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.pattern forKey:@"NSPattern"];
    [coder encodeInteger:(NSInteger)self.options forKey:@"NSOptions"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *pattern = fnd_coding_part(coder, [NSString class], @"NSPattern");
    if (!pattern) return fnd_coding_refuse(self, coder, "NSRegularExpression");
    return [self initWithPattern:pattern options:[coder decodeIntegerForKey:@"NSOptions"] error:NULL]
               ?: fnd_coding_refuse(nil, coder, "NSRegularExpression");
}

@end

// Each run is its length and then its attributes.
static NSAttributedString *assemble(NSString *text, NSArray *runs) {
    if (!text || !runs || runs.count % 2) return nil;
    NSMutableAttributedString *string = [[[NSMutableAttributedString alloc] initWithString:text] autorelease];
    NSUInteger start = 0;
    for (NSUInteger i = 0; i < runs.count; i += 2) {
        if (![runs[i] isKindOfClass:[NSNumber class]] || ![runs[i + 1] isKindOfClass:[NSDictionary class]])
            return nil;
        NSUInteger length = [runs[i] unsignedIntegerValue];
        if (length > text.length - start) return nil;
        [string setAttributes:runs[i + 1] range:NSMakeRange(start, length)];
        start += length;
    }
    return string;
}

@implementation NSAttributedString (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    bool is_mutable = [self isKindOfClass:[NSMutableAttributedString class]];
    return is_mutable ? [NSMutableAttributedString class] : [NSAttributedString class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableArray *runs = [NSMutableArray array];
    [self enumerateAttributesInRange:NSMakeRange(0, self.length) options:0
                          usingBlock:^(NSDictionary *attributes, NSRange range, BOOL *stop) {
                              [runs addObjectsFromArray:@[ @(range.length), attributes ]];
                          }];
    [coder encodeObject:[[self.string copy] autorelease] forKey:@"NSString"];
    [coder encodeObject:runs forKey:@"NSRuns"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *text = fnd_coding_part(coder, [NSString class], @"NSString");
    NSSet *plain = [fnd_coding_property_list_classes() setByAddingObject:[NSURL class]];
    NSAttributedString *string = assemble(text, [coder _decodePartOfClass:[NSArray class] extraClasses:plain
                                                                   forKey:@"NSRuns"]);
    return string ? [self initWithAttributedString:string]
                  : fnd_coding_refuse(self, coder, "NSAttributedString");
}

@end
