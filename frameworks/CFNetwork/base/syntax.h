// The small grammars that HTTP's header fields share (RFC 9110), and the origins of URLs. Each function takes
// nil as it takes empty text.
#pragma once
#include <Foundation/Foundation.h>

NSString *net_trim(NSString *text);
// Whether the text is a token, as a method and the name of a field must be.
bool net_is_token(NSString *text);
// Whether the text has a control character other than a tab. A line break and NUL are such characters.
bool net_has_control(NSString *text);
// Unlike -containsString:, this also finds the character when a combining mark follows it.
bool net_has_character(NSString *text, unichar character);

// Splits at the commas that are outside quotes. The items are trimmed, and none is empty.
NSArray<NSString *> *net_list_items(NSString *list);
// Splits `name=value` and trims both. The value is empty if there is no "=".
NSString *net_split_pair(NSString *pair, NSString **value);
// Removes the quotes and the escapes of a quoted string, and returns other text as it is.
NSString *net_unquote(NSString *text);
// The items of a list such as Cache-Control, by their names in lower case.
NSDictionary<NSString *, NSString *> *net_directives(NSString *list);
// Returns nil unless the text is a date in one of the formats that HTTP and cookies use.
NSDate *net_date(NSString *text);

// As on a Mac, a line is sent as ISO Latin 1 if it can be, so a value from a response goes back unchanged.
// Any other is sent as UTF-8.
NSData *net_bytes_of_line(NSString *line);
// Makes an absolute URL from bytes that were read as ISO Latin 1. Servers and clients send spaces and UTF-8,
// which this escapes. The base may be nil.
NSURL *net_url_from_bytes(NSString *bytes, NSURL *base);

// Returns nil unless the response is an HTTP response with that field.
NSString *net_field(NSURLResponse *response, NSString *name);
// Returns 0 unless the response is an HTTP response.
NSInteger net_status(NSURLResponse *response);

bool net_has_scheme(NSURL *url, NSString *scheme);
bool net_is_http(NSURL *url);
// The URL's port, or else that of its scheme.
NSInteger net_port(NSURL *url);
bool net_is_same_origin(NSURL *first, NSURL *second);
// The absolute URL as a server sees it, without a user, a password or a fragment.
NSString *net_resource_string(NSURL *url);
