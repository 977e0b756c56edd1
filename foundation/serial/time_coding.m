// How dates and their helpers are coded. docs/foundation/archives.md lists the keys, which can never change.
#include "serial/coding.h"

@implementation NSDate (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return [NSDate class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeDouble:[self timeIntervalSinceReferenceDate] forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if (![coder containsValueForKey:@"NS.time"]) return fnd_coding_refuse(self, coder, "NSDate");
    return [self initWithTimeIntervalSinceReferenceDate:[coder decodeDoubleForKey:@"NS.time"]];
}

@end

@implementation NSLocale (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self localeIdentifier] forKey:@"NS.identifier"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *identifier = fnd_coding_part(coder, [NSString class], @"NS.identifier");
    return identifier ? [self initWithLocaleIdentifier:identifier]
                      : fnd_coding_refuse(self, coder, "NSLocale");
}

@end

@implementation NSTimeZone (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self name] forKey:@"NS.name"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *name = fnd_coding_part(coder, [NSString class], @"NS.name");
    return [self initWithName:name] ?: fnd_coding_refuse(nil, coder, "NSTimeZone");
}

@end
