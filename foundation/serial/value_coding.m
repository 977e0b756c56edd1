// How Foundation's values are coded. docs/foundation/archives.md lists the keys, which can never change.
#include "encoding/layout.h"
#include "serial/coding.h"
#include "serial/fields.h"
#include "serial/kind.h"

@implementation NSString (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    bool is_mutable = fnd_string_is_stored(self) ? fnd_string_stored_is_mutable(self)
                                                 : [self isKindOfClass:[NSMutableString class]];
    return is_mutable ? [NSMutableString class] : [NSString class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeText:self forKey:@"NS.string"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *text = [coder _decodeTextForKey:@"NS.string"];
    return text ? [self initWithString:text] : fnd_coding_refuse(self, coder, "NSString");
}

@end

@implementation NSData (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return fnd_coding_public_class(self, [NSMutableData class]);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    fnd_coding_encode_data(coder, self, @"NS.data");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *data = fnd_coding_data(coder, @"NS.data");
    return data ? [self initWithData:data] : fnd_coding_refuse(self, coder, "NSData");
}

@end

// A type that an archive may give for a value: short, and of numbers alone, since an address means nothing to
// another process. Such types have one layout on every machine that Isa runs on.
static bool measure_storable(const char *type, size_t *size) {
    enum { MAX_TYPE_LENGTH = 512 };
    struct fnd_layout layout;
    const char *end = type && strlen(type) <= MAX_TYPE_LENGTH ? fnd_layout_measure(type, &layout) : NULL;
    if (!end || *end) return false;
    *size = layout.size;
    return fnd_fields_are_numbers(type);
}

@implementation NSValue (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return [self isKindOfClass:[NSNumber class]] ? [NSNumber class] : [NSValue class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    const char *type = fnd_kind_of(self) == FND_KIND_BOOLEAN ? @encode(bool) : [self objCType];
    size_t size;
    if (!measure_storable(type, &size))
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"cannot encode a value of the type %s", type);
    void *bytes = fnd_memory_autoreleased(size);
    [self getValue:bytes];
    [coder _encodeText:fnd_string_from_name(type) forKey:@"NS.type"];
    [coder encodeBytes:bytes length:size forKey:@"NS.bytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    const char *type = [[coder _decodeTextForKey:@"NS.type"] UTF8String];
    NSData *data = fnd_coding_data(coder, @"NS.bytes");
    size_t size;
    if (!measure_storable(type, &size) || size == 0 || size != [data length] ||
        ([self isKindOfClass:[NSNumber class]] && !fnd_field_is_number(*type)))
        return fnd_coding_refuse(self, coder, "NSValue");
    const void *bytes = *type == _C_BOOL ? &(bool){*(const char *)[data bytes]} : [data bytes];
    return [self initWithBytes:bytes objCType:type];
}

@end

@implementation NSDecimalNumber (NSCoding)
FND_SECURE_CODING_METHODS

- (Class)classForCoder {
    return [NSDecimalNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeText:[self descriptionWithLocale:nil] forKey:@"NS.decimal"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *text = [coder _decodeTextForKey:@"NS.decimal"];
    return text ? [self initWithString:text] : fnd_coding_refuse(self, coder, "NSDecimalNumber");
}

@end

@implementation NSNull (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self init];
}

@end

@implementation NSURL (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self baseURL] forKey:@"NS.base"];
    [coder encodeObject:[self relativeString] forKey:@"NS.relative"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSURL *base = fnd_coding_part(coder, [NSURL class], @"NS.base");
    NSString *relative = fnd_coding_part(coder, [NSString class], @"NS.relative");
    if (!relative) return fnd_coding_refuse(self, coder, "NSURL");
    return [self initWithString:relative relativeToURL:base] ?: fnd_coding_refuse(nil, coder, "NSURL");
}

@end

@implementation NSError (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self domain] forKey:@"NSDomain"];
    [coder encodeInteger:[self code] forKey:@"NSCode"];
    if ([[self userInfo] count] > 0) [coder encodeObject:[self userInfo] forKey:@"NSUserInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *domain = fnd_coding_part(coder, [NSString class], @"NSDomain");
    NSDictionary *info = fnd_coding_user_info(coder, @"NSUserInfo");
    if (!domain) return fnd_coding_refuse(self, coder, "NSError");
    return [self initWithDomain:domain code:[coder decodeIntegerForKey:@"NSCode"] userInfo:info];
}

@end

@implementation NSException (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self name] forKey:@"NS.name"];
    [coder encodeObject:[self reason] forKey:@"NS.reason"];
    [coder encodeObject:[self userInfo] forKey:@"NS.userinfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *name = fnd_coding_part(coder, [NSString class], @"NS.name");
    NSString *reason = fnd_coding_part(coder, [NSString class], @"NS.reason");
    return [self initWithName:name reason:reason userInfo:fnd_coding_user_info(coder, @"NS.userinfo")];
}

@end

@implementation NSNotification (NSCoding)

- (Class)classForCoder {
    return [NSNotification class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:[self name] forKey:@"NS.name"];
    [coder encodeObject:[self object] forKey:@"NS.object"];
    [coder encodeObject:[self userInfo] forKey:@"NS.userinfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *name = fnd_coding_part(coder, [NSString class], @"NS.name");
    id object = fnd_coding_part(coder, [NSObject class], @"NS.object");
    NSDictionary *info = fnd_coding_user_info(coder, @"NS.userinfo");
    if (!name) return fnd_coding_refuse(self, coder, "NSNotification");
    return [self initWithName:name object:object userInfo:info];
}

@end
