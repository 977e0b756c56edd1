// Darwin's name for the header of PATH_MAX, NAME_MAX and the other limits of the kernel.
#pragma once
#include <limits.h>
#include <linux/limits.h>
