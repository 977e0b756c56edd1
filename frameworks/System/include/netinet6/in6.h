// Darwin's name for the IPv6 part of <netinet/in.h>.
#pragma once
#include <netinet/in.h>
