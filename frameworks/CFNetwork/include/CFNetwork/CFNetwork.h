// CFNetwork's C interface. URLs are loaded through Foundation's classes.
#pragma once
#include <CFNetwork/CFHTTPMessage.h>
#include <CFNetwork/CFNetworkErrors.h>
