// The C library's header. On a Mac it also declares iswalpha and the other tests of wide characters.
// <wctype.h> is included first, because under some standards glibc's <wchar.h> would declare its own.
#pragma GCC system_header
#include <wctype.h>

#include_next <wchar.h>
