#include "serial/coding.h"
#include "serial/failure.h"
#include <endian.h>

NSSet *fnd_coding_property_list_classes(void) {
    return [NSSet setWithObjects:[NSArray class], [NSDictionary class], [NSString class], [NSData class],
                                 [NSDate class], [NSNumber class], nil];
}

NSSet *fnd_coding_user_info_classes(void) {
    return
        [fnd_coding_property_list_classes() setByAddingObjectsFromArray:@[ [NSError class], [NSURL class] ]];
}

NSDictionary *fnd_coding_user_info(NSCoder *coder, NSString *key) {
    return [coder _decodePartOfClass:[NSDictionary class] extraClasses:fnd_coding_user_info_classes()
                              forKey:key];
}

void fnd_coding_add_word(NSMutableData *words, uint64_t word) {
    [words appendBytes:&(uint64_t){htole64(word)} length:sizeof word];
}

uint64_t fnd_coding_word_at(NSData *words, size_t index) {
    uint64_t word;
    [words getBytes:&word range:NSMakeRange(index * sizeof word, sizeof word)];
    return le64toh(word);
}

void fnd_coding_encode_data(NSCoder *coder, NSData *data, NSString *key) {
    [coder encodeBytes:[data bytes] length:[data length] forKey:key];
}

NSData *fnd_coding_data(NSCoder *coder, NSString *key) {
    if (![coder containsValueForKey:key]) return nil;
    NSUInteger length = 0;
    const uint8_t *bytes = [coder decodeBytesForKey:key returnedLength:&length];
    return [NSData dataWithBytes:bytes length:length];
}

NSArray *fnd_coding_members(id<NSFastEnumeration, NSObject> collection) {
    NSCountedSet *counts = [collection isKindOfClass:[NSCountedSet class]] ? (id)collection : nil;
    NSMutableArray *members = [NSMutableArray array];
    for (id member in collection)
        for (NSUInteger count = counts ? [counts countForObject:member] : 1; count > 0; count--)
            [members addObject:member];
    return members;
}

id fnd_coding_fail(NSCoder *coder, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *cause = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
    va_end(arguments);
    [coder failWithError:fnd_serial_error(NSCoderReadCorruptError, cause)];
    return nil;
}

id fnd_coding_refuse(id receiver, NSCoder *coder, const char *class_name) {
    [receiver release];
    return fnd_coding_fail(coder, @"An archived %s has a missing or invalid value", class_name);
}

static NSString *key_of_part(NSString *key, NSUInteger index) {
    return [NSString stringWithFormat:@"%@.%lu", key, index];
}

// In terms of the keyed primitives, for a user's coder.
@implementation NSCoder (FNDParts)

- (void)_encodeText:(NSString *)text forKey:(NSString *)key {
    fnd_coding_encode_data(self, [text dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES], key);
}

- (NSString *)_decodeTextForKey:(NSString *)key {
    NSData *data = fnd_coding_data(self, key);
    return data ? [[[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] autorelease] : nil;
}

- (void)_encodeParts:(NSArray *)parts forKey:(NSString *)key options:(enum fnd_parts_options)options {
    NSUInteger index = 0;
    for (id part in parts)
        if (options & FND_PARTS_ARE_CONDITIONAL || part == FND_ABSENT_PART)
            [self encodeConditionalObject:part == FND_ABSENT_PART ? nil : part
                                   forKey:key_of_part(key, index++)];
        else
            [self encodeObject:part forKey:key_of_part(key, index++)];
}

- (NSArray *)_decodePartsForKey:(NSString *)key options:(enum fnd_parts_options)options {
    NSMutableArray *parts = [NSMutableArray array];
    while ([self containsValueForKey:key_of_part(key, [parts count])]) {
        id part = [self decodeObjectForKey:key_of_part(key, [parts count])];
        if (!part && !(options & FND_PARTS_MAY_BE_NIL)) return nil;
        [parts addObject:part ?: FND_ABSENT_PART];
    }
    return parts;
}

- (id)_decodePartOfClass:(Class)cls extraClasses:(NSSet *)extra forKey:(NSString *)key {
    id part = [self decodeObjectOfClasses:extra ? [extra setByAddingObject:cls] : [NSSet setWithObject:cls]
                                   forKey:key];
    if (!part || [part isKindOfClass:cls]) return part;
    return fnd_coding_fail(self, @"The value for key '%@' is not an %@", key, cls);
}

- (id)_decodeTopLevel:(id (^)(void))decode error:(NSError **)error {
    id object = nil;
    NSError *failure = nil;
    @try {
        object = decode();
    } @catch (NSException *exception) {
        failure = [exception userInfo][NSUnderlyingErrorKey];
        if (!failure) failure = fnd_serial_error(NSCoderReadCorruptError, [exception description]);
    }
    if ([self error]) failure = [self error];
    if (!failure && !object)
        failure = fnd_serial_error(NSCoderValueNotFoundError, @"The archive has no such value");
    if (failure && error) *error = failure;
    return failure ? nil : object;
}

@end
