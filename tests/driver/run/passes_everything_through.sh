#!/usr/bin/env bash
# Arguments, input, both outputs, the exit status and signals are the program's own.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

cat >echo.c <<'END'
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static void leave(int number) { _exit(number); }
int main(int count, char **arguments) {
    if (getenv("AWAIT")) {
        signal(SIGUSR1, leave);
        fclose(fopen("ready", "w"));
        pause();
    }
    if (getenv("DIE")) raise(SIGKILL);
    for (int i = 1; i < count; i++) printf("<%s>", arguments[i]);
    for (int c; (c = getchar()) != EOF;) putchar(c);
    if (getenv("COMPLAIN")) return fputs("complaint", stderr), 42;
}
END
echo '-O2' >file
prints '<a b><><--help><--><@file><;*>input' isa run echo.c -- 'a b' '' --help -- @file ';*' <<<input
COMPLAIN=1 refuses 42 complaint isa run echo.c </dev/null
DIE=1 prints -9 python3 -c 'import subprocess, sys; print(subprocess.call(sys.argv[1:]))' "$ISA" run echo.c

AWAIT=1 "$ISA" run echo.c &
await test -e ready
kill -USR1 $!
status=0
wait $! || status=$?
prints USR1 kill -l $status
