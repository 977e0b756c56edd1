// Translates between Foundation's terms and libcurl's: a request into options, and a result into an error.
#pragma once
#include <Foundation/Foundation.h>
#include <curl/curl.h>

enum { NET_NO_BODY = -2 };

// The length of the request's body, NSURLResponseUnknownLength, or NET_NO_BODY.
int64_t net_body_length(NSURLRequest *request);
// Sets all options but the callbacks. The caller frees `*fields` after the transfer.
CURLcode net_set_options(CURL *handle, NSURLRequest *request, struct curl_slist **fields);
// `message` is the text of libcurl's error buffer.
NSError *net_curl_error(CURL *handle, CURLcode code, const char *message, NSURL *url);
