// What HTTP adds to a transfer: checks of the request, cookies, the cache, decompression, and recognizing
// redirects and challenges. After either of those it still reports the response, which the load drops if it
// starts another request.
#include "base/errors.h"
#include "base/syntax.h"
#include "protocol/builtin.h"
#include "protocol/inflater.h"
#include "protocol/transfer.h"
#include "store/cache_rules.h"
#include "store/cookie_rules.h"

// Returns why the request cannot be sent, or nil. The reason leaves out values, which may be secret.
static NSString *fault_of(NSURLRequest *request, NSURLCredential *credential) {
    if (!request.URL.host.length || net_has_control(request.URL.host)) return @"The URL has no valid host.";
    if (!net_is_token(request.HTTPMethod)) return @"The method has a character that HTTP does not allow.";
    NSDictionary<NSString *, NSString *> *fields = request.allHTTPHeaderFields;
    for (NSString *name in fields) {
        if (!net_is_token(name))
            return @"The name of a header field has a character that HTTP does not allow.";
        if (![fields[name] isKindOfClass:NSString.class])
            return [NSString stringWithFormat:@"The value of %@ is not a string.", name];
        if (net_has_control(fields[name]))
            return [NSString
                stringWithFormat:@"The value of %@ has a line break or another control character.", name];
    }
    if (net_has_control(credential.user))
        return @"The user name has a line break or another control character.";
    return nil;
}

static void set_default(NSMutableURLRequest *request, NSString *name, NSString *value) {
    if (value && ![request valueForHTTPHeaderField:name]) [request setValue:value forHTTPHeaderField:name];
}

// As in browsers, 303 asks for a GET, and so do 301 and 302 after a POST.
static NSURLRequest *redirected_request(NSURLRequest *old, NSURL *url, NSInteger status) {
    NSMutableURLRequest *request = [old mutableCopy];
    request.URL = url;
    NSString *method = old.HTTPMethod.uppercaseString;
    if ((status == 303 && ![method isEqual:@"HEAD"]) || (status < 303 && [method isEqual:@"POST"])) {
        request.HTTPMethod = @"GET";
        request.HTTPBody = nil;
        request.HTTPBodyStream = nil;
        for (NSString *name in old.allHTTPHeaderFields)
            if ([name.lowercaseString hasPrefix:@"content-"]) [request setValue:nil forHTTPHeaderField:name];
    }
    return request;
}

// Returns the realms of WWW-Authenticate by their schemes in lower case. An item of its list is a parameter,
// a scheme, or a scheme followed by its first parameter.
static NSDictionary<NSString *, NSString *> *realms_in(NSString *challenges) {
    NSMutableDictionary *realms = [NSMutableDictionary dictionary];
    NSString *scheme;
    for (NSString *item in net_list_items(challenges)) {
        NSString *value, *name = net_split_pair(item, &value).lowercaseString;
        NSArray<NSString *> *words = [name componentsSeparatedByString:@" "];
        if (words.count > 1 || ![item containsString:@"="]) realms[scheme = words[0]] = @"";
        if (scheme && [words.lastObject isEqual:@"realm"]) realms[scheme] = net_unquote(value);
    }
    return realms;
}

static NSURLProtectionSpace *protection_space_of(NSHTTPURLResponse *response) {
    NSDictionary<NSString *, NSString *> *realms = realms_in(net_field(response, @"WWW-Authenticate"));
    NSString *realm = realms[@"digest"] ?: realms[@"basic"];
    if (!realm) return nil;
    NSURL *url = response.URL;
    return [[NSURLProtectionSpace alloc] initWithHost:url.host port:net_port(url)
                                             protocol:url.scheme.lowercaseString
                                                realm:realm.length ? realm : nil
                                 authenticationMethod:realms[@"digest"] ? NSURLAuthenticationMethodHTTPDigest
                                                                        : NSURLAuthenticationMethodHTTPBasic];
}

@interface __NSHTTPURLProtocol () <__NSHTTPTransferDelegate>
@end

@implementation __NSHTTPURLProtocol {
    __NSHTTPTransfer *_transfer;
    NSCachedURLResponse *_revalidated;  // What a 304 response would confirm.
    __NSURLInflater *_inflater;
    bool _hasAllInput;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return net_is_http(request.URL);
}

