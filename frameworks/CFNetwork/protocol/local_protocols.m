// The protocols that use no network: file URLs, and the data URLs of RFC 2397.
#include "base/errors.h"
#include "base/syntax.h"
#include "protocol/builtin.h"
#include <curl/curl.h>
#include <sys/stat.h>
#include <unistd.h>

static NSString *type_of_file(NSURL *url) {
    return @{
        @"css" : @"text/css",
        @"csv" : @"text/csv",
        @"gif" : @"image/gif",
        @"htm" : @"text/html",
        @"html" : @"text/html",
        @"jpeg" : @"image/jpeg",
        @"jpg" : @"image/jpeg",
        @"js" : @"text/javascript",
        @"json" : @"application/json",
        @"pdf" : @"application/pdf",
        @"png" : @"image/png",
        @"svg" : @"image/svg+xml",
        @"txt" : @"text/plain",
        @"xml" : @"application/xml",
        @"zip" : @"application/zip",
    }[url.pathExtension.lowercaseString]
               ?: @"application/octet-stream";
}

@implementation __NSFileURLProtocol {
    int _descriptor;
    bool _isOpen, _isReading;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return request.URL.isFileURL;
}

// Returns an errno. Only a regular file is read, because a pipe or a device could block the loading queue.
- (int)_openWithStatus:(struct stat *)status {
    char path[PATH_MAX];
    if (![self.request.URL getFileSystemRepresentation:path maxLength:sizeof path]) return ENOENT;
    _descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    _isOpen = _descriptor >= 0;
    if (!_isOpen || fstat(_descriptor, status)) return errno;
    return S_ISREG(status->st_mode) ? 0 : S_ISDIR(status->st_mode) ? EISDIR : EINVAL;
}

- (void)startLoading {
    NSURL *url = self.request.URL;
    struct stat status = {0};
    int number = [self _openWithStatus:&status];
    if (number) return [self.client URLProtocol:self didFailWithError:net_file_error(url, number)];
    NSURLResponse *response = [[NSURLResponse alloc] initWithURL:url MIMEType:type_of_file(url)
                                           expectedContentLength:status.st_size
                                                textEncodingName:nil];
    [self.client URLProtocol:self didReceiveResponse:response cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    _isReading = true;
    [self _read];
}

- (void)_read {
    while (_isReading && !self.isPaused) {
        NSMutableData *chunk = [NSMutableData dataWithLength:NET_CHUNK_SIZE];
        ssize_t count = TEMP_FAILURE_RETRY(read(_descriptor, chunk.mutableBytes, chunk.length));
        _isReading = count > 0;
        if (count < 0)
            return [self.client URLProtocol:self didFailWithError:net_file_error(self.request.URL, errno)];
        if (!count) return [self.client URLProtocolDidFinishLoading:self];
        chunk.length = (NSUInteger)count;
        [self.client URLProtocol:self didLoadData:chunk];
    }
}

- (void)setPaused:(bool)paused {
    super.paused = paused;
    [self _read];
}

- (void)stopLoading {
    if (_isOpen) close(_descriptor);
    _isOpen = _isReading = false;
}

@end

static NSData *unescape(NSString *text) {
    int length;
    char *bytes = curl_easy_unescape(NULL, text.UTF8String, 0, &length);
    NSData *data = bytes ? [NSData dataWithBytes:bytes length:(NSUInteger)length] : nil;
    curl_free(bytes);
    return data;
}

// White space is allowed, and the padding may be missing.
static NSData *decode_base64(NSData *data) {
    NSString *text = [[NSString alloc] initWithData:data encoding:NSISOLatin1StringEncoding];
    text = [[text componentsSeparatedByCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]
        componentsJoinedByString:@""];
    text = [text stringByPaddingToLength:(text.length + 3) / 4 * 4 withString:@"=" startingAtIndex:0];
    return [[NSData alloc] initWithBase64EncodedString:text options:0];
}

@implementation __NSDataURLProtocol

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return net_has_scheme(request.URL, @"data");
}

- (void)startLoading {
    NSURL *url = self.request.URL;
    NSString *text =
        [[url.absoluteString substringFromIndex:strlen("data:")] componentsSeparatedByString:@"#"][0];
    NSRange comma = [text rangeOfString:@","];
    if (!comma.length)
        return [self failWithCode:NSURLErrorBadURL reason:@"A data URL needs a comma before its data."];
    NSString *header = [text substringToIndex:comma.location].stringByRemovingPercentEncoding.lowercaseString;
    NSArray<NSString *> *parameters = [header componentsSeparatedByString:@";"];
    NSData *data = unescape([text substringFromIndex:NSMaxRange(comma)]);
    if (data && parameters.count > 1 && [net_trim(parameters.lastObject) isEqual:@"base64"])
        data = decode_base64(data);
    if (!data) return [self failWithCode:NSURLErrorBadURL reason:@"The data is not valid base 64."];

    NSString *type = net_trim(parameters.firstObject);
    NSString *encoding = net_directives([parameters componentsJoinedByString:@","])[@"charset"];
    NSURLResponse *response =
        [[NSURLResponse alloc] initWithURL:url MIMEType:type.length ? type : @"text/plain"
                     expectedContentLength:(NSInteger)data.length
                          textEncodingName:encoding ?: (type.length ? nil : @"us-ascii")];
    [self.client URLProtocol:self didReceiveResponse:response cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self.client URLProtocol:self didLoadData:data];
    [self.client URLProtocolDidFinishLoading:self];
}

- (void)stopLoading {
}

@end
