// Conversions between strings and bytes, and the names of encodings.
#include "base/text/encoding.h"
#include "cf/conventions.h"
#include "cf/kept.h"
#include "core/string/cluster.h"
#include "core/string/file_name.h"
#include <CoreFoundation/CFString.h>
#include <Foundation/NSData.h>
#include <Foundation/NSPathUtilities.h>
#include <dispatch/once.h>

// Returns NULL for an unknown encoding.
static const struct fnd_encoding *find(CFStringEncoding encoding) {
    for (const struct fnd_encoding *known = fnd_encodings; known->number; known++)
        if (known->cf_number == encoding) return known;
    return NULL;
}

static CFStringEncoding cf_number_of(const struct fnd_encoding *known) {
    return known ? known->cf_number : kCFStringEncodingInvalidId;
}

// Without a byte-order mark, the order is the machine's.
static NSStringEncoding number_of(CFStringEncoding encoding, bool is_external) {
    if (!is_external && encoding == kCFStringEncodingUTF16) return NSUTF16LittleEndianStringEncoding;
    if (!is_external && encoding == kCFStringEncodingUTF32) return NSUTF32LittleEndianStringEncoding;
    return CFStringConvertEncodingToNSStringEncoding(encoding);
}

// Returns the code units of one of Foundation's immutable strings, or NULL if it does not store them in the
// wanted width.
static const void *stored_units(CFStringRef reference, bool as_wide) {
    NSString *string = (NSString *)reference;
    if (!fnd_string_is_stored(string) || fnd_string_stored_is_mutable(string)) return NULL;
    struct fnd_text text = fnd_string_stored_text(string);
    return text.is_wide == as_wide ? text.units : NULL;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *bytes,
                                      CFStringEncoding encoding) {
    return CFStringCreateWithCStringNoCopy(allocator, bytes, encoding, kCFAllocatorNull);
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *bytes,
                                            CFStringEncoding encoding, CFAllocatorRef deallocator) {
    if (!bytes) return NULL;
    return CFStringCreateWithBytesNoCopy(allocator, (const UInt8 *)bytes, (CFIndex)strlen(bytes), encoding,
                                         false, deallocator);
}

CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex count,
                                    CFStringEncoding encoding, Boolean isExternal) {
    return CFStringCreateWithBytesNoCopy(allocator, bytes, count, encoding, isExternal, kCFAllocatorNull);
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex count,
                                          CFStringEncoding encoding, Boolean isExternal,
                                          CFAllocatorRef deallocator) {
    return (CFStringRef)[[NSString alloc] initWithBytesNoCopy:(void *)bytes length:count
                                                     encoding:number_of(encoding, isExternal)
                                                 freeWhenDone:deallocator != kCFAllocatorNull];
}

CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef allocator, CFDataRef data,
                                                     CFStringEncoding encoding) {
    return CFStringCreateWithBytes(allocator, CFDataGetBytePtr(data), CFDataGetLength(data), encoding, true);
}

const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    return known && fnd_encoding_extends_ascii(known) && known->number != FND_NON_LOSSY
               ? stored_units(string, false)
               : NULL;
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string) { return stored_units(string, true); }

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex capacity, CFStringEncoding encoding) {
    return capacity > 0 && [(NSString *)string getCString:buffer maxLength:capacity
                                                 encoding:number_of(encoding, false)];
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 lossByte,
                         Boolean isExternal, UInt8 *buffer, CFIndex capacity, CFIndex *used) {
    FND_SCRATCH(scratch);
    struct fnd_text text = fnd_string_part((struct fnd_call) { (id) string, @selector(getCharacters:range:) },
                                           fnd_range_from_cf(range), &scratch);
    struct fnd_conversion conversion = {.encoding = number_of(encoding, isExternal),
                                        .is_lossy = lossByte != 0,
                                        .loss_byte = lossByte,
                                        .writes_mark = isExternal,
                                        .bytes = (char *)buffer,
                                        .capacity = buffer ? (size_t)MAX(capacity, 0) : SIZE_MAX};
    size_t done = fnd_encoding_encode(&conversion, text);
    if (used) *used = (CFIndex)conversion.size;
    return (CFIndex)done;
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator, CFStringRef string,
                                               CFStringEncoding encoding, UInt8 lossByte) {
    CFRange whole = CFRangeMake(0, CFStringGetLength(string));
    CFIndex size;
    if (CFStringGetBytes(string, whole, encoding, lossByte, true, NULL, 0, &size) < whole.length) return NULL;
    UInt8 *bytes = fnd_memory_resize(NULL, size);
    CFStringGetBytes(string, whole, encoding, lossByte, true, bytes, size, NULL);
    return CFDataCreateWithBytesNoCopy(allocator, bytes, size, kCFAllocatorMalloc);
}

CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef allocator, const char *bytes) {
    return bytes ? FND_CF_OWNED(fnd_file_name_string(bytes)) : NULL;
}

Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer, CFIndex capacity) {
    @autoreleasepool {
        return capacity > 0 && [(NSString *)string getFileSystemRepresentation:buffer maxLength:capacity];
    }
}

CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string) {
    return CFStringGetMaximumSizeForEncoding(CFStringGetLength(string), kCFStringEncodingUTF8) + 1;
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef string) {
    return CFStringConvertNSStringEncodingToEncoding([(NSString *)string fastestEncoding]);
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string) {
    return CFStringConvertNSStringEncodingToEncoding([(NSString *)string smallestEncoding]);
}

CFStringEncoding CFStringGetSystemEncoding(void) { return kCFStringEncodingUTF8; }

Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding) { return find(encoding) != NULL; }

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) {
    size_t count = 0;
    while (fnd_encodings[count].number) count++;
    static CFStringEncoding *list;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        list = fnd_memory_resize(NULL, (count + 1) * sizeof *list);
        for (size_t i = 0; i < count; i++) list[i] = fnd_encodings[i].cf_number;
        list[count] = kCFStringEncodingInvalidId;
    });
    return list;
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    CFIndex size;
    return known && !__builtin_mul_overflow(length, known->most_bytes_per_unit, &size) ? size : kCFNotFound;
}

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    return known ? known->number : kCFStringEncodingInvalidId;
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
    return cf_number_of(fnd_encoding_find(encoding));
}

CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    return known ? FND_CF_KEPT(fnd_string_from_name(known->title)) : NULL;
}

CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    return known && *known->iana_name ? FND_CF_KEPT(fnd_string_from_name(known->iana_name)) : NULL;
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name) {
    char alias[64];
    bool is_ascii = CFStringGetCString(name, alias, sizeof alias, kCFStringEncodingASCII);
    return cf_number_of(is_ascii ? fnd_encoding_named(alias) : NULL);
}

UInt32 CFStringConvertEncodingToWindowsCodepage(CFStringEncoding encoding) {
    const struct fnd_encoding *known = find(encoding);
    return known && known->code_page ? known->code_page : kCFStringEncodingInvalidId;
}

CFStringEncoding CFStringConvertWindowsCodepageToEncoding(UInt32 codepage) {
    for (const struct fnd_encoding *known = fnd_encodings; codepage && known->number; known++)
        if (known->code_page == codepage) return known->cf_number;
    return kCFStringEncodingInvalidId;
}
