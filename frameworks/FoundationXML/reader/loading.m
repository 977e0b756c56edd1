#include "reader/loading.h"
#include <sys/stat.h>

static NSString *origin_of(NSURL *URL) {
    NSString *scheme = URL.scheme.lowercaseString;
    NSNumber *port = URL.port ?: [scheme isEqual:@"https"] ? @443 : @80;
    return [NSString stringWithFormat:@"%@ %@ %@", scheme, URL.host.lowercaseString ?: @"", port];
}

BOOL xml_may_load(_NSXMLReader *reader, NSURL *URL) {
    if (!URL.scheme) return NO;
    BOOL isListed = [reader.allowedURLs containsObject:URL];
    switch (reader.policy) {
    case NSXMLParserResolveExternalEntitiesNoNetwork: return isListed || URL.isFileURL;
    case NSXMLParserResolveExternalEntitiesSameOriginOnly:
        return isListed || (reader.URL && [origin_of(URL) isEqual:origin_of(reader.URL)]);
    case NSXMLParserResolveExternalEntitiesAlways: return YES;
    default: return NO;
    }
}

NSData *xml_load_entity(_NSXMLReader *reader, NSURL *URL) {
    if (URL.isFileURL) {
        // A device or a pipe might never end.
        struct stat status;
        if (!URL.path.length || stat(URL.path.fileSystemRepresentation, &status) || !S_ISREG(status.st_mode))
            return nil;
        return [NSData dataWithContentsOfURL:URL];
    }
    // The class is found by name, so that only a program that loads from the network loads that framework.
    NSURLResponse *response;
    NSData *data =
        [NSClassFromString(@"NSURLConnection") sendSynchronousRequest:[NSURLRequest requestWithURL:URL]
                                                    returningResponse:&response
                                                                error:NULL];
    if ([response respondsToSelector:@selector(statusCode)] && [(id)response statusCode] >= 400) return nil;
    // A redirect may have led to a URL that is not allowed.
    return xml_may_load(reader, response.URL) ? data : nil;
}

// The length of the XML declaration at the start of the text, or 0.
static NSUInteger declaration_length(NSString *text) {
    if (text.length < 6 || ![text hasPrefix:@"<?xml"] ||
        !xml_is_blank([text substringWithRange:NSMakeRange(5, 1)]))
        return 0;
    NSRange end = [text rangeOfString:@"?>" options:NSLiteralSearch];
    return end.length ? NSMaxRange(end) : 0;
}

NSString *xml_declared_encoding(NSString *text) {
    NSString *declaration = [text substringToIndex:declaration_length(text)];
    NSRange range = [declaration rangeOfString:@"encoding\\s*=\\s*[\"'][-\\w.]+"
                                       options:NSRegularExpressionSearch];
    return range.length ? xml_replace([declaration substringWithRange:range], @"^[^\"']*.", @"") : nil;
}

static NSStringEncoding encoding_of(NSData *data) {
    xmlCharEncoding detected = xmlDetectCharEncoding(data.bytes, (int)MIN(data.length, 4UL));
    if (detected == XML_CHAR_ENCODING_UTF16LE) return NSUTF16LittleEndianStringEncoding;
    if (detected == XML_CHAR_ENCODING_UTF16BE) return NSUTF16BigEndianStringEncoding;
    NSString *name = xml_declared_encoding([[NSString alloc] initWithData:data
                                                                 encoding:NSISOLatin1StringEncoding]);
    return name ? xml_encoding_named(name) : NSUTF8StringEncoding;
}

NSString *xml_decode_entity(NSData *data) {
    NSStringEncoding encoding = encoding_of(data);
    NSString *text = encoding ? [[NSString alloc] initWithData:data encoding:encoding] : nil;
    if (text.length && [text characterAtIndex:0] == 0xFEFF) text = [text substringFromIndex:1];
    // libxml2 would take a null character for the end.
    if ([text rangeOfString:@"\0" options:NSLiteralSearch].length) return nil;
    return [text substringFromIndex:declaration_length(text)];
}
