#include "cf/conventions.h"
#include "core/url/escape.h"
#include <CoreFoundation/CFURL.h>

static bool has(CFStringRef characters, unichar character) {
    for (CFIndex i = CFStringGetLength(characters); i-- > 0;)
        if (CFStringGetCharacterAtIndex(characters, i) == character) return true;
    return false;
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                    CFStringRef left, CFStringRef escaped,
                                                    CFStringEncoding encoding) {
    bool (^keeps)(unichar) = ^bool(unichar character) {
        return !has(escaped, character) &&
               (fnd_url_allows(FND_URL_QUERY_MARKS, character) || has(left, character));
    };
    return FND_CF_OWNED(
        fnd_url_escape_bytes((NSString *)string, CFStringConvertEncodingToNSStringEncoding(encoding), keeps));
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef left) {
    return CFURLCreateStringByReplacingPercentEscapesUsingEncoding(allocator, string, left,
                                                                   kCFStringEncodingUTF8);
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator,
                                                                    CFStringRef string, CFStringRef left,
                                                                    CFStringEncoding encoding) {
    if (!left) return CFStringCreateCopy(allocator, string);
    return FND_CF_OWNED(fnd_url_unescape(
        (NSString *)string, CFStringConvertEncodingToNSStringEncoding(encoding), (NSString *)left));
}
