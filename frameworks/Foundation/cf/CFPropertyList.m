#include "cf/conventions.h"
#include "serialization/plist/plist.h"
#include <Foundation/Foundation.h>

CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data,
                                               CFOptionFlags options, CFPropertyListFormat *format,
                                               CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(error, [NSPropertyListSerialization
                                            propertyListWithData:(NSData *)data ?: [NSData data]
                                                         options:options
                                                          format:(NSPropertyListFormat *)format
                                                           error:&failure]);
}

CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list,
                                   CFPropertyListFormat format, CFOptionFlags options, CFErrorRef *error) {
    return FND_CF_OWNED_OR_ERROR(
        error, [NSPropertyListSerialization dataWithPropertyList:(id)list format:(NSPropertyListFormat)format
                                                         options:options
                                                           error:&failure]);
}

Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format) {
    @autoreleasepool {
        return [NSPropertyListSerialization propertyList:(id)list
                                        isValidForFormat:(NSPropertyListFormat)format];
    }
}

CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator, CFPropertyListRef list,
                                               CFOptionFlags options) {
    if (!CFPropertyListIsValid(list, kCFPropertyListBinaryFormat_v1_0)) return NULL;
    return FND_CF_OWNED(fnd_plist_copy((id)list, options));
}

CFPropertyListRef CFPropertyListCreateFromXMLData(CFAllocatorRef allocator, CFDataRef data,
                                                  CFOptionFlags options, CFStringRef *message) {
    @autoreleasepool {
        return [[NSPropertyListSerialization propertyListFromData:(NSData *)data mutabilityOption:options
                                                           format:NULL
                                                 errorDescription:(NSString **)message] retain];
    }
}

CFDataRef CFPropertyListCreateXMLData(CFAllocatorRef allocator, CFPropertyListRef list) {
    return CFPropertyListCreateData(allocator, list, kCFPropertyListXMLFormat_v1_0, 0, NULL);
}
