// An HTTP request or response as a value, which can be parsed from bytes and written as bytes. Nothing here
// uses the network.
#pragma once
#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFURL.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFHTTPMessage *CFHTTPMessageRef;

CF_EXPORT const CFStringRef kCFHTTPVersion1_0;
CF_EXPORT const CFStringRef kCFHTTPVersion1_1;

// These two return NULL if an argument has a line break. Without a description, one is made from the status.
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateRequest(CFAllocatorRef allocator, CFStringRef method,
                                                      CFURLRef url, CFStringRef version);
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateResponse(CFAllocatorRef allocator, CFIndex status,
                                                       CFStringRef description, CFStringRef version);
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateEmpty(CFAllocatorRef allocator, Boolean isRequest);
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateCopy(CFAllocatorRef allocator, CFHTTPMessageRef message);

// Takes the bytes in pieces of any size. All that follows the head is the body, as it is. Returns false, now
// and from then on, if the first line is malformed or the head is larger than 256 KB.
CF_EXPORT Boolean CFHTTPMessageAppendBytes(CFHTTPMessageRef message, const UInt8 *bytes, CFIndex length);
CF_EXPORT Boolean CFHTTPMessageIsHeaderComplete(CFHTTPMessageRef message);
CF_EXPORT CFDataRef CFHTTPMessageCopySerializedMessage(CFHTTPMessageRef message);

CF_EXPORT Boolean CFHTTPMessageIsRequest(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyVersion(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyRequestMethod(CFHTTPMessageRef message);
// The URL of a parsed request has the host from its field Host.
CF_EXPORT CFURLRef CFHTTPMessageCopyRequestURL(CFHTTPMessageRef message);
CF_EXPORT CFIndex CFHTTPMessageGetResponseStatusCode(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyResponseStatusLine(CFHTTPMessageRef message);

// Names are case-insensitive. A NULL value removes the field. A name or a value with a line break is not set.
CF_EXPORT void CFHTTPMessageSetHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name,
                                                CFStringRef value);
CF_EXPORT CFStringRef CFHTTPMessageCopyHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name);
CF_EXPORT CFDictionaryRef CFHTTPMessageCopyAllHeaderFields(CFHTTPMessageRef message);

CF_EXPORT void CFHTTPMessageSetBody(CFHTTPMessageRef message, CFDataRef body);
CF_EXPORT CFDataRef CFHTTPMessageCopyBody(CFHTTPMessageRef message);

CF_IMPLICIT_BRIDGING_DISABLED
