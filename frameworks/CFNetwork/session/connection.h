#pragma once
#include "load/load.h"

// Returns a load with the settings and the connections that all of NSURLConnection shares.
__NSURLLoad *net_connection_load(NSURLRequest *request, bool uses_credential_storage);
