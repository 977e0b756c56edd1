#include "base/syntax.h"
#include <curl/curl.h>

static bool is_blank(unichar unit) { return unit == ' ' || unit == '\t'; }

NSString *net_trim(NSString *text) {
    NSUInteger start = 0, end = text.length;
    while (start < end && is_blank([text characterAtIndex:start])) start++;
    while (start < end && is_blank([text characterAtIndex:end - 1])) end--;
    return [text substringWithRange:NSMakeRange(start, end - start)];
}

bool net_is_token(NSString *text) {
    for (NSUInteger i = 0; i < text.length; i++) {
        unichar unit = [text characterAtIndex:i];
        if (unit <= ' ' || unit > '~' || strchr("\"(),/:;<=>?@[\\]{}", unit)) return false;
    }
    return text.length;
}

bool net_has_control(NSString *text) {
    for (NSUInteger i = 0; i < text.length; i++) {
        unichar unit = [text characterAtIndex:i];
        if ((unit < ' ' && unit != '\t') || unit == 0x7F) return true;
    }
    return false;
}

bool net_has_character(NSString *text, unichar character) {
    return [text rangeOfString:[NSString stringWithCharacters:&character length:1] options:NSLiteralSearch]
        .length;
}

NSArray<NSString *> *net_list_items(NSString *list) {
    NSMutableArray *items = [NSMutableArray array];
    NSUInteger start = 0, length = list.length;
    bool is_quoted = false;
    for (NSUInteger i = 0; i <= length; i++) {
        unichar unit = i < length ? [list characterAtIndex:i] : 0;
        if (unit == '"') is_quoted = !is_quoted;
        if (unit == '\\' && is_quoted && i + 1 < length) i++;
        if (i < length && (unit != ',' || is_quoted)) continue;
        NSString *item = net_trim([list substringWithRange:NSMakeRange(start, i - start)]);
        if (item.length) [items addObject:item];
        start = i + 1;
    }
    return items;
}

NSString *net_split_pair(NSString *pair, NSString **value) {
    NSRange sign = [pair rangeOfString:@"=" options:NSLiteralSearch];
    *value = sign.length ? net_trim([pair substringFromIndex:NSMaxRange(sign)]) : @"";
    return net_trim(sign.length ? [pair substringToIndex:sign.location] : pair);
}

NSString *net_unquote(NSString *text) {
    NSUInteger length = text.length;
    if (length < 2 || [text characterAtIndex:0] != '"' || [text characterAtIndex:length - 1] != '"')
        return text;
    return [[text substringWithRange:NSMakeRange(1, length - 2)]
        stringByReplacingOccurrencesOfString:@"\\\\(.)"
                                  withString:@"$1"
                                     options:NSRegularExpressionSearch
                                       range:NSMakeRange(0, length - 2)];
}

NSDictionary<NSString *, NSString *> *net_directives(NSString *list) {
    NSMutableDictionary *directives = [NSMutableDictionary dictionary];
    for (NSString *item in net_list_items(list)) {
        NSString *value, *name = net_split_pair(item, &value).lowercaseString;
        if (!directives[name]) directives[name] = net_unquote(value);
    }
    return directives;
}

NSDate *net_date(NSString *text) {
    time_t time = curl_getdate(text.UTF8String ?: "", NULL);
    return time == -1 ? nil : [NSDate dateWithTimeIntervalSince1970:(NSTimeInterval)time];
}

static NSHTTPURLResponse *as_http(NSURLResponse *response) {
    return [response isKindOfClass:NSHTTPURLResponse.class] ? (NSHTTPURLResponse *)response : nil;
}

NSString *net_field(NSURLResponse *response, NSString *name) {
    return [as_http(response) valueForHTTPHeaderField:name];
}

NSInteger net_status(NSURLResponse *response) { return as_http(response).statusCode; }

bool net_has_scheme(NSURL *url, NSString *scheme) {
    return [url.scheme.lowercaseString isEqual:scheme.lowercaseString];
}

bool net_is_http(NSURL *url) { return net_has_scheme(url, @"http") || net_has_scheme(url, @"https"); }

NSInteger net_port(NSURL *url) {
    return url.port ? url.port.integerValue : net_has_scheme(url, @"https") ? 443 : 80;
}

bool net_is_same_origin(NSURL *first, NSURL *second) {
    return net_has_scheme(first, second.scheme) && net_port(first) == net_port(second) &&
           [first.host.lowercaseString ?: @"" isEqual:second.host.lowercaseString ?: @""];
}

NSString *net_resource_string(NSURL *url) {
    NSURLComponents *parts = url ? [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:YES] : nil;
    parts.user = parts.password = parts.fragment = nil;
    return parts.string;
}

NSURL *net_url_from_bytes(NSString *bytes, NSURL *base) {
    NSMutableString *escaped = [NSMutableString string];
    for (NSUInteger i = 0; i < bytes.length; i++) {
        unichar byte = [bytes characterAtIndex:i];
        bool is_allowed = byte > ' ' && byte <= '~' && !strchr("\"<>\\^`{|}", byte);
        [escaped appendFormat:is_allowed ? @"%c" : @"%%%02X", byte];
    }
    return [NSURL URLWithString:escaped relativeToURL:base].absoluteURL;
}

NSData *net_bytes_of_line(NSString *line) {
    return [line dataUsingEncoding:NSISOLatin1StringEncoding]
               ?: [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
}
