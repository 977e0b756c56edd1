// Errors of NSURLErrorDomain, with a Mac's descriptions and keys.
#pragma once
#include <Foundation/Foundation.h>

// The URL and the reason may be nil.
NSError *net_error(NSInteger code, NSURL *url, NSString *reason);
// The errno becomes the underlying error.
NSError *net_system_error(NSInteger code, NSURL *url, int number);
// The error for a file that cannot be read.
NSError *net_file_error(NSURL *url, int number);
NSError *net_error_with_value(NSError *error, NSErrorUserInfoKey key, id value);
