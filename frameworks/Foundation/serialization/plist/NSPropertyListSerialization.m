#include "base/text/utf8.h"
#include "core/coding/failure.h"
#include "serialization/archive/validation.h"
#include "serialization/kind.h"
#include "serialization/plist/bplist.h"
#include "serialization/plist/plist.h"
#include <Foundation/Foundation.h>

static bool has_unpaired_surrogate(NSString *string) {
    FND_BORROW(text, string);
    return fnd_utf8_size(text, FND_UTF8_REFUSE) == SIZE_MAX;
}

static NSString *check_binary_leaf(id leaf, enum fnd_kind kind) {
    if (kind != FND_KIND_NULL && kind != FND_KIND_OTHER) return nil;
    return [NSString
        stringWithFormat:@"Property lists cannot contain objects of type '%s'", object_getClassName(leaf)];
}

static NSString *check_xml_leaf(id leaf, enum fnd_kind kind) {
    if (kind == FND_KIND_STRING && has_unpaired_surrogate(leaf))
        return @"XML cannot hold an unpaired surrogate; the binary format can";
    if (kind != FND_KIND_DATE || fabs([leaf timeIntervalSinceReferenceDate]) <= FND_PLIST_XML_DATE_LIMIT)
        return check_binary_leaf(leaf, kind);
    return @"XML cannot hold a date that is 300 million years away; the binary format can";
}

static NSString *check_openstep_leaf(id leaf, enum fnd_kind kind) {
    return kind == FND_KIND_STRING || kind == FND_KIND_DATA ? nil
                                                            : @"Old-style lists hold only strings and data";
}

static NSString *find_fault(id list, NSPropertyListFormat format) {
    if (format == NSPropertyListXMLFormat_v1_0) return fnd_validation_find_fault(list, check_xml_leaf);
    if (format == NSPropertyListBinaryFormat_v1_0) return fnd_validation_find_fault(list, check_binary_leaf);
    if (format == NSPropertyListOpenStepFormat) return fnd_validation_find_fault(list, check_openstep_leaf);
    return @"The format is neither XML nor binary";
}

// A container that a binary list shares is copied for each use, so that changing one copy does not change the
// others.
id fnd_plist_copy(id object, NSPropertyListMutabilityOptions options) {
    enum fnd_kind kind = fnd_kind_of(object);
    if (kind == FND_KIND_ARRAY) {
        NSMutableArray *array = [NSMutableArray arrayWithCapacity:[object count]];
        for (id element in object) [array addObject:fnd_plist_copy(element, options)];
        return options ? array : [NSArray arrayWithArray:array];
    }
    if (kind == FND_KIND_DICTIONARY) {
        NSMutableDictionary *dictionary = [NSMutableDictionary dictionaryWithCapacity:[object count]];
        for (id key in object) dictionary[key] = fnd_plist_copy(object[key], options);
        return options ? dictionary : [NSDictionary dictionaryWithDictionary:dictionary];
    }
    if (kind != FND_KIND_STRING && kind != FND_KIND_DATA) return object;
    return [(options & NSPropertyListMutableContainersAndLeaves ? [object mutableCopy] : [object copy])
        autorelease];
}

// Gives the cause of a failure in the old way. The caller releases the string.
static id with_description(id result, NSError *error, NSString **description) {
    if (description) *description = result ? nil : [error.userInfo[NSDebugDescriptionErrorKey] copy];
    return result;
}

@implementation NSPropertyListSerialization

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
    if (!data) fnd_raise(NSInvalidArgumentException, @"data parameter is nil");
    size_t count = [data length];
    if (count == 0 || count > FND_SERIAL_MAX_SIZE)
        return fnd_serial_fail(error, NSPropertyListReadCorruptError,
                               count ? FND_SERIAL_TOO_LARGE : @"Cannot parse a NULL or zero-length data");
    bool is_binary =
        count >= FND_BPLIST_MAGIC_SIZE && !memcmp([data bytes], FND_BPLIST_MAGIC, FND_BPLIST_MAGIC_SIZE);
    NSString *cause = nil;
    NSPropertyListFormat found = NSPropertyListBinaryFormat_v1_0;
    id list = is_binary ? fnd_plist_read_binary([data bytes], count, &cause)
                        : fnd_plist_read_text(data, true, &found, &cause);
    if (!list) return fnd_serial_fail(error, NSPropertyListReadCorruptError, cause);
    if (format) *format = found;
    return options ? fnd_plist_copy(list, options) : list;
}

+ (NSData *)dataWithPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(NSError **)error {
    NSString *fault = format == NSPropertyListOpenStepFormat ? @"The OpenStep format cannot be written"
                                                             : find_fault(list, format);
    if (fault) return fnd_serial_fail(error, NSPropertyListWriteStreamError, fault);
    NSData *data =
        format == NSPropertyListXMLFormat_v1_0 ? fnd_plist_write_xml(list) : fnd_plist_write_binary(list);
    if ([data length] <= FND_SERIAL_MAX_SIZE) return data;
    return fnd_serial_fail(error, NSPropertyListWriteStreamError, FND_SERIAL_TOO_LARGE);
}

+ (id)propertyListFromData:(NSData *)data
          mutabilityOption:(NSPropertyListMutabilityOptions)options
                    format:(NSPropertyListFormat *)format
          errorDescription:(NSString **)description {
    NSError *error = nil;
    id list = [self propertyListWithData:data ?: [NSData data] options:options format:format error:&error];
    return with_description(list, error, description);
}

+ (NSData *)dataFromPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                errorDescription:(NSString **)description {
    NSError *error = nil;
    NSData *data = [self dataWithPropertyList:list format:format options:0 error:&error];
    return with_description(data, error, description);
}

+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format {
    return !find_fault(list, format);
}

@end
