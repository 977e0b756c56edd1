#include "store/cookie_rules.h"
#include "base/syntax.h"
#include <arpa/inet.h>
#include <libpsl.h>

enum { MAX_COOKIE_LENGTH = 4096 };  // For the name and the value together, as in browsers.

static const psl_ctx_t *suffixes(void) {
    static psl_ctx_t *list;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        list = psl_latest(NULL);
    });
    return list;
}

static bool is_address(NSString *host) {
    struct in_addr address;
    return [host containsString:@":"] || inet_pton(AF_INET, host.UTF8String ?: "", &address) == 1;
}

// A domain that starts with a dot stands for itself without the dot, and for its subdomains.
static bool domain_covers(NSString *domain, NSString *host) {
    if (![domain hasPrefix:@"."]) return [domain isEqual:host];
    return [[domain substringFromIndex:1] isEqual:host] || ([host hasSuffix:domain] && !is_address(host));
}

static bool is_public_suffix(NSString *name) {
    NSCharacterSet *dot = [NSCharacterSet characterSetWithCharactersInString:@"."];
    return psl_is_public_suffix(suffixes(), [name stringByTrimmingCharactersInSet:dot].UTF8String ?: "");
}

static bool path_covers(NSString *prefix, NSString *path) {
    return [path hasPrefix:prefix] && (path.length == prefix.length || [prefix hasSuffix:@"/"] ||
                                       [path characterAtIndex:prefix.length] == '/');
}

static NSString *path_of(NSURL *url) {
    NSString *path = [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:YES].percentEncodedPath;
    return [path hasPrefix:@"/"] ? path : @"/";
}

static NSString *default_path(NSURL *url) {
    NSString *path = path_of(url);
    return [path substringToIndex:MAX([path rangeOfString:@"/" options:NSBackwardsSearch].location, 1u)];
}

static bool is_secure(NSURL *url) { return net_has_scheme(url, @"https") || net_has_scheme(url, @"wss"); }

// The prefixes __Secure- and __Host- promise a server how the cookie was set.
static bool keeps_promise_of_name(NSHTTPCookie *cookie, NSURL *url) {
    NSString *name = cookie.name.lowercaseString;
    bool is_for_host = [name hasPrefix:@"__host-"];
    if (!is_for_host && ![name hasPrefix:@"__secure-"]) return true;
    if (!cookie.isSecure || !is_secure(url)) return false;
    return !is_for_host || (![cookie.domain hasPrefix:@"."] && [cookie.path isEqual:@"/"]);
}

bool net_cookie_may_be_set(NSHTTPCookie *cookie, NSURL *url) {
    return domain_covers(cookie.domain, url.host.lowercaseString) && keeps_promise_of_name(cookie, url) &&
           !([cookie.domain hasPrefix:@"."] && is_public_suffix(cookie.domain));
}

bool (^net_cookie_matcher(NSURL *url))(NSHTTPCookie *cookie) {
    NSString *host = url.host.lowercaseString, *path = host ? path_of(url) : nil;
    NSNumber *port = @(net_port(url));
    bool has_tls = is_secure(url);
    return ^bool(NSHTTPCookie *cookie) {
        return domain_covers(cookie.domain, host) && path_covers(cookie.path, path) &&
               (has_tls || !cookie.isSecure) && (!cookie.portList || [cookie.portList containsObject:port]);
    };
}

static NSString *site_of(NSURL *url) {
    NSString *host = url.host.lowercaseString;
    const char *domain = is_address(host) ? NULL : psl_registrable_domain(suffixes(), host.UTF8String);
    return domain ? @(domain) : host;
}

bool net_cookie_is_same_site(NSURL *url, NSURL *document) {
    return !document || [site_of(url) isEqual:site_of(document)];
}

// A comma also occurs in a date and in some values. It starts a cookie only if `token=` follows it.
NSArray<NSString *> *net_cookie_split(NSString *joined) {
    NSMutableArray<NSMutableString *> *cookies = [NSMutableArray array];
    for (NSString *piece in [joined componentsSeparatedByString:@","]) {
        NSString *value;
        if (!cookies.count || (net_is_token(net_split_pair(piece, &value)) && [piece containsString:@"="]))
            [cookies addObject:[piece mutableCopy]];
        else
            [cookies.lastObject appendFormat:@",%@", piece];
    }
    return (NSArray *)cookies;
}

// A host that is an address or a public suffix may name itself, and the cookie is then for it alone.
static NSString *domain_from_attribute(NSString *value, NSString *host) {
    NSString *name = ([value hasPrefix:@"."] ? [value substringFromIndex:1] : value).lowercaseString;
    if ([name isEqual:host] && (is_address(host) || is_public_suffix(host))) return host;
    return [@"." stringByAppendingString:name];
}

static bool is_integer(NSString *text) {
    NSScanner *scanner = [NSScanner scannerWithString:text];
    return [scanner scanLongLong:NULL] && scanner.isAtEnd;
}

static void add_attribute(NSMutableDictionary *properties, NSString *attribute, NSURL *url) {
    NSString *value, *name = net_split_pair(attribute, &value).lowercaseString;
    if ([name isEqual:@"domain"] && value.length)
        properties[NSHTTPCookieDomain] = domain_from_attribute(value, url.host.lowercaseString);
    else if ([name isEqual:@"path"] && [value hasPrefix:@"/"])
        properties[NSHTTPCookiePath] = value;
    else if ([name isEqual:@"expires"])
        properties[NSHTTPCookieExpires] = net_date(value);
    else if ([name isEqual:@"max-age"] && is_integer(value))
        properties[NSHTTPCookieMaximumAge] = value;
    else if ([name isEqual:@"secure"])
        properties[NSHTTPCookieSecure] = @"TRUE";
    else if ([name isEqual:@"httponly"])
        properties[NET_COOKIE_HTTP_ONLY] = @"TRUE";
}

static NSHTTPCookie *parse(NSString *text, NSURL *url) {
    NSArray<NSString *> *parts = [text componentsSeparatedByString:@";"];
    NSString *value, *name = net_split_pair(parts[0], &value);
    if (![parts[0] containsString:@"="] || name.length + value.length > MAX_COOKIE_LENGTH) return nil;
    NSMutableDictionary *properties = [@{
        NSHTTPCookieName : name,
        NSHTTPCookieValue : value,
        NSHTTPCookieDomain : url.host,
        NSHTTPCookiePath : default_path(url)
    } mutableCopy];
    for (NSUInteger i = 1; i < parts.count; i++) add_attribute(properties, parts[i], url);
    return [NSHTTPCookie cookieWithProperties:properties];
}

NSArray<NSHTTPCookie *> *net_cookie_parse(NSArray<NSString *> *values, NSURL *url) {
    NSMutableArray *cookies = [NSMutableArray array];
    for (NSString *value in url.host ? values : nil) {
        NSHTTPCookie *cookie = parse(value, url);
        if (cookie && net_cookie_may_be_set(cookie, url)) [cookies addObject:cookie];
    }
    return cookies;
}
