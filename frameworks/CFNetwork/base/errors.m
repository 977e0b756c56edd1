#include "base/errors.h"
#include <errno.h>

const CFStringRef kCFErrorDomainCFNetwork = (__bridge CFStringRef) @"kCFErrorDomainCFNetwork";

static NSString *description_of(NSInteger code) {
    switch (code) {
    case NSURLErrorCancelled: return @"cancelled";
    case NSURLErrorBadURL: return @"bad URL";
    case NSURLErrorTimedOut: return @"The request timed out.";
    case NSURLErrorUnsupportedURL: return @"unsupported URL";
    case NSURLErrorCannotFindHost: return @"A server with the specified hostname could not be found.";
    case NSURLErrorCannotConnectToHost: return @"Could not connect to the server.";
    case NSURLErrorNetworkConnectionLost: return @"The network connection was lost.";
    case NSURLErrorHTTPTooManyRedirects: return @"too many HTTP redirects";
    case NSURLErrorResourceUnavailable: return @"resource unavailable";
    case NSURLErrorNotConnectedToInternet: return @"The Internet connection appears to be offline.";
    case NSURLErrorBadServerResponse: return @"bad server response";
    case NSURLErrorCannotDecodeRawData: return @"cannot decode raw data";
    case NSURLErrorCannotParseResponse: return @"cannot parse response";
    case NSURLErrorRequestBodyStreamExhausted: return @"request body stream exhausted";
    case NSURLErrorFileDoesNotExist: return @"The requested URL was not found on this server.";
    case NSURLErrorFileIsDirectory: return @"file is directory";
    case NSURLErrorNoPermissionsToReadFile:
        return @"You do not have permission to access the requested resource.";
    case NSURLErrorDataLengthExceedsMaximum: return @"resource exceeds maximum size";
    case NSURLErrorSecureConnectionFailed:
        return @"An SSL error has occurred and a secure connection to the server cannot be made.";
    case NSURLErrorServerCertificateUntrusted: return @"The certificate for this server is invalid.";
    default: return nil;
    }
}

NSError *net_error(NSInteger code, NSURL *url, NSString *reason) {
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[NSLocalizedDescriptionKey] = description_of(code);
    info[NSLocalizedFailureReasonErrorKey] = reason;
    info[NSURLErrorFailingURLErrorKey] = url;
    info[NSURLErrorFailingURLStringErrorKey] = url.absoluteString;
    return [NSError errorWithDomain:NSURLErrorDomain code:code userInfo:info];
}

NSError *net_error_with_value(NSError *error, NSErrorUserInfoKey key, id value) {
    NSMutableDictionary *info = [NSMutableDictionary dictionaryWithDictionary:error.userInfo];
    info[key] = value;
    return [NSError errorWithDomain:error.domain code:error.code userInfo:info];
}

NSError *net_system_error(NSInteger code, NSURL *url, int number) {
    return net_error_with_value(net_error(code, url, nil), NSUnderlyingErrorKey,
                                [NSError errorWithDomain:NSPOSIXErrorDomain code:number userInfo:nil]);
}

NSError *net_file_error(NSURL *url, int number) {
    switch (number) {
    case ENOENT:
    case ENOTDIR: return net_system_error(NSURLErrorFileDoesNotExist, url, number);
    case EISDIR: return net_system_error(NSURLErrorFileIsDirectory, url, number);
    case EPERM:
    case EACCES: return net_system_error(NSURLErrorNoPermissionsToReadFile, url, number);
    default: return net_system_error(NSURLErrorCannotOpenFile, url, number);
    }
}
