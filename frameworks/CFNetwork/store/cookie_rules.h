// The rules of RFC 6265: how a cookie is parsed, which URLs may set it, and which get it.
#pragma once
#include <Foundation/Foundation.h>

// The key of the HttpOnly attribute among a cookie's properties. A Mac has it too, without a constant.
#define NET_COOKIE_HTTP_ONLY @"HttpOnly"

// Splits the value of Set-Cookie in an NSHTTPURLResponse, which joins the cookies with commas.
NSArray<NSString *> *net_cookie_split(NSString *joined);
// Parses the values of Set-Cookie fields, and leaves out those that are malformed or that the URL may not
// set.
NSArray<NSHTTPCookie *> *net_cookie_parse(NSArray<NSString *> *values, NSURL *url);

bool net_cookie_may_be_set(NSHTTPCookie *cookie, NSURL *url);
// Returns a test of whether a cookie goes to the URL, if it has not expired.
bool (^net_cookie_matcher(NSURL *url))(NSHTTPCookie *cookie);
// Whether the hosts have the same registered domain. Any URL is of the same site as nil.
bool net_cookie_is_same_site(NSURL *url, NSURL *document);
