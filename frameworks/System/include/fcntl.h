// The C library's header, with Darwin's additions.
#pragma GCC system_header
#include_next <fcntl.h>

// Opens a file only to watch it with a dispatch source.
#if __ISA_MAC_CODE && !defined(O_EVTONLY)
#define O_EVTONLY O_RDONLY
#endif
