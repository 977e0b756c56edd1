#include "protocol/options.h"
#include "base/errors.h"
#include "base/syntax.h"
#include <arpa/inet.h>

int64_t net_body_length(NSURLRequest *request) {
    if (request.HTTPBodyStream) {
        NSString *length = [request valueForHTTPHeaderField:@"Content-Length"];
        return length.length ? MAX(length.longLongValue, NSURLResponseUnknownLength)
                             : NSURLResponseUnknownLength;
    }
    bool expects_body = [@[ @"POST", @"PUT", @"PATCH" ] containsObject:request.HTTPMethod.uppercaseString];
    return request.HTTPBody.length || expects_body ? (int64_t)request.HTTPBody.length : NET_NO_BODY;
}

static struct curl_slist *append_line(struct curl_slist *list, NSString *line) {
    NSMutableData *bytes = [net_bytes_of_line(line) mutableCopy];
    [bytes increaseLengthBy:1];
    return curl_slist_append(list, bytes.bytes) ?: list;
}

// For libcurl, "Name:" removes a field of its own, and "Name;" sends an empty one. It frames the body itself,
// so a request's fields cannot contradict the bytes that are sent.
static struct curl_slist *field_list(NSURLRequest *request) {
    struct curl_slist *list = NULL;
    NSDictionary<NSString *, NSString *> *fields = request.allHTTPHeaderFields;
    for (NSString *name in fields) {
        if ([@[ @"content-length", @"transfer-encoding" ] containsObject:name.lowercaseString]) continue;
        NSString *value = net_trim(fields[name]);
        list = append_line(list, [name stringByAppendingFormat:value.length ? @": %@" : @";%@", value]);
    }
    for (NSString *name in @[ @"Expect", @"Content-Type" ])
        if (![request valueForHTTPHeaderField:name])
            list = append_line(list, [name stringByAppendingString:@":"]);
    return list;
}

static bool is_loopback(NSString *host) {
    struct in_addr address;
    struct in6_addr address6;
    if (inet_aton(host.UTF8String ?: "", &address))
        return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    if (inet_pton(AF_INET6, host.UTF8String ?: "", &address6) == 1) return IN6_IS_ADDR_LOOPBACK(&address6);
    return [[@"." stringByAppendingString:host.lowercaseString] hasSuffix:@".localhost"];
}

static void set_connection_options(CURL *handle, NSURL *url) {
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    // With HTTP/2, libcurl keeps reading a paused transfer into memory.
    curl_easy_setopt(handle, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(handle, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    // Without this, removing a transfer would wait for its name to be resolved.
    curl_easy_setopt(handle, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    if (is_loopback(url.host)) curl_easy_setopt(handle, CURLOPT_PROXY, "");

    // libcurl verifies the certificate and the host's name by default, but does not read these variables.
    curl_easy_setopt(handle, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    const char *file = secure_getenv("SSL_CERT_FILE"), *folder = secure_getenv("SSL_CERT_DIR");
    if (file && *file) curl_easy_setopt(handle, CURLOPT_CAINFO, file);
    if (folder && *folder) curl_easy_setopt(handle, CURLOPT_CAPATH, folder);
}

CURLcode net_set_options(CURL *handle, NSURLRequest *request, struct curl_slist **fields) {
    set_connection_options(handle, request.URL);
    int64_t length = net_body_length(request);
    if (length != NET_NO_BODY) {
        curl_easy_setopt(handle, CURLOPT_POST, 1L);
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)length);
    }
    // If a connection that was kept turns out to be closed, libcurl sends the request again. A stream could
    // not be read twice.
    if (request.HTTPBodyStream) curl_easy_setopt(handle, CURLOPT_FRESH_CONNECT, 1L);
    if ([request.HTTPMethod isEqual:@"HEAD"]) curl_easy_setopt(handle, CURLOPT_NOBODY, 1L);
    *fields = field_list(request);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, *fields);
    return curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request.HTTPMethod.UTF8String)
               ?: curl_easy_setopt(handle, CURLOPT_URL, net_resource_string(request.URL).UTF8String);
}

static NSInteger url_error_code(CURLcode code, long number) {
    switch (code) {
    case CURLE_BAD_FUNCTION_ARGUMENT:
    case CURLE_URL_MALFORMAT: return NSURLErrorBadURL;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST: return NSURLErrorCannotFindHost;
    case CURLE_COULDNT_CONNECT:
        return number == ENETUNREACH ? NSURLErrorNotConnectedToInternet : NSURLErrorCannotConnectToHost;
    case CURLE_OPERATION_TIMEDOUT: return NSURLErrorTimedOut;
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR: return NSURLErrorNetworkConnectionLost;
    case CURLE_UNSUPPORTED_PROTOCOL:  // The reply has no status line.
    case CURLE_OUT_OF_MEMORY:         // A header line is longer than 100 KB.
    case CURLE_BAD_CONTENT_ENCODING:
    case CURLE_WEIRD_SERVER_REPLY: return NSURLErrorCannotParseResponse;
    case CURLE_SEND_FAIL_REWIND: return NSURLErrorRequestBodyStreamExhausted;
    case CURLE_PEER_FAILED_VERIFICATION: return NSURLErrorServerCertificateUntrusted;
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_SSL_CONNECT_ERROR: return NSURLErrorSecureConnectionFailed;
    default: return NSURLErrorUnknown;
    }
}

NSError *net_curl_error(CURL *handle, CURLcode code, const char *message, NSURL *url) {
    long number = 0;
    curl_easy_getinfo(handle, CURLINFO_OS_ERRNO, &number);
    NSInteger url_code = url_error_code(code, number);
    NSError *error = number ? net_system_error(url_code, url, (int)number) : net_error(url_code, url, nil);
    NSString *reason = [NSString stringWithCString:*message ? message : curl_easy_strerror(code)
                                          encoding:NSISOLatin1StringEncoding];
    return net_error_with_value(error, NSLocalizedFailureReasonErrorKey, reason);
}
