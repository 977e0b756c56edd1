#!/usr/bin/env bash
# Portable C sees Linux's headers, and may define Darwin's names itself. Mac code gets Darwin's, in any language.
# modes: -O0
# skip: asan tsan valgrind qemu (the headers are the same in every pass)
source "$(dirname "$0")/../../../../tests/support/images.sh"

cat >portable.c <<'END'
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <time.h>

#if defined(XATTR_NOFOLLOW) || defined(ENOATTR) || defined(O_EVTONLY) || defined(CLOCK_UPTIME_RAW)
#error "A sign of Darwin is visible."
#endif

static int fls = 1, getprogname = 2, memset_pattern4 = 3, strnstr = 4, isnumber = 5, errno_t = 6;

#ifndef __cplusplus
static void *reallocf(void *memory, size_t size) { return size ? memory : NULL; }
#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *destination, const char *source, size_t size) { return 99; }
#endif
#endif

int main(void) {
    (void)getxattr;
    if (getxattr("absent", "user.name", NULL, 0) != -1 || errno != ENOENT) return 1;
#ifndef __cplusplus
    if (reallocf(&fls, 1) != &fls) return 1;
#endif
    return fls + getprogname + memset_pattern4 + strnstr + isnumber + errno_t != 21;
}
END
program portable portable.c
./portable
compile -fsyntax-only -std=c99 -pedantic portable.c
compile -fsyntax-only -x c++ portable.c
gcc -fsyntax-only -std=c89 -pedantic -Wall -Werror -isystem "$ISA_PREFIX/include/isa" portable.c

# A configure script looks for a function by linking its name.
names=(getprogname memset_pattern16 strnstr strvis sysctlbyname)
printf 'char %s(void);\n' "${names[@]}" >probe.c
echo "int main(void) { return $(printf '%s() + ' "${names[@]}") 0; }" >>probe.c
ends_with 1 "$ISA" cc -w probe.c
for name in "${names[@]}"; do said "undefined.*$name"; done

cat >mac.c <<'END'
#include <string.h>
#include <TargetConditionals.h>
#include <asl.h>
#include <notify.h>
#include <os/signpost.h>
#include <pthread/qos.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sysctl.h>
#include <sys/xattr.h>
#include <vis.h>
#include <xlocale.h>

int main(void) {
    static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
    char text[8] = "";
    memset_pattern4(text, "abcd", 6);
    os_log(OS_LOG_DEFAULT, "%{public}s %{public}s", text, getprogname());
    return getxattr("absent", "name", NULL, 0, 0, XATTR_NOFOLLOW) != -1 || pthread_setname_np("name") ||
           pthread_mutex_trylock(&mutex);
}
END
for language in c++ 'objective-c -fobjc-arc -fmodules -fmodules-cache-path=modules'; do
    # shellcheck disable=SC2086
    program mac -x $language mac.c
    succeeds ./mac
    said '] abcdab mac$'
done
