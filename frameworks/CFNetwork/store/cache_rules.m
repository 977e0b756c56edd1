#include "store/cache_rules.h"
#include "base/syntax.h"

static NSDictionary<NSString *, NSString *> *request_directives(NSURLRequest *request) {
    return net_directives([request valueForHTTPHeaderField:@"Cache-Control"]
                              ?: [request valueForHTTPHeaderField:@"Pragma"]);
}

bool net_cache_applies_to(NSURLRequest *request) {
    if (![request.HTTPMethod isEqual:@"GET"] || request.URL.user || request_directives(request)[@"no-store"])
        return false;
    for (NSString *field in request.allHTTPHeaderFields) {
        NSString *name = field.lowercaseString;
        if ([name hasPrefix:@"if-"] ||
            [@[ @"authorization", @"cookie", @"host", @"range" ] containsObject:name])
            return false;
    }
    return true;
}

// Cookies are added after the cache has been asked, so it cannot tell responses apart by them.
bool net_cache_may_store(NSHTTPURLResponse *response) {
    NSDictionary *varying = net_directives(net_field(response, @"Vary"));
    return response.statusCode == 200 && !varying[@"*"] && !varying[@"cookie"] &&
           !net_directives(net_field(response, @"Cache-Control"))[@"no-store"];
}

bool net_cache_is_fresh(NSCachedURLResponse *cached, NSURLRequest *request) {
    NSURLResponse *response = cached.response;
    NSDictionary<NSString *, NSString *> *given = net_directives(net_field(response, @"Cache-Control"));
    NSDictionary<NSString *, NSString *> *asked = request_directives(request);
    if (given[@"no-cache"] || asked[@"no-cache"]) return false;

    NSDate *received = cached._creationDate, *sent = net_date(net_field(response, @"Date")) ?: received;
    NSTimeInterval first_age =
        MAX([received timeIntervalSinceDate:sent], net_field(response, @"Age").doubleValue);
    NSTimeInterval age = MAX(first_age, 0) + fabs(received.timeIntervalSinceNow);
    NSTimeInterval lifetime = given[@"max-age"]
                                  ? given[@"max-age"].doubleValue
                                  : [net_date(net_field(response, @"Expires")) timeIntervalSinceDate:sent];
    return age < lifetime && (!asked[@"max-age"] || age < asked[@"max-age"].doubleValue);
}

NSDictionary<NSString *, NSString *> *net_cache_conditions(NSCachedURLResponse *cached) {
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    fields[@"If-None-Match"] = net_field(cached.response, @"ETag");
    fields[@"If-Modified-Since"] = net_field(cached.response, @"Last-Modified");
    return fields;
}

NSCachedURLResponse *net_cache_refresh(NSCachedURLResponse *cached, NSHTTPURLResponse *update) {
    NSHTTPURLResponse *old = (NSHTTPURLResponse *)cached.response;
    NSArray *of_body = @[ @"content-length", @"content-encoding" ], *of_moment = @[ @"age", @"date" ];
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    for (NSString *name in old.allHeaderFields)
        if ([of_body containsObject:name.lowercaseString] ||
            (!net_field(update, name) && ![of_moment containsObject:name.lowercaseString]))
            fields[name] = old.allHeaderFields[name];
    for (NSString *name in update.allHeaderFields)
        if (![of_body containsObject:name.lowercaseString]) fields[name] = update.allHeaderFields[name];
    NSURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:update.URL statusCode:old.statusCode
                                                         HTTPVersion:nil
                                                        headerFields:fields];
    return [[NSCachedURLResponse alloc] initWithResponse:response data:cached.data userInfo:cached.userInfo
                                           storagePolicy:cached.storagePolicy];
}
