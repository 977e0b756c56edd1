// The program's arguments and environment, for code that is not given them.
#pragma once
#include <os/base.h>

OS_EXPORT int *_NSGetArgc(void);
OS_EXPORT char ***_NSGetArgv(void);
OS_EXPORT char ***_NSGetEnviron(void);
OS_EXPORT char **_NSGetProgname(void);
