// Where a load may be redirected, and what it may take there. These rules apply to every protocol.
#pragma once
#include <Foundation/Foundation.h>

enum { NET_MAX_REDIRECTS = 20 };

// If the request goes to another origin than `old`, this removes the fields that may be credentials.
void net_redirect_remove_credentials(NSMutableURLRequest *request, NSURL *old);
// Returns nil if the redirect may be followed.
NSError *net_redirect_refusal(NSURL *old, NSURL *url);
