#include "cf/conventions.h"
#include "cf/type_id.h"
#include <CoreFoundation/CFError.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>

const CFErrorDomain kCFErrorDomainPOSIX = (CFErrorDomain) @"NSPOSIXErrorDomain";
const CFErrorDomain kCFErrorDomainOSStatus = (CFErrorDomain) @"NSOSStatusErrorDomain";
const CFErrorDomain kCFErrorDomainMach = (CFErrorDomain) @"NSMachErrorDomain";
const CFErrorDomain kCFErrorDomainCocoa = (CFErrorDomain) @"NSCocoaErrorDomain";

const CFStringRef kCFErrorLocalizedDescriptionKey = (CFStringRef) @"NSLocalizedDescription";
const CFStringRef kCFErrorLocalizedFailureKey = (CFStringRef) @"NSLocalizedFailure";
const CFStringRef kCFErrorLocalizedFailureReasonKey = (CFStringRef) @"NSLocalizedFailureReason";
const CFStringRef kCFErrorLocalizedRecoverySuggestionKey = (CFStringRef) @"NSLocalizedRecoverySuggestion";
const CFStringRef kCFErrorDescriptionKey = (CFStringRef) @"NSDescription";
const CFStringRef kCFErrorUnderlyingErrorKey = (CFStringRef) @"NSUnderlyingError";
const CFStringRef kCFErrorURLKey = (CFStringRef) @"NSURL";
const CFStringRef kCFErrorFilePathKey = (CFStringRef) @"NSFilePath";

CFTypeID CFErrorGetTypeID(void) { return FND_TYPE_ID_ERROR; }

CFErrorRef CFErrorCreate(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
                         CFDictionaryRef userInfo) {
    return FND_CF_OWNED([NSError errorWithDomain:(NSString *)domain code:code
                                        userInfo:(NSDictionary *)userInfo]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain,
                                                  CFIndex code, const void *const *keys,
                                                  const void *const *values, CFIndex count) {
    return FND_CF_OWNED([NSError errorWithDomain:(NSString *)domain code:code
                                        userInfo:[NSDictionary dictionaryWithObjects:(const id *)values
                                                                             forKeys:(const id *)keys
                                                                               count:count]]);
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error) { return (CFErrorDomain)[(NSError *)error domain]; }

CFIndex CFErrorGetCode(CFErrorRef error) { return [(NSError *)error code]; }

CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error) { return FND_CF_OWNED([(NSError *)error userInfo]); }

CFStringRef CFErrorCopyDescription(CFErrorRef error) {
    return FND_CF_OWNED([(NSError *)error localizedDescription]);
}

CFStringRef CFErrorCopyFailureReason(CFErrorRef error) {
    return FND_CF_OWNED([(NSError *)error localizedFailureReason]);
}

CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error) {
    return FND_CF_OWNED([(NSError *)error localizedRecoverySuggestion]);
}
