// Guesses the type of an HTTP response that names none. As on a Mac, such a response reaches the program only
// when the first bytes of its body have come.
#pragma once
#include <Foundation/Foundation.h>

enum { NET_SNIFFED_BYTES = 512 };

bool net_needs_sniffing(NSURLResponse *response);
// Returns a response with the same fields and a MIME type. `start` is the start of the body.
NSURLResponse *net_sniff(NSURLResponse *response, NSData *start);
