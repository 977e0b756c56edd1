#!/usr/bin/env bash
# The program's output goes to standard error. If that is where the trace goes, the two are in order.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

printf '\xef\xbb\xbf// Saved on Windows.\r\nint main(void) {\r\n for (int i = 0; i < 200; i++) {\r\n' >'né e.m'
printf '  [NSObject hash];\r\n  fputs("said\\n", stderr);\r\n }\r\n}\r\n' >>'né e.m'
# shellcheck disable=SC2086
trace_it() { isa trace $TEST_FLAGS 'né e.m'; }

trace_it 2>&1 | paste -d '|' - - | uniq -c
# expect:     200 né e.m:4   +[NSObject hash]                found in NSObject (meta)|said
trace_it 2>&1 >/dev/null | uniq -c
# expect:     200 said