- (void)startLoading {
    NSURLRequest *request = self.request;
    NSString *fault = fault_of(request, _credential), *method = request.HTTPMethod.uppercaseString;
    if (fault) return [self failWithCode:NSURLErrorBadURL reason:fault];
    if ((request.HTTPBody.length || request.HTTPBodyStream) &&
        ([method isEqual:@"GET"] || [method isEqual:@"HEAD"]))
        return [self failWithCode:NSURLErrorDataLengthExceedsMaximum
                           reason:[method stringByAppendingString:@" method must not have a body."]];
    if ([self _answerFromCache]) return;

    _transfer = [[__NSHTTPTransfer alloc] initWithRequest:[self _requestToSend] delegate:self];
    if (_credential)
        [_transfer useCredential:_credential
                        isDigest:[_authenticationMethod isEqual:NSURLAuthenticationMethodHTTPDigest]];
    [_transfer startInPool:self.pool];
}

- (void)stopLoading {
    [_transfer stop];
    _transfer = nil;
    _inflater = nil;
}

- (void)setPaused:(bool)paused {
    super.paused = paused;
    if (!paused) [self _inflate];
    _transfer.paused = self.isPaused;
}

#pragma mark The request

- (bool)_usesCache {
    return self.cache && !_credential && net_cache_applies_to(self.request);
}

// Returns whether the load is over.
- (bool)_answerFromCache {
    NSCachedURLResponse *cached = [self _usesCache] ? self.cachedResponse : nil;
    NSURLRequestCachePolicy policy = self.request.cachePolicy;
    bool takes_stale =
        policy == NSURLRequestReturnCacheDataElseLoad || policy == NSURLRequestReturnCacheDataDontLoad;
    if (cached && (takes_stale || (policy == NSURLRequestUseProtocolCachePolicy &&
                                   net_cache_is_fresh(cached, self.request)))) {
        [self.client URLProtocol:self cachedResponseIsValid:cached];
        return true;
    }
    if (policy == NSURLRequestReturnCacheDataDontLoad) {
        [self failWithCode:NSURLErrorResourceUnavailable reason:nil];
        return true;
    }
    _revalidated = cached;
    return false;
}

- (NSURLRequest *)_requestToSend {
    NSMutableURLRequest *request = [self.request mutableCopy];
    NSString *method = request.HTTPMethod.uppercaseString;
    // As on a Mac, the standard methods may be given in any case.
    if ([@[ @"GET", @"HEAD", @"POST", @"PUT", @"DELETE", @"OPTIONS" ] containsObject:method])
        request.HTTPMethod = method;
    if ([method isEqual:@"POST"] && (request.HTTPBody.length || request.HTTPBodyStream))
        set_default(request, @"Content-Type", @"application/x-www-form-urlencoded");
    // A Mac decompresses Brotli, so programs ask for it and expect plain bytes.
    if (net_directives([[request valueForHTTPHeaderField:@"Accept-Encoding"]
            stringByReplacingOccurrencesOfString:@";"
                                      withString:@","])[@"br"])
        [request setValue:nil forHTTPHeaderField:@"Accept-Encoding"];
    // A range of a compressed body could not be decompressed.
    set_default(request, @"Accept-Encoding",
                [request valueForHTTPHeaderField:@"Range"] ? @"identity" : NET_ACCEPTED_ENCODINGS);
    NSString *program = [NSProcessInfo.processInfo.processName
        stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLUserAllowedCharacterSet];
    set_default(request, @"User-Agent", [program stringByAppendingString:@" CFNetwork"]);
    if (_credential) [request setValue:nil forHTTPHeaderField:@"Authorization"];

    if (request.HTTPShouldHandleCookies && self.configuration.HTTPShouldSetCookies) {
        NSArray *cookies = [self.configuration.HTTPCookieStorage cookiesForURL:request.URL];
        set_default(request, @"Cookie", [NSHTTPCookie requestHeaderFieldsWithCookies:cookies][@"Cookie"]);
    }
    NSDictionary<NSString *, NSString *> *conditions = net_cache_conditions(_revalidated);
    for (NSString *name in conditions)
        if (!net_has_control(conditions[name])) set_default(request, name, conditions[name]);
    return request;
}

- (void)transferDidSendBodyBytes:(int64_t)total {
    [self.client URLProtocol:self didSendBodyBytes:total];
}

#pragma mark The response

