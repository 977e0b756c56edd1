// The C library's header. <dispatch/source.h> renames two of its functions, and says why. With modules, that
// works only in the module that declares them, so it is done here too.
#pragma GCC system_header
#include_next <signal.h>

#ifdef __clang__
#if __has_feature(modules) && defined(__OBJC__)
#pragma redefine_extname sigaction _dispatch_sigaction
#pragma redefine_extname signal _dispatch_signal
#endif
#endif
