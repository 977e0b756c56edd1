// What CFBundle needs of a bundle's code, and NSBundle has no method for.
#pragma once
#include <Foundation/NSBundle.h>

// Loads the code if necessary. Returns NULL if that fails, or if there is no such symbol.
void *fnd_bundle_find_symbol(NSBundle *bundle, NSString *name);