- (void)_storeCookies:(NSArray<NSString *> *)values {
    NSURLRequest *request = self.request;
    NSHTTPCookieAcceptPolicy policy = self.configuration.HTTPCookieAcceptPolicy;
    if (!values || !request.HTTPShouldHandleCookies || policy == NSHTTPCookieAcceptPolicyNever) return;
    if (policy == NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain &&
        !net_cookie_is_same_site(request.URL, request.mainDocumentURL))
        return;
    [self.configuration.HTTPCookieStorage setCookies:net_cookie_parse(values, request.URL) forURL:request.URL
                                     mainDocumentURL:request.mainDocumentURL];
}

// A new response replaces the cached one, and a method that changes the resource makes it wrong.
- (void)_forgetCachedResponse {
    NSURLRequest *request = self.request;
    if ([self _usesCache] ||
        ![@[ @"GET", @"HEAD", @"OPTIONS", @"TRACE" ] containsObject:request.HTTPMethod.uppercaseString])
        [self.cache removeCachedResponseForRequest:[NSURLRequest requestWithURL:request.URL]];
}

- (void)_reportRedirect:(NSHTTPURLResponse *)response location:(NSString *)location {
    NSURL *url = net_url_from_bytes(location, self.request.URL);
    if (!url)
        return [self failWithCode:NSURLErrorBadURL reason:@"The location of the redirect is not a URL."];
    [self.client URLProtocol:self
        wasRedirectedToRequest:redirected_request(self.request, url, response.statusCode)
              redirectResponse:response];
}

- (void)_reportChallenge:(NSHTTPURLResponse *)response {
    NSURLProtectionSpace *space = protection_space_of(response);
    if (!space) return;
    NSURLAuthenticationChallenge *challenge =
        [[NSURLAuthenticationChallenge alloc] initWithProtectionSpace:space proposedCredential:nil
                                                 previousFailureCount:0
                                                      failureResponse:response
                                                                error:nil
                                                               sender:nil];
    [self.client URLProtocol:self didReceiveAuthenticationChallenge:challenge];
}

- (void)transferDidReceiveHead:(__NSHTTPHead *)head status:(NSInteger)status {
    NSHTTPURLResponse *response = [head responseWithURL:self.request.URL status:status];
    [self _storeCookies:[head valuesOfField:@"set-cookie"]];
    if (status < 500) [self _forgetCachedResponse];
    if (status == 304 && net_status(_revalidated.response)) {
        NSCachedURLResponse *confirmed = net_cache_refresh(_revalidated, response);
        if (net_cache_may_store((NSHTTPURLResponse *)confirmed.response))
            [self.cache storeCachedResponse:confirmed forRequest:self.request];
        return [self.client URLProtocol:self cachedResponseIsValid:confirmed];
    }
    NSString *location = [head valuesOfField:@"location"].firstObject;
    if (location.length && [@[ @301, @302, @303, @307, @308 ] containsObject:@(status)])
        [self _reportRedirect:response location:location];
    if (status == 401) [self _reportChallenge:response];

    if (net_directives(net_field(response, @"Content-Encoding"))[@"br"])
        return [self failWithCode:NSURLErrorCannotDecodeContentData
                           reason:@"The body is compressed with Brotli."];
    _inflater = [[__NSURLInflater alloc] initWithContentEncoding:net_field(response, @"Content-Encoding")];
    bool may_store = [self _usesCache] && net_cache_may_store(response);
    [self.client URLProtocol:self didReceiveResponse:response
          cacheStoragePolicy:may_store ? NSURLCacheStorageAllowed : NSURLCacheStorageNotAllowed];
}

- (void)transferDidReceiveData:(NSData *)data {
    if (!_inflater) return [self.client URLProtocol:self didLoadData:data];
    [_inflater addInput:data];
    [self _inflate];
}

- (void)transferDidEndWithError:(NSError *)error {
    if (error) return [self.client URLProtocol:self didFailWithError:error];
    if (!_inflater) return [self.client URLProtocolDidFinishLoading:self];
    _hasAllInput = true;
    [self _inflate];
}

- (void)_inflate {
    while (_inflater && !self.isPaused) {
        NSData *chunk = [_inflater nextChunk];
        if (chunk.length) {
            [self.client URLProtocol:self didLoadData:chunk];
            continue;
        }
        if (chunk && !_hasAllInput) return;
        if (!chunk)
            [self failWithCode:NSURLErrorCannotDecodeRawData reason:@"The compressed body is corrupt."];
        else if (_inflater.needsMore)
            [self failWithCode:NSURLErrorCannotDecodeRawData reason:@"The compressed body is cut short."];
        else
            [self.client URLProtocolDidFinishLoading:self];
        [self stopLoading];
    }
}

@end
