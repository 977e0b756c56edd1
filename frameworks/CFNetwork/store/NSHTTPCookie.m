#include "base/syntax.h"
#include "store/cookie_rules.h"

NSHTTPCookiePropertyKey const NSHTTPCookieName = @"Name";
NSHTTPCookiePropertyKey const NSHTTPCookieValue = @"Value";
NSHTTPCookiePropertyKey const NSHTTPCookieOriginURL = @"OriginURL";
NSHTTPCookiePropertyKey const NSHTTPCookieVersion = @"Version";
NSHTTPCookiePropertyKey const NSHTTPCookieDomain = @"Domain";
NSHTTPCookiePropertyKey const NSHTTPCookiePath = @"Path";
NSHTTPCookiePropertyKey const NSHTTPCookieSecure = @"Secure";
NSHTTPCookiePropertyKey const NSHTTPCookieExpires = @"Expires";
NSHTTPCookiePropertyKey const NSHTTPCookieComment = @"Comment";
NSHTTPCookiePropertyKey const NSHTTPCookieCommentURL = @"CommentURL";
NSHTTPCookiePropertyKey const NSHTTPCookieDiscard = @"Discard";
NSHTTPCookiePropertyKey const NSHTTPCookieMaximumAge = @"Max-Age";
NSHTTPCookiePropertyKey const NSHTTPCookiePort = @"Port";

// Programs give some properties as numbers.
static NSString *as_text(id value) {
    if ([value isKindOfClass:NSNumber.class]) return [value stringValue];
    return [value isKindOfClass:NSString.class] ? [value copy] : nil;
}

static NSURL *as_url(id value) {
    if ([value isKindOfClass:NSString.class]) return [NSURL URLWithString:value];
    return [value isKindOfClass:NSURL.class] ? value : nil;
}

static NSDate *expiry_in(NSDictionary *properties) {
    NSString *age = as_text(properties[NSHTTPCookieMaximumAge]);
    if (age)
        return age.doubleValue > 0 ? [NSDate dateWithTimeIntervalSinceNow:MIN(age.doubleValue, INT32_MAX)]
                                   : NSDate.distantPast;
    id date = properties[NSHTTPCookieExpires];
    return [date isKindOfClass:NSDate.class] ? date : net_date(as_text(date));
}

static NSArray<NSNumber *> *ports_in(NSString *list) {
    NSMutableArray *ports = [NSMutableArray array];
    for (NSString *port in net_list_items(net_unquote(list))) [ports addObject:@(port.integerValue)];
    return ports.count ? [ports copy] : nil;
}

static bool stays_one_cookie(NSString *text) {
    return text && !net_has_control(text) && !net_has_character(text, ';');
}

@implementation NSHTTPCookie

+ (NSHTTPCookie *)cookieWithProperties:(NSDictionary *)properties {
    return [[self alloc] initWithProperties:properties];
}

- (instancetype)initWithProperties:(NSDictionary *)properties {
    if (!(self = [super init])) return nil;
    _name = as_text(properties[NSHTTPCookieName]);
    _value = as_text(properties[NSHTTPCookieValue]);
    _domain = (as_text(properties[NSHTTPCookieDomain]) ?: as_url(properties[NSHTTPCookieOriginURL]).host)
                  .lowercaseString;
    _path = as_text(properties[NSHTTPCookiePath]);
    if (!_name.length || !_domain.length || !_path.length) return nil;
    if (!stays_one_cookie(_name) || net_has_character(_name, '=') || !stays_one_cookie(_value)) return nil;
    _portList = ports_in(as_text(properties[NSHTTPCookiePort]));
    _expiresDate = expiry_in(properties);
    _sessionOnly = !_expiresDate || as_text(properties[NSHTTPCookieDiscard]).boolValue;
    // As on a Mac, any value makes a cookie secure, even "FALSE".
    _secure = properties[NSHTTPCookieSecure] != nil;
    _HTTPOnly = properties[NET_COOKIE_HTTP_ONLY] != nil;
    _version = as_text(properties[NSHTTPCookieVersion]).integerValue == 1;
    _comment = as_text(properties[NSHTTPCookieComment]);
    _commentURL = as_url(properties[NSHTTPCookieCommentURL]);
    return self;
}

- (NSDictionary *)properties {
    NSMutableDictionary *properties = [NSMutableDictionary dictionary];
    properties[NSHTTPCookieName] = _name;
    properties[NSHTTPCookieValue] = _value;
    properties[NSHTTPCookieDomain] = _domain;
    properties[NSHTTPCookiePath] = _path;
    properties[NSHTTPCookiePort] = [_portList componentsJoinedByString:@","];
    properties[NSHTTPCookieExpires] = _expiresDate;
    properties[NSHTTPCookieDiscard] = _sessionOnly ? @"TRUE" : nil;
    properties[NSHTTPCookieSecure] = _secure ? @"TRUE" : nil;
    properties[NET_COOKIE_HTTP_ONLY] = _HTTPOnly ? @"TRUE" : nil;
    properties[NSHTTPCookieVersion] = _version ? @"1" : nil;
    properties[NSHTTPCookieComment] = _comment;
    properties[NSHTTPCookieCommentURL] = _commentURL.absoluteString;
    return [properties copy];
}

+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:(NSDictionary *)fields forURL:(NSURL *)URL {
    NSMutableArray *values = [NSMutableArray array];
    for (NSString *name in fields)
        if ([name caseInsensitiveCompare:@"Set-Cookie"] == NSOrderedSame)
            [values addObjectsFromArray:net_cookie_split(fields[name])];
    return net_cookie_parse(values, URL);
}

+ (NSDictionary *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies {
    NSMutableArray *pairs = [NSMutableArray array];
    for (NSHTTPCookie *cookie in cookies)
        [pairs addObject:[NSString stringWithFormat:@"%@=%@", cookie.name, cookie.value]];
    return pairs.count ? @{@"Cookie" : [pairs componentsJoinedByString:@"; "]} : @{};
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.properties forKey:@"properties"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSSet *classes =
        [NSSet setWithObjects:NSDictionary.class, NSString.class, NSNumber.class, NSDate.class, nil];
    id properties = [coder decodeObjectOfClasses:classes forKey:@"properties"];
    if ((self = [self initWithProperties:[properties isKindOfClass:NSDictionary.class] ? properties : @{}]))
        return self;
    [coder failWithError:[NSError errorWithDomain:NSCocoaErrorDomain code:NSCoderReadCorruptError
                                         userInfo:nil]];
    return nil;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSUInteger)hash {
    return _name.hash ^ _domain.hash;
}

- (BOOL)isEqual:(NSHTTPCookie *)other {
    return [other isKindOfClass:NSHTTPCookie.class] && [self.properties isEqual:other.properties];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@ name:%@ value:%@ expiresDate:%@ domain:%@ path:%@ isSecure:%s>",
                                      self.class, _name, _value, _expiresDate, _domain, _path,
                                      _secure ? "TRUE" : "FALSE"];
}

@end
