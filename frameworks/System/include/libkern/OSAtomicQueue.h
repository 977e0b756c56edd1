// A newer name for OSAtomicEnqueue and OSAtomicDequeue in <libkern/OSAtomic.h>.
#pragma once
#include <libkern/OSAtomic.h>
