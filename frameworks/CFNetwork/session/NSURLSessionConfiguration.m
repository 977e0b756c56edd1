#include "protocol/builtin.h"
#include "session/configuration.h"

enum { DEFAULT_TIMEOUT = 60, SECONDS_PER_WEEK = 7 * 24 * 60 * 60 };

@implementation NSURLSessionConfiguration

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _timeoutIntervalForRequest = DEFAULT_TIMEOUT;
    _timeoutIntervalForResource = SECONDS_PER_WEEK;
    _HTTPMaximumConnectionsPerHost = 6;
    _HTTPShouldSetCookies = YES;
    _HTTPCookieAcceptPolicy = NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain;
    _HTTPCookieStorage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
    _URLCredentialStorage = NSURLCredentialStorage.sharedCredentialStorage;
    _URLCache = NSURLCache.sharedURLCache;
    _protocolClasses = net_builtin_protocols();
    _allowsCellularAccess = _allowsExpensiveNetworkAccess = _allowsConstrainedNetworkAccess = YES;
    return self;
}

+ (NSURLSessionConfiguration *)defaultSessionConfiguration {
    return [self new];
}

+ (NSURLSessionConfiguration *)ephemeralSessionConfiguration {
    NSURLSessionConfiguration *configuration = [self new];
    configuration.HTTPCookieStorage = [NSHTTPCookieStorage new];
    configuration.URLCredentialStorage = [NSURLCredentialStorage new];
    configuration.URLCache = [NSURLCache new];
    return configuration;
}

+ (NSURLSessionConfiguration *)_sharedConfiguration {
    NSURLSessionConfiguration *configuration = [self new];
    configuration.protocolClasses = net_registered_protocols();
    configuration.HTTPCookieAcceptPolicy = configuration.HTTPCookieStorage.cookieAcceptPolicy;
    return configuration;
}

- (id)copyWithZone:(NSZone *)zone {
    NSURLSessionConfiguration *copy = [self.class new];
    copy.timeoutIntervalForRequest = self.timeoutIntervalForRequest;
    copy.timeoutIntervalForResource = self.timeoutIntervalForResource;
    copy.requestCachePolicy = self.requestCachePolicy;
    copy.HTTPAdditionalHeaders = self.HTTPAdditionalHeaders;
    copy.HTTPMaximumConnectionsPerHost = self.HTTPMaximumConnectionsPerHost;
    copy.HTTPShouldSetCookies = self.HTTPShouldSetCookies;
    copy.HTTPCookieAcceptPolicy = self.HTTPCookieAcceptPolicy;
    copy.HTTPCookieStorage = self.HTTPCookieStorage;
    copy.URLCredentialStorage = self.URLCredentialStorage;
    copy.URLCache = self.URLCache;
    copy.protocolClasses = self.protocolClasses;
    copy.HTTPShouldUsePipelining = self.HTTPShouldUsePipelining;
    copy.networkServiceType = self.networkServiceType;
    copy.allowsCellularAccess = self.allowsCellularAccess;
    copy.allowsExpensiveNetworkAccess = self.allowsExpensiveNetworkAccess;
    copy.allowsConstrainedNetworkAccess = self.allowsConstrainedNetworkAccess;
    copy.discretionary = self.discretionary;
    return copy;
}

- (NSURLRequest *)_applyToRequest:(NSURLRequest *)original {
    NSMutableURLRequest *request = [original mutableCopy];
    NSDictionary *fields = self.HTTPAdditionalHeaders;
    for (NSString *name in fields)
        if (![request valueForHTTPHeaderField:name])
            [request setValue:[fields[name] description] forHTTPHeaderField:name];
    if (request.timeoutInterval == DEFAULT_TIMEOUT || request.timeoutInterval <= 0)
        request.timeoutInterval = self.timeoutIntervalForRequest;
    if (request.cachePolicy == NSURLRequestUseProtocolCachePolicy)
        request.cachePolicy = self.requestCachePolicy;
    return [request copy];
}

@end
